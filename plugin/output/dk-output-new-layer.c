#include "output/dk-output-new-layer.h"

#include "output/dk-close-up.h"
#include "output/dk-new-layer.h"
#include "output/dk-output-image.h"
#include "output/dk-pictures.h"
#include "output/dk-selection-pause.h"
#include "record/dk-record-layer.h"

/* Returns the lowest layer. */
static GimpLayer *
insert_layers (const DkJobRun *run, GObject *config, DkPicture *pictures, int count)
{
  const DkImageContext *context = run->context;
  GimpLayer *lowest = NULL;

  gimp_progress_end ();
  for (int i = 0; i < count; i++)
    dk_picture_make_layer (&pictures[i], run);
  gimp_image_undo_group_start (context->image);
  dk_close_up_image (run);

  GimpChannel *selection = dk_selection_pause (context->image);

  for (int i = 0; i < count; i++)
    dk_new_layer_insert (context, pictures[i].layer, i);
  dk_selection_resume (context->image, selection, pictures[count - 1].layer);
  dk_new_layer_hide_source (run->call, context);
  dk_output_update_image (run);
  for (int i = count - 1; i >= 0; i--)
    {
      lowest = g_steal_pointer (&pictures[i].layer);
      if (pictures[i].record != NULL)
        dk_record_attach (pictures[i].record, run, config, lowest);
    }
  dk_output_finish (run);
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
