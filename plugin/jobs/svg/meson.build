render_sources += files(
  'dk-color-swaps.c',
  'dk-svg-engine.c',
)
main_sources += files(
  'dk-color-page.c',
  'dk-svg-job.c',
)
