#include "output/dk-covers.h"

#include "output/dk-filter-trial.h"

enum
{
  STRIP = 64, /* rows that are read at once */
};

static GimpLayer *
get_parent (GimpLayer *layer)
{
  return GIMP_LAYER (gimp_item_get_parent (GIMP_ITEM (layer)));
}

static bool
mask_hides_part (GimpLayerMask *mask, GimpLayer *layer)
{
  g_auto (DkSource) values = dk_drawable_read (GIMP_DRAWABLE (mask), babl_space ("sRGB"));
  g_auto (DkSource) pixels = dk_drawable_read (GIMP_DRAWABLE (layer), babl_space ("sRGB"));
  DkRect area = dk_rect_intersect (values.bounds, pixels.bounds);
  g_autofree guint8 *shown = g_malloc_n ((gsize) area.width, STRIP);
  g_autofree guint8 *alpha = g_malloc_n ((gsize) area.width, STRIP);

  for (int y = 0; y < area.height; y += STRIP)
    {
      DkRect rows = { area.x, area.y + y, area.width, MIN (STRIP, area.height - y) };

      dk_source_read (&values, rows, 1, babl_format ("Y u8"), shown);
      dk_source_read (&pixels, rows, 1, babl_format ("A u8"), alpha);
      for (int i = 0; i < rows.width * rows.height; i++)
        if (shown[i] < G_MAXUINT8 && alpha[i] > 0)
          return true;
    }
  return false;
}

void
dk_covers_note_mask (GPtrArray *covers, GimpLayer *holder, GimpLayer *layer)
{
  GimpLayerMask *mask = gimp_layer_get_mask (holder);

  if (mask != NULL && gimp_layer_get_apply_mask (holder) && !g_ptr_array_find (covers, holder, NULL)
      && mask_hides_part (mask, layer))
    g_ptr_array_add (covers, holder);
}

void
dk_covers_note_group_masks (GPtrArray *covers, GimpLayer *layer)
{
  for (GimpLayer *group = get_parent (layer); group != NULL; group = get_parent (group))
    dk_covers_note_mask (covers, group, layer);
}

void
dk_covers_note_filters (GPtrArray *covers, GimpLayer *layer, const Babl *space)
{
  for (; layer != NULL; layer = get_parent (layer))
    if (!g_ptr_array_find (covers, layer, NULL) && !dk_filters_follow_shift (layer, space))
      g_ptr_array_add (covers, layer);
}
