project(
  'deckle',
  'c',
  version: '0.2.0',
  license: 'LGPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'buildtype=debugoptimized', 'warning_level=2'],
)

compiler = meson.get_compiler('c')

add_project_arguments(
  '-DGETTEXT_PACKAGE="deckle"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  compiler.get_supported_arguments(
    # A fused multiply-add would make pixels depend on the processor.
    '-ffp-contract=off',
    '-fno-math-errno',
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-enum-float-conversion',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
maths = compiler.find_library('m', required: false)
pixbuf = dependency('gdk-pixbuf-2.0', version: '>= 2.42', include_type: 'system')
xml = dependency('libxml-2.0', version: '>= 2.9.14', include_type: 'system')
pango = dependency('pangoft2', version: '>= 1.50', include_type: 'system')
harfbuzz = dependency('harfbuzz', version: '>= 6.0', include_type: 'system')
freetype = dependency('freetype2', include_type: 'system')
gimp = dependency('gimpui-3.0', required: get_option('plugin'), include_type: 'system')
check = dependency('check', required: get_option('tests'), include_type: 'system')

subdir('include')
subdir('core')
subdir('examples')
if gimp.found()
  subdir('plugin')
  subdir('po')
endif
if check.found()
  subdir('tests')
endif
