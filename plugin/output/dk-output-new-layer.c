#include "output/dk-output-new-layer.h"

#include "output/dk-close-up.h"
#include "output/dk-new-layer.h"
#include "output/dk-output-image.h"
#include "output/dk-pictures.h"
#include "output/dk-transaction.h"
#include "record/dk-record-layer.h"

/* Returns the lowest layer. */
static GimpLayer *
insert_layers (DkJobRun *run, GObject *config, DkPicture *pictures, int count)
{
  const DkImageContext *context = run->context;
  GimpLayer *lowest = NULL;
  GimpLayer *highest = NULL;
  g_autoptr (DkBandPlan) plan = dk_band_plan_new (run);

  gimp_progress_end ();
  for (int i = 0; i < count; i++)
    dk_picture_make_layer (&pictures[i], run);

  DkTransaction transaction = dk_transaction_begin (context->image);

  dk_close_up_image (run, plan, &transaction);
  for (int i = 0; i < count; i++)
    {
      highest = pictures[i].layer;
      dk_new_layer_insert (context, highest, i);
    }
  dk_new_layer_hide_source (run->call, context);
  dk_output_update_image (run);
  for (int i = count - 1; i >= 0; i--)
    {
      lowest = g_steal_pointer (&pictures[i].layer);
      if (pictures[i].record != NULL)
        dk_record_attach (pictures[i].record, run, config, lowest);
    }
  dk_transaction_end (&transaction, highest);
  dk_output_warn (run);
  return lowest;
}

GimpLayer *
dk_output_add_layers (const DkJobCall *call,
                      GObject *config,
                      DkImageContext *context,
                      GError **error)
{
  g_auto (DkJobRun) run = { call, context };
  g_autoptr (GArray) pictures = dk_pictures_render (&run, config, error);

  return pictures != NULL
           ? insert_layers (&run, config, (void *) pictures->data, (int) pictures->len)
           : NULL;
}
