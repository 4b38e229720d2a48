common_sources += files('dk-warp-filter.c')
render_sources += files('dk-warp-engine.c')
main_sources += files(
  'dk-cup-tool.c',
  'dk-net-edit.c',
  'dk-warp-job.c',
  'dk-warp-net.c',
)
filters += 'warp'
