common_sources += files('dk-gegl.c', 'dk-refusal.c', 'dk-source.c')
