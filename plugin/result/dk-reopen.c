#include "result/dk-reopen.h"

#include "common/dk-refusal.h"
#include "filter/dk-stored-paint.h"
#include "image/dk-call-objects.h"
#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "image/dk-resources.h"
#include "options/dk-arguments.h"
#include "render/dk-job-run.h"
#include "result/dk-links.h"
#include "result/dk-migrations.h"
#include "result/dk-parts.h"
#include "result/dk-record-layer.h"
#include "result/dk-record-place.h"
#include "result/source/dk-design.h"
#include "result/source/dk-reopen-source.h"

GimpLayer *
dk_stored_result_get_holder (GimpLayer *layer)
{
  GimpLayer *group = dk_parts_find_group (layer);

  return group != NULL ? group : layer;
}

GArray *
dk_stored_results_list (GimpLayer *layer, const DkJob *job)
{
  GArray *results = g_array_new (FALSE, FALSE, sizeof (DkStoredResult));

  if (layer == NULL)
    return results;

  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);
  g_autoptr (GError) fault = NULL;
  g_autoptr (DkRecord) record = dk_record_read (dk_parts_find_first (layer), &fault);
  DkStoredResult content = { record != NULL ? record->job : NULL, DK_NO_FILTER };

  for (int i = (int) filters->len - 1; i >= 0; i--)
    {
      DkStoredResult result = { dk_filter_get_job (filters->pdata[i]), i };

      if (result.job != NULL && (job == NULL || job == result.job))
        g_array_append_val (results, result);
    }
  if ((record != NULL || fault != NULL) && (job == NULL || job == content.job))
    g_array_append_val (results, content);
  return results;
}

/* A filter follows its paths if they have been changed, and otherwise keeps its own copy, which
 * has moved with the layer. */
static void
keep_filter_region (DkImageContext *context, DkFilterPlace *place, DkRegionOrigin origin)
{
  const char *names = place->paths != NULL ? strchr (place->paths, ' ') : NULL;
  bool complete = false;

  if (origin == DK_REGION_FROM_PATH && names != NULL)
    {
      context->kept_paths = dk_items_find_paths (context->image, names + 1, &complete);

      g_autofree char *checksum = dk_resources_checksum_paths (context->kept_paths);

      if (complete && !g_str_has_prefix (place->paths, checksum))
        return;
    }
  context->snapshot.edit.region_origin = origin;
  context->snapshot.edit.region = g_steal_pointer (&place->region);
}

/* The filter's own copy of its gradient or pattern stands in for GIMP's, which may have changed. */
static void
keep_filter_paint (DkImageContext *context, GObject *properties, GObject *config)
{
  g_autofree char *stops_text = NULL;
  g_autofree char *pattern_text = NULL;

  g_object_get (properties, "gradient-snapshot", &stops_text, "pattern-snapshot", &pattern_text,
                NULL);

  g_autoptr (GArray) stops = dk_stored_paint_to_stops (stops_text);
  g_autofree char *gradient_name = dk_stored_paint_get_name (stops_text);
  g_autofree char *pattern_name = dk_stored_paint_get_name (pattern_text);
  GimpGradient *gradient = gradient_name != NULL ? gimp_gradient_get_by_name (gradient_name) : NULL;
  GimpPattern *pattern = pattern_name != NULL ? gimp_pattern_get_by_name (pattern_name) : NULL;

  gradient = gradient != NULL ? gradient : gimp_context_get_gradient ();
  pattern = pattern != NULL ? pattern : gimp_context_get_pattern ();
  if (stops != NULL)
    dk_resources_keep_stops (context, gradient, stops);
  if (pattern_name != NULL)
    dk_resources_keep_pattern (context, pattern, pattern_text);
  if (config != NULL)
    g_object_set (config, "gradient", gradient, "pattern", pattern, NULL);
}

static void
reopen_filter (DkImageContext *context, DkStoredResult result, DkReopenMode mode, GObject *config)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (context->layer);
  GObject *properties = G_OBJECT (gimp_drawable_filter_get_config (filters->pdata[result.filter]));
  g_autoptr (DkJobCall) call = dk_job_call_read (result.job, properties);
  g_auto (DkFilterPlace) place = { 0 };

  dk_filter_place_read (&place, context->layer, result.filter);
  dk_filter_place_grow (&place, context->layer);
  context->snapshot.edit.filter = result.filter;
  dk_image_context_shift (context, place.origin_x - context->snapshot.layer_bounds.x,
                          place.origin_y - context->snapshot.layer_bounds.y);

  if (mode == DK_REOPEN_AS_STORED)
    {
      dk_snapshot_set_selection (&context->snapshot, (DkSource) { 0 });
      keep_filter_region (context, &place, dk_job_call_get_region_origin (call));
      if (result.job->engine->filter->drop_paint != NULL)
        keep_filter_paint (context, properties, config);
    }
  if (config == NULL)
    return;
  dk_migrate_filter (call->arguments);
  dk_arguments_scale (call->arguments, result.job->engine->sections, place.growth);
  dk_arguments_copy (call->arguments, config, result.job->engine->sections);
  g_object_set (config, "grow-canvas", FALSE, NULL);
}

