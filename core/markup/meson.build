core_sources += files(
  'dk-color-space.c',
  'dk-css-color.c',
  'dk-css-transform.c',
  'dk-css-value.c',
  'dk-selector.c',
  'dk-style-sheet.c',
  'dk-xml.c',
)
