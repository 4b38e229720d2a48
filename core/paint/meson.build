core_sources += files(
  'dk-blend.c',
  'dk-fill.c',
  'dk-gradient.c',
  'dk-paint.c',
  'dk-shader.c',
  'dk-texture-sample.c',
  'dk-texture-sums.c',
  'dk-texture.c',
)
