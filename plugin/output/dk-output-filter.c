#include "output/dk-output-filter.h"

#include "call/dk-call-config.h"
#include "common/dk-snapshot.h"
#include "context/dk-items.h"
#include "context/dk-resources.h"
#include "output/dk-filter-copy.h"
#include "output/dk-layer-change.h"
#include "output/dk-new-layer.h"
#include "output/dk-output-image.h"
#include "output/dk-transaction.h"

static char *
describe_paths (const DkJobRun *run, GObject *config)
{
  g_autoptr (GimpPath) chosen = NULL;

  g_object_get (config, "path", &chosen, NULL);

  g_autoptr (GPtrArray) paths = dk_resources_list_paths (run->context, chosen);
  g_autofree char *checksum = dk_resources_checksum_paths (paths);
  g_autofree char *names = dk_items_get_lasting_names (paths);

  return g_strconcat (checksum, " ", names, NULL);
}

/* A filter cannot reach GIMP's gradients and patterns. */
static void
store_paint (const DkJobRun *run, GObject *config, GObject *properties)
{
  g_autoptr (GimpGradient) gradient = NULL;
  g_autoptr (GimpPattern) pattern = NULL;

  g_object_get (config, "gradient", &gradient, "pattern", &pattern, NULL);

  g_autofree char *name = gimp_resource_get_name (
    GIMP_RESOURCE (gradient != NULL ? gradient : gimp_context_get_gradient ()));
  g_autofree char *stops =
    run->call->stops != NULL ? dk_snapshot_from_stops (name, run->call->stops) : g_strdup ("");
  g_autofree char *pixels = run->call->texture != NULL
                              ? dk_resources_get_pattern_snapshot (run->context, pattern)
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
    gimp_drawable_filter_new (GIMP_DRAWABLE (layer), job->filter->operation, name);
  GObject *properties = G_OBJECT (gimp_drawable_filter_get_config (filter));

  dk_job_call_write_config (run->call, NULL, properties, run->context->space);
  if (run->call->cuts_piece)
    g_object_set (properties, "region", "alpha", NULL);
  if (model != NULL)
    dk_filter_copy_blending (model, filter);
  return filter;
}

static void
append_filter (const DkJobRun *run, GObject *config, GimpLayer *layer, GimpDrawableFilter *filter)
{
  const DkJobCall *call = run->call;
  DkRect bounds = dk_rect_move (dk_drawable_get_bounds (GIMP_DRAWABLE (layer)),
                                run->context->shift_x, run->context->shift_y);
  bool follows_path =
    call->job->filter->get_region_origin (call->settings, &call->render) == DK_REGION_FROM_PATH;
  g_autofree char *paths = follows_path ? describe_paths (run, config) : NULL;
  DkFilterPlace place = { bounds.x,
                          bounds.y,
                          .has_boxes = true,
                          .content =
                            dk_rect_move (run->result.source->bounds, -bounds.x, -bounds.y),
                          .region = (DkRegion *) run->result.region,
                          .paths = paths };

  if (call->job->filter->stores_paint)
    store_paint (run, config, G_OBJECT (gimp_drawable_filter_get_config (filter)));
  dk_filter_place_write (&place, layer, filter);
  gimp_drawable_append_filter (GIMP_DRAWABLE (layer), filter);
}

/* The selected part becomes a layer of its own, and the filter follows that layer's alpha. */
static GimpLayer *
attach_to_piece (const DkJobRun *run, GObject *config)
{
  const DkImageContext *context = run->context;
  const DkSource *piece = run->result.source;
  GimpLayer *layer = dk_new_layer_create (context, _ ("Torn piece"), piece->bounds);
  DkSource pixels = { dk_new_layer_get_buffer (layer), piece->bounds, piece->bounds.x,
                      piece->bounds.y };

  dk_source_copy (piece, &pixels, piece->bounds);
  dk_source_clear (&pixels);
  dk_new_layer_copy_blending (layer, context->layer);
  dk_new_layer_insert (context, layer, 0);
  append_filter (run, config, layer, new_filter (run, layer, NULL));
  dk_new_layer_hide_source (run->call, context);
  return layer;
}

/* The lowest filter that must be appended afresh.  GIMP clips all of a layer's filters when it
 * is scaled, so then those below are renewed too, if they can be. */
static bool
choose_first (const DkImageContext *context, int *first, GError **error)
{
  g_auto (DkFilterPlace) place = { 0 };

  dk_filter_place_read (&place, context->layer, context->edited_filter);
  *first =
    place.was_scaled && dk_filters_can_be_copied (context->layer, 0) ? 0 : context->edited_filter;
  return (place.was_scaled && *first == 0 && context->edited_filter > 0)
         || dk_filters_can_be_copied (context->layer, context->edited_filter + 1)
         || dk_refuse (error, _ ("A filter above this one cannot be copied, which editing needs. "
                                 "Edit this one from the fx mark in the Layers dialog instead."));
}

static void
replace_filter (const DkJobRun *run, GObject *config, int first)
{
  const DkLayerMove still = { 0, 0, 1 };
  GimpLayer *layer = run->context->layer;
  int index = run->context->edited_filter;
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);
  g_autoptr (GPtrArray) below = dk_filter_copies_new (layer, first, index, layer, still);
  g_autoptr (GPtrArray) above = dk_filter_copies_new (layer, index + 1, G_MAXINT, layer, still);
  GimpDrawableFilter *filter = new_filter (run, layer, filters->pdata[index]);
  bool visible = gimp_drawable_filter_get_visible (filters->pdata[index]);

  dk_filters_delete (layer, first);
  dk_filter_copies_append (below, layer);
  append_filter (run, config, layer, filter);
  gimp_drawable_filter_set_visible (filter, visible);
  dk_filter_copies_append (above, layer);
}

/* @first is as choose_first() gives it. */
static void
attach_to_layer (const DkJobRun *run, GObject *config, int first)
{
  const DkImageContext *context = run->context;
  GimpLayer *layer = context->layer;
  g_auto (DkLayerChange) growth = { 0 };

  if (dk_output_filter_needs_room (run))
    {
      DkRect bounds = dk_rect_union (context->layer_bounds, run->extent);

      dk_layer_change_init (&growth, layer, dk_image_context_to_image (context, bounds), true);
      dk_layer_change_commit (&growth);
    }
  if (!gimp_drawable_has_alpha (GIMP_DRAWABLE (layer)))
    gimp_layer_add_alpha (layer);
  if (context->edited_filter != DK_NO_FILTER)
    replace_filter (run, config, first);
  else
    append_filter (run, config, layer, new_filter (run, layer, NULL));
}

GimpLayer *
dk_output_attach_filter (const DkJobCall *call,
                         GObject *config,
                         DkImageContext *context,
                         GError **error)
{
  g_auto (DkJobRun) run = { call, context, { .scale = 1 } };
  GimpLayer *layer = context->layer;
  int first = 0;

  /* A filter has no way to report a fault, so the job is tried here first. */
  if (!dk_job_run_prepare (&run, error) || !dk_output_check_filter (&run, error)
      || (context->edited_filter != DK_NO_FILTER && !choose_first (context, &first, error)))
    return NULL;

  DkTransaction transaction = dk_transaction_begin (context->image);

  if (call->cuts_piece)
    layer = attach_to_piece (&run, config);
  else
    attach_to_layer (&run, config, first);
  dk_output_update_image (&run);
  dk_transaction_end (&transaction, layer);
  dk_output_warn (&run);
  return layer;
}
