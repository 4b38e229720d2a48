#include "jobs/common/dk-layer-outlines.h"

#include "image/dk-call-objects.h"
#include "image/dk-items.h"
#include "image/dk-resources.h"
#include "output/text/dk-words.h"
#include "result/dk-record-layer.h"
#include "result/dk-reopen.h"

/* In the image's coordinates.  NULL unless the layer is just what its record draws. */
static DkPath *
redraw_paths (GimpLayer *layer)
{
  g_autoptr (DkRecord) record = dk_record_read (layer, NULL);

  if (record == NULL || !record->job->engine->paths_are_outlines)
    return NULL;

  g_autoptr (GObject) config = dk_config_new (record->job);
  g_auto (DkImageContext) context = { 0 };
  g_auto (DkReopenNotes) notes = { 0 };

  dk_image_context_init (&context, gimp_item_get_image (GIMP_ITEM (layer)),
                         (GimpDrawable *[]) { GIMP_DRAWABLE (layer), NULL });
  if (!dk_reopen (&context, (DkStoredResult) { record->job, DK_NO_FILTER }, DK_REOPEN_AS_STORED,
                  config, &notes, NULL)
      || notes.painted || notes.missing != NULL)
    return NULL;

  g_autoptr (DkJobCall) call = dk_job_call_new (record->job, config, &context.snapshot);
  g_auto (DkJobRun) run = dk_image_context_new_run (&context, call);

  call->destination = DK_TO_PATH;
  if (!dk_job_call_fetch_objects (call, config, &context, NULL) || !dk_job_run_prepare (&run, NULL))
    return NULL;

  g_autoptr (DkPath) outlines = dk_effect_get_outlines (run.result.effect, NULL, NULL);

  return outlines != NULL
           ? dk_path_new_transformed (outlines, dk_matrix_reverse (
                                                  dk_snapshot_get_matrix (&context.snapshot)))
           : NULL;
}

/* Of a text that was scaled or turned with the image, and so has become pixels. */
static GPtrArray *
read_former_text (const DkImageContext *context)
{
  GimpLayer *text = dk_words_find_first_text (context->source_layer, context->snapshot.facing);

  if (text == NULL)
    return g_ptr_array_new ();

  DkBox own = dk_box_from_rect (dk_drawable_get_bounds (GIMP_DRAWABLE (text)));
  DkBox now = dk_box_from_rect (dk_drawable_get_bounds (GIMP_DRAWABLE (context->source_layer)));

  return dk_resources_read_text (
    text, dk_matrix_between_boxes (own, dk_matrix_apply_to_box (context->path_matrix, now)));
}

static GPtrArray *
find_outlines (const DkImageContext *context)
{
  g_autoptr (DkPath) outlines = redraw_paths (context->source_layer);

  if (outlines == NULL)
    return read_former_text (context);

  GPtrArray *paths = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_path_free);

  g_ptr_array_add (paths, dk_path_new_transformed (outlines, context->path_matrix));
  return paths;
}

static GPtrArray *
get_outlines (DkImageContext *context, GPtrArray *(*find) (const DkImageContext *context))
{
  DkResourceCache *cache = &context->resources;

  if (dk_item_is_text (GIMP_ITEM (context->source_layer)) || context->snapshot.mask_applies
      || context->snapshot.filtered.buffer != NULL)
    return dk_resources_get_text_paths (context);
  if (cache->source_paths == NULL || cache->outlined_layer != context->source_layer)
    {
      g_clear_pointer (&cache->source_paths, g_ptr_array_unref);
      cache->outlined_layer = context->source_layer;
      cache->source_paths = find (context);
    }
  return cache->source_paths->len > 0 ? g_ptr_array_ref (cache->source_paths) : NULL;
}

GPtrArray *
dk_layer_outlines_get (DkImageContext *context)
{
  return get_outlines (context, find_outlines);
}

GPtrArray *
dk_layer_outlines_get_text (DkImageContext *context)
{
  return get_outlines (context, read_former_text);
}
