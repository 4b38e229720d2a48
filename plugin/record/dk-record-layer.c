#include "record/dk-record-layer.h"

#include "call/dk-call-config.h"
#include "context/dk-items.h"
#include "context/dk-resources.h"
#include "jobs/dk-job-source.h"
#include "record/dk-record-place.h"

/* A rectangle that only gave a drawing its box is not kept: it would clip the drawing once that
 * is moved. */
static bool
only_placed_drawing (const DkRecord *record, const DkJobRun *run)
{
  DkRect selected = record->selection_box;
  gsize count = (gsize) selected.width * (gsize) selected.height;
  DkBox bounds = dk_frame_get_bounds (&run->result.frame);

  if (run->call->job->alters_layer
      || !dk_rect_equal (dk_rect_union (selected, dk_rect_around (bounds)), selected))
    return false;
  for (gsize i = 0; i < count; i++)
    if (record->selection[i] != 255)
      return false;
  return true;
}

static void
keep_selection (DkRecord *record, const DkJobRun *run)
{
  const DkImageContext *context = run->context;

  /* A band is stored as its start and length. */
  if (context->selection.buffer == NULL
      || (run->result.used_selection && run->result.region == NULL
          && !run->result.lifted_selection))
    return;

  dk_record_set_selection (record, &context->selection, context->frame);
  record->selection_clips = context->selection_clips;
  if (only_placed_drawing (record, run))
    {
      g_clear_pointer (&record->selection, g_free);
      record->selection_box = (DkRect) { 0 };
    }
}

DkRecord *
dk_record_new_for_run (const DkJobRun *run,
                       GObject *config,
                       GeglBuffer *pixels,
                       const GArray *areas,
                       DkRect box)
{
  const DkJobCall *call = run->call;
  DkRecord *record =
    dk_record_new (dk_job_call_read_config (call->job, config, babl_space ("sRGB")));

  if (call->job->complete_values != NULL)
    call->job->complete_values (record->call, run->context);
  record->call->output_choice = DK_OUTPUT_NEW_LAYER;
  record->call->hide_source = call->replaces_source;
  record->has_moved_mask = dk_job_call_moves_mask (call, run->context);
  record->lacks_links = dk_job_call_list_outside_links (call, run->context) != NULL;
  record->box = dk_rect_move (box, (int) run->result.shift.x, (int) run->result.shift.y);
  record->part = run->request.part > 0 ? run->request.part : run->context->edited_part;
  record->frame = run->result.frame;
  record->closed_band = run->result.closed_band;
  record->stops = call->stops != NULL ? g_array_ref (call->stops) : NULL;
  if (call->job->alters_layer)
    record->source_box = run->context->source_box;
  if (call->paths != NULL)
    {
      record->path_box = dk_paths_get_bounds (call->paths);
      record->path_checksum = dk_paths_get_checksum (call->paths);
    }
  keep_selection (record, run);
  dk_signature_measure (&record->signature, pixels, areas, NULL);
  return record;
}

DkRecord *
dk_record_read (GimpLayer *layer, GError **error)
{
  g_autofree char *text =
    dk_parasite_to_text (gimp_item_get_parasite (GIMP_ITEM (layer), DK_RECORD_PARASITE));
  DkPoint resolution;

  if (text == NULL)
    return NULL;
  gimp_image_get_resolution (gimp_item_get_image (GIMP_ITEM (layer)), &resolution.x, &resolution.y);
  return dk_record_parse (text, resolution.x, error);
}

void
dk_record_write (const DkRecord *record, GimpLayer *layer)
{
  g_autofree char *text = dk_record_to_text (record);

  dk_item_attach_text (GIMP_ITEM (layer), DK_RECORD_PARASITE, text);
}

static char *
describe_object (DkOptionKind kind, GObject *object, const DkImageContext *context)
{
  if (kind == DK_OPTION_FILE)
    return g_file_get_uri (G_FILE (object));
  if (kind == DK_OPTION_LAYER)
    return dk_item_get_lasting_name (GIMP_ITEM (object));
  if (kind == DK_OPTION_PATH)
    {
      g_autoptr (GPtrArray) paths = dk_resources_list_paths (context, GIMP_PATH (object));

      return dk_items_get_lasting_names (paths);
    }
  if (object == NULL && kind == DK_OPTION_FONT)
    object = G_OBJECT (gimp_context_get_font ());
  if (object == NULL)
    object = kind == DK_OPTION_GRADIENT ? G_OBJECT (gimp_context_get_gradient ())
                                        : G_OBJECT (gimp_context_get_pattern ());
  return gimp_resource_get_name (GIMP_RESOURCE (object));
}

void
dk_record_attach (DkRecord *record, const DkJobRun *run, GObject *config, GimpLayer *layer)
{
  const DkImageContext *context = run->context;

  record->canvas = (DkRect) { 0, 0, gimp_image_get_width (context->image),
                              gimp_image_get_height (context->image) };
  record->image_box = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));
  if (run->call->job->alters_layer)
    record->links[DK_LINK_SOURCE] = dk_item_get_lasting_name (GIMP_ITEM (context->source_layer));
  record->source_band = run->result.source_band;
  if (record->source_band.length > 0)
    record->source_box =
      dk_rect_map (dk_drawable_get_bounds (GIMP_DRAWABLE (context->source_layer)),
                   context->path_matrix);

  for (DkOptionIter iter = { run->call->job }; dk_option_iter_next (&iter);)
    {
      DkOptionKind kind = iter.option->kind;
      g_autoptr (GObject) object = NULL;

      if (!dk_option_kind_is_linked (kind) || !dk_option_iter_is_used (&iter, run->call))
        continue;
      g_object_get (config, iter.option->name, &object, NULL);
      g_free (record->links[DK_LINK_FOR_OPTION (kind)]);
      record->links[DK_LINK_FOR_OPTION (kind)] = kind == DK_OPTION_PATH && run->call->paths == NULL
                                                   ? g_strdup ("")
                                                   : describe_object (kind, object, context);
    }
  dk_record_write (record, layer);
}
