#include "preview/dk-composite.h"

static void
clear_layer (gpointer data)
{
  DkPreviewLayer *layer = data;

  dk_image_clear (&layer->image);
  g_free (layer->mask);
}

GArray *
dk_preview_layers_new (void)
{
  GArray *layers = g_array_new (FALSE, TRUE, sizeof (DkPreviewLayer));

  g_array_set_clear_func (layers, clear_layer);
  return layers;
}

bool
dk_composite_needs_gimp (const GArray *layers)
{
  for (guint i = 0; i < layers->len; i++)
    {
      const DkPreviewLayer *layer = &g_array_index (layers, DkPreviewLayer, i);

      if (layer->filtered_like != NULL || !layer->blending.is_normal)
        return true;
    }
  return false;
}

static void
put_over (const DkImage *back, const DkPreviewLayer *layer, const DkImage *front)
{
  DkRenderSettings settings = { .light = layer->blending.light };

  for (gsize i = 0; layer->mask != NULL && i < 4 * dk_image_get_area (front); i++)
    front->pixels[i] *= layer->mask[i / 4];
  if (layer->blending.multiplies)
    dk_image_multiply_colors (front, back);
  dk_image_composite (back, front, layer->blending.opacity, &settings);
}

/* From @next up to the end of the group, which it is left at. */
static bool
composite_group (const GArray *layers, guint *next, const DkImage *picture, GError **error)
{
  for (; *next < layers->len; ++*next)
    {
      const DkPreviewLayer *layer = &g_array_index (layers, DkPreviewLayer, *next);
      g_auto (DkImage) group = { 0 };

      if (layer->kind == DK_PLANE_GROUP_END)
        return true;
      if (layer->kind != DK_PLANE_GROUP_START)
        {
          put_over (picture, layer, &layer->image);
          continue;
        }
      ++*next;
      if (!dk_image_init (&group, picture->area, error)
          || !composite_group (layers, next, &group, error))
        return false;
      put_over (picture, &g_array_index (layers, DkPreviewLayer, *next), &group);
    }
  return true;
}

bool
dk_composite_here (const GArray *layers, const DkImage *picture, GError **error)
{
  return composite_group (layers, &(guint) { 0 }, picture, error);
}
