render_sources += files('dk-shape-engine.c')
main_sources += files('dk-mark-tool.c', 'dk-shape-job.c')
