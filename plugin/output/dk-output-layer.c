/* Only the blocks that change are read and written, so a tear costs by the length of its edge. */
#include "output/dk-output-layer.h"

#include "context/dk-items.h"
#include "output/dk-close-up.h"
#include "output/dk-layer-change.h"
#include "output/dk-output-image.h"
#include "output/dk-output-render.h"
#include "output/dk-transaction.h"
#include "record/dk-record-layer.h"

/* The layer's own, so that nothing is converted twice, but with alpha. */
static const Babl *
choose_format (const DkImageContext *context)
{
  const Babl *format = gimp_drawable_get_format (GIMP_DRAWABLE (context->layer));

  if (babl_format_has_alpha (format))
    return format;
  if (format == babl_format_with_space ("R'G'B' u8", format))
    return babl_format_with_space ("R'G'B'A u8", format);
  return babl_format_with_space ("RGBA float", context->space);
}

/* Renders the layer's new pixels at @bounds, and puts them in.  With a @config, they are the
 * whole content, and its settings are stored with them. */
static GimpLayer *
replace_pixels (DkJobRun *run, DkRect bounds, GObject *config, GError **error)
{
  DkImageContext *context = run->context;
  DkOutput output = config != NULL ? DK_OUTPUT_NEW_LAYER : DK_OUTPUT_LAYER;
  GeglRectangle whole = { 0, 0, bounds.width, bounds.height };
  g_autoptr (GeglBuffer) buffer = gegl_buffer_new (&whole, choose_format (context));
  g_autoptr (GArray) areas = g_array_new (FALSE, FALSE, sizeof (GeglRectangle));
  g_autoptr (GeglBuffer) mask = NULL;
  g_auto (DkLayerChange) change = { 0 };

  if (!dk_output_check_bounds (context, bounds, error))
    return NULL;
  if (output == DK_OUTPUT_LAYER && run->result.used_mask
        ? !dk_output_render_through_mask (run, bounds, buffer, areas, &mask, error)
        : !dk_output_render (run, output, bounds, buffer, areas, error)
            || !dk_output_render_mask (run, bounds, &mask, error))
    return NULL;

  g_autoptr (DkRecord) record =
    config != NULL ? dk_record_new_for_run (run, config, buffer, areas, bounds) : NULL;

  /* What was drawn before must go too. */
  if (output == DK_OUTPUT_NEW_LAYER)
    g_array_append_val (g_array_set_size (areas, 0), whole);

  g_autoptr (DkBandPlan) plan = dk_band_plan_new (run);

  /* An edited cut's own mask moves with what it hides. */
  if (mask == NULL && context->edits_layer && plan != NULL)
    mask = dk_close_up_own_mask (run, bounds);

  /* With the progress bar goes its Cancel button, which would leave the copy behind. */
  gimp_progress_end ();
  dk_layer_change_init (&change, context->layer,
                        dk_image_context_to_image (context,
                                                   dk_rect_move (bounds, (int) run->result.shift.x,
                                                                 (int) run->result.shift.y)),
                        run->call->job->alters_layer || config != NULL);
  dk_layer_change_write (&change, buffer, areas, mask);

  DkTransaction transaction = dk_transaction_begin (context->image);

  dk_close_up_image (run, plan, &transaction);
  if (plan != NULL)
    dk_layer_forget_words (context->layer);
  dk_layer_change_commit (&change);
  dk_output_update_image (run);
  if (record != NULL)
    dk_record_attach (record, run, config, context->layer);
  dk_transaction_end (&transaction, context->layer);
  dk_output_warn (run);
  return context->layer;
}

GimpLayer *
dk_output_change_layer (const DkJobCall *call, DkImageContext *context, GError **error)
{
  g_auto (DkJobRun) run = {
    call, context, { .scale = 1, .window = call->job->alters_layer ? NULL : &context->layer_bounds }
  };

  if (!dk_job_run_prepare (&run, error))
    return NULL;
  if (dk_job_run_is_limited (&run) && !dk_rect_overlaps (context->frame, context->layer_bounds))
    {
      dk_refuse (error, _ ("The selection misses the layer. Select none, or an area on the "
                           "layer."));
      return NULL;
    }
  return replace_pixels (&run, call->job->alters_layer ? run.extent : context->layer_bounds, NULL,
                         error);
}

GimpLayer *
dk_output_update_layer (const DkJobCall *call,
                        GObject *config,
                        DkImageContext *context,
                        GError **error)
{
  g_auto (DkJobRun) run = { call, context, { .scale = 1 } };
  DkRect bounds;

  if (!dk_job_run_prepare (&run, error) || !dk_output_find_bounds (&run, &bounds, error))
    return NULL;
  return replace_pixels (&run, bounds, config, error);
}
