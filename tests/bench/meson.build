cairo = dependency('cairo', version: '>= 1.17.2', required: false, disabler: true, include_type: 'system')

benchmark(
  'scenes',
  executable('bench-scenes', 'bench-scenes.c', 'scenes.c', 'stopwatch.c', dependencies: [core, cairo]),
  env: test_environment,
  timeout: 1200,
  verbose: true,
)

benchmark(
  'sampling',
  executable('bench-sampling', 'bench-sampling.c', 'stopwatch.c', dependencies: core),
  timeout: 600,
  verbose: true,
)

benchmark(
  'surfaces',
  executable('bench-surfaces', 'bench-surfaces.c', 'stopwatch.c', dependencies: core),
  env: test_environment,
  timeout: 600,
  verbose: true,
)

benchmark(
  'lettering',
  executable('bench-lettering', 'bench-lettering.c', 'stopwatch.c', dependencies: core),
  timeout: 600,
  verbose: true,
)

benchmark(
  'solids',
  executable('bench-solids', 'bench-solids.c', 'stopwatch.c', dependencies: core),
  timeout: 600,
  verbose: true,
)

benchmark(
  'lines',
  executable('bench-lines', 'bench-lines.c', 'stopwatch.c', dependencies: core),
  env: test_environment,
  timeout: 600,
  verbose: true,
)

if host_machine.system() == 'linux'
  benchmark(
    'models',
    executable('bench-models', 'bench-models.c', 'stopwatch.c', dependencies: core),
    timeout: 600,
    verbose: true,
  )
endif
