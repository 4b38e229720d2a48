core_sources += files(
  'dk-surface-net.c',
  'dk-surface-options.c',
  'dk-surface.c',
)
