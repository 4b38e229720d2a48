run_in_gimp = find_program('run')
probe = shared_module('probe', 'probe.c', dependencies: gimp)

# Each group has a GIMP of its own, so that they can run at once.  The desktop's tests mostly wait.
editing = 'test_editing.py or test_editors.py'
marking = 'test_marking_up.py or test_layout.py or test_mock_ups.py'
groups = {
  'console': {'mode': 'console', 'folder': 'console'},
  'rules': {'mode': 'console', 'folder': 'rules'},
  'follow': {'mode': 'console', 'folder': 'follow'},
  'dialogs': {'mode': 'gui', 'folder': 'gui', 'only': ['-k', 'not (@0@ or @1@)'.format(editing, marking)]},
  'marking': {'mode': 'gui', 'folder': 'gui', 'only': ['-k', marking]},
  'editing': {'mode': 'gui', 'folder': 'gui', 'only': ['-k', editing]},
}
foreach name, group : groups
  variables = test_environment
  variables.set('DECKLE_PROFILE', name)
  test(
    'gimp-' + name,
    run_in_gimp,
    args: [meson.project_build_root(), group['mode'], meson.current_source_dir() / group['folder'], group.get('only', [])],
    depends: [probe, plugin, module, libdeckle, list_options, manual],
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
  depends: [probe, plugin, module, catalogues],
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

foreach name, mode : {'speed': 'console', 'photograph': 'console', 'growth': 'console', 'filter_cost': 'console', 'preview': 'gui'}
  variables = test_environment
  variables.set('G_MESSAGES_DEBUG', 'deckle')
  benchmark(
    name,
    run_in_gimp,
    args: [meson.project_build_root(), mode, '-s', meson.current_source_dir() / 'bench/test_' + name + '.py'],
    depends: [probe, plugin, module],
    env: variables,
    timeout: 1200,
    verbose: true,
  )
endforeach
