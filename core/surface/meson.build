core_sources += files(
  'dk-surface-options.c',
  'dk-surface.c',
)
