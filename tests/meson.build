test_environment = environment({'DECKLE_DATA': meson.project_source_root() / get_option('data')})

support = declare_dependency(
  link_with: static_library(
    'support',
    'support/drawing.c',
    'support/effects.c',
    'support/files.c',
    'support/picture.c',
    'support/reference.c',
    'support/shells.c',
    'support/suite.c',
    'support/variation.c',
    dependencies: [core, check],
  ),
  dependencies: [core, check],
)

core_suites = [
  'curved',
  'exact',
  'figure',
  'hairline',
  'outline',
  'patch',
  'sampling',
  'scene',
  'stroke',
  'surface',
  'svg',
  'tear',
  'texture',
  'warp',
]

foreach name : core_suites
  test(
    name,
    executable('test-' + name, 'core/test-' + name + '.c', dependencies: support),
    env: test_environment,
    suite: 'core',
    timeout: 600,
  )
endforeach

subdir('bench')
if gimp.found()
  subdir('gimp')
endif
