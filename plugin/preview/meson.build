render_sources += files('dk-composite.c', 'dk-comparison.c', 'dk-focus.c', 'dk-preview-render.c', 'dk-sample.c')
main_sources += files('dk-capture.c', 'dk-gimp-composite.c')
