/* The result as a new layer, or as one for each frame. */
#include "host/dk-output.h"

#include "host/dk-mask.h"

enum
{
  BLOCK_WIDTH = 4096,
  BLOCK_HEIGHT = 128,
  FRAME_MILLISECONDS = 50,
};

typedef struct
{
  const DkProof *proof;
  DkRect bounds;
  GeglBuffer *buffer;
  DkFormat format;
  void *pixels; /* room for one block */
} Sheet;

static bool
write_block (const Sheet *sheet, DkRect block, GError **error)
{
  const DkProof *proof = sheet->proof;
  GeglRectangle rectangle = dk_rect_to_gegl (block, sheet->bounds.x, sheet->bounds.y);
  const Babl *format = dk_format_to_babl (sheet->format, proof->artwork.space);
  g_auto (DkImage) image = { 0 };

  if (dk_proof_is_plain (proof))
    {
      if (!dk_renderer_render (proof->renderer, block, sheet->format, sheet->pixels,
                               (gsize) block.width
                                 * (gsize) babl_format_get_bytes_per_pixel (format),
                               NULL, error))
        return false;
      gegl_buffer_set (sheet->buffer, &rectangle, 0, format, sheet->pixels, GEGL_AUTO_ROWSTRIDE);
      return true;
    }

  if (!dk_proof_render (proof, DK_OUTPUT_NEW_LAYER, block, &image, error))
    return false;
  dk_buffer_write_image (sheet->buffer, &rectangle, &image, proof->stage->space);
  return true;
}

static bool
fill_layer (GimpLayer *layer, const DkProof *proof, DkRect bounds, int n_frames, GError **error)
{
  g_autoptr (GeglBuffer) buffer = gimp_drawable_get_buffer (GIMP_DRAWABLE (layer));
  g_autofree DkRgba *pixels = g_new (DkRgba, (gsize) BLOCK_WIDTH * BLOCK_HEIGHT);
  bool bytes =
    gegl_buffer_get_format (buffer) == dk_format_to_babl (DK_FORMAT_SRGB_8, proof->artwork.space);
  Sheet sheet = { proof, bounds, buffer, bytes ? DK_FORMAT_SRGB_8 : DK_FORMAT_LINEAR_FLOAT,
                  pixels };

  for (int y = 0; y < bounds.height; y += BLOCK_HEIGHT)
    {
      for (int x = 0; x < bounds.width; x += BLOCK_WIDTH)
        if (!write_block (&sheet,
                          dk_rect_intersect ((DkRect) { bounds.x + x, bounds.y + y, BLOCK_WIDTH,
                                                        BLOCK_HEIGHT },
                                             bounds),
                          error))
          return false;
      gimp_progress_update ((proof->shot.frame + (double) y / bounds.height) / n_frames);
    }
  return true;
}

static GimpLayer *
new_layer (const DkProof *proof, DkRect bounds)
{
  static const GimpImageType types[] = { [GIMP_RGB] = GIMP_RGBA_IMAGE,
                                         [GIMP_GRAY] = GIMP_GRAYA_IMAGE,
                                         [GIMP_INDEXED] = GIMP_INDEXEDA_IMAGE };
  GimpImage *image = proof->stage->image;
  const char *name =
    proof->artwork.name != NULL ? proof->artwork.name : _ (proof->order->job->title);
  GimpLayer *layer =
    gimp_layer_new (image, name, bounds.width, bounds.height,
                    types[gimp_image_get_base_type (image)], 100, GIMP_LAYER_MODE_NORMAL);

  gimp_layer_set_offsets (layer, bounds.x, bounds.y);

  /* The soft edge meets what lies below in the light that was asked for. */
  if (proof->order->render.light != DK_LIGHT_LINEAR)
    gimp_layer_set_composite_space (layer, GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL);
  return layer;
}

static bool
add_frame (DkProof *proof, int n_frames, GPtrArray *layers, GError **error)
{
  g_autoptr (GeglBuffer) mask = NULL;

  if (!dk_proof_prepare (proof, NULL, error)
      || !dk_output_check_size (proof->extent, n_frames, error)
      || !dk_mask_render (proof, proof->extent, &mask, error))
    return false;

  GimpLayer *layer = new_layer (proof, proof->extent);

  /* GIMP's exporters read the delay and the disposal from the name. */
  if (n_frames > 1)
    {
      g_autofree char *name = g_strdup_printf (_ ("Frame %d"), proof->shot.frame + 1);
      g_autofree char *tagged = g_strdup_printf ("%s (%dms) (replace)", name, FRAME_MILLISECONDS);

      gimp_item_set_name (GIMP_ITEM (layer), tagged);
    }
  g_ptr_array_add (layers, layer);
  dk_mask_write (layer, mask);
  return fill_layer (layer, proof, proof->extent, n_frames, error);
}

static void
insert_layers (const DkStage *stage, const GPtrArray *layers)
{
  GimpItem *selected = GIMP_ITEM (stage->layer);
  GimpLayer *parent = selected != NULL ? GIMP_LAYER (gimp_item_get_parent (selected)) : NULL;
  int position = selected != NULL ? gimp_image_get_item_position (stage->image, selected) : 0;

  for (guint i = 0; i < layers->len; i++)
    gimp_image_insert_layer (stage->image, layers->pdata[i], parent, position);
}

GimpLayer *
dk_output_add_layers (const DkOrder *order, DkStage *stage, GError **error)
{
  g_autoptr (GPtrArray) layers =
    g_ptr_array_new_with_free_func ((GDestroyNotify) (void (*) (void)) gimp_item_delete);
  int n_frames = dk_order_count_frames (order);
  g_auto (DkProof) proof = { 0 };

  for (int frame = 0; frame < n_frames; frame++)
    {
      dk_proof_clear (&proof);
      proof = (DkProof) { order,
                          stage,
                          { .scale = 1, .frame = frame, .time = (double) frame / n_frames } };

      if (!add_frame (&proof, n_frames, layers, error))
        return NULL;
    }

  g_ptr_array_set_free_func (layers, NULL);
  gimp_image_undo_group_start (stage->image);
  insert_layers (stage, layers);
  dk_output_finish (&proof);
  return layers->pdata[0];
}
