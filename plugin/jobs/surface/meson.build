render_sources += files('dk-surface-engine.c')
main_sources += files('dk-surface-job.c', 'dk-surface-net.c')
