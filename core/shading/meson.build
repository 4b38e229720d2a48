core_sources += files(
  'dk-label.c',
  'dk-material.c',
  'dk-shadow-map.c',
  'dk-studio.c',
)
