render_sources += files('dk-shape-engine.c', 'mark-up/dk-house-style.c', 'mark-up/dk-mark-list.c', 'mark-up/dk-mark-picture.c', 'mark-up/dk-mark.c')
main_sources += files(
  'dk-drawing-tool.c',
  'dk-magnifiers.c',
  'dk-redaction-plan.c',
  'dk-redaction.c',
  'dk-shape-editor.c',
  'dk-shape-job.c',
  'mark-up/dk-mark-panel.c',
  'mark-up/dk-mark-reader.c',
  'mark-up/dk-mark-snap.c',
  'mark-up/dk-mark-tool.c',
  'mark-up/dk-mark-up.c',
  'mark-up/dk-mark-writer.c',
)
