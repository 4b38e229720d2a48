#include "jobs/warp/dk-warp-engine.h"

#include "jobs/warp/dk-warp-filter.h"
#include "options/dk-arguments.h"
#include "render/dk-region-job.h"
#include "render/dk-shared-rows.h"

/* In pixels.  The placement is measured on a picture no larger, which is much quicker. */
#define MEASURED_SIZE 1000.0
#define THUMBNAIL_SIZE 96.0
#define MOST_UNDERLAY_PIXELS 4e6

/* The photograph is measured in a grid of squares, at full size. */
enum
{
  DETAILS_ACROSS = 5,
  DETAIL_SIDE = 124,
};

typedef struct
{
  DkWarpSettings warp;
} Settings;

static const DkOption rows[] = {
  { "fit-content", N_ ("Fit to the content"),
    N_ ("Gives the shape to what the layer shows, and leaves out its clear margins"),
    .offset = offsetof (DkJobCall, fit_content), DK_ROW_BOOLEAN (FALSE) },
  DK_GROW_CANVAS_ROW (FALSE),
  DK_SOURCE_ROWS (DK_OUTPUT_BIT (FILTER)),
};
static DK_DEFINE_TABLE (get_options, rows)

DkWarpSettings
dk_warp_engine_get_bend (const DkWarpSettings *settings)
{
  DkWarpSettings bend = *settings;

  bend.offset_x = 0;
  bend.offset_y = 0;
  bend.scale = 100;
  bend.stretch = 100;
  bend.rotation = 0;
  bend.displace = 0;
  bend.curl_shadow = 0;
  bend.shading = 0;
  return bend;
}

static DkPoint
get_factors (const DkWarpSettings *settings)
{
  return (DkPoint) { settings->scale / 100, settings->scale / 100 * settings->stretch / 100 };
}

DkMatrix
dk_warp_engine_get_matrix (const DkWarpSettings *settings, DkRect bounds)
{
  DkPoint pivot = dk_box_center (dk_box_from_rect (bounds));
  DkMatrix matrix =
    dk_matrix_multiply (dk_matrix_scaling (get_factors (settings).x, get_factors (settings).y),
                        dk_matrix_translation (-pivot.x, -pivot.y));

  return dk_matrix_multiply (dk_matrix_translation (pivot.x + settings->offset_x,
                                                    pivot.y + settings->offset_y),
                             dk_matrix_multiply (dk_matrix_rotation (settings->rotation), matrix));
}

void
dk_warp_engine_move_cup (DkWarpSettings *settings,
                         DkMatrix matrix,
                         DkPointList *list,
                         DkPoint points[DK_WARP_ELLIPSE_POINTS])
{
  if (settings->ellipses == NULL || settings->ellipses->count != DK_WARP_ELLIPSE_POINTS)
    return;
  for (int i = 0; i < DK_WARP_ELLIPSE_POINTS; i++)
    points[i] = dk_matrix_apply (matrix, settings->ellipses->points[i]);
  *list = (DkPointList) { points, DK_WARP_ELLIPSE_POINTS };
  settings->ellipses = list;
}

/* Gives @arguments a cup that stands in the middle of the canvas. */
static void
suggest_cup (GObject *arguments, const DkSnapshot *snapshot)
{
  DkBox canvas = dk_box_from_rect (snapshot->canvas);
  double side = fmin (dk_box_size (canvas).x, dk_box_size (canvas).y);
  DkPoint points[DK_WARP_ELLIPSE_POINTS];

  dk_warp_suggest_ellipses (dk_box_from_center (dk_box_center (canvas),
                                                (DkPoint) { 0.5 * side, 0.6 * side }),
                            points);

  g_autofree char *text =
    dk_point_list_to_text (&(DkPointList) { points, DK_WARP_ELLIPSE_POINTS }, 1);

  g_object_set (arguments, "ellipses", text, NULL);
}

static DkPlacement
get_placement (const DkWarpSettings *settings, DkRect bounds)
{
  DkWarpSettings bend = dk_warp_engine_get_bend (settings);
  double scale = fmin (MEASURED_SIZE / MAX (bounds.width, bounds.height), 1);
  DkRect small = { 0, 0, (int) ceil (bounds.width * scale), (int) ceil (bounds.height * scale) };
  DkRect extent = small;
  DkPoint points[DK_WARP_ELLIPSE_POINTS];
  DkPointList cup;

  dk_warp_engine_move_cup (&bend,
                           dk_matrix_between_boxes (dk_box_from_rect (bounds),
                                                    dk_box_from_rect (small)),
                           &cup, points);
  dk_warp_get_extent (&bend, small, &extent, NULL);

  DkBox home = dk_matrix_apply_to_box (dk_matrix_between_boxes (dk_box_from_rect (small),
                                                                dk_box_from_rect (bounds)),
                                       dk_box_from_rect (extent));
  DkPoint middle =
    dk_matrix_apply (dk_warp_engine_get_matrix (settings, bounds), dk_box_center (home));
  DkPoint size = { dk_box_size (home).x * get_factors (settings).x,
                   dk_box_size (home).y * get_factors (settings).y };

  return (DkPlacement) { DK_PLACEMENT_BOX, dk_box_from_center (middle, size), settings->rotation,
                         .home = home, .pivot = dk_box_center (dk_box_from_rect (bounds)) };
}

