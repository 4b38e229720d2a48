render_svg = executable('render-svg', 'render-svg.c', link_with: libdeckle, dependencies: gio, include_directories: public_include)
