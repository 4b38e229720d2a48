core_sources += files(
  'dk-arena.c',
  'dk-array.c',
  'dk-bundler.c',
  'dk-failure.c',
  'dk-file.c',
  'dk-link-scope.c',
  'dk-parallel.c',
  'dk-pipeline.c',
  'dk-scanner.c',
)
