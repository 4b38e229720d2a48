core_sources += files(
  'dk-corners.c',
  'dk-drawn-region.c',
  'dk-fit.c',
  'dk-level.c',
  'dk-marcher.c',
  'dk-overlaps.c',
  'dk-region.c',
  'dk-segments.c',
  'dk-union.c',
)
