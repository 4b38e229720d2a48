core_sources += files(
  'dk-outline-edge.c',
  'dk-outline-options.c',
  'dk-outline-paint.c',
  'dk-outline-sides.c',
  'dk-outline.c',
)
