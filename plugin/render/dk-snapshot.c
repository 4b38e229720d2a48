#include "render/dk-snapshot.h"

#include "common/dk-refusal.h"

DkSnapshot
dk_snapshot_new (DkRect canvas, const Babl *space)
{
  return (DkSnapshot) { .image_canvas = canvas,
                        .canvas = canvas,
                        .selection_bounds = canvas,
                        .space = space,
                        .edit.filter = DK_NO_FILTER };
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
  g_clear_pointer (&snapshot->edit.part_name, g_free);
  g_clear_pointer (&snapshot->edit.parts, g_array_unref);
  g_clear_pointer (&snapshot->edit.region, dk_region_free);
}

static void
turn_all (DkSnapshot *snapshot, DkMatrix matrix)
{
  snapshot->canvas = dk_rect_turn (snapshot->canvas, matrix);
  snapshot->selection_bounds = dk_rect_turn (snapshot->selection_bounds, matrix);
  snapshot->layer_bounds = dk_rect_turn (snapshot->layer_bounds, matrix);
  snapshot->masked_group = dk_rect_turn (snapshot->masked_group, matrix);
  snapshot->source_box = dk_rect_turn (snapshot->source_box, matrix);
  dk_source_turn (&snapshot->pixels, matrix);
  dk_source_turn (&snapshot->filtered, matrix);
  dk_source_turn (&snapshot->mask, matrix);
  dk_source_turn (&snapshot->selection, matrix);
}

void
dk_snapshot_shift (DkSnapshot *snapshot, int x, int y)
{
  snapshot->shift_x += x;
  snapshot->shift_y += y;
  turn_all (snapshot, dk_matrix_translation (x, y));
}

void
dk_snapshot_face (DkSnapshot *snapshot, DkFacing facing)
{
  snapshot->facing = facing;
  turn_all (snapshot, dk_facing_get_matrix (facing, snapshot->image_canvas));
}

void
dk_snapshot_face_buffer (const DkSnapshot *snapshot, GeglBuffer **buffer)
{
  if (*buffer == NULL || snapshot->facing == 0)
    return;

  DkSource source = { *buffer,
                      { 0, 0, gegl_buffer_get_width (*buffer), gegl_buffer_get_height (*buffer) } };
  DkMatrix matrix = dk_matrix_reverse (dk_snapshot_get_matrix (snapshot));
  DkRect turned = dk_rect_turn (source.bounds, matrix);

  dk_source_turn (&source,
                  dk_matrix_multiply (dk_matrix_translation (-turned.x, -turned.y), matrix));
  *buffer = source.buffer;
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
