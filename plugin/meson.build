# What the plug-in and the GEGL module share.
common_sources = files(
  'common/dk-filter-boxes.c',
  'common/dk-filter-type.c',
  'common/dk-former-defaults.c',
  'common/dk-frame.c',
  'common/dk-memo.c',
  'common/dk-point-list.c',
  'common/dk-refusal.c',
  'common/dk-snapshot.c',
  'common/dk-source.c',
)

plugin_sources = files(
  'call/dk-arguments.c',
  'call/dk-band.c',
  'call/dk-call-config.c',
  'call/dk-call-objects.c',
  'call/dk-filter-stack.c',
  'call/dk-job-run.c',
  'call/dk-option-text.c',
  'call/dk-seen-layer.c',
  'context/dk-components.c',
  'context/dk-image-context.c',
  'context/dk-items.c',
  'context/dk-resources.c',
  'context/dk-scratch.c',
  'context/dk-seen-files.c',
  'context/dk-underlay.c',
  'dialog/dk-backdrop.c',
  'dialog/dk-composite.c',
  'dialog/dk-dialog.c',
  'dialog/dk-edit-questions.c',
  'dialog/dk-form.c',
  'dialog/dk-frame-drag.c',
  'dialog/dk-handles.c',
  'dialog/dk-help.c',
  'dialog/dk-history.c',
  'dialog/dk-initial-values.c',
  'dialog/dk-interaction.c',
  'dialog/dk-light-handle.c',
  'dialog/dk-line-editor.c',
  'dialog/dk-link-offer.c',
  'dialog/dk-mark-tools.c',
  'dialog/dk-marks.c',
  'dialog/dk-mnemonics.c',
  'dialog/dk-net-edit.c',
  'dialog/dk-net-editor.c',
  'dialog/dk-net-file.c',
  'dialog/dk-player.c',
  'dialog/dk-presets.c',
  'dialog/dk-preview-frame.c',
  'dialog/dk-preview.c',
  'dialog/dk-prompt.c',
  'dialog/dk-sampling-view.c',
  'dialog/dk-side-switches.c',
  'dialog/dk-surface-net.c',
  'dialog/dk-test-chart.c',
  'dialog/dk-user-presets.c',
  'dialog/dk-viewport.c',
  'dialog/dk-warp-net.c',
  'jobs/dk-cut-out-job.c',
  'jobs/dk-filter-job.c',
  'jobs/dk-job-source.c',
  'jobs/dk-job.c',
  'jobs/dk-jobs.c',
  'jobs/dk-outline-job.c',
  'jobs/dk-placement.c',
  'jobs/dk-rip-job.c',
  'jobs/dk-shape-job.c',
  'jobs/dk-surface-job.c',
  'jobs/dk-svg-job.c',
  'jobs/dk-tear-job.c',
  'jobs/dk-torn-look.c',
  'jobs/dk-warp-job.c',
  'output/dk-band-follower.c',
  'output/dk-band-plan.c',
  'output/dk-close-up.c',
  'output/dk-covers.c',
  'output/dk-filter-copy.c',
  'output/dk-filter-trial.c',
  'output/dk-layer-change.c',
  'output/dk-likeness.c',
  'output/dk-new-layer.c',
  'output/dk-output-edge.c',
  'output/dk-output-filter.c',
  'output/dk-output-group.c',
  'output/dk-output-image.c',
  'output/dk-output-layer.c',
  'output/dk-output-new-layer.c',
  'output/dk-output-render.c',
  'output/dk-output.c',
  'output/dk-pictures.c',
  'output/dk-plain-layer.c',
  'output/dk-proof.c',
  'output/dk-relocation.c',
  'output/dk-safeguard.c',
  'output/dk-transaction.c',
  'record/dk-layer-history.c',
  'record/dk-migrations.c',
  'record/dk-parts.c',
  'record/dk-record-layer.c',
  'record/dk-record-place.c',
  'record/dk-record.c',
  'record/dk-reopen-notes.c',
  'record/dk-reopen-source.c',
  'record/dk-reopen.c',
  'record/dk-signature.c',
  'record/dk-sources.c',
)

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
  dependencies: gegl,
  include_directories: plugin_includes,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

# GIMP for Windows is built with Clang, and so does not bring GCC's runtime.
own_runtime = host_machine.system() == 'windows' and compiler.get_id() == 'gcc' ? ['-static-libgcc'] : []

subdir('gegl')
if not gimp.found()
  subdir_done()
endif

plugin_library = static_library(
  'deckle-plugin',
  plugin_sources,
  c_args: '-DG_LOG_DOMAIN="deckle"',
  dependencies: gimp,
  include_directories: plugin_includes,
)

plugin = executable(
  'deckle',
  'deckle.c',
  include_directories: plugin_includes,
  link_with: [plugin_library, common_library],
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
  link_whole: [plugin_library, module_library, common_library],
  link_with: libdeckle,
  dependencies: [gimp, gmodule, maths],
  win_subsystem: 'windows',
)
