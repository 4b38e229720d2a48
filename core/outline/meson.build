core_sources += files(
  'dk-outline-options.c',
  'dk-outline-paint.c',
  'dk-outline-sides.c',
  'dk-outline.c',
)
