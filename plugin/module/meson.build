module_library = static_library(
  'deckle-module',
  'dk-filter-cache.c',
  'dk-kept-tiles.c',
  'dk-operation.c',
  'dk-properties.c',
  dependencies: [gegl, gmodule],
  include_directories: plugin_includes,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

module = shared_module(
  'deckle',
  link_whole: module_library,
  link_with: common_library,
  name_prefix: '',
  link_args: own_runtime,
  dependencies: [core_public, gegl, gmodule],
  install: true,
  install_dir: module_folder,
  install_tag: 'plugin',
)
