benchmark(
  'scenes',
  executable('bench-scenes', 'bench-scenes.c', 'scenes.c', 'stopwatch.c', dependencies: core),
  env: test_environment,
  timeout: 1200,
  verbose: true,
)
