/* Shape's entry in the menu, and its dialog. */
#include "image/dk-items.h"
#include "image/dk-new-layer.h"
#include "jobs/common/dk-placed-paths.h"
#include "jobs/shape/dk-drawing-tool.h"
#include "jobs/shape/dk-redaction.h"
#include "jobs/shape/dk-shape-editor.h"
#include "jobs/shape/dk-shape-engine.h"
#include "jobs/shape/mark-up/dk-mark-up.h"
#include "options/dk-arguments.h"
#include "output/dk-delivery.h"
#include "render/dk-shared-rows.h"
#include "result/dk-record-layer.h"

static void
suit_image (GObject *config, const DkImageContext *context)
{
  g_autofree GimpPath **paths = gimp_image_get_paths (context->image);

  /* With no path to draw, the dialog would open on an error. */
  if (paths[0] == NULL && dk_arguments_is (config, "shape", "path"))
    g_object_set (config, "shape", "star", NULL);
  g_object_set (config, "place-path", FALSE, "points", "", "rotation", 0.0, "text", "", NULL);
  dk_drawing_forget_placement (config);
}

static void
set_placement (GObject *config, const DkPlacement *placement)
{
  g_autofree char *points =
    dk_point_list_to_text (&(DkPointList) { placement->points, placement->n_points }, 1);

  if (placement->n_points > 0)
    g_object_set (config, "points", points, NULL);
  if (placement->kind != DK_PLACEMENT_POINTS)
    dk_drawing_set_placement (config, placement);
  if (dk_arguments_is (config, "shape", "path"))
    g_object_set (config, "place-path", TRUE, NULL);
}

/* Gives a sample the points and the text that its kind is known by. */
static void
complete_sample (GObject *arguments)
{
  DkShapeKind kind = dk_shape_arguments_get_kind (arguments);

  if (dk_shape_kind_is_line (kind))
    g_object_set (arguments, "points", "18 78 110 18", NULL);
  if (dk_shape_kind_is_callout (kind))
    g_object_set (arguments, "points", "28 90", "height", 48.0, "text", "Aa", "text-size", 30.0,
                  "text-padding", 0.0, NULL);
  if (kind == DK_SHAPE_FREEHAND)
    g_object_set (arguments, "points", "10 70 34 16 50 30 30 74 60 60 78 22 84 66 118 44", NULL);
  if (kind == DK_SHAPE_HIGHLIGHT || kind == DK_SHAPE_REDACT)
    g_object_set (arguments, "y", 30.0, "height", 36.0, "text", "Aa", NULL);
  if (dk_shape_kind_is_stamp (kind) || kind == DK_SHAPE_POLYGON || kind == DK_SHAPE_STAR)
    g_object_set (arguments, "x", 26.0, "y", 10.0, "width", 76.0, "height", 76.0, NULL);
}

static bool
redacts (const DkJobCall *call)
{
  return dk_shape_engine_get_shape (call)->kind == DK_SHAPE_REDACT
         && !dk_job_call_gives_edge (call);
}

static DkRedaction
describe_redaction (const DkDelivery *delivery)
{
  const DkJobRun *run = &delivery->run;

  return (DkRedaction) { delivery->context->image, delivery->context->layer,
                         dk_rect_around (dk_shape_engine_place (run->call, run->snapshot).box) };
}

static bool
check (const DkDelivery *delivery, GError **error)
{
  g_autoptr (GPtrArray) plain = g_ptr_array_new ();
  DkConfirm confirm = delivery->context->confirm;

  if (!redacts (delivery->run.call))
    return true;
  if (!dk_redaction_check (describe_redaction (delivery), NULL, plain, error))
    return false;

  g_autofree char *names = dk_items_quote_names (plain);

  return plain->len == 0 || confirm == NULL || dk_redaction_confirm (names, confirm);
}

/* A shape that becomes a highlight, or stops being one, changes its layer's mode. */
static void
follow_blend (const DkDelivery *delivery)
{
  GimpLayer *layer = delivery->context->layer;
  g_autoptr (DkRecord) record = dk_record_read (layer, NULL);
  DkBlend blend = delivery->run.result.blend;

  if (record == NULL
      || dk_arguments_is (record->arguments, "shape", "highlight") == (blend == DK_BLEND_MULTIPLY))
    return;
  gimp_layer_set_mode (layer, GIMP_LAYER_MODE_NORMAL);
  dk_new_layer_set_blend (layer, blend);
}

static void
commit (const DkDelivery *delivery)
{
  const DkJobCall *call = delivery->run.call;

  if (dk_job_call_edits (call))
    follow_blend (delivery);
  if (redacts (call))
    dk_redaction_carry_out (describe_redaction (delivery), delivery->run.call->job,
                            delivery->config);
}

static const DkPage pages[] = {
  { N_ ("Shape"), "presets shape fill+fill-color stroke-width+stroke-color text "
                  "combine|corner-radius|corners|thickness|magnification" },
  { N_ ("Paint"),
    "shadow " DK_SHADOW_CONTROLS " fill-type stroke-type gradient pattern texture fill-angle "
    "hatch-spacing|texture-scale hatch-width|wrap fill-rule" },
  { N_ ("Stroke"),
    "cap join miter-limit dashes dash-offset taper taper-both wobble roughness pitch seed "
    "start-marker end-marker" },
  { N_ ("Text"), "font text-size text-padding text-color text-bold" },
  { N_ ("Size"), DK_BOX_CONTROLS " fit-layer path|inner-radius place-path" },
  { 0 },
};

const DkJob dk_shape_job = {
  .procedure = "plug-in-deckle-shape",
  .section = DK_MENU_DRAW,
  .title = N_ ("Shape"),
  .menu_label = N_ ("_Shape…"),
  .blurb = N_ ("Fill and stroke paths or a ready-made shape, without seams"),
  .help = N_ ("Draws the image’s paths, or a rectangle, ellipse, polygon, star, line, arrow, "
              "callout, numbered step, freehand line, highlight or magnifier, with exact "
              "antialiasing. Paths drawn in one call meet without a seam. A redaction also erases "
              "what it covers from every layer beneath it, and from their hidden originals."),
  .engine = &dk_shape_engine,
  .pages = pages,
  .pictured_choice = "shape",
  .sample = { "x=22 y=14 width=84 height=64", 1.5, .path = "20 70 10 10 64 36 120 4 108 84 20 70",
              .complete = complete_sample },
  .front_end = &dk_mark_up,
  .first_values = "fit-layer=1",
  .suit_image = suit_image,
  .set_placement = set_placement,
  .add_tools = dk_shape_editor_add_tools,
  .check = check,
  .commit = commit,
  .restore = dk_placed_paths_restore,
};
