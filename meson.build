project(
  'deckle',
  'c',
  version: '0.3.0',
  license: 'LGPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'buildtype=debugoptimized', 'warning_level=2'],
)

compiler = meson.get_compiler('c')

add_project_arguments(
  '-DGETTEXT_PACKAGE="deckle"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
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
    # What a later GIMP deprecates is still the only way in an earlier one.
    '-Wno-error=deprecated-declarations',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

# MinGW's isnan() and its like convert their argument to float in a branch that is never taken.
if host_machine.system() == 'windows'
  add_project_arguments('-Wno-float-conversion', language: 'c')
endif

# The core's minimums are Debian 12's versions, and the plug-in's are GIMP 3.0's.
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
maths = compiler.find_library('m', required: false)
pixbuf = dependency('gdk-pixbuf-2.0', version: '>= 2.42', include_type: 'system')
xml = dependency('libxml-2.0', version: '>= 2.9.14', include_type: 'system')
pango = dependency('pangoft2', version: '>= 1.50', include_type: 'system')
harfbuzz = dependency('harfbuzz', version: '>= 6.0', include_type: 'system')
# FreeType 2.12 calls itself 24.3 here.
freetype = dependency('freetype2', version: '>= 24.3', include_type: 'system')
fontconfig = dependency('fontconfig', version: '>= 2.14', include_type: 'system')
lcms = dependency('lcms2', version: '>= 2.14', include_type: 'system')
webp = dependency('libwebpdemux', version: '>= 1.2', include_type: 'system')
webp_decoder = dependency('libwebp', version: '>= 1.2', include_type: 'system')
gegl = dependency('gegl-0.4', version: '>= 0.4.56', required: get_option('plugin'), include_type: 'system')
gimp = dependency('gimpui-3.0', version: '>= 3.0', required: get_option('plugin'), include_type: 'system')
check = dependency('check', version: '>= 0.15', required: get_option('tests'), include_type: 'system')

# In the menu's order.  Each has a folder in plugin/jobs, a page in docs and usually a folder in core.
jobs = ['shape', 'lettering', 'svg', 'tear', 'rip', 'cut-out', 'outline', 'warp', 'extrude', 'surface', 'line-drawing']

subdir('include')
subdir('core')
subdir('examples')
if gegl.found()
  subdir('plugin')
endif
if gimp.found()
  subdir('po')
  subdir('docs')
  alias_target('package-files', plugin, module, catalogues, manual)
endif
if check.found()
  subdir('tests')
endif