void
dk_reopening_move_placement (const DkReopening *reopening)
{
  DkPlacement placement = dk_placement_transform (&reopening->record->placement, reopening->matrix);

  reopening->record->job->set_placement (reopening->config, &placement);
}

static void
restore_arguments (const DkReopening *reopening)
{
  const DkRecord *record = reopening->record;

  dk_record_scale_arguments (record, reopening->matrix);
  dk_arguments_copy (record->arguments, reopening->config, record->job->engine->sections);
  if (record->job->restore != NULL)
    record->job->restore (reopening);
  else if (!dk_job_reads_source (record->job))
    dk_reopening_move_placement (reopening);
}

/* Takes a drawing's paths back to where they were when it was made. */
static void
unscale_paths (DkImageContext *context, const DkRecord *record)
{
  g_autoptr (GPtrArray) paths =
    context->kept_paths != NULL ? dk_resources_get_paths (context, NULL, NULL) : NULL;

  if (paths != NULL)
    context->path_matrix = dk_matrix_between_boxes (dk_paths_get_bounds (paths), record->path_box);
  g_clear_pointer (&context->resources.paths, g_ptr_array_unref);
}

/* A result that the user has moved past the canvas's edge is meant to stay there. */
static void
keep_canvas (const DkImageContext *context, const DkRecord *record, GObject *config)
{
  if (dk_arguments_has (config, "grow-canvas")
      && dk_rect_contains (record->canvas, record->image_box)
      && !dk_rect_contains (context->snapshot.canvas, context->snapshot.layer_bounds))
    g_object_set (config, "grow-canvas", FALSE, NULL);
}

static void
restore_inputs (DkImageContext *context,
                const DkRecord *record,
                DkMatrix matrix,
                DkReopenMode mode,
                GObject *config,
                DkReopenNotes *notes)
{
  bool alters = dk_job_reads_source (record->job);

  if (mode == DK_REOPEN_AS_MADE)
    {
      matrix = dk_matrix_identity ();
      context->snapshot.canvas = dk_rect_move (record->canvas, record->box.x - record->image_box.x,
                                               record->box.y - record->image_box.y);
    }

  DkMatrix selection_matrix = alters ? dk_matrix_scaling (matrix.xx, matrix.yy) : matrix;

  dk_snapshot_set_selection (&context->snapshot, dk_record_get_selection (record, selection_matrix,
                                                                          context->snapshot.space));
  context->snapshot.edit.selection_clips = record->selection_clips;
  dk_links_restore (record, mode, config, context, notes);
  if (mode == DK_REOPEN_AS_MADE && !alters)
    unscale_paths (context, record);
  if (config == NULL)
    return;
  restore_arguments (&(DkReopening) { context, record, matrix, config });
  keep_canvas (context, record, config);
}

static bool
is_too_large (DkRect box)
{
  return MAX (box.width, box.height) > GIMP_MAX_IMAGE_SIZE
         || (double) box.width * box.height > DK_MAX_MEGAPIXELS * 1e6;
}

/* Whether all that is about to be resampled has a size that GIMP could hold. */
static bool
is_plausible (const DkRecord *record, DkMatrix matrix)
{
  DkMatrix scaling = dk_matrix_scaling (matrix.xx, matrix.yy);

  return !is_too_large (record->box) && !is_too_large (record->source_box)
         && !is_too_large (dk_rect_map (record->source_box, scaling))
         && !is_too_large (dk_rect_map (record->selection_box, scaling))
         && !is_too_large (record->source_place)
         && !is_too_large (dk_rect_map (record->footprint, scaling))
         && record->source_band.length <= GIMP_MAX_IMAGE_SIZE;
}

/* Earlier releases stored only a part's number, but gave its layer its name. */
static void
name_part (DkEdit *edit, const DkRecord *record, GimpLayer *layer)
{
  edit->part = record->part;
  edit->part_is_guessed = record->links[DK_LINK_PART] == NULL;
  edit->part_name = edit->part_is_guessed ? gimp_item_get_name (GIMP_ITEM (layer))
                                          : g_strdup (record->links[DK_LINK_PART]);
}

/* Only a label's proportions count. */
static void
find_label_footprint (DkImageContext *context, const DkRecord *record)
{
  GimpItem *label = dk_item_find (context->image, record->links[DK_LINK_LAYER]);

  context->fits_design = !dk_rect_is_empty (record->footprint);
  context->footprint = record->footprint;
  if (!context->fits_design && GIMP_IS_LAYER (label))
    context->footprint =
      dk_snapshot_from_image (&context->snapshot, dk_drawable_get_bounds (GIMP_DRAWABLE (label)));
}

