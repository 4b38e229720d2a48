# Each folder adds its files to these.  Only the last is given GIMP's headers, so nothing else can talk to GIMP.
common_sources = [] # what the plug-in and the GEGL module both hold
render_sources = [] # what the preview's thread runs
main_sources = files('dk-procedure.c')
filters = [] # the jobs that can be a live filter

foreach folder : ['common', 'options', 'filter', 'render', 'image', 'result', 'output', 'preview', 'canvas', 'dialog', 'jobs']
  subdir(folder)
endforeach

plugin_folder = get_option('plugin-folder')
if plugin_folder == ''
  plugin_folder = get_option('libdir') / 'gimp' / '3.0' / 'plug-ins'
endif

module_folder = get_option('module-folder')
if module_folder == ''
  module_folder = get_option('libdir') / 'gegl-0.4'
endif

gmodule = dependency('gmodule-2.0', version: '>= 2.74', include_type: 'system')
plugin_includes = [public_include, include_directories('.')]

common_library = static_library(
  'deckle-common',
  common_sources,
  dependencies: [gegl, gmodule],
  include_directories: plugin_includes,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

# GIMP for Windows is built with Clang, and so does not bring GCC's runtime.
own_runtime = host_machine.system() == 'windows' and compiler.get_id() == 'gcc' ? ['-static-libgcc'] : []

subdir('module')
if not gimp.found()
  subdir_done()
endif

render_library = static_library(
  'deckle-render',
  render_sources,
  c_args: '-DG_LOG_DOMAIN="deckle"',
  dependencies: [gegl, dependency('cairo', include_type: 'system')],
  include_directories: plugin_includes,
)

main_library = static_library(
  'deckle-main',
  main_sources,
  c_args: '-DG_LOG_DOMAIN="deckle"',
  dependencies: gimp,
  include_directories: plugin_includes,
)

plugin_libraries = [main_library, render_library, common_library]
plugin = executable(
  'deckle',
  'deckle.c',
  include_directories: plugin_includes,
  link_with: plugin_libraries,
  link_args: own_runtime,
  dependencies: [core_public, gimp],
  win_subsystem: 'windows',
  install: true,
  install_dir: plugin_folder / 'deckle',
  install_tag: 'plugin',
)

# The plug-in and the module hold the core, so that they need no library path.  This links the
# same code against the shared library, and so fails the build if it calls a function that is not public.
executable(
  'public-api-check',
  'deckle.c',
  include_directories: plugin_includes,
  link_whole: plugin_libraries + [module_library],
  link_with: libdeckle,
  dependencies: [gimp, gmodule, maths],
  win_subsystem: 'windows',
)
