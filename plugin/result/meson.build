main_sources += files(
  'dk-layer-history.c',
  'dk-links.c',
  'dk-migrations.c',
  'dk-parts.c',
  'dk-record-layer.c',
  'dk-record-place.c',
  'dk-record.c',
  'dk-reopen-notes.c',
  'dk-reopen-source.c',
  'dk-reopen.c',
  'dk-signature.c',
  'dk-sources.c',
)
