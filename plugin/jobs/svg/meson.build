render_sources += files('dk-svg-engine.c')
main_sources += files('dk-svg-job.c')
