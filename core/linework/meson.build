core_sources += files(
  'dk-linework.c',
  'dk-occlusion.c',
)
