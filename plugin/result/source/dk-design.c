#include "result/source/dk-design.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "image/dk-seen-layer.h"
#include "result/dk-record-place.h"

/* A cut has taken its band out of its source for good. */
bool
dk_design_can_be_swapped (const DkJob *job, GObject *arguments)
{
  if (job->design_option == NULL)
    return dk_job_reads_source (job) && !dk_job_rearranges (job);

  g_autoptr (DkJobCall) call = dk_job_call_read (job, arguments);

  return dk_job_call_get_option_use (call, job->design_option) == DK_OPTION_IN_USE;
}

static void
move_pixels (DkSource *source, DkMatrix matrix, GeglSamplerType sampler)
{
  if (source->buffer != NULL)
    dk_source_fit (source, dk_rect_map (source->bounds, matrix), sampler);
}

void
dk_design_place (DkImageContext *context, DkRect box, GeglSamplerType sampler)
{
  DkSnapshot *snapshot = &context->snapshot;
  DkMatrix fitting =
    dk_matrix_between_boxes (dk_box_from_rect (snapshot->source_box), dk_box_from_rect (box));

  move_pixels (&snapshot->pixels, fitting, sampler);
  move_pixels (&snapshot->mask, fitting, sampler);
  snapshot->source_box = box;
}

/* Rounding alone is no reason to resample a design. */
static DkRect
fit_within (DkRect own, DkRect room)
{
  double factor = fmin ((double) room.width / own.width, (double) room.height / own.height);
  DkRect box = { 0, 0, (int) fmax (round (own.width * factor), 1),
                 (int) fmax (round (own.height * factor), 1) };

  if (abs (box.width - own.width) <= 1 && abs (box.height - own.height) <= 1)
    box = own;
  return (DkRect) { room.x + (room.width - box.width) / 2, room.y + (room.height - box.height) / 2,
                    box.width, box.height };
}

/* A bend depends on the source's bounds, so those stay the footprint's. */
void
dk_design_fit (DkImageContext *context, const DkJob *job, GeglSamplerType sampler)
{
  dk_design_place (context, fit_within (context->snapshot.source_box, context->footprint), sampler);
  if (dk_job_bends (job))
    dk_source_pad (&context->snapshot.pixels, context->footprint);
}

static void
read_source (DkImageContext *context, GimpLayer *layer)
{
  dk_render_cache_clear (&context->cache);
  dk_image_context_set_source (context, layer);
  if (context->snapshot.edit.is_layer)
    dk_seen_layer_replace_pixels (context, true);
  else
    dk_seen_layer_load (context);
}

/* A job that scales its source anyway does better with all of a large design's pixels. */
static void
enlarge_footprint (DkImageContext *context, const DkJob *job, GObject *config)
{
  DkRect old = context->footprint;
  DkRect larger = dk_rect_enclose (context->snapshot.source_box, old);

  if (larger.width <= old.width + 1 || larger.height <= old.height + 1)
    return;
  larger.x = old.x - (larger.width - old.width) / 2;
  larger.y = old.y - (larger.height - old.height) / 2;
  job->enlarge_footprint (config, old, larger);
  context->footprint = larger;
}

/* A stored selection would cut the new design as it cut the old, and could not be enlarged with it.
 */
void
dk_design_swap (DkImageContext *context, const DkJob *job, GimpLayer *design, GObject *config)
{
  context->design = design;
  context->fits_design = !dk_rect_is_empty (context->footprint);
  g_clear_pointer (&context->resources.drawable_texture, dk_texture_unref);
  if (job->design_option != NULL)
    {
      if (config != NULL)
        g_object_set (config, job->design_option, design, NULL);
      return;
    }
  read_source (context, design);
  if (config != NULL && job->enlarge_footprint != NULL
      && !dk_snapshot_has_selection (&context->snapshot))
    enlarge_footprint (context, job, config);
  dk_design_fit (context, job, GEGL_SAMPLER_CUBIC);
}

void
dk_design_reread (DkImageContext *context, const DkJob *job, GimpLayer *changed)
{
  DkSnapshot *snapshot = &context->snapshot;
  GimpLayer *source = context->source_layer;

  read_source (context, changed);
  context->source_layer = source;
  if (!snapshot->edit.is_layer)
    {
      snapshot->layer_bounds = snapshot->source_box;
      dk_source_clear (&snapshot->filter_input);
      snapshot->filter_input = (DkSource) { 0 };
    }
  else if (context->fits_design)
    dk_design_fit (context, job, GEGL_SAMPLER_CUBIC);
  else
    dk_design_place (context,
                     dk_rect_map (dk_drawable_get_bounds (GIMP_DRAWABLE (changed)),
                                  context->path_matrix),
                     GEGL_SAMPLER_CUBIC);
}

GimpLayer *
dk_design_load (GFile *file, GError **error)
{
  GimpPlugIn *plug_in = gimp_get_plug_in ();
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base);

  /* GIMP would otherwise report the fault itself. */
  gimp_plug_in_set_pdb_error_handler (plug_in, GIMP_PDB_ERROR_HANDLER_PLUGIN);

  GimpImage *image = gimp_file_load (GIMP_RUN_NONINTERACTIVE, file);

  gimp_plug_in_set_pdb_error_handler (plug_in, GIMP_PDB_ERROR_HANDLER_INTERNAL);
  if (image == NULL)
    {
      dk_refuse (error, _ ("GIMP cannot open “%s” as a picture."), name);
      return NULL;
    }
  gimp_image_undo_disable (image);
  if (gimp_image_get_base_type (image) != GIMP_RGB)
    gimp_image_convert_rgb (image);

  GimpLayer *layer = gimp_layer_new_from_visible (image, image, name);

  gimp_image_insert_layer (image, layer, NULL, 0);
  gimp_item_set_name (GIMP_ITEM (layer), name);
  return layer;
}

GimpLayer *
dk_design_bring_in (const DkImageContext *context, GimpLayer *design)
{
  GimpItem *result = GIMP_ITEM (context->layer);
  GimpLayer *copy = gimp_layer_new_from_drawable (GIMP_DRAWABLE (design), context->image);
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (design));

  gimp_item_set_name (GIMP_ITEM (copy), name);
  gimp_item_set_visible (GIMP_ITEM (copy), FALSE);
  g_free (dk_item_get_lasting_name (GIMP_ITEM (copy)));

  /* Within a group, a large design would enlarge that. */
  while (gimp_item_get_parent (result) != NULL)
    result = gimp_item_get_parent (result);
  gimp_image_insert_layer (context->image, copy, NULL,
                           gimp_image_get_item_position (context->image, result) + 1);
  return copy;
}
