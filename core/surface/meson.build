core_sources += files(
  'dk-surface-mesh.c',
  'dk-surface-net.c',
  'dk-surface-options.c',
  'dk-surface.c',
)
