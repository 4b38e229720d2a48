common_sources += files('dk-refusal.c', 'dk-source.c')
