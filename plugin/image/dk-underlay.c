#include "image/dk-underlay.h"

#include "image/dk-items.h"
#include "image/dk-scratch.h"

void
dk_underlay_fetch (DkImageContext *context)
{
  g_auto (DkScratch) scratch = { 0 };
  bool is_above = true;

  if (context->snapshot.underlay.buffer != NULL)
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

  context->snapshot.underlay = dk_source_new_like (&shared);
  dk_source_copy (&shared, &context->snapshot.underlay, shared.bounds);
  dk_source_keep_reduced_copy (&context->snapshot.underlay);
}
