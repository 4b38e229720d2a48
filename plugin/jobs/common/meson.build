render_sources += files(
  'dk-model-source.c',
  'dk-solid-source.c',
  'dk-stroke-options.c',
  'dk-torn-look.c',
  'dk-turntable.c',
)
main_sources += files(
  'dk-lamp-tool.c',
  'dk-layer-outlines.c',
  'dk-orbit-tool.c',
  'dk-placed-paths.c',
  'dk-revolved-place.c',
  'dk-trail.c',
)
