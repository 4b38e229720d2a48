render_sources += files(
  'dk-comparison.c',
  'dk-composite.c',
  'dk-focus.c',
  'dk-preview-planes.c',
  'dk-preview-render.c',
  'dk-sample.c',
)
main_sources += files('dk-capture.c', 'dk-gimp-composite.c')
