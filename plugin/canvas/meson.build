main_sources += files(
  'dk-canvas.c',
  'dk-file-prompt.c',
  'dk-handle-tool.c',
  'dk-net-buttons.c',
  'dk-net-tool.c',
  'dk-placement-drag.c',
  'dk-tool-drawing.c',
  'dk-toolbox.c',
  'dk-viewport.c',
)
