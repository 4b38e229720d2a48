#include "render/dk-snapshot.h"

#include "common/dk-refusal.h"

DkSnapshot
dk_snapshot_new (DkRect canvas, const Babl *space)
{
  return (DkSnapshot) {
    .canvas = canvas, .selection_bounds = canvas, .space = space, .edit.filter = DK_NO_FILTER
  };
}

void
dk_snapshot_clear (DkSnapshot *snapshot)
{
  dk_source_clear (&snapshot->pixels);
  dk_source_clear (&snapshot->filtered);
  dk_source_clear (&snapshot->mask);
  dk_source_clear (&snapshot->selection);
  dk_source_clear (&snapshot->filter_input);
  dk_source_clear (&snapshot->underlay);
  g_clear_pointer (&snapshot->edit.parts, g_array_unref);
  g_clear_pointer (&snapshot->edit.region, dk_region_free);
}

void
dk_snapshot_shift (DkSnapshot *snapshot, int x, int y)
{
  snapshot->shift_x += x;
  snapshot->shift_y += y;
  snapshot->canvas = dk_rect_move (snapshot->canvas, x, y);
  snapshot->selection_bounds = dk_rect_move (snapshot->selection_bounds, x, y);
  snapshot->layer_bounds = dk_rect_move (snapshot->layer_bounds, x, y);
  snapshot->masked_group = dk_rect_move (snapshot->masked_group, x, y);
  snapshot->source_box = dk_rect_move (snapshot->source_box, x, y);
  dk_source_move (&snapshot->pixels, x, y);
  dk_source_move (&snapshot->filtered, x, y);
  dk_source_move (&snapshot->mask, x, y);
  dk_source_move (&snapshot->selection, x, y);
}

void
dk_snapshot_set_selection (DkSnapshot *snapshot, DkSource selection)
{
  dk_source_clear (&snapshot->selection);
  snapshot->selection = selection;
  snapshot->selection_bounds = selection.buffer != NULL ? selection.bounds : snapshot->canvas;
}

bool
dk_snapshot_need_selection (const DkSnapshot *snapshot, GError **error)
{
  return dk_snapshot_has_selection (snapshot)
         || dk_refuse (error, _ ("There is no selection. Select an area first."));
}

double
dk_snapshot_get_preset_scale (const DkSnapshot *snapshot)
{
  DkRect canvas = dk_snapshot_get_whole_canvas (snapshot);

  return fmax (1, round (sqrt ((double) canvas.width * canvas.height) / 500) / 2);
}

DkRect
dk_snapshot_get_whole_canvas (const DkSnapshot *snapshot)
{
  DkCut band = snapshot->edit.closed_band;
  DkRect canvas = snapshot->canvas;
  int *size = band.direction == DK_CUT_ROWS ? &canvas.height : &canvas.width;

  *size = CLAMP (*size + band.length - band.gap, 1, DK_MAX_CANVAS);
  return canvas;
}
