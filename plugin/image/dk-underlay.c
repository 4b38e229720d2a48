#include "image/dk-underlay.h"

#include "image/dk-items.h"
#include "image/dk-scratch.h"

/* Leaves what lies below the selected layer. */
static void
hide_from_top (const DkScratch *scratch, const DkImageContext *context)
{
  bool is_above = true;

  for (guint i = 0; i < scratch->originals->len; i++)
    {
      GimpLayer *layer = scratch->originals->pdata[i];

      if ((is_above || layer == context->source_layer)
          && (layer == context->layer
              || !dk_item_is_within (GIMP_ITEM (context->layer), GIMP_ITEM (layer))))
        gimp_item_set_visible (scratch->copies->pdata[i], FALSE);
      is_above &= layer != context->layer;
    }
}

void
dk_underlay_fetch (DkImageContext *context, const DkJobCall *call)
{
  const DkJobEngine *engine = call->job->engine;
  DkUnderlayUse use =
    engine->get_underlay_use != NULL ? engine->get_underlay_use (call) : DK_UNDERLAY_NONE;
  g_auto (DkScratch) scratch = { 0 };

  if (use == DK_UNDERLAY_NONE || context->snapshot.underlay.buffer != NULL)
    return;

  dk_scratch_init (&scratch, context->image);
  if (use == DK_UNDERLAY_BENEATH)
    hide_from_top (&scratch, context);
  else if (context->snapshot.edit.is_layer)
    gimp_item_set_visible (GIMP_ITEM (dk_scratch_get_copy (&scratch, context->layer)), FALSE);

  g_auto (DkSource) visible = dk_scratch_read_visible (&scratch, context->snapshot.space);

  dk_source_turn (&visible, dk_snapshot_get_matrix (&context->snapshot));
  context->snapshot.underlay = dk_source_new_copy (&visible);
  dk_source_keep_reduced_copy (&context->snapshot.underlay);
}
