#include "jobs/dk-filter-job.h"
#include "jobs/dk-placement.h"

typedef struct
{
  DkWarpSettings warp;
  gboolean grow_canvas;
} Settings;

static const DkOption rows[] = { { DK_GROW_CANVAS_OPTION (FALSE), .group = N_ ("Warp") } };
static DK_DEFINE_TABLE (get_options, rows)

static bool
prepare (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         DkJobResult *result,
         GError **error)
{
  Settings settings = *(const Settings *) dk_job_call_get_settings (call);

  if (request->for_mask)
    settings.warp.shading = 0;
  if (!dk_filter_job_prepare (&settings.warp, call, context, request, result, error))
    return false;

  if (settings.grow_canvas)
    dk_filter_job_grow_canvas (result, context, request);
  return true;
}

const DkJob dk_warp_job = {
  .procedure = "plug-in-deckle-warp",
  .title = N_ ("Warp"),
  .menu_label = N_ ("_Warp…"),
  .blurb = N_ ("Bend a layer into an arc, round a cylinder or onto a net"),
  .help = N_ ("Warps a layer and its mask by a preset shape, or by a net of Bézier patches. The "
              "layer grows to hold the result."),
  .sections = { DK_SECTION (dk_warp_get_options, Settings, warp),
                DK_SECTION (get_options, Settings, grow_canvas),
                DK_OUTPUT_SECTION (dk_output_get_filter_options), DK_RENDER_SECTION,
                DK_PLACEMENT_SECTION (dk_placement_get_altering_options) },
  .settings_size = sizeof (Settings),
  .alters_layer = true,
  .moves_pixels = true,
  .filter = &dk_warp_filter,
  .prepare = prepare,
};
