render_sources += files('dk-model-source.c', 'dk-stroke-options.c', 'dk-torn-look.c')
main_sources += files('dk-lamp-tool.c', 'dk-orbit-tool.c', 'dk-placed-paths.c', 'dk-trail.c')
