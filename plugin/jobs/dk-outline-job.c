#include "jobs/dk-filter-job.h"
#include "jobs/dk-placement.h"

typedef struct
{
  DkOutlineSettings outline;
  gboolean grow_canvas;
} Settings;

static const DkOption rows[] = { { DK_GROW_CANVAS_OPTION (TRUE), .group = N_ ("Outline") } };
static DK_DEFINE_TABLE (get_options, rows)

static bool
prepare (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         DkJobResult *result,
         GError **error)
{
  const Settings *settings = dk_job_call_get_settings (call);
  DkOutlineSettings outline = settings->outline;

  if (dk_job_call_gives_edge (call))
    outline.shadow = FALSE;
  if (!dk_filter_job_prepare (&outline, call, context, request, result, error))
    return false;

  if (settings->grow_canvas && !dk_job_call_gives_edge (call))
    dk_filter_job_grow_canvas (result, context, request);
  return true;
}

static void
set_initial_values (GObject *config, const DkImageContext *context)
{
  g_object_set (config, "region", context->selection.buffer != NULL ? "selection" : "alpha", NULL);
}

const DkJob dk_outline_job = {
  .procedure = "plug-in-deckle-outline",
  .title = N_ ("Outline"),
  .menu_label = N_ ("_Outline…"),
  .blurb = N_ ("Draw an even line round a layer, a text or the selection"),
  .help = N_ ("Outlines a layer’s alpha or the selection, to a fraction of a pixel and at any "
              "width. The layer grows to hold the line."),
  .sections = { DK_SECTION (dk_outline_get_options, Settings, outline),
                DK_SECTION (get_options, Settings, grow_canvas), DK_OUTPUT_SECTION,
                DK_RENDER_SECTION, DK_PLACEMENT_SECTION (dk_placement_get_altering_options) },
  .settings_size = sizeof (Settings),
  .alters_layer = true,
  .filter = &dk_outline_filter,
  .edge_outputs = DK_ALL_EDGE_OUTPUTS,
  .pages = { { "Outline", "preset-menu region path width color position smoothing fill-holes "
                          "shadow grow-canvas" },
             { "Paint", "fill-type gradient pattern fill-angle texture-scale width-2 color-2 "
                        "width-3 color-3 glow" },
             { "Edge", "join miter-limit roughness pitch seed threshold" } },
  .prepare = prepare,
  .set_initial_values = set_initial_values,
};
