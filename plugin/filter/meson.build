common_sources += files('dk-filter-boxes.c', 'dk-filter-type.c', 'dk-stored-paint.c')
