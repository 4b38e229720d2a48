#include "jobs/dk-warp-job.h"

#include "context/dk-underlay.h"
#include "jobs/dk-filter-job.h"
#include "jobs/dk-placement.h"

/* In pixels.  The frame is measured on a picture no larger, which is much quicker. */
#define MEASURED_SIZE 1000.0

typedef struct
{
  DkWarpSettings warp;
  gboolean grow_canvas;
} Settings;

static const DkOption rows[] = { { DK_GROW_CANVAS_OPTION (FALSE), .group = N_ ("Warp") } };
static DK_DEFINE_TABLE (get_options, rows)

DkWarpSettings
dk_warp_job_get_bend (const DkWarpSettings *settings)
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
dk_warp_job_get_placement (const DkWarpSettings *settings, DkRect bounds)
{
  DkPoint pivot = dk_box_get_middle (dk_box_from_rect (bounds));
  DkMatrix matrix =
    dk_matrix_multiply (dk_matrix_scaling (get_factors (settings).x, get_factors (settings).y),
                        dk_matrix_translation (-pivot.x, -pivot.y));

  return dk_matrix_multiply (dk_matrix_translation (pivot.x + settings->offset_x,
                                                    pivot.y + settings->offset_y),
                             dk_matrix_multiply (dk_matrix_rotation (settings->rotation), matrix));
}

static DkFrame
get_frame (const DkWarpSettings *settings, DkRect bounds)
{
  DkWarpSettings bend = dk_warp_job_get_bend (settings);
  double scale = fmin (MEASURED_SIZE / MAX (bounds.width, bounds.height), 1);
  DkRect small = { 0, 0, (int) ceil (bounds.width * scale), (int) ceil (bounds.height * scale) };
  DkRect extent = small;

  dk_warp_get_extent (&bend, small, &extent, NULL);

  DkBox home =
    dk_box_map (dk_box_from_rect (extent),
                dk_matrix_between_boxes (dk_box_from_rect (small), dk_box_from_rect (bounds)));
  DkPoint middle =
    dk_matrix_apply (dk_warp_job_get_placement (settings, bounds), dk_box_get_middle (home));
  DkPoint size = { dk_box_get_size (home).x * get_factors (settings).x,
                   dk_box_get_size (home).y * get_factors (settings).y };

  return (DkFrame) { DK_FRAME_BOX, dk_box_from_middle (middle, size), settings->rotation,
                     .home = home, .pivot = dk_box_get_middle (dk_box_from_rect (bounds)) };
}

static double
round_to_hundredths (double value)
{
  return round (100 * value) / 100;
}

static void
set_frame (GObject *config, const DkFrame *frame)
{
  if (frame->kind != DK_FRAME_BOX)
    return;

  DkPoint size = dk_box_get_size (frame->box);
  DkPoint factors = { size.x / dk_box_get_size (frame->home).x,
                      size.y / dk_box_get_size (frame->home).y };
  DkPoint arm = dk_point_minus (dk_box_get_middle (frame->home), frame->pivot);
  DkPoint offset =
    dk_point_minus (dk_point_minus (dk_box_get_middle (frame->box), frame->pivot),
                    dk_matrix_apply (dk_matrix_rotation (frame->angle),
                                     (DkPoint) { arm.x * factors.x, arm.y * factors.y }));

  g_object_set (config, "offset-x", round_to_hundredths (offset.x), "offset-y",
                round_to_hundredths (offset.y), "scale",
                CLAMP (round_to_hundredths (100 * factors.x), 0.1, 10000), "stretch",
                CLAMP (round_to_hundredths (100 * factors.y / factors.x), 0.1, 10000), "rotation",
                frame->angle, NULL);
}

static bool
needs_underlay (const DkJobCall *call)
{
  const DkWarpSettings *warp = dk_job_call_get_settings (call);

  return warp->relight > 0 || warp->displace != 0;
}

/* A mask only moves. */
static void
drop_colors (DkWarpSettings *warp)
{
  warp->shading = 0;
  warp->relight = 0;
  warp->back_color.alpha = 0;
}

