render_sources += files('dk-line-drawing-engine.c')
main_sources += files('dk-line-drawing-job.c')
