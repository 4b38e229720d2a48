#include "output/dk-output-edge.h"

#include "common/dk-refusal.h"
#include "image/dk-resources.h"
#include "image/progress/dk-progress.h"
#include "output/dk-cutting-line.h"
#include "output/dk-delivery.h"

enum
{
  BLOCK = 256,
};

static bool
add_path (DkDelivery *delivery, GError **error)
{
  DkJobRun *run = &delivery->run;
  g_autoptr (DkPath) edge = dk_cutting_line_trace (run, error);

  if (edge == NULL)
    return false;

  GimpPath *path =
    gimp_path_new (delivery->context->image,
                   run->result.name != NULL ? run->result.name : _ (run->call->job->title));

  dk_resources_write_path (delivery->context, edge, path);
  dk_transaction_open (&delivery->transaction);
  gimp_item_set_visible (GIMP_ITEM (path), TRUE);
  gimp_image_insert_path (delivery->context->image, path, NULL, 0);
  return true;
}

static DkEffect *
fill_outlines (const DkJobRun *run, DkRect bounds, GError **error)
{
  g_autoptr (DkPath) edge = dk_effect_get_outlines (run->result.effect, NULL, error);
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_autoptr (DkPaint) white = dk_paint_new_solid ((DkColor) { 1, 1, 1, 1 });
  DkEffectInputs inputs = dk_job_run_get_inputs (run, bounds);

  if (edge == NULL)
    return NULL;
  dk_scene_builder_fill (builder, edge, DK_FILL_RULE_NONZERO, white);

  g_autoptr (DkScene) scene = dk_scene_builder_finish (builder, error);

  return scene != NULL ? dk_scene_prepare (scene, dk_matrix_identity (), &inputs, error) : NULL;
}

/* Writes the alpha that @effect gives an opaque source into @target. */
static bool
write_block (const DkEffect *effect, DkRect area, const DkSource *target, GError **error)
{
  GeglRectangle rectangle = dk_rect_to_gegl (area, target->origin_x, target->origin_y);
  g_auto (DkImage) source = { 0 };
  g_auto (DkImage) result = { 0 };

  if (!dk_image_init (&source, dk_effect_get_source_area (effect, area), error)
      || !dk_image_init (&result, area, error))
    return false;
  for (gsize i = 0; i < 4 * dk_image_get_area (&source); i++)
    source.pixels[i] = 1;
  if (!dk_effect_render (effect, &source, &result, NULL, error))
    return false;
  for (gsize i = 0; i < dk_image_get_area (&result); i++)
    result.pixels[i] = result.pixels[4 * i + 3];
  gegl_buffer_set (target->buffer, &rectangle, 0, babl_format ("Y float"), result.pixels,
                   GEGL_AUTO_ROWSTRIDE);
  return true;
}

static GeglBuffer *
render_coverage (const DkJobRun *run, DkRect bounds, GError **error)
{
  g_autoptr (DkEffect) filled =
    run->result.has_soft_edge ? NULL : fill_outlines (run, bounds, error);
  const DkEffect *effect = run->result.has_soft_edge ? run->result.effect : filled;
  g_auto (DkSource) coverage = {
    gegl_buffer_new (GEGL_RECTANGLE (0, 0, bounds.width, bounds.height), babl_format ("Y float")),
    bounds, bounds.x, bounds.y
  };

  for (int y = 0; y < bounds.height && effect != NULL; y += BLOCK)
    for (int x = 0; x < bounds.width; x += BLOCK)
      {
        DkRect area =
          dk_rect_intersect ((DkRect) { bounds.x + x, bounds.y + y, BLOCK, BLOCK }, bounds);

        if (dk_effect_classify_area (effect, area) != DK_AREA_CLEAR
            && !write_block (effect, area, &coverage, error))
          return NULL;
      }
  return effect != NULL ? g_steal_pointer (&coverage.buffer) : NULL;
}

static void
fill_channel (GimpDrawable *channel, GeglBuffer *coverage)
{
  g_autoptr (GeglBuffer) buffer = gimp_drawable_get_buffer (channel);

  gegl_buffer_copy (coverage, NULL, GEGL_ABYSS_NONE, buffer, NULL);
}

/* What the layer's old mask hides stays hidden. */
static void
multiply_by_mask (GeglBuffer *coverage, GeglBuffer *mask)
{
  const Babl *format = babl_format ("Y float");
  GeglBufferIterator *tiles =
    gegl_buffer_iterator_new (coverage, NULL, 0, format, GEGL_ACCESS_READWRITE, GEGL_ABYSS_NONE, 2);

  gegl_buffer_iterator_add (tiles, mask, NULL, 0, format, GEGL_ACCESS_READ, GEGL_ABYSS_NONE);
  while (gegl_buffer_iterator_next (tiles))
    {
      float *values = tiles->items[0].data;
      const float *shown = tiles->items[1].data;

      for (int i = 0; i < tiles->length; i++)
        values[i] *= shown[i];
    }
}

/* A mask has linear values at every precision, as a channel does not, so the selection goes by one.
 */
static bool
use_coverage (DkDelivery *delivery, GError **error)
{
  DkJobRun *run = &delivery->run;
  const DkImageContext *context = delivery->context;
  bool is_mask = run->call->destination == DK_TO_MASK;
  DkRect bounds = is_mask ? context->snapshot.layer_bounds : context->snapshot.canvas;
  g_autoptr (GeglBuffer) coverage = render_coverage (run, bounds, error);

  if (coverage == NULL)
    return false;
  if (is_mask && context->snapshot.mask.buffer != NULL)
    multiply_by_mask (coverage, context->snapshot.mask.buffer);
  dk_progress_end ();

  GimpLayer *layer =
    is_mask ? context->layer
            : gimp_layer_new (context->image, NULL, bounds.width, bounds.height,
                              gimp_drawable_type_with_alpha (GIMP_DRAWABLE (context->layer)), 0,
                              GIMP_LAYER_MODE_NORMAL);
  GimpLayerMask *mask = gimp_layer_create_mask (layer, GIMP_ADD_MASK_BLACK);

  fill_channel (GIMP_DRAWABLE (mask), coverage);
  dk_transaction_open (&delivery->transaction);
  if (!is_mask)
    gimp_image_insert_layer (context->image, layer, NULL, 0);
  if (gimp_layer_get_mask (layer) != NULL)
    gimp_layer_remove_mask (layer, GIMP_MASK_DISCARD);
  gimp_layer_add_mask (layer, mask);
  if (!is_mask)
    {
      gimp_context_push ();
      gimp_context_set_feather (FALSE);
      gimp_image_select_item (context->image, GIMP_CHANNEL_OP_REPLACE, GIMP_ITEM (mask));
      gimp_context_pop ();
      gimp_image_remove_layer (context->image, layer);
      gimp_image_set_selected_layers (context->image,
                                      (const GimpLayer *[]) { context->layer, NULL });
    }
  return true;
}

GimpLayer *
dk_output_hand_on_edge (DkDelivery *delivery, GError **error)
{
  bool is_path = delivery->run.call->destination == DK_TO_PATH;

  if (!dk_image_context_need_layer (delivery->context, error)
      || !dk_delivery_prepare (delivery, (DkRenderRequest) { .scale = 1 }, error))
    return NULL;
  if (is_path ? !add_path (delivery, error) : !use_coverage (delivery, error))
    return NULL;
  return delivery->context->layer;
}
