#include "result/dk-record-layer.h"

#include "image/dk-items.h"
#include "options/dk-arguments.h"
#include "result/dk-links.h"
#include "result/dk-record-place.h"

/* A rectangle that only gave a drawing its box is not kept: it would clip the drawing once that
 * is moved. */
static bool
only_placed_drawing (const DkRecord *record, const DkJobRun *run)
{
  DkRect selected = record->selection_box;
  gsize count = (gsize) selected.width * (gsize) selected.height;
  DkBox bounds = dk_placement_get_bounds (&run->result.placement);

  if (dk_job_reads_source (run->call->job)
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
  const DkSnapshot *snapshot = run->snapshot;

  /* A band is stored as its start and length. */
  if (snapshot->selection.buffer == NULL
      || (run->result.used_selection && run->result.region == NULL && !run->result.traced_selection
          && !run->result.input.lifted_selection))
    return;

  dk_record_set_selection (record, &snapshot->selection, snapshot->selection_bounds);
  record->selection_clips = snapshot->edit.selection_clips;
  if (only_placed_drawing (record, run))
    {
      g_clear_pointer (&record->selection, g_free);
      record->selection_box = (DkRect) { 0 };
    }
}

DkRecord *
dk_record_new_for_run (const DkJobRun *run, GeglBuffer *pixels, const GArray *areas, DkRect box)
{
  const DkJobCall *call = run->call;
  DkRecord *record = dk_record_new (call->job);

  dk_arguments_copy (call->arguments, record->arguments, call->job->engine->sections);
  if (dk_arguments_has (record->arguments, "output"))
    g_object_set (record->arguments, "output", "new-layer", NULL);
  if (dk_arguments_has (record->arguments, "hide-source"))
    g_object_set (record->arguments, "hide-source", call->replaces_source, NULL);
  record->has_moved_mask = dk_job_call_moves_mask (call, run->snapshot);
  record->lacks_links = dk_job_run_list_outside_links (run) != NULL;
  record->box = dk_rect_move (box, (int) run->result.shift.x, (int) run->result.shift.y);
  record->part = run->request.part > 0 ? run->request.part : run->snapshot->edit.part;
  if (run->result.part > 0)
    record->part = run->result.part;
  record->links[DK_LINK_PART] = g_strdup (run->result.part_name);
  record->facing = run->snapshot->facing;
  record->placement = run->result.placement;
  record->closed_band = run->result.closed_band;
  record->stops = call->stops != NULL ? g_array_ref (call->stops) : NULL;
  if (dk_job_reads_source (call->job))
    record->source_box = run->snapshot->source_box;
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

void
dk_record_attach (DkRecord *record,
                  const DkJobRun *run,
                  GObject *config,
                  const DkImageContext *context,
                  GimpLayer *layer,
                  DkRect canvas)
{
  DkMatrix upright = dk_facing_get_matrix (record->facing, canvas);

  record->canvas = dk_rect_turn (canvas, upright);
  record->image_box = dk_rect_turn (dk_drawable_get_bounds (GIMP_DRAWABLE (layer)), upright);
  record->footprint = context->fits_design ? context->footprint : (DkRect) { 0 };
  if (dk_job_reads_source (run->call->job))
    {
      record->links[DK_LINK_SOURCE] = dk_item_get_lasting_name (GIMP_ITEM (context->source_layer));
      record->source_place =
        dk_rect_turn (dk_drawable_get_bounds (GIMP_DRAWABLE (context->source_layer)), upright);
    }
  record->source_band = run->result.source_band;
  if (record->source_band.length > 0)
    record->source_box =
      dk_rect_map (dk_rect_move (dk_drawable_get_bounds (GIMP_DRAWABLE (context->source_layer)),
                                 -canvas.x, -canvas.y),
                   context->path_matrix);

  g_autoptr (DkRecord) earlier = run->call->file != NULL && context->layer != NULL
                                   ? dk_record_read (context->layer, NULL)
                                   : NULL;

  dk_links_store (record, earlier, run->call, config, context);
  dk_record_write (record, layer);
}