static bool
reopen_layer (DkImageContext *context,
              DkReopenMode mode,
              GObject *config,
              DkReopenNotes *notes,
              GError **error)
{
  GimpLayer *group = dk_parts_find_group (context->layer);
  DkLayerHistory parts = { 0 };
  GimpLayer *layer = group != NULL ? dk_parts_reopen (context, group, &parts) : context->layer;
  g_autoptr (DkRecord) record = dk_record_read (layer, error);

  if (record == NULL)
    return false;

  DkLayerHistory history = dk_layer_history_find_facing (record, layer);
  DkMatrix back;

  if (!is_plausible (record, history.matrix))
    return dk_refuse (error, _ ("The Deckle settings stored with this layer are damaged, so it "
                                "cannot be edited."));
  notes->painted = history.painted || parts.painted;

  /* A layer that has been turned without its source is not what its settings draw. */
  notes->resampled = history.resampled || parts.resampled || history.facing != record->facing;
  context->snapshot.edit.is_layer = true;
  dk_image_context_face (context, history.facing);
  if (dk_job_reads_source (record->job)
      && !dk_reopen_source (context, record, &history, mode, notes, error))
    return false;

  name_part (&context->snapshot.edit, record, layer);
  if (mode == DK_REOPEN_AS_MADE && !dk_job_reads_source (record->job)
      && dk_matrix_invert (history.matrix, &back))
    dk_reopen_underlay (context, record, back);

  /* A file that was drawn with all of its links must not be drawn again without some. */
  if (!record->lacks_links)
    context->linking_file = dk_links_locate_file (record, context->image);
  if (record->job->design_option != NULL)
    find_label_footprint (context, record);
  if (mode != DK_REOPEN_ANEW)
    restore_inputs (context, record, history.matrix, mode, config, notes);
  if (context->design != NULL && config != NULL)
    dk_design_swap (context, record->job, context->design, config);
  return true;
}

bool
dk_reopen (DkImageContext *context,
           DkStoredResult result,
           DkReopenMode mode,
           GObject *config,
           DkReopenNotes *notes,
           GError **error)
{
  if (!dk_image_context_need_layer (context, error))
    return false;

  g_autoptr (GArray) present = dk_stored_results_list (context->layer, result.job);
  bool found = false;

  /* The image can change while a dialog is open. */
  for (guint i = 0; i < present->len; i++)
    found |= g_array_index (present, DkStoredResult, i).filter == result.filter;
  if (!found)
    return dk_refuse (error, _ ("The layer has nothing from Deckle to edit."));

  if (result.filter != DK_NO_FILTER)
    reopen_filter (context, result, mode, config);
  else if (!reopen_layer (context, mode, config, notes, error))
    return false;

  if (config != NULL && dk_arguments_has (config, "output"))
    g_object_set (config, "output", "update", NULL);
  return true;
}

bool
dk_stored_result_trace_back (GimpLayer *layer, DkRect area, DkRect *part)
{
  GimpImage *image = gimp_item_get_image (GIMP_ITEM (layer));
  g_autoptr (DkRecord) record = dk_record_read (layer, NULL);
  g_autoptr (GObject) config = dk_config_new (record->job);
  g_auto (DkImageContext) context = { 0 };
  g_auto (DkReopenNotes) notes = { 0 };
  DkMatrix to_image;

  dk_image_context_init (&context, image, (GimpDrawable *[]) { GIMP_DRAWABLE (layer), NULL });
  if (dk_job_pictures_source (record->job)
      || !dk_reopen (&context, (DkStoredResult) { record->job, DK_NO_FILTER }, DK_REOPEN_AS_STORED,
                     config, &notes, NULL))
    return false;

  g_autoptr (DkJobCall) call = dk_job_call_new (record->job, config, &context.snapshot);
  g_auto (DkJobRun) run = dk_image_context_new_run (&context, call);
  DkLayerHistory history = dk_layer_history_find_facing (record, layer);
  DkPoint shift = dk_record_get_shift (record, history.matrix);

  run.request.part = record->part;
  area = dk_rect_turn (area, dk_facing_get_matrix (history.facing, context.snapshot.image_canvas));
  if (context.fits_design)
    context.path_matrix = dk_matrix_between_boxes (dk_box_from_rect (dk_drawable_get_bounds (
                                                     GIMP_DRAWABLE (context.source_layer))),
                                                   dk_box_from_rect (context.snapshot.source_box));
  if (!dk_job_call_fetch_objects (call, config, &context, NULL) || !dk_job_run_prepare (&run, NULL)
      || !dk_matrix_invert (context.path_matrix, &to_image))
    return false;
  shift = dk_point_subtract (shift, run.result.shift);
  *part = dk_effect_get_source_area (run.result.effect,
                                     dk_rect_move (area, (int) shift.x, (int) shift.y));
  if (!dk_rect_is_empty (*part))
    *part = dk_rect_map (*part, to_image);
  return true;
}

bool
dk_reopen_kept_file (const DkImageContext *context, GObject *config)
{
  g_autoptr (DkRecord) record = dk_record_read (context->layer, NULL);
  g_autoptr (GFile) kept = dk_links_open_kept_file (record, context->layer);

  if (kept != NULL)
    g_object_set (config, "file", kept, NULL);
  return kept != NULL;
}
