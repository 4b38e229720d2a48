core_sources += files(
  'dk-cloth.c',
  'dk-envelope.c',
  'dk-net.c',
  'dk-page-curl.c',
  'dk-relief.c',
  'dk-warp-effect.c',
  'dk-warp-grid.c',
  'dk-warp-index.c',
  'dk-warp-mesh.c',
  'dk-warp-options.c',
  'dk-warp.c',
)
