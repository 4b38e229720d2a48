core_sources += files(
  'dk-options.c',
)
