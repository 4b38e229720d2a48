core_sources += files(
  'dk-numbers.c',
  'dk-options.c',
  'dk-style-rows.c',
)