bool
dk_warp_engine_needs_underlay (const DkJobCall *call)
{
  const DkWarpSettings *warp = dk_job_call_get_settings (call);

  return warp->relight + warp->tint + warp->softness + warp->grain > 0 || warp->displace != 0;
}

static DkUnderlayUse
get_underlay_use (const DkJobCall *call)
{
  return dk_warp_engine_needs_underlay (call) ? DK_UNDERLAY_BENEATH : DK_UNDERLAY_NONE;
}

/* A mask only moves. */
static void
drop_colors (DkWarpSettings *warp)
{
  warp->shading = 0;
  warp->relight = 0;
  warp->tint = 0;
  warp->grain = 0;
  warp->back_color.alpha = 0;
}

/* A small picture of the source, which tells relighting where that is opaque. */
typedef struct
{
  const DkSource *source;
  DkRect pictured;
  DkImage thumbnail;

  /* Of the underlay, within this area. */
  DkRect detailed;
  DkImage details[DETAILS_ACROSS * DETAILS_ACROSS];
  int n_details;
} Cache;

static void
forget_details (Cache *cache)
{
  while (cache->n_details > 0)
    dk_image_clear (&cache->details[--cache->n_details]);
}

static void
clear_cache (void *data)
{
  Cache *cache = data;

  cache->source = NULL;
  dk_image_clear (&cache->thumbnail);
  forget_details (cache);
}

static const DkImage *
get_thumbnail (const DkJobRun *run, GError **error)
{
  Cache *cache = dk_job_run_get_cache (run);
  const DkSource *source = run->result.input.source;
  DkSource own = { source->buffer,
                   dk_rect_move (run->result.input.bounds, -source->origin_x, -source->origin_y),
                   .space = source->space };
  double scale = fmin (THUMBNAIL_SIZE / MAX (own.bounds.width, own.bounds.height), 1);

  if (cache->source == source && dk_rect_equal (cache->pictured, own.bounds))
    return &cache->thumbnail;
  clear_cache (cache);
  if (!dk_source_read_image (&own, dk_rect_scale (own.bounds, scale), scale, &cache->thumbnail,
                             error))
    return NULL;
  cache->source = source;
  cache->pictured = own.bounds;
  return &cache->thumbnail;
}

/* The edges that tell a picture's softness lie round a label, rather than under it. */
static bool
read_details (const DkJobRun *run, DkRect placed, DkUnderlay *underlay, GError **error)
{
  Cache *cache = dk_job_run_get_cache (run);
  DkRect area = dk_rect_intersect (dk_rect_grow (placed, MAX (MAX (placed.width, placed.height) / 2,
                                                              DETAIL_SIDE)),
                                   run->snapshot->underlay.bounds);
  int columns = CLAMP (area.width / DETAIL_SIDE, 1, DETAILS_ACROSS);
  int lines = CLAMP (area.height / DETAIL_SIDE, 1, DETAILS_ACROSS);

  if (!dk_rect_equal (area, cache->detailed))
    forget_details (cache);
  cache->detailed = area;
  for (int i = cache->n_details; i < columns * lines && !dk_rect_is_empty (area);
       i = ++cache->n_details)
    {
      DkRect square = {
        area.x + (2 * (i % columns) + 1) * area.width / (2 * columns) - DETAIL_SIDE / 2,
        area.y + (2 * (i / columns) + 1) * area.height / (2 * lines) - DETAIL_SIDE / 2, DETAIL_SIDE,
        DETAIL_SIDE
      };

      if (!dk_source_read_image (&run->snapshot->underlay, dk_rect_intersect (square, area), 1,
                                 &cache->details[i], error))
        return false;
    }
  underlay->details = cache->details;
  underlay->n_details = cache->n_details;
  return true;
}

/* Reads what lies under the result, at as much of the run's scale as is worth the memory.  The
 * caller clears the image. */
