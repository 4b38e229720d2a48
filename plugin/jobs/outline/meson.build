common_sources += files('dk-outline-filter.c')
render_sources += files('dk-outline-engine.c')
main_sources += files('dk-outline-job.c')
filters += 'outline'
