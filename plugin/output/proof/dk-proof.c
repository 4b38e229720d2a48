#include "output/proof/dk-proof.h"

#include "common/dk-refusal.h"
#include "image/dk-call-objects.h"
#include "image/dk-items.h"
#include "image/dk-relocation.h"
#include "image/progress/dk-progress.h"
#include "output/dk-output-render.h"
#include "output/proof/dk-likeness.h"
#include "output/text/dk-words.h"
#include "result/dk-layer-history.h"
#include "result/dk-record-layer.h"
#include "result/dk-record-place.h"

/* Takes @buffer, which was drawn for a layer of @size.  @part is where that picture lies now. */
static bool
matches (GeglBuffer *buffer,
         DkRect size,
         GimpDrawable *drawable,
         DkRect part,
         const DkSnapshot *snapshot)
{
  g_auto (DkSource) fresh = { buffer, { 0, 0, size.width, size.height }, .space = snapshot->space };
  g_auto (DkSource) present = dk_drawable_read (drawable, snapshot->space);

  dk_source_turn (&present, dk_facing_get_matrix (snapshot->facing, snapshot->image_canvas));
  present.bounds = part;
  return dk_sources_show_one_picture (&fresh, &present);
}

static bool
is_as_drawn (const DkJobCall *call, DkImageContext *context, GimpLayer *layer)
{
  g_autoptr (DkRecord) record = dk_record_read (layer, NULL);
  g_auto (DkJobRun) run = dk_image_context_new_run (context, call);

  run.request.part = dk_job_makes_pieces (call->job) ? record->part : 0;
  if (!dk_job_run_prepare (&run, NULL))
    return false;

  DkLayerHistory history = dk_layer_history_find_facing (record, layer);
  DkRect box = dk_rect_move (record->box, (int) -run.result.shift.x, (int) -run.result.shift.y);
  DkRect part =
    history.resampled
      ? dk_rect_turn (dk_drawable_get_bounds (GIMP_DRAWABLE (layer)),
                      dk_facing_get_matrix (history.facing, context->snapshot.image_canvas))
      : dk_rect_map (record->image_box, history.matrix);

  /* The layer's own format makes the picture grey or indexed, as the layer has become. */
  g_autoptr (GeglBuffer) pixels =
    gegl_buffer_new (GEGL_RECTANGLE (0, 0, box.width, box.height),
                     gimp_drawable_get_format (GIMP_DRAWABLE (layer)));
  g_autoptr (GArray) areas = g_array_new (FALSE, FALSE, sizeof (GeglRectangle));
  g_autoptr (GeglBuffer) mask = NULL;

  if (!dk_output_render (&run, DK_RENDER_ALONE, box, pixels, areas, DK_ALL_PROGRESS, NULL)
      || !dk_output_render_mask (&run, box, &mask, NULL)
      || !matches (g_steal_pointer (&pixels), box, GIMP_DRAWABLE (layer), part, &context->snapshot))
    return false;
  return mask == NULL
         || matches (g_steal_pointer (&mask), box, GIMP_DRAWABLE (gimp_layer_get_mask (layer)),
                     part, &context->snapshot);
}

/* A scale has blurred a text's pixels, but its words give the first ones again. */
static void
restore_text (DkImageContext *context)
{
  DkSnapshot *snapshot = &context->snapshot;
  GimpLayer *source = context->source_layer;
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (source));

  if (context->fits_design || filters[0] != NULL || gimp_layer_get_mask (source) != NULL)
    return;

  GimpLayer *text = dk_words_find_first_text (source, snapshot->facing);

  if (text == NULL)
    return;
  dk_source_clear (&snapshot->pixels);
  snapshot->pixels = dk_drawable_read (GIMP_DRAWABLE (text), snapshot->space);
  dk_source_fit (&snapshot->pixels, snapshot->source_box, GEGL_SAMPLER_CUBIC);
}

static bool
prove (DkStoredResult result, GObject *model, GimpImage *image, GimpDrawable **drawables)
{
  g_autoptr (GObject) config = dk_config_new (result.job);
  g_auto (DkImageContext) context = { 0 };
  g_auto (DkReopenNotes) notes = { 0 };

  dk_image_context_init (&context, image, drawables);
  if (!dk_reopen (&context, result, DK_REOPEN_AS_MADE, config, &notes, NULL))
    return false;
  if (dk_job_reads_source (result.job) && !dk_job_rearranges (result.job))
    restore_text (&context);
  dk_config_copy_link_folder (model, config);

  g_autoptr (DkJobCall) call = dk_job_call_new (result.job, config, &context.snapshot);
  const GArray *parts = context.snapshot.edit.parts;

  if (!dk_job_call_fetch_objects (call, config, &context, NULL))
    return false;
  for (guint i = 0; parts != NULL && i < parts->len; i++)
    if (!is_as_drawn (call, &context, g_array_index (parts, DkPart, i).layer))
      return false;
  return parts != NULL || is_as_drawn (call, &context, context.layer);
}

void
dk_proof_settle (DkStoredResult result,
                 GObject *config,
                 GimpImage *image,
                 GimpDrawable **drawables,
                 DkReopenNotes *notes)
{
  if (notes->painted || !(notes->resampled || notes->source_cropped))
    return;

  dk_progress_begin (_ (result.job->title));
  if (prove (result, config, image, drawables))
    notes->source_cropped = false;
  else
    notes->painted = !notes->source_cropped;
  dk_progress_end ();
}
