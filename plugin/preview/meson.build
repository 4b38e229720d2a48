render_sources += files('dk-composite.c', 'dk-preview-render.c')
main_sources += files('dk-capture.c', 'dk-gimp-composite.c')
