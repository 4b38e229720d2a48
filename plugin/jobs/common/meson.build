render_sources += files('dk-torn-look.c')
