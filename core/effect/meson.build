core_sources += files(
  'dk-effect.c',
  'dk-matte-effect.c',
  'dk-matte-render.c',
  'dk-matte-tiles.c',
  'dk-matte.c',
  'dk-placed-effect.c',
  'dk-scene-effect.c',
  'dk-silhouette.c',
  'dk-turned-effect.c',
  'dk-vector-picture.c',
)
