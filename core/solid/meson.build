core_sources += files(
  'dk-balloon.c',
  'dk-constraints.c',
  'dk-face.c',
  'dk-rim.c',
  'dk-shell.c',
  'dk-solid-options.c',
  'dk-solid-outline.c',
  'dk-solid.c',
  'dk-spokes.c',
  'dk-triangulation.c',
)
