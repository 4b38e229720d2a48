core_sources += files(
  'dk-bresenham.c',
  'dk-cubic.c',
  'dk-dash.c',
  'dk-flatten.c',
  'dk-hairline.c',
  'dk-matrix.c',
  'dk-path.c',
  'dk-polygon.c',
  'dk-ruler.c',
  'dk-short-join.c',
  'dk-spine.c',
  'dk-stroker.c',
)
