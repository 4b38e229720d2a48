render_sources += files('dk-surface-engine.c')
main_sources += files(
  'dk-label-tool.c',
  'dk-surface-job.c',
  'dk-surface-net.c',
)
