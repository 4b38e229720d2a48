#include "output/dk-output-filter.h"

#include "common/dk-refusal.h"
#include "filter/dk-stored-paint.h"
#include "image/dk-filter-copy.h"
#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "image/dk-layer-change.h"
#include "image/dk-new-layer.h"
#include "image/dk-resources.h"
#include "options/dk-arguments.h"
#include "output/dk-delivery.h"
#include "render/dk-filter-check.h"

static char *
describe_paths (const DkDelivery *delivery)
{
  g_autoptr (GimpPath) chosen = NULL;

  g_object_get (delivery->config, "path", &chosen, NULL);

  g_autoptr (GPtrArray) paths = dk_resources_list_paths (delivery->context, chosen);
  g_autofree char *checksum = dk_resources_checksum_paths (paths);
  g_autofree char *names = dk_items_get_lasting_names (paths);

  return g_strconcat (checksum, " ", names, NULL);
}

/* A filter cannot reach GIMP's gradients and patterns. */
static void
store_paint (const DkDelivery *delivery, GObject *properties)
{
  const DkJobRun *run = &delivery->run;
  g_autoptr (GimpGradient) gradient = NULL;
  g_autoptr (GimpPattern) pattern = NULL;

  g_object_get (delivery->config, "gradient", &gradient, "pattern", &pattern, NULL);

  g_autofree char *name = gimp_resource_get_name (
    GIMP_RESOURCE (gradient != NULL ? gradient : gimp_context_get_gradient ()));
  g_autofree char *stops =
    run->call->stops != NULL ? dk_stored_paint_from_stops (name, run->call->stops) : g_strdup ("");
  g_autofree char *pixels = run->call->texture != NULL
                              ? dk_resources_store_pattern (delivery->context, pattern)
                              : g_strdup ("");

  g_object_set (properties, "gradient-snapshot", stops, "pattern-snapshot", pixels, NULL);
}

/* Puts the run's filter on top of @layer's.  It takes its name and blending from any @model. */
static GimpDrawableFilter *
new_filter (const DkJobRun *run, GimpLayer *layer, GimpDrawableFilter *model)
{
  const DkJob *job = run->call->job;
  g_autofree char *name =
    model != NULL ? gimp_drawable_filter_get_name (model) : g_strdup (_ (job->title));
  GimpDrawableFilter *filter =
    gimp_drawable_filter_new (GIMP_DRAWABLE (layer), job->engine->filter->operation, name);
  GObject *properties = G_OBJECT (gimp_drawable_filter_get_config (filter));

  dk_arguments_copy (run->call->arguments, properties, job->engine->sections);
  if (model != NULL)
    dk_filter_copy_blending (model, filter);
  return filter;
}

static void
append_filter (const DkDelivery *delivery, GimpLayer *layer, GimpDrawableFilter *filter)
{
  const DkJobRun *run = &delivery->run;
  const DkJobCall *call = run->call;
  DkRect bounds = dk_rect_move (dk_drawable_get_bounds (GIMP_DRAWABLE (layer)),
                                run->snapshot->shift_x, run->snapshot->shift_y);
  bool follows_path = dk_job_call_get_region_origin (call) == DK_REGION_FROM_PATH;
  g_autofree char *paths = follows_path ? describe_paths (delivery) : NULL;
  DkFilterPlace place = { bounds.x,
                          bounds.y,
                          .has_boxes = true,
                          .content =
                            dk_rect_move (run->result.input.source->bounds, -bounds.x, -bounds.y),
                          .region = (DkRegion *) run->result.region,
                          .paths = paths };

  if (call->job->engine->filter->drop_paint != NULL)
    store_paint (delivery, G_OBJECT (gimp_drawable_filter_get_config (filter)));
  dk_filter_place_write (&place, layer, filter);
  gimp_drawable_append_filter (GIMP_DRAWABLE (layer), filter);
}

