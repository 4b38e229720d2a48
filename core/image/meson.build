core_sources += files(
  'dk-blur.c',
  'dk-image.c',
  'dk-noise.c',
  'dk-picture-file.c',
  'dk-picture-metadata.c',
  'dk-picture-profile.c',
  'dk-shadow.c',
)
