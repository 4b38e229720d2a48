core_sources += files(
  'dk-filter.c',
  'dk-inspect.c',
  'dk-light.c',
  'dk-render-options.c',
  'dk-resolve.c',
  'dk-scheme.c',
)
