core_sources += files(
  'dk-hand.c',
  'dk-hatch-fill.c',
  'dk-ink.c',
  'dk-offset-texture.c',
  'dk-pen.c',
  'dk-polyline.c',
  'dk-ripple.c',
  'dk-track.c',
  'dk-wobble.c',
)