static bool
read_underlay (const DkJobRun *run,
               const DkWarpSettings *warp,
               DkUnderlay *underlay,
               GError **error)
{
  DkRect canvas = run->snapshot->canvas;
  DkRect near_canvas = dk_rect_grow (canvas, MAX (canvas.width, canvas.height));
  DkRect placed = dk_rect_around (dk_placement_get_bounds (&run->result.placement));
  DkRect area =
    dk_rect_grow (dk_rect_intersect (placed, near_canvas), 1 + (int) fabs (warp->displace));
  const DkImage *thumbnail = get_thumbnail (run, error);

  if (thumbnail == NULL
      || (warp->tint + warp->softness + warp->grain > 0
          && !read_details (run, dk_rect_intersect (placed, near_canvas), underlay, error)))
    return false;
  underlay->thumbnail = *thumbnail;
  underlay->scale =
    fmin (run->request.scale, sqrt (MOST_UNDERLAY_PIXELS / ((double) area.width * area.height)));
  return dk_source_read_image (&run->snapshot->underlay, dk_rect_scale (area, underlay->scale),
                               underlay->scale, &underlay->image, error);
}

/* The call's paths, with the source from 0 to 1. */
static DkPath *
get_curves (const DkJobCall *call, DkRect bounds)
{
  return dk_paths_join (call->paths, dk_matrix_between_boxes (dk_box_from_rect (bounds),
                                                              (DkBox) { 0, 0, 1, 1 }));
}

static bool
has_own_curves (const DkJobCall *call)
{
  return ((const DkWarpSettings *) dk_job_call_get_settings (call))->curves != NULL;
}

static void
keep_curves (DkJobCall *call, const DkSnapshot *snapshot)
{
  if (call->paths == NULL)
    return;

  g_autoptr (DkPath) curves = get_curves (call, dk_job_call_get_source_bounds (call, snapshot));
  g_autofree char *text = dk_path_to_text (curves, 1e-10);

  g_object_set (call->arguments, "curves", text, NULL);
}

static bool
prepare (DkJobRun *run, GError **error)
{
  DkWarpSettings warp = ((const Settings *) dk_job_call_get_settings (run->call))->warp;
  DkUnderlay underlay = { 0 };
  g_autoptr (DkPath) curves =
    run->call->paths != NULL ? get_curves (run->call, run->result.input.bounds) : NULL;

  if (curves != NULL)
    warp.curves = curves;
  run->result.placement = get_placement (&warp, run->result.input.bounds);
  if (dk_warp_engine_needs_underlay (run->call) && dk_job_call_is_filter (run->call))
    return dk_refuse (error, _ ("A filter cannot see the layers beneath it. Matching a photograph "
                                "needs a new layer as the output, which can be edited later too."));
  if (run->request.for_mask)
    drop_colors (&warp);

  bool prepared =
    (!dk_warp_engine_needs_underlay (run->call) || read_underlay (run, &warp, &underlay, error))
    && dk_region_job_prepare (run, &warp, &underlay, error);

  dk_image_clear (&underlay.image);
  return prepared;
}

static void
resolve (DkJobCall *call, const DkSnapshot *snapshot)
{
  if (dk_arguments_is (call->arguments, "preset", "cup")
      && dk_arguments_is (call->arguments, "ellipses", ""))
    suggest_cup (call->arguments, snapshot);
}

static DkOptionUse
get_option_use (const DkJobCall *call, const char *name, DkOptionUse usual)
{
  const DkWarpSettings *warp = dk_job_call_get_settings (call);
  bool is_omitted =
    call->destination == DK_TO_EDITED_FILTER && dk_name_is_among (name, dk_warp_filter.omitted);

  if (g_str_equal (name, "seed") && warp->grain > 0)
    return DK_OPTION_IN_USE;
  if (g_str_equal (name, "fit-content") && dk_job_call_is_filter (call))
    return DK_OPTION_SWITCHED_OFF;
  return is_omitted ? DK_OPTION_IRRELEVANT : usual;
}

static const DkSection sections[] = {
  { get_options, 0 },
  { dk_warp_get_options, DK_SETTING (warp) },
  DK_RENDER_SECTION,
  { 0 },
};

const DkJobEngine dk_warp_engine = {
  .sections = sections,
  .settings_size = sizeof (Settings),
  .source_use = DK_SOURCE_MOVED,
  .prepare = prepare,
  .filter = &dk_warp_filter,
  .painting_options = "shading relight curl-shadow tint softness grain",
  .cache_size = sizeof (Cache),
  .clear_cache = clear_cache,
  .get_option_use = get_option_use,
  .resolve = resolve,
  .has_own_curves = has_own_curves,
  .keep_objects = keep_curves,
  .get_underlay_use = get_underlay_use,
};
