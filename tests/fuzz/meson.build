test(
  'replay',
  executable(
    'test-replay',
    'targets.c',
    'test-replay.c',
    c_args: '-DCASES="@0@"'.format(meson.current_source_dir() / 'cases'),
    dependencies: support,
  ),
  env: test_environment,
  suite: 'core',
  timeout: 600,
)

# Only scripts/fuzz builds this, with clang.
executable(
  'fuzz',
  'entry.c',
  'targets.c',
  link_args: '-fsanitize=fuzzer',
  dependencies: core,
  build_by_default: false,
)
