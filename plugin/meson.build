plugin_sources = files(
  'deckle.c',
  'dialog/dk-backdrop.c',
  'dialog/dk-dialog.c',
  'dialog/dk-form.c',
  'dialog/dk-lesson.c',
  'dialog/dk-mnemonics.c',
  'dialog/dk-net-editor.c',
  'dialog/dk-net-history.c',
  'dialog/dk-player.c',
  'dialog/dk-presets.c',
  'dialog/dk-preview.c',
  'dialog/dk-snapshot.c',
  'dialog/dk-surface-net.c',
  'dialog/dk-viewport.c',
  'dialog/dk-warp-net.c',
  'host/dk-arguments.c',
  'host/dk-mask.c',
  'host/dk-order.c',
  'host/dk-output-filter.c',
  'host/dk-output-layer.c',
  'host/dk-output-new-layer.c',
  'host/dk-output.c',
  'host/dk-proof.c',
  'host/dk-resources.c',
  'host/dk-stage.c',
  'jobs/dk-cut-out-job.c',
  'jobs/dk-job.c',
  'jobs/dk-outline-job.c',
  'jobs/dk-recipe-job.c',
  'jobs/dk-shape-job.c',
  'jobs/dk-surface-job.c',
  'jobs/dk-svg-job.c',
  'jobs/dk-tear-job.c',
  'jobs/dk-warp-job.c',
)

plugin_folder = get_option('plugin-folder')
if plugin_folder == ''
  plugin_folder = get_option('libdir') / 'gimp' / '3.0' / 'plug-ins'
endif

gegl = dependency('gegl-0.4', include_type: 'system')

# What the plug-in and the GEGL operations share.
common = declare_dependency(
  link_with: static_library(
    'deckle-common',
    'common/dk-memo.c',
    'common/dk-recipe.c',
    'common/dk-source.c',
    dependencies: [core, gegl],
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ),
  dependencies: [core, gegl],
  include_directories: '.',
)

plugin = executable(
  'deckle',
  plugin_sources,
  c_args: '-DG_LOG_DOMAIN="deckle"',
  dependencies: [common, gimp],
  install: true,
  install_dir: plugin_folder / 'deckle',
  install_tag: 'plugin',
)

module_folder = get_option('module-folder')
if module_folder == ''
  module_folder = get_option('libdir') / 'gegl-0.4'
endif

module = shared_module(
  'deckle',
  'gegl/dk-baking.c',
  'gegl/dk-operation.c',
  'gegl/dk-properties.c',
  name_prefix: '',
  c_args: '-DDK_LOCALE_FOLDER="@0@"'.format(get_option('prefix') / plugin_folder / 'deckle' / 'locale'),
  link_args: compiler.get_supported_link_arguments('-Wl,-z,nodelete', '-Wl,--exclude-libs,ALL'),
  dependencies: common,
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: module_folder,
  install_tag: 'plugin',
)
