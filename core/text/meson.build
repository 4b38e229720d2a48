core_sources += files(
  'dk-color-glyph.c',
  'dk-colr.c',
  'dk-face-colors.c',
  'dk-face.c',
  'dk-font-names.c',
  'dk-fonts.c',
  'dk-paragraph.c',
  'dk-shaper.c',
  'dk-text.c',
)
