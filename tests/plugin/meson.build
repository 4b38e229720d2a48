# The parts of the plug-in that need no running GIMP.
stage = static_library(
  'stage',
  'stage.c',
  c_args: '-DEXAMPLES="@0@"'.format(meson.project_source_root() / 'examples'),
  include_directories: plugin_includes,
  dependencies: [support, gimp],
)

foreach name : ['marks', 'net-edit', 'options', 'pages', 'placement-drag', 'preview', 'record', 'tools']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      c_args: '-DCASES="@0@"'.format(meson.current_source_dir() / '../fuzz/cases'),
      include_directories: plugin_includes,
      link_with: [stage, plugin_libraries],
      dependencies: [support, gimp],
    ),
    env: test_environment,
    suite: 'plugin',
  )
endforeach


# Only scripts/fuzz builds this, with clang.
executable(
  'fuzz-record',
  'fuzz-record.c',
  include_directories: plugin_includes,
  link_args: '-fsanitize=fuzzer',
  link_with: plugin_libraries,
  dependencies: [core, gimp],
  build_by_default: false,
)

list_options = executable(
  'list-options',
  'list-options.c',
  include_directories: plugin_includes,
  link_with: plugin_libraries,
  dependencies: [core_public, gimp],
)
