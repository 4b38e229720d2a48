core_sources = files(
  'base/dk-arena.c',
  'base/dk-array.c',
  'base/dk-failure.c',
  'base/dk-parallel.c',
  'base/dk-scanner.c',
  'effect/dk-effect.c',
  'effect/dk-image.c',
  'effect/dk-matte.c',
  'figure/dk-chart.c',
  'figure/dk-figure-outline.c',
  'figure/dk-figure.c',
  'formats/dk-file.c',
  'formats/dk-model-file.c',
  'formats/dk-svg-links.c',
  'formats/dk-svg-mesh.c',
  'formats/dk-svg-paint.c',
  'formats/dk-svg-pattern.c',
  'formats/dk-svg-reader.c',
  'formats/dk-svg-source.c',
  'formats/dk-svg-stand-ins.c',
  'formats/dk-svg-values.c',
  'formats/dk-svg.c',
  'formats/dk-xml.c',
  'geometry/dk-bresenham.c',
  'geometry/dk-cubic.c',
  'geometry/dk-dash.c',
  'geometry/dk-flatten.c',
  'geometry/dk-hairline.c',
  'geometry/dk-matrix.c',
  'geometry/dk-path.c',
  'geometry/dk-polygon.c',
  'geometry/dk-spine.c',
  'geometry/dk-stroker.c',
  'options/dk-figure-options.c',
  'options/dk-options.c',
  'options/dk-render-options.c',
  'options/dk-surface-options.c',
  'options/dk-tear-options.c',
  'paint/dk-blend.c',
  'paint/dk-paint.c',
  'paint/dk-shader.c',
  'paint/dk-texture-sample.c',
  'paint/dk-texture.c',
  'raster/dk-accumulator.c',
  'raster/dk-cell-clip.c',
  'raster/dk-cell.c',
  'raster/dk-coverage.c',
  'raster/dk-events.c',
  'raster/dk-facet.c',
  'raster/dk-fills.c',
  'raster/dk-film.c',
  'raster/dk-fragments.c',
  'raster/dk-kernels-select.c',
  'raster/dk-kernels.c',
  'raster/dk-layout.c',
  'raster/dk-renderer.c',
  'raster/dk-sampler.c',
  'raster/dk-stack.c',
  'raster/dk-sweep.c',
  'sampling/dk-filter.c',
  'sampling/dk-light.c',
  'sampling/dk-resolve.c',
  'sampling/dk-scheme.c',
  'scene/dk-mesh-gradient.c',
  'scene/dk-scene-builder.c',
  'scene/dk-scene.c',
  'surface/dk-camera.c',
  'surface/dk-evaluator.c',
  'surface/dk-material.c',
  'surface/dk-model-presets.c',
  'surface/dk-model.c',
  'surface/dk-patch.c',
  'surface/dk-seams.c',
  'surface/dk-shell-patches.c',
  'surface/dk-surface.c',
  'tear/dk-noise.c',
  'tear/dk-offset-texture.c',
  'tear/dk-ripple.c',
  'tear/dk-tear.c',
  'tear/dk-track.c',
)

core_includes = [public_include, include_directories('.')]
core_needs = [gio, maths, rsvg, cairo, pixbuf, xml]
core_arguments = ['-DDK_BUILDING']
kernel_variants = []

if host_machine.cpu_family() == 'x86_64' and compiler.has_argument('-mavx2')
  core_arguments += '-DDK_HAVE_AVX2'
  kernel_variants += static_library(
    'kernels-avx2',
    'raster/dk-kernels.c',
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

# The plug-in and the tests link statically, and see private headers too.
core = declare_dependency(
  link_with: core_library,
  dependencies: core_needs,
  include_directories: core_includes,
)

libdeckle = shared_library(
  'deckle',
  link_whole: core_library,
  dependencies: core_needs,
  version: '0.1.0',
  install: true,
)

import('pkgconfig').generate(
  libdeckle,
  description: 'Seam-free rendering of vector shapes, torn edges and Bézier patches',
  requires: 'gio-2.0',
)