/* The selected part becomes a layer of its own, and the filter follows that layer's alpha. */
static GimpLayer *
attach_to_piece (const DkDelivery *delivery)
{
  const DkJobRun *run = &delivery->run;
  const DkImageContext *context = delivery->context;
  const DkSource *piece = run->result.input.source;
  GimpLayer *layer = dk_new_layer_create (context, run->result.name, piece->bounds);
  DkSource pixels = { dk_new_layer_get_buffer (layer), piece->bounds, piece->bounds.x,
                      piece->bounds.y };

  dk_source_copy (piece, &pixels, piece->bounds);
  dk_source_clear (&pixels);
  dk_new_layer_copy_blending (layer, context->layer);
  dk_new_layer_insert (context, layer, 0);
  append_filter (delivery, layer, new_filter (run, layer, NULL));
  dk_new_layer_hide_source (run->call, context);
  return layer;
}

/* The lowest filter that must be appended afresh.  GIMP clips all of a layer's filters when it
 * is scaled, so then those below are renewed too, if they can be. */
static bool
choose_first (const DkImageContext *context, int *first, GError **error)
{
  g_auto (DkFilterPlace) place = { 0 };

  dk_filter_place_read (&place, context->layer, context->snapshot.edit.filter);
  *first = place.was_scaled && dk_filters_can_be_copied (context->layer, 0)
             ? 0
             : context->snapshot.edit.filter;
  return (place.was_scaled && *first == 0 && context->snapshot.edit.filter > 0)
         || dk_filters_can_be_copied (context->layer, context->snapshot.edit.filter + 1)
         || dk_refuse (error, _ ("A filter above this one cannot be copied, which editing needs. "
                                 "Edit this one from the fx mark in the Layers dialog instead."));
}

static void
replace_filter (const DkDelivery *delivery, int first)
{
  const DkJobRun *run = &delivery->run;
  const DkLayerMove still = { 0, 0, 1, .follows_scale = true };
  GimpLayer *layer = delivery->context->layer;
  int index = run->snapshot->edit.filter;
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);
  g_autoptr (GPtrArray) below = dk_filter_copies_new (layer, first, index, layer, still);
  g_autoptr (GPtrArray) above = dk_filter_copies_new (layer, index + 1, G_MAXINT, layer, still);
  GimpDrawableFilter *filter = new_filter (run, layer, filters->pdata[index]);
  bool visible = gimp_drawable_filter_get_visible (filters->pdata[index]);

  dk_filters_delete (layer, first);
  dk_filter_copies_append (below, layer);
  append_filter (delivery, layer, filter);
  gimp_drawable_filter_set_visible (filter, visible);
  dk_filter_copies_append (above, layer);
}

/* @first is as choose_first() gives it. */
static void
attach_to_layer (const DkDelivery *delivery, int first)
{
  const DkJobRun *run = &delivery->run;
  const DkImageContext *context = delivery->context;
  GimpLayer *layer = context->layer;
  g_auto (DkLayerChange) growth = { 0 };

  if (dk_job_run_filter_needs_room (run))
    {
      DkRect bounds = dk_rect_union (context->snapshot.layer_bounds, run->extent);

      dk_layer_change_init (&growth, layer, dk_snapshot_to_image (&context->snapshot, bounds),
                            true);
      dk_layer_change_commit (&growth);
    }
  if (!gimp_drawable_has_alpha (GIMP_DRAWABLE (layer)))
    gimp_layer_add_alpha (layer);
  if (context->snapshot.edit.filter != DK_NO_FILTER)
    replace_filter (delivery, first);
  else
    append_filter (delivery, layer, new_filter (run, layer, NULL));
}

GimpLayer *
dk_output_attach_filter (DkDelivery *delivery, GError **error)
{
  const DkImageContext *context = delivery->context;
  GimpLayer *layer = context->layer;
  int first = 0;

  /* A filter has no way to report a fault, so the job is tried here first. */
  if (!dk_delivery_prepare (delivery, (DkRenderRequest) { .scale = 1 }, error)
      || !dk_job_run_check_filter (&delivery->run, error)
      || (context->snapshot.edit.filter != DK_NO_FILTER && !choose_first (context, &first, error)))
    return NULL;

  dk_delivery_begin (delivery);

  if (delivery->run.call->destination == DK_TO_PIECE_FILTER)
    layer = attach_to_piece (delivery);
  else
    attach_to_layer (delivery, first);
  dk_delivery_update_image (delivery);
  dk_transaction_end_writing (&delivery->transaction, layer);
  return layer;
}
