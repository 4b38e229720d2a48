#include "jobs/shape/dk-magnifiers.h"

#include "image/dk-call-objects.h"
#include "image/dk-items.h"
#include "jobs/shape/dk-shape-engine.h"
#include "output/dk-output.h"
#include "result/dk-layer-history.h"
#include "result/dk-record-layer.h"
#include "result/dk-reopen.h"

GArray *
dk_magnifiers_list (GimpImage *image)
{
  g_autoptr (GPtrArray) layers = dk_items_list_layers (image);
  DkRect canvas = dk_image_get_canvas (image);
  GArray *magnifiers = g_array_new (FALSE, FALSE, sizeof (DkMagnifier));

  for (guint i = layers->len; i-- > 0;)
    {
      GimpLayer *layer = layers->pdata[i];
      g_autoptr (DkRecord) record = dk_record_read (layer, NULL);
      g_autoptr (DkJobCall) call = record != NULL && record->job->engine == &dk_shape_engine
                                     ? dk_job_call_read (record->job, record->arguments)
                                     : NULL;

      if (call == NULL || dk_shape_engine_get_shape (call)->kind != DK_SHAPE_MAGNIFIER)
        continue;

      DkLayerHistory history = dk_layer_history_find (record, layer, canvas);
      DkBox box = dk_matrix_apply_to_box (history.matrix, record->placement.box);
      DkPoint drawn_at = dk_box_center (record->placement.box);
      DkMagnifier magnifier = { layer,
                                box,
                                dk_shape_engine_get_shape (call)->magnification,
                                drawn_at,
                                dk_rect_equal (record->canvas, canvas)
                                  && dk_point_distance (drawn_at, dk_box_center (box)) > 0.5,
                                !history.painted && !dk_layer_has_any_lock (layer) };

      g_array_append_val (magnifiers, magnifier);
    }
  return magnifiers;
}

/* Scales @area by @factor about @from, and moves that point to @to. */
static DkRect
map_area (DkRect area, DkPoint from, DkPoint to, double factor)
{
  DkMatrix matrix = { factor, 0, 0, factor, to.x - factor * from.x, to.y - factor * from.y };

  return dk_rect_around (dk_matrix_apply_to_box (matrix, dk_box_from_rect (area)));
}

DkRect
dk_magnifier_find_shown (const DkMagnifier *magnifier, DkRect area)
{
  DkRect covered = dk_rect_intersect (area, dk_rect_around (magnifier->box));
  DkPoint center = dk_box_center (magnifier->box);
  DkPoint size = dk_box_size (magnifier->box);
  DkPoint nearest = { CLAMP (center.x, covered.x, covered.x + covered.width),
                      CLAMP (center.y, covered.y, covered.y + covered.height) };

  if (dk_rect_is_empty (covered)
      || hypot ((nearest.x - center.x) / size.x, (nearest.y - center.y) / size.y) >= 0.5)
    return (DkRect) { 0 };
  return map_area (covered, center, magnifier->is_moved ? magnifier->drawn_at : center,
                   1 / magnifier->magnification);
}

/* After a change of the canvas, nothing tells whether the lens has also been moved by itself. */
DkRect
dk_magnifier_find_copy (const DkMagnifier *magnifier, DkRect area)
{
  DkPoint center = dk_box_center (magnifier->box);
  DkPoint focuses[] = { magnifier->drawn_at, center };
  DkRect copy = { 0 };

  for (int i = 0; i < (magnifier->is_moved ? 1 : 2); i++)
    copy = dk_rect_union (copy, dk_rect_intersect (map_area (dk_rect_grow (area, 2), focuses[i],
                                                             center, magnifier->magnification),
                                                   dk_rect_around (magnifier->box)));
  return copy;
}

static bool
shows_any (const DkMagnifier *magnifier, const GArray *areas)
{
  for (guint i = 0; i < areas->len; i++)
    if (!dk_rect_is_empty (dk_magnifier_find_copy (magnifier, g_array_index (areas, DkRect, i))))
      return true;
  return false;
}

/* Returns a flag for each of the @magnifiers. */
static bool *
find_stale (const GArray *magnifiers, const GArray *changed)
{
  g_autoptr (GArray) areas = g_array_copy ((GArray *) changed);
  bool *is_stale = g_new0 (bool, magnifiers->len + 1);

  for (guint known = 0; known != areas->len;)
    {
      known = areas->len;
      for (guint i = 0; i < magnifiers->len; i++)
        {
          const DkMagnifier *magnifier = &g_array_index (magnifiers, DkMagnifier, i);

          if (is_stale[i] || !magnifier->can_redraw || !shows_any (magnifier, areas))
            continue;
          is_stale[i] = true;
          g_array_append_vals (areas, (DkRect[]) { dk_rect_around (magnifier->box) }, 1);
        }
    }
  return is_stale;
}

/* A magnifier that cannot be drawn is cleared, since it may show what has been erased. */
static void
redraw (GimpImage *image, GimpLayer *layer, const DkJob *job)
{
  g_autoptr (GObject) config = dk_config_new (job);
  DkStoredResult result = { job, DK_NO_FILTER };
  g_auto (DkImageContext) context = { 0 };
  g_auto (DkReopenNotes) notes = { 0 };
  g_autoptr (GError) error = NULL;

  dk_image_context_init (&context, image, (GimpDrawable *[]) { GIMP_DRAWABLE (layer), NULL });
  if (dk_reopen (&context, result, DK_REOPEN_AS_STORED, config, &notes, &error)
      && dk_output_deliver (result.job, config, &context, &error) != NULL)
    return;
  gimp_drawable_fill (GIMP_DRAWABLE (layer), GIMP_FILL_TRANSPARENT);
  if (error != NULL)
    gimp_message (error->message);
}

/* All are hidden first, so that none takes over what another still shows. */
void
dk_magnifiers_redraw (GimpImage *image, const GArray *changed, const DkJob *job)
{
  g_autoptr (GArray) magnifiers = dk_magnifiers_list (image);
  g_autofree bool *is_stale = find_stale (magnifiers, changed);
  g_autofree bool *was_visible = g_new0 (bool, magnifiers->len + 1);

  for (guint i = 0; i < magnifiers->len; i++)
    {
      GimpItem *item = GIMP_ITEM (g_array_index (magnifiers, DkMagnifier, i).layer);

      was_visible[i] = is_stale[i] && gimp_item_get_visible (item);
      if (was_visible[i])
        gimp_item_set_visible (item, FALSE);
    }
  for (guint i = 0; i < magnifiers->len; i++)
    {
      GimpLayer *layer = g_array_index (magnifiers, DkMagnifier, i).layer;

      if (was_visible[i])
        gimp_item_set_visible (GIMP_ITEM (layer), TRUE);
      if (is_stale[i])
        redraw (image, layer, job);
    }
}
