plugin_sources = files(
  'deckle.c',
  'dialog/dk-backdrop.c',
  'dialog/dk-dialog.c',
  'dialog/dk-form.c',
  'dialog/dk-lesson.c',
  'dialog/dk-mnemonics.c',
  'dialog/dk-presets.c',
  'dialog/dk-preview.c',
  'dialog/dk-snapshot.c',
  'dialog/dk-viewport.c',
  'host/dk-arguments.c',
  'host/dk-memo.c',
  'host/dk-order.c',
  'host/dk-output-layer.c',
  'host/dk-output-new-layer.c',
  'host/dk-output.c',
  'host/dk-proof.c',
  'host/dk-resources.c',
  'host/dk-stage.c',
  'jobs/dk-job.c',
  'jobs/dk-shape-job.c',
  'jobs/dk-surface-job.c',
  'jobs/dk-svg-job.c',
  'jobs/dk-tear-job.c',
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
  dependencies: [common, gimp],
  install: true,
  install_dir: plugin_folder / 'deckle',
  install_tag: 'plugin',
)
