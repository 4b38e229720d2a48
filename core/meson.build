# These are compiled again for each instruction set.
kernel_sources = files(
  'raster/kernels/dk-kernels-box.c',
  'raster/kernels/dk-kernels-finish.c',
  'raster/kernels/dk-kernels-image.c',
  'raster/kernels/dk-kernels-ramp.c',
  'raster/kernels/dk-kernels-wide.c',
  'shading/dk-lamps.c',
)

core_sources = kernel_sources
shared_folders = [
  'base',
  'options',
  'geometry',
  'sampling',
  'paint',
  'scene',
  'raster',
  'image',
  'markup',
  'text',
  'contour',
  'edge',
  'guide',
  'effect',
  'model',
  'solid',
  'shading',
  'linework',
]

# A job that only varies another, as a rip does a tear, lies within that job's folder.
foreach folder : shared_folders + jobs
  if import('fs').is_dir(folder)
    subdir(folder)
  endif
endforeach

core_includes = [public_include, include_directories('.')]
core_needs = [gio, maths, pixbuf, xml, pango, harfbuzz, freetype, fontconfig, lcms, webp, webp_decoder]
core_arguments = ['-DDK_BUILDING']
kernel_variants = []

if host_machine.cpu_family() == 'x86_64' and compiler.has_argument('-mavx2')
  core_arguments += '-DDK_HAVE_AVX2'
  kernel_variants += static_library(
    'kernels-avx2',
    kernel_sources,
    c_args: ['-mavx2', '-DDK_KERNELS_AVX2'],
    dependencies: gio,
    include_directories: core_includes,
    gnu_symbol_visibility: 'hidden',
    pic: true,
  )
endif

core_library = static_library(
  'deckle-core',
  core_sources,
  c_args: core_arguments,
  dependencies: core_needs,
  include_directories: core_includes,
  link_whole: kernel_variants,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

# For the plug-in and the examples, which can find only the public headers.
core_public = declare_dependency(
  link_with: core_library,
  dependencies: [gio, maths],
  include_directories: public_include,
)

# For the tests, which see the private ones too.
core = declare_dependency(
  link_with: core_library,
  dependencies: core_needs,
  include_directories: core_includes,
)

libdeckle = shared_library(
  'deckle',
  link_whole: core_library,
  dependencies: core_needs,
  version: '1.0.0',
  install: true,
)

import('pkgconfig').generate(
  libdeckle,
  description: 'Seam-free rendering of vector shapes, torn edges and Bézier patches',
  requires: 'gio-2.0',
  libraries: maths,
)
