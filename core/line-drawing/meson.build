core_sources += files(
  'dk-line-drawing-export.c',
  'dk-line-drawing-options.c',
  'dk-line-drawing.c',
  'dk-tracing.c',
)
