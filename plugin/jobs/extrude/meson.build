render_sources += files('dk-extrude-engine.c')
main_sources += files('dk-extrude-job.c')
