core_sources += files(
  'dk-blur.c',
  'dk-decode.c',
  'dk-image.c',
  'dk-noise.c',
  'dk-shadow.c',
)
