/* Warp's entry in the menu, and its dialog. */
#include "common/dk-refusal.h"
#include "dialog/dk-editor.h"
#include "jobs/common/dk-layer-outlines.h"
#include "jobs/warp/dk-cup-tool.h"
#include "jobs/warp/dk-warp-engine.h"
#include "jobs/warp/dk-warp-net.h"
#include "options/dk-arguments.h"

extern const DkJob dk_warp_job;

static double
round_to_hundredths (double value)
{
  return round (100 * value) / 100;
}

static void
set_placement (GObject *config, const DkPlacement *placement)
{
  DkPoint size = dk_box_size (placement->box);
  DkPoint factors = { size.x / dk_box_size (placement->home).x,
                      size.y / dk_box_size (placement->home).y };
  DkPoint arm = dk_point_subtract (dk_box_center (placement->home), placement->pivot);
  DkPoint offset =
    dk_point_subtract (dk_point_subtract (dk_box_center (placement->box), placement->pivot),
                       dk_matrix_apply (dk_matrix_rotation (placement->angle),
                                        (DkPoint) { arm.x * factors.x, arm.y * factors.y }));

  g_object_set (config, "offset-x", round_to_hundredths (offset.x), "offset-y",
                round_to_hundredths (offset.y), "scale",
                CLAMP (round_to_hundredths (100 * factors.x), 0.1, 10000), "stretch",
                CLAMP (round_to_hundredths (100 * factors.y / factors.x), 0.1, 10000), "rotation",
                placement->angle, NULL);
}

static void
reconcile_values (GObject *config)
{
  g_autoptr (DkJobCall) call = dk_job_call_read (&dk_warp_job, config);

  if (dk_warp_engine_needs_underlay (call) && call->output == DK_OUTPUT_FILTER)
    g_object_set (config, "output", "new-layer", NULL);
}

/* A photograph is soon known by its corners, and need not be searched. */
static bool
has_margins (const DkSnapshot *snapshot)
{
  const DkSource *pixels = &snapshot->pixels;
  DkRect bounds = pixels->bounds;

  if (pixels->buffer == NULL)
    return false;

  DkRect first = dk_source_find_content (pixels, (DkRect) { bounds.x, bounds.y, 1, 1 });
  DkRect last = dk_source_find_content (pixels, (DkRect) { bounds.x + bounds.width - 1,
                                                           bounds.y + bounds.height - 1, 1, 1 });

  return dk_rect_is_empty (first) || dk_rect_is_empty (last);
}

/* The place and the net of one layer say nothing about the next. */
static void
suit_image (GObject *config, const DkImageContext *context)
{
  if (context->snapshot.edit.filter != DK_NO_FILTER)
    g_object_set (config, "relight", 0.0, "displace", 0.0, "tint", 0.0, "softness", 0.0, "grain",
                  0.0, NULL);
  if (!dk_snapshot_is_editing (&context->snapshot))
    g_object_set (config, "offset-x", 0.0, "offset-y", 0.0, "scale", 100.0, "stretch", 100.0,
                  "rotation", 0.0, "net", "", "curves", "", "ribbon-height", 100.0, "fit-content",
                  has_margins (&context->snapshot), "ellipses", "", "label-size",
                  dk_warp_settings_default ().label_size, "label-height",
                  dk_warp_settings_default ().label_height, "label-turn", 0.0, NULL);
}

static void
add_tools (DkEditor *editor)
{
  DkHandleTool *handles = dk_cup_tool_add (editor);

  dk_warp_net_add_page (editor, dk_warp_net_add (&editor->canvas->toolbox, handles));
}

/* A cup or two curves give the design a size, whatever that has in pixels. */
static void
enlarge_footprint (GObject *config, DkRect footprint, DkRect larger)
{
  g_autoptr (DkJobCall) call = dk_job_call_read (&dk_warp_job, config);
  const DkWarpSettings *warp = dk_job_call_get_settings (call);
  DkPoint factors = { (double) larger.width / footprint.width,
                      (double) larger.height / footprint.height };
  DkPoint drift = dk_point_subtract (dk_box_center (dk_box_from_rect (larger)),
                                     dk_box_center (dk_box_from_rect (footprint)));

  if (warp->preset == DK_WARP_PATH)
    g_object_set (config, "ribbon-height", fmax (warp->ribbon_height / factors.y, 0.1), NULL);
  else if (warp->preset != DK_WARP_CUP && warp->preset != DK_WARP_BETWEEN)
    g_object_set (config, "scale", fmax (warp->scale / factors.x, 0.1), "stretch",
                  CLAMP (warp->stretch * factors.x / factors.y, 0.1, 10000), "offset-x",
                  CLAMP (warp->offset_x - drift.x, -DK_MAX_CANVAS, DK_MAX_CANVAS), "offset-y",
                  CLAMP (warp->offset_y - drift.y, -DK_MAX_CANVAS, DK_MAX_CANVAS), NULL);
}

static bool
fetch (DkJobCall *call, GObject *config, DkImageContext *context, GError **error)
{
  if (!dk_job_call_is_filter (call))
    call->source_paths = dk_layer_outlines_get_text (context);
  return true;
}

static const DkPage pages[] = {
  { N_ ("Warp"), "presets preset bend|label-size|path "
                 "tilt|waves|curl-direction|label-height|path-2|ribbon-height "
                 "taper|curl-radius|label-turn|repeat shading" },
  { N_ ("Shape"), "seed orientation|curl-shadow horizontal-distortion|back-color "
                  "vertical-distortion wrap-angle" },
  { N_ ("Match"), "relight tint softness grain displace" },
  { N_ ("Place"), "offset-x offset-y scale stretch rotation fit-content grow-canvas hide-source" },
  { 0 },
};

const DkJob dk_warp_job = {
  .procedure = "plug-in-deckle-warp",
  .section = DK_MENU_BEND_AND_MODEL,
  .title = N_ ("Warp"),
  .menu_label = N_ ("_Warp…"),
  .blurb = N_ ("Bend a layer into an arc, round a cylinder or onto a net"),
  .help = N_ ("Warps a layer, or its selected part, by a preset shape or by a net of Bézier "
              "patches. The layer grows to hold the result."),
  .engine = &dk_warp_engine,
  .pages = pages,
  .pictured_choice = "preset",
  .sample = { "net=corners,0.1,0,1,-0.2,0.9,1.2,0,0.9 ellipses=30,8,64,20,98,8,38,78,64,90,90,78 "
              "label-size=60",
              1,
              { 22, 26, 84, 48 },
              .path = "14 44 40 8 88 50 114 20|14 84 64 62 114 84" },
  .layer_name = N_ ("%s, warped"),
  .fetch = fetch,
  .suit_image = suit_image,
  .reconcile_values = reconcile_values,
  .set_placement = set_placement,
  .add_tools = add_tools,
  .enlarge_footprint = enlarge_footprint,
};
