run_in_gimp = find_program('run')

# Each folder has a GIMP of its own, so that they can run at once.
foreach folder, mode : {'console': 'console', 'gui': 'gui', 'rules': 'console'}
  variables = test_environment
  variables.set('DECKLE_PROFILE', folder)
  test(
    'gimp-' + folder,
    run_in_gimp,
    args: [meson.project_build_root(), mode, meson.current_source_dir() / folder],
    depends: [plugin, module, libdeckle, list_options, manual],
    env: variables,
    suite: 'gimp',
    priority: 1,
    timeout: 1200,
  )
endforeach

test(
  'gimp-german',
  find_program('run-german'),
  args: [meson.project_build_root(), meson.current_source_dir() / 'german'],
  depends: [plugin, module, catalogues],
  suite: 'gimp',
  timeout: 1200,
)

walker = shared_module('walker', 'walk/walker.c', dependencies: [gimp, maths])

# scripts/test makes the sanitized build.
sanitized_build = meson.project_source_root() / 'build-sanitized'
if meson.project_build_root().endswith('build-test')
  test(
    'gimp-walk',
    find_program('run-walk'),
    args: [meson.project_build_root(), sanitized_build],
    depends: [walker, module, list_options],
    suite: 'gimp',
    timeout: 1200,
  )
endif

benchmark(
  'gimp',
  run_in_gimp,
  args: [meson.project_build_root(), 'console', '-s', meson.current_source_dir() / 'bench/test_speed.py'],
  depends: [plugin, module],
  env: test_environment,
  timeout: 1200,
  verbose: true,
)

benchmark(
  'filters',
  run_in_gimp,
  args: [meson.project_build_root(), 'console', '-s', meson.current_source_dir() / 'bench/test_filter_cost.py'],
  depends: [plugin, module],
  env: test_environment,
  timeout: 1200,
  verbose: true,
)

benchmark(
  'preview',
  run_in_gimp,
  args: [meson.project_build_root(), 'gui', '-s', meson.current_source_dir() / 'bench/test_preview.py'],
  depends: [plugin, module],
  env: {'G_MESSAGES_DEBUG': 'deckle', 'DECKLE_DATA': meson.project_source_root() / get_option('data')},
  timeout: 1200,
  verbose: true,
)
