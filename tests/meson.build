test_environment = environment(
  {
    'DECKLE_BUILD': meson.project_build_root(),
    'DECKLE_DATA': meson.project_source_root() / get_option('data'),
    'PYTHONDONTWRITEBYTECODE': '1',
  },
)
sanitized = get_option('b_sanitize') != 'none'
if sanitized
  test_environment.set('DECKLE_SANITIZED', '1')
  test_environment.set('LSAN_OPTIONS', 'suppressions=' + meson.current_source_dir() / 'leaks.supp')
endif

if meson.is_cross_build()
  test_environment.set('DECKLE_EMULATED', '1')
endif

watched_locks = []
if get_option('b_sanitize') == 'thread'
  watched_locks = '-Wl,--wrap=g_mutex_lock,--wrap=g_mutex_unlock,--wrap=g_cond_wait,--wrap=g_atomic_rc_box_release_full'
endif

support = declare_dependency(
  link_with: static_library(
    'support',
    'support/blending.c',
    'support/drawing.c',
    'support/effects.c',
    'support/files.c',
    'support/glib-locks.c',
    'support/lines.c',
    'support/photos.c',
    'support/picture.c',
    'support/reference.c',
    'support/meshes.c',
    'support/suite.c',
    'support/sums.c',
    'support/variation.c',
    dependencies: [core, check],
  ),
  dependencies: [core, check],
  link_args: watched_locks,
  include_directories: '.',
)

core_suites = [
  'api',
  'bundle',
  'curved',
  'dense',
  'drawn-paths',
  'effect',
  'exact',
  'fit',
  'fonts',
  'guide',
  'hairline',
  'hatching',
  'kernels',
  'lettering',
  'library',
  'limits',
  'line-drawing',
  'lines',
  'links',
  'mock-up',
  'model-files',
  'outline',
  'paper',
  'patch',
  'photo',
  'products',
  'renders',
  'rip',
  'sampling',
  'scene',
  'shape',
  'solid',
  'stroke',
  'studio',
  'surface',
  'svg',
  'svg-css',
  'svg-faults',
  'svg-filter',
  'svg-style',
  'svg-text',
  'tear',
  'texture',
  'threads',
  'warp',
]

foreach name : core_suites
  test(
    name,
    executable(
      'test-' + name,
      'core/test-' + name + '.c',
      c_args: [
        '-DPROJECT_VERSION="@0@"'.format(meson.project_version()),
        '-DEXAMPLES="@0@"'.format(meson.project_source_root() / 'examples'),
      ],
      dependencies: support,
    ),
    env: test_environment,
    suite: 'core',
    timeout: 600,
  )
endforeach

pytest = find_program('pytest-3', 'pytest', required: false)
pytest_options = ['-q', '-rs', '-p', 'no:cacheprovider']
if pytest.found() and not sanitized
  test(
    'corpus',
    pytest,
    args: [pytest_options, '-s', meson.current_source_dir() / 'corpus'],
    depends: render_svg,
    env: test_environment,
    suite: 'corpus',
    timeout: 1200,
  )
endif

subdir('fuzz')
subdir('bench')
if gegl.found() and not sanitized
  subdir('module')
endif
if gimp.found()
  subdir('plugin')
endif

# GIMP cannot load a sanitized module.
if gimp.found() and not sanitized
  subdir('gimp')
  if pytest.found()
    test(
      'structure',
      pytest,
      args: [pytest_options, meson.current_source_dir() / 'structure'],
      depends: [plugin, module],
      env: test_environment,
      timeout: 300,
    )
    test(
      'install',
      pytest,
      args: [pytest_options, meson.current_source_dir() / 'install'],
      env: test_environment,
      suite: 'install',
      timeout: 1200,
    )
  endif
endif
