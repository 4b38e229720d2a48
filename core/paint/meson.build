core_sources += files(
  'dk-blend.c',
  'dk-fill.c',
  'dk-paint.c',
  'dk-shader.c',
  'dk-texture-sample.c',
  'dk-texture.c',
)
