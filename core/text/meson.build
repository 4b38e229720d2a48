core_sources += files(
  'dk-face.c',
  'dk-fonts.c',
  'dk-paragraph.c',
  'dk-shaper.c',
)
