#include "output/dk-output-new-layer.h"

#include "output/dk-output-image.h"
#include "output/dk-output-mask.h"

enum
{
  BLOCK_WIDTH = 4096,
  BLOCK_HEIGHT = 128,
  SQUARE_BLOCK = 512,
  FRAME_MILLISECONDS = 50,
};

static bool
fill_layer (GimpLayer *layer, const DkJobRun *run, DkRect bounds, int n_frames, GError **error)
{
  g_autoptr (GeglBuffer) buffer = gimp_drawable_get_buffer (GIMP_DRAWABLE (layer));
  int width = run->call->job->moves_pixels ? SQUARE_BLOCK : BLOCK_WIDTH;
  int height = run->call->job->moves_pixels ? SQUARE_BLOCK : BLOCK_HEIGHT;

  for (int y = 0; y < bounds.height; y += height)
    {
      for (int x = 0; x < bounds.width; x += width)
        {
          DkRect block =
            dk_rect_intersect ((DkRect) { bounds.x + x, bounds.y + y, width, height }, bounds);

          if (!dk_job_run_write (run, DK_OUTPUT_NEW_LAYER, block, buffer, bounds, error))
            return false;
        }
      gimp_progress_update ((run->request.frame + (double) y / bounds.height) / n_frames);
    }
  return true;
}

static GimpLayer *
new_layer (const DkJobRun *run, DkRect bounds)
{
  static const GimpImageType types[] = { [GIMP_RGB] = GIMP_RGBA_IMAGE,
                                         [GIMP_GRAY] = GIMP_GRAYA_IMAGE,
                                         [GIMP_INDEXED] = GIMP_INDEXEDA_IMAGE };
  GimpImage *image = run->context->image;
  const char *name = run->result.name != NULL ? run->result.name : _ (run->call->job->title);
  GimpLayer *layer =
    gimp_layer_new (image, name, bounds.width, bounds.height,
                    types[gimp_image_get_base_type (image)], 100, GIMP_LAYER_MODE_NORMAL);

  gimp_layer_set_offsets (layer, bounds.x, bounds.y);

  /* The soft edge meets what lies below in the light that was asked for. */
  if (run->call->render.light != DK_LIGHT_LINEAR)
    gimp_layer_set_composite_space (layer, GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL);
  return layer;
}

static bool
add_frame (DkJobRun *run, int n_frames, GPtrArray *layers, GError **error)
{
  g_autoptr (GeglBuffer) mask = NULL;

  if (!dk_job_run_prepare (run, error) || !dk_output_check_size (run->extent, n_frames, error)
      || !dk_mask_render (run, run->extent, &mask, error))
    return false;

  GimpLayer *layer = new_layer (run, run->extent);

  /* GIMP's exporters read the delay and the disposal from the name. */
  if (n_frames > 1)
    {
      g_autofree char *name = g_strdup_printf (_ ("Frame %d"), run->request.frame + 1);
      g_autofree char *tagged = g_strdup_printf ("%s (%dms) (replace)", name, FRAME_MILLISECONDS);

      gimp_item_set_name (GIMP_ITEM (layer), tagged);
    }
  g_ptr_array_add (layers, layer);
  dk_mask_write (layer, mask);
  return fill_layer (layer, run, run->extent, n_frames, error);
}

static void
insert_layers (const DkImageContext *context, const GPtrArray *layers)
{
  GimpItem *selected = GIMP_ITEM (context->layer);
  GimpLayer *parent = selected != NULL ? GIMP_LAYER (gimp_item_get_parent (selected)) : NULL;
  int position = selected != NULL ? gimp_image_get_item_position (context->image, selected) : 0;

  for (guint i = 0; i < layers->len; i++)
    gimp_image_insert_layer (context->image, layers->pdata[i], parent, position);
}

GimpLayer *
dk_output_add_layers (const DkJobCall *call, DkImageContext *context, GError **error)
{
  g_autoptr (GPtrArray) layers =
    g_ptr_array_new_with_free_func ((GDestroyNotify) (void (*) (void)) gimp_item_delete);
  int n_frames = dk_job_call_count_frames (call);
  g_auto (DkJobRun) run = { 0 };

  for (int frame = 0; frame < n_frames; frame++)
    {
      dk_job_run_clear (&run);
      run = (DkJobRun) { call,
                         context,
                         { .scale = 1, .frame = frame, .time = (double) frame / n_frames } };

      if (!add_frame (&run, n_frames, layers, error))
        return NULL;
    }

  g_ptr_array_set_free_func (layers, NULL);
  gimp_image_undo_group_start (context->image);
  insert_layers (context, layers);
  dk_output_finish (&run);
  return layers->pdata[0];
}
