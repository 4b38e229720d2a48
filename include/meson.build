public_include = include_directories('.')
install_subdir('deckle', install_dir: get_option('includedir'))
