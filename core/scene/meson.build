core_sources += files(
  'dk-mesh-gradient.c',
  'dk-scene-builder.c',
  'dk-scene.c',
  'dk-triangles.c',
)
