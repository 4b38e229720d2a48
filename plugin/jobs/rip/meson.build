render_sources += files('dk-rip-engine.c')
main_sources += files('dk-line-tool.c', 'dk-piece-tool.c', 'dk-rip-job.c')
