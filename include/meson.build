public_include = include_directories('.')
install_subdir('deckle', install_dir: get_option('includedir'))

doxygen = find_program('doxygen', required: false)
if doxygen.found()
  doxyfile = configure_file(
    input: 'Doxyfile.in',
    output: 'Doxyfile',
    configuration: {
      'version': meson.project_version(),
      'source': meson.current_source_dir(),
      'build': meson.current_build_dir(),
    },
  )
  api_reference = custom_target(
    output: 'reference',
    command: [doxygen, doxyfile],
    build_always_stale: true,
    install: true,
    install_dir: get_option('datadir') / 'doc' / 'deckle',
    install_tag: 'doc',
  )
endif
