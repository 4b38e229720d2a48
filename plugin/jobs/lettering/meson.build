render_sources += files('dk-lettering-engine.c')
main_sources += files('dk-curve-tool.c', 'dk-lettering-job.c')
