render_sources += files('dk-cut-out-engine.c')
main_sources += files(
  'dk-band-plan.c',
  'dk-close-up.c',
  'dk-cut-out-job.c',
)
