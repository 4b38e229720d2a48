render_sources += files(
  'dk-band.c',
  'dk-filter-check.c',
  'dk-job-call.c',
  'dk-job-run.c',
  'dk-job-source.c',
  'dk-job.c',
  'dk-look.c',
  'dk-placement.c',
  'dk-region-job.c',
  'dk-render-cache.c',
  'dk-shared-rows.c',
  'dk-snapshot.c',
)
