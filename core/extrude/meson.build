core_sources += files('dk-extrude-options.c', 'dk-extrude.c')
