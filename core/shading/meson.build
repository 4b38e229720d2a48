core_sources += files(
  'dk-coat.c',
  'dk-depth-map.c',
  'dk-glass.c',
  'dk-ground.c',
  'dk-label.c',
  'dk-material.c',
  'dk-shade-map.c',
  'dk-shadow-map.c',
  'dk-studio.c',
  'dk-surroundings.c',
)
