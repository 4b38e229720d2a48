core_sources += files(
  'dk-bend.c',
  'dk-guide.c',
  'dk-span.c',
)
