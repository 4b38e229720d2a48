#include "output/dk-output-mask.h"

enum
{
  ROWS_AT_A_TIME = 128,
};

/* The mask goes through the job as an opaque, grey picture.  Where nothing of it lands, it hides
 * nothing. */
static bool
render_rows (const DkJobRun *run, DkRect bounds, DkRect rows, GeglBuffer *mask, GError **error)
{
  GeglRectangle rectangle = dk_rect_to_gegl (rows, bounds.x, bounds.y);
  g_auto (DkImage) image = { 0 };

  if (!dk_job_run_render (run, DK_OUTPUT_LAYER, rows, &image, error))
    return false;

  for (gsize i = 0; i < dk_image_get_area (&image); i++)
    {
      float alpha = image.pixels[4 * i + 3];

      image.pixels[i] = alpha > 0 ? image.pixels[4 * i + 1] / alpha : 1;
    }
  gegl_buffer_set (mask, &rectangle, 0, babl_format ("Y float"), image.pixels, GEGL_AUTO_ROWSTRIDE);
  return true;
}

bool
dk_mask_render (const DkJobRun *run, DkRect bounds, GeglBuffer **mask, GError **error)
{
  const DkImageContext *original = run->context;
  GimpLayerMask *old = run->call->job->moves_pixels ? gimp_layer_get_mask (original->layer) : NULL;

  *mask = NULL;
  if (old == NULL)
    return true;

  g_auto (DkImageContext) context = { .canvas = original->canvas,
                                      .frame = original->frame,
                                      .space = original->space,
                                      .pixels = dk_source_from_drawable (GIMP_DRAWABLE (old),
                                                                         original->space),
                                      .selection = original->selection };
  g_auto (DkJobRun) own = { run->call, &context, { .scale = 1, .for_mask = true } };

  if (context.selection.buffer != NULL)
    g_object_ref (context.selection.buffer);
  if (!dk_job_run_prepare (&own, error))
    return false;

  *mask = gegl_buffer_new (GEGL_RECTANGLE (0, 0, bounds.width, bounds.height),
                           gegl_buffer_get_format (context.pixels.buffer));
  for (int y = 0; y < bounds.height; y += ROWS_AT_A_TIME)
    if (!render_rows (&own, bounds,
                      dk_rect_intersect ((DkRect) { bounds.x, bounds.y + y, bounds.width,
                                                    ROWS_AT_A_TIME },
                                         bounds),
                      *mask, error))
      return false;
  return true;
}

void
dk_mask_write (GimpLayer *layer, GeglBuffer *mask)
{
  if (mask == NULL)
    return;
  if (gimp_layer_get_mask (layer) == NULL)
    gimp_layer_add_mask (layer, gimp_layer_create_mask (layer, GIMP_ADD_MASK_WHITE));

  g_autoptr (GeglBuffer) target =
    gimp_drawable_get_buffer (GIMP_DRAWABLE (gimp_layer_get_mask (layer)));

  gegl_buffer_copy (mask, NULL, GEGL_ABYSS_NONE, target, NULL);
}
