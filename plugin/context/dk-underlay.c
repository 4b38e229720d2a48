#include "context/dk-underlay.h"

#include "context/dk-scratch.h"

#define MOST_PIXELS 4e6
#define THUMBNAIL_SIZE 96.0

void
dk_underlay_fetch (DkImageContext *context)
{
  g_auto (DkScratch) scratch = { 0 };
  bool is_above = true;

  if (context->underlay.buffer != NULL)
    return;

  dk_scratch_init (&scratch, context->image);
  for (guint i = 0; i < scratch.originals->len; i++)
    {
      GimpLayer *layer = scratch.originals->pdata[i];

      if ((is_above || layer == context->source_layer)
          && (layer == context->layer
              || !dk_item_is_within (GIMP_ITEM (context->layer), GIMP_ITEM (layer))))
        gimp_item_set_visible (scratch.copies->pdata[i], FALSE);
      is_above &= layer != context->layer;
    }

  GimpLayer *merged = gimp_layer_new_from_visible (scratch.image, scratch.image, "");

  /* Inserted, it is freed with the image. */
  gimp_item_set_visible (GIMP_ITEM (merged), FALSE);
  gimp_image_insert_layer (scratch.image, merged, NULL, 0);

  g_auto (DkSource) shared = dk_image_context_read (context, GIMP_DRAWABLE (merged));

  context->underlay = dk_source_new_like (&shared);
  dk_source_copy (&shared, &context->underlay, shared.bounds);
  dk_source_keep_reduced_copy (&context->underlay);
}

static void
image_free (gpointer image)
{
  dk_image_clear (image);
  g_free (image);
}

static const DkImage *
get_thumbnail (DkImageContext *context, const DkSource *source, GError **error)
{
  g_autofree char *key = g_strdup_printf ("thumbnail %p", (const void *) source);
  const DkImage *known = dk_memo_find (&context->derived, key);
  DkSource own = { source->buffer,
                   dk_rect_move (source->bounds, -source->origin_x, -source->origin_y),
                   .space = source->space };
  double scale = fmin (THUMBNAIL_SIZE / MAX (own.bounds.width, own.bounds.height), 1);
  DkImage image = { 0 };

  if (known != NULL
      || !dk_source_read_image (&own, dk_rect_scale (own.bounds, scale), scale, &image, error))
    return known;
  return dk_memo_keep (&context->derived, key, g_memdup2 (&image, sizeof image), image_free);
}

bool
dk_underlay_read (DkUnderlay *underlay,
                  DkImageContext *context,
                  const DkSource *source,
                  DkRect area,
                  double scale,
                  GError **error)
{
  const DkImage *thumbnail = get_thumbnail (context, source, error);

  if (thumbnail == NULL)
    return false;
  underlay->thumbnail = *thumbnail;
  underlay->scale = fmin (scale, sqrt (MOST_PIXELS / ((double) area.width * area.height)));
  return dk_source_read_image (&context->underlay, dk_rect_scale (area, underlay->scale),
                               underlay->scale, &underlay->image, error);
}
