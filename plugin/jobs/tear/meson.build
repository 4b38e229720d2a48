common_sources += files('dk-tear-filter.c')
render_sources += files('dk-tear-engine.c')
main_sources += files('dk-side-tool.c', 'dk-tear-job.c', 'dk-tear-origin.c')
filters += 'tear'
