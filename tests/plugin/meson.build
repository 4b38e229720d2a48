# The parts of the plug-in that need no running GIMP.
foreach name : ['net-edit']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      include_directories: plugin_includes,
      link_with: [plugin_library, common_library],
      dependencies: [support, gimp],
    ),
    env: test_environment,
    suite: 'plugin',
  )
endforeach
