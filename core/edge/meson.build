core_sources += files(
  'dk-ink.c',
  'dk-offset-texture.c',
  'dk-pen.c',
  'dk-polyline.c',
  'dk-ripple.c',
  'dk-track.c',
)
