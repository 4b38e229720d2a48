core_sources += files(
  'dk-figure.c',
  'dk-pointers.c',
  'dk-shape-options.c',
  'dk-shape-path.c',
  'dk-shape-text.c',
  'dk-shape.c',
  'dk-text-room.c',
)
