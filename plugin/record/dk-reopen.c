#include "record/dk-reopen.h"

#include "call/dk-call-config.h"
#include "call/dk-filter-stack.h"
#include "common/dk-snapshot.h"
#include "context/dk-items.h"
#include "context/dk-resources.h"
#include "record/dk-layer-history.h"
#include "record/dk-migrations.h"
#include "record/dk-parts.h"
#include "record/dk-record-layer.h"
#include "record/dk-reopen-source.h"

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
  DkStoredResult content = { record != NULL ? record->call->job : NULL, DK_NO_FILTER };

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

static void
note_missing (DkReopenNotes *notes, const char *message)
{
  if (notes->missing == NULL)
    notes->missing = g_strdup (message);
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
  context->kept_origin = origin;
  context->kept_region = g_steal_pointer (&place->region);
}

/* The filter's own copy of its gradient or pattern stands in for GIMP's, which may have changed. */
static void
keep_filter_paint (DkImageContext *context, GObject *properties, GObject *config)
{
  g_autofree char *stops_text = NULL;
  g_autofree char *pattern_text = NULL;

  g_object_get (properties, "gradient-snapshot", &stops_text, "pattern-snapshot", &pattern_text,
                NULL);

  g_autoptr (GArray) stops = dk_snapshot_to_stops (stops_text);
  g_autofree char *gradient_name = dk_snapshot_get_name (stops_text);
  g_autofree char *pattern_name = dk_snapshot_get_name (pattern_text);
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
  g_autoptr (DkJobCall) call =
    dk_job_call_read_config (result.job, properties, babl_space ("sRGB"));
  g_auto (DkFilterPlace) place = { 0 };

  dk_filter_place_read (&place, context->layer, result.filter);
  context->edited_filter = result.filter;
  dk_image_context_shift (context, place.origin_x - context->layer_bounds.x,
                          place.origin_y - context->layer_bounds.y);

  if (mode == DK_REOPEN_AS_STORED)
    {
      dk_image_context_set_selection (context, (DkSource) { 0 });
      keep_filter_region (context, &place,
                          result.job->filter->get_region_origin (call->settings, &call->render));
      if (result.job->filter->stores_paint)
        keep_filter_paint (context, properties, config);
    }
  if (config == NULL)
    return;
  dk_migrate_filter (call);
  dk_job_call_write_config (call, NULL, config, babl_space ("sRGB"));
  g_object_set (config, "grow-canvas", FALSE, NULL);
}

static GObject *
find_font (const char *name, DkReopenNotes *notes)
{
  g_autofree char *message =
    g_strdup_printf (_ ("The font “%s”, which this result used, is not installed."), name);
  GimpFont *font = gimp_font_get_by_name (name);

  if (font == NULL)
    note_missing (notes, message);
  return G_OBJECT (font);
}

static GObject *
find_object (DkOptionKind kind,
             const char *link,
             const DkImageContext *context,
             DkReopenNotes *notes)
{
  GimpItem *item = NULL;
  GimpPattern *pattern = NULL;

  switch (kind)
    {
    case DK_OPTION_FILE:
      g_clear_object (&notes->file);
      if (g_str_has_prefix (link, "file:///"))
        notes->file = g_file_new_for_uri (link);
      else
        note_missing (notes, _ ("The file that this layer was drawn from is not on this "
                                "computer."));
      return G_OBJECT (notes->file);
    case DK_OPTION_LAYER:
      item = dk_item_find (context->image, link);
      if (!GIMP_IS_LAYER (item))
        note_missing (notes, _ ("A layer that this result used is no longer in the image."));
      return GIMP_IS_LAYER (item) ? G_OBJECT (item) : NULL;
    case DK_OPTION_PATTERN:
      pattern = gimp_pattern_get_by_name (link);
      if (pattern == NULL)
        note_missing (notes, _ ("The pattern that this result used is not installed."));
      return G_OBJECT (pattern);
    case DK_OPTION_FONT:
      return find_font (link, notes);
    case DK_OPTION_GRADIENT:
      return G_OBJECT (gimp_gradient_get_by_name (link));
    default:
      return NULL;
    }
}

