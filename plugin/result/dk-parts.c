#include "result/dk-parts.h"

#include "image/dk-items.h"
#include "result/dk-record-layer.h"
#include "result/dk-record-place.h"

static bool
is_marked (GimpItem *item)
{
  g_autofree char *mark = item != NULL && gimp_item_is_group (item)
                            ? dk_parasite_to_text (gimp_item_get_parasite (item, DK_GROUP_PARASITE))
                            : NULL;

  return mark != NULL;
}

static DkRecord *
read_part (GimpItem *item)
{
  DkRecord *record = dk_record_read (GIMP_LAYER (item), NULL);

  if (record != NULL && !dk_job_makes_pieces (record->job))
    g_clear_pointer (&record, dk_record_free);
  return record;
}

GimpLayer *
dk_parts_find_first (GimpLayer *layer)
{
  g_autofree GimpItem **children =
    is_marked (GIMP_ITEM (layer)) ? gimp_item_get_children (GIMP_ITEM (layer)) : NULL;

  for (GimpItem **child = children; child != NULL && *child != NULL; child++)
    {
      g_autoptr (DkRecord) record = read_part (*child);

      if (record != NULL)
        return GIMP_LAYER (*child);
    }
  return layer;
}

GimpLayer *
dk_parts_find_group (GimpLayer *layer)
{
  GimpItem *parent = gimp_item_get_parent (GIMP_ITEM (layer));
  g_autoptr (DkRecord) record = is_marked (parent) ? read_part (GIMP_ITEM (layer)) : NULL;

  if (record != NULL)
    return GIMP_LAYER (parent);
  return dk_parts_find_first (layer) != layer ? layer : NULL;
}

GimpLayer *
dk_parts_reopen (DkImageContext *context, GimpLayer *group, DkLayerHistory *worst)
{
  /* A part that was scaled by itself cannot be made again. */
  const double most_unevenness = 1.03;
  g_autofree GimpItem **children = gimp_item_get_children (GIMP_ITEM (group));
  g_autoptr (DkRecord) first = dk_record_read (dk_parts_find_first (group), NULL);
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (DkPart));
  DkPart stillest = { 0 };
  double scales[2] = { INFINITY, 0 };

  for (gsize i = gimp_core_object_array_get_length ((GObject **) children); i-- > 0;)
    {
      g_autoptr (DkRecord) record = read_part (children[i]);

      /* A piece of another picture may have been put in the group. */
      if (record == NULL
          || g_strcmp0 (record->links[DK_LINK_SOURCE], first->links[DK_LINK_SOURCE]) != 0)
        continue;

      DkLayerHistory history = dk_layer_history_find_facing (record, GIMP_LAYER (children[i]));
      DkPoint shift = dk_record_get_shift (record, history.matrix);
      DkPart part = { record->part, GIMP_LAYER (children[i]), (int) shift.x, (int) shift.y };

      worst->painted |= history.painted || (parts->len > 0 && history.facing != worst->facing);
      worst->facing = history.facing;
      worst->resampled |= history.resampled;
      scales[0] = fmin (scales[0], history.matrix.xx);
      scales[1] = fmax (scales[1], history.matrix.xx);
      if (stillest.layer == NULL
          || hypot (shift.x, shift.y) < hypot (stillest.shift_x, stillest.shift_y))
        stillest = part;
      g_array_append_val (parts, part);
    }
  for (DkPart *part = (void *) parts->data; part < (DkPart *) (void *) parts->data + parts->len;
       part++)
    {
      part->shift_x = stillest.shift_x - part->shift_x;
      part->shift_y = stillest.shift_y - part->shift_y;
    }
  worst->painted |= scales[1] > most_unevenness * scales[0];
  context->layer = group;
  context->snapshot.layer_bounds = dk_drawable_get_bounds (GIMP_DRAWABLE (group));
  context->snapshot.edit.parts = parts;
  context->snapshot.edit.n_parts = first->n_parts;
  return stillest.layer;
}