static bool
prepare (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         DkJobResult *result,
         GError **error)
{
  Settings settings = *(const Settings *) dk_job_call_get_settings (call);
  DkRenderRequest own = *request;
  DkUnderlay underlay = { 0 };
  result->frame = get_frame (&settings.warp, result->source->bounds);

  DkRect extent =
    dk_rect_grow (dk_rect_intersect (dk_rect_around (dk_frame_get_bounds (&result->frame)),
                                     dk_rect_grow (context->canvas, MAX (context->canvas.width,
                                                                         context->canvas.height))),
                  1 + (int) fabs (settings.warp.displace));
  if (needs_underlay (call) && call->output == DK_OUTPUT_FILTER)
    return dk_refuse (error, _ ("A filter cannot see the layers beneath it. “Relight” and “Follow "
                                "folds” need a new layer as the output, which can be edited later "
                                "too."));
  if (needs_underlay (call)
      && !dk_underlay_read (&underlay, context, result->source, extent, request->scale, error))
    return false;

  own.underlay = &underlay;
  if (request->for_mask)
    drop_colors (&settings.warp);

  bool prepared = dk_filter_job_prepare (&settings.warp, call, context, &own, result, error);

  dk_image_clear (&underlay.image);
  if (prepared && settings.grow_canvas)
    dk_filter_job_grow_canvas (result, context, request);
  return prepared;
}

static void
reconcile_values (GObject *config)
{
  int output = gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "output");
  double relight = 0;
  double displace = 0;

  g_object_get (config, "relight", &relight, "displace", &displace, NULL);
  if ((relight > 0 || displace != 0) && output == DK_OUTPUT_FILTER)
    g_object_set (config, "output", "new-layer", NULL);
}

/* The place of one layer says nothing about the next. */
static void
set_initial_values (GObject *config, const DkImageContext *context)
{
  if (context->edited_filter != DK_NO_FILTER)
    g_object_set (config, "relight", 0.0, "displace", 0.0, NULL);
  if (!dk_image_context_is_editing (context))
    g_object_set (config, "offset-x", 0.0, "offset-y", 0.0, "scale", 100.0, "stretch", 100.0,
                  "rotation", 0.0, NULL);
}

static bool
option_is_unused (const DkJobCall *call, const DkOption *option)
{
  return call->updates && call->output == DK_OUTPUT_FILTER
         && dk_filter_type_omits (&dk_warp_filter, option);
}

const DkJob dk_warp_job = {
  .procedure = "plug-in-deckle-warp",
  .title = N_ ("Warp"),
  .menu_label = N_ ("_Warp…"),
  .blurb = N_ ("Bend a layer into an arc, round a cylinder or onto a net"),
  .help = N_ ("Warps a layer, or its selected part, by a preset shape or by a net of Bézier "
              "patches. The layer grows to hold the result."),
  .sections = { DK_SECTION (dk_warp_get_options, Settings, warp),
                DK_SECTION (get_options, Settings, grow_canvas), DK_OUTPUT_SECTION,
                DK_RENDER_SECTION, DK_PLACEMENT_SECTION (dk_placement_get_altering_options) },
  .settings_size = sizeof (Settings),
  .alters_layer = true,
  .moves_pixels = true,
  .lifts_selection = true,
  .filter = &dk_warp_filter,
  .painting_options =
    (const char *const[]) { "shading", "relight", "curl-shadow", "grow-canvas", NULL },
  .pages = { { "Warp", "preset-menu preset bend wrap-angle taper tilt waves seed curl-direction "
                       "curl-radius curl-shadow back-color net shading relight displace" },
             { "Place", "offset-x offset-y scale stretch rotation orientation "
                        "horizontal-distortion vertical-distortion grow-canvas" } },
  .prepare = prepare,
  .set_frame = set_frame,
  .needs_underlay = needs_underlay,
  .reconcile_values = reconcile_values,
  .set_initial_values = set_initial_values,
  .option_is_unused = option_is_unused,
};