static void
restore_objects (DkImageContext *context,
                 const DkRecord *record,
                 GObject *config,
                 DkReopenNotes *notes)
{
  bool complete = true;

  if (record->links[DK_LINK_PATHS] != NULL)
    context->kept_paths =
      dk_items_find_paths (context->image, record->links[DK_LINK_PATHS], &complete);
  if (!complete)
    note_missing (notes, _ ("A path that this result used is no longer in the image."));

  for (DkOptionIter iter = { record->call->job }; dk_option_iter_next (&iter);)
    {
      DkOptionKind kind = iter.option->kind;
      const char *link =
        dk_option_kind_is_linked (kind) ? record->links[DK_LINK_FOR_OPTION (kind)] : NULL;
      GObject *object = link != NULL ? find_object (kind, link, context, notes) : NULL;

      /* A gradient may follow the foreground colour, which has changed since. */
      if (kind == DK_OPTION_GRADIENT && record->stops != NULL)
        {
          object = object != NULL ? object : G_OBJECT (gimp_context_get_gradient ());
          dk_resources_keep_stops (context, GIMP_GRADIENT (object), record->stops);
        }
      if (config != NULL
          && (object != NULL
              || (kind >= DK_OPTION_FILE && kind != DK_OPTION_GRADIENT && kind != DK_OPTION_PATTERN
                  && kind != DK_OPTION_FONT)))
        g_object_set (config, iter.option->name, object, NULL);
    }
}

static bool
boxes_agree (DkBox a, DkBox b, double tolerance)
{
  return fmax (fmax (fabs (a.left - b.left), fabs (a.top - b.top)),
               fmax (fabs (a.right - b.right), fabs (a.bottom - b.bottom)))
         <= tolerance;
}

/* Paths move with the image, but not with a layer, and may have been edited too. */
static void
place_paths (DkImageContext *context, const DkRecord *record, DkMatrix matrix, GObject *config)
{
  g_autoptr (GPtrArray) paths = dk_resources_get_paths (context, NULL, NULL);

  if (paths == NULL)
    return;

  DkBox present = dk_paths_get_bounds (paths);
  bool same_canvas = context->canvas.width == record->canvas.width
                     && context->canvas.height == record->canvas.height;
  bool moved_too = boxes_agree (dk_box_map (record->path_box, matrix), present, 1)
                   || (!same_canvas && !boxes_agree (record->path_box, present, 1e-3));
  DkBox stored = moved_too ? dk_box_map (record->path_box, matrix) : record->path_box;
  DkFrame frame = dk_frame_transform (&record->frame, matrix);

  frame.box = dk_box_map (present, dk_matrix_between_boxes (stored, frame.box));
  record->call->job->set_frame (config, &frame);
  g_object_set (config, "place-path", !boxes_agree (frame.box, present, 1e-3), NULL);
}

/* A size of 0 that follows a file's proportions stays 0, so that it follows a changed file too. */
static void
place_frame (const DkRecord *record, DkMatrix matrix, GObject *config)
{
  DkFrame frame = dk_frame_transform (&record->frame, matrix);
  DkPoint size = dk_box_get_size (record->frame.box);
  bool even = fabs (matrix.xx - matrix.yy) * fmax (size.x, size.y) < 1;
  g_autofree char *fit = NULL;
  double width = size.x;
  double height = 0;

  if (dk_config_has (config, "fit"))
    g_object_get (config, "fit", &fit, NULL);
  if (fit == NULL || g_str_equal (fit, "none"))
    g_object_get (config, "width", &width, "height", &height, NULL);
  record->call->job->set_frame (config, &frame);
  if (record->call->job->has_own_size && even && height == 0)
    g_object_set (config, "height", 0.0, NULL);
  if (record->call->job->has_own_size && even && width == 0 && (height > 0 || matrix.xx == 1))
    g_object_set (config, "width", 0.0, NULL);
}

static void
restore_arguments (DkImageContext *context,
                   const DkRecord *record,
                   DkMatrix matrix,
                   GObject *config)
{
  const DkJob *job = record->call->job;

  dk_job_call_scale (record->call, sqrt (matrix.xx * matrix.yy));
  dk_job_call_write_config (record->call, NULL, config, babl_space ("sRGB"));
  if (job->alters_layer && job->set_frame != NULL)
    job->set_frame (config, &(DkFrame) { DK_FRAME_NONE,
                                         dk_box_map (record->frame.box,
                                                     dk_matrix_scaling (matrix.xx, matrix.yy)) });
  else if (!job->alters_layer && context->kept_paths != NULL
           && dk_config_has (config, "place-path"))
    place_paths (context, record, matrix, config);
  else if (!job->alters_layer)
    place_frame (record, matrix, config);
}

/* A file that was drawn with all of its links must not be drawn again without some. */
static GFile *
find_linking_file (const DkRecord *record)
{
  const char *uri = record->links[DK_LINK_FILE];

  return uri != NULL && !record->lacks_links ? g_file_new_for_uri (uri) : NULL;
}

/* Takes a drawing's paths back to where they were when it was made. */
static void
unscale_paths (DkImageContext *context, const DkRecord *record)
{
  g_autoptr (GPtrArray) paths =
    context->kept_paths != NULL ? dk_resources_get_paths (context, NULL, NULL) : NULL;

  if (paths != NULL)
    context->path_matrix = dk_matrix_between_boxes (dk_paths_get_bounds (paths), record->path_box);
  dk_memo_clear (&context->paths);
}

static bool
lies_within (DkRect rect, DkRect outer)
{
  return dk_rect_equal (dk_rect_intersect (rect, outer), rect);
}

/* A result that the user has moved past the canvas's edge is meant to stay there. */
static void
keep_canvas (const DkImageContext *context, const DkRecord *record, GObject *config)
{
  if (dk_config_has (config, "grow-canvas") && lies_within (record->image_box, record->canvas)
      && !lies_within (context->layer_bounds, context->canvas))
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
  bool alters = record->call->job->alters_layer;

  if (mode == DK_REOPEN_AS_MADE)
    {
      matrix = dk_matrix_identity ();
      context->canvas = dk_rect_move (record->canvas, record->box.x - record->image_box.x,
                                      record->box.y - record->image_box.y);
    }

  DkMatrix selection_matrix = alters ? dk_matrix_scaling (matrix.xx, matrix.yy) : matrix;

  dk_image_context_set_selection (context, dk_record_get_selection (record, selection_matrix,
                                                                    context->space));
  context->selection_clips = record->selection_clips;
  restore_objects (context, record, config, notes);
  if (mode == DK_REOPEN_AS_MADE && !alters)
    unscale_paths (context, record);
  if (config == NULL)
    return;
  restore_arguments (context, record, matrix, config);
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
         && record->source_band.length <= GIMP_MAX_IMAGE_SIZE;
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

  DkLayerHistory history = dk_layer_history_find (record, layer, context->canvas);

  if (!is_plausible (record, history.matrix))
    return dk_refuse (error, _ ("The Deckle settings stored with this layer are damaged, so it "
                                "cannot be edited."));
  notes->painted = history.painted || parts.painted;
  notes->resampled = history.resampled || parts.resampled;
  if (record->call->job->alters_layer
      && !dk_reopen_source (context, record, history.matrix, mode, notes, error))
    return false;

  context->edits_layer = true;
  context->edited_part = record->part;
  context->linking_file = find_linking_file (record);
  if (mode != DK_REOPEN_ANEW)
    restore_inputs (context, record, history.matrix, mode, config, notes);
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

  if (config != NULL && dk_config_has (config, "output"))
    g_object_set (config, "output", "update", NULL);
  return true;
}
