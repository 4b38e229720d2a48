/* Lettering's entry in the menu, and its dialog. */
#include "dialog/dk-editor.h"
#include "image/dk-items.h"
#include "jobs/common/dk-placed-paths.h"
#include "jobs/lettering/dk-curve-tool.h"
#include "jobs/lettering/dk-lettering-engine.h"
#include "options/dk-arguments.h"
#include "output/text/dk-words.h"
#include "render/dk-shared-rows.h"

/* The baseline's radius, as a share of the round shape's that it starts on. */
#define BASELINE_SHARE 0.68

/* A layer is taken as round if its content is no further from square than this. */
#define MOST_ELONGATION 1.1

static void
set_placement (GObject *config, const DkPlacement *placement)
{
  DkPoint center = dk_box_center (placement->box);
  double radius = fmax ((dk_box_size (placement->box).x + dk_box_size (placement->box).y) / 4, 1);

  if (dk_arguments_is (config, "layout", "circle"))
    {
      g_object_set (config, "center-x", center.x, "center-y", center.y, "radius", radius, "offset",
                    radius * placement->angle * G_PI / 180, NULL);
      return;
    }
  dk_drawing_set_placement (config, placement);
  if (!dk_arguments_is (config, "layout", "shape") || dk_arguments_is (config, "shape", "path"))
    g_object_set (config, "place-path", TRUE, NULL);
}

/* The second of two lines goes along the bottom of a circle. */
static void
take_words (GObject *config, GimpLayer *layer, const char *words)
{
  g_auto (GStrv) lines = g_strsplit (words, "\n", 3);
  bool splits = dk_arguments_is (config, "layout", "circle") && g_strv_length (lines) == 2;

  g_object_set (config, "text", splits ? lines[0] : words, "text-2", splits ? lines[1] : "", NULL);
  if (!dk_item_is_text (GIMP_ITEM (layer)))
    return;

  g_autoptr (DkGeglColor) color = gimp_text_layer_get_color (GIMP_TEXT_LAYER (layer));

  g_object_set (config, "font", gimp_text_layer_get_font (GIMP_TEXT_LAYER (layer)), "fill", TRUE,
                "fill-type", "color", "fill-color", color, "text-bold", FALSE, NULL);
}

static void
start_on_round_shape (GObject *config, const DkSnapshot *snapshot)
{
  const DkSource *pixels = &snapshot->pixels;
  DkRect corner = { pixels->bounds.x, pixels->bounds.y, 1, 1 };

  if (pixels->buffer == NULL || !dk_rect_is_empty (dk_source_find_content (pixels, corner)))
    return;

  DkBox box = dk_box_from_rect (dk_source_get_content (pixels));
  double longer = fmax (dk_box_size (box).x, dk_box_size (box).y);
  double shorter = fmin (dk_box_size (box).x, dk_box_size (box).y);

  if (shorter > 0 && longer <= MOST_ELONGATION * shorter)
    g_object_set (config, "center-x", dk_box_center (box).x, "center-y", dk_box_center (box).y,
                  "radius", round (BASELINE_SHARE * shorter / 2), NULL);
}

static void
suit_image (GObject *config, const DkImageContext *context)
{
  g_autofree char *words = context->layer != NULL ? dk_words_read (context->layer, 0) : NULL;
  g_autofree GimpPath **paths = gimp_image_get_paths (context->image);

  dk_drawing_forget_placement (config);
  g_object_set (config, "text", _ ("Your words"), "text-2", "", "text-size", 0.0, "center-x", 0.0,
                "center-y", 0.0, "radius", 0.0, "offset", 0.0, "baseline-shift", 0.0, "points", "",
                "place-path", FALSE, NULL);
  if (words != NULL)
    take_words (config, context->layer, words);
  else if (!dk_snapshot_has_selection (&context->snapshot))
    start_on_round_shape (config, &context->snapshot);

  /* With no path to follow, the dialog would open on an error. */
  if (paths[0] == NULL && dk_arguments_is (config, "shape", "path"))
    g_object_set (config, "shape", "heart", NULL);
  if (paths[0] == NULL && dk_arguments_is (config, "layout", "between"))
    g_object_set (config, "layout", "circle", NULL);
}

/* With no path in the image, text starts on a wave.  A path that is chosen takes the place of a
 * drawn curve. */
static void
suit_curve (DkEditor *editor)
{
  g_autoptr (GimpPath) chosen = NULL;
  bool has_points = !dk_arguments_is (editor->config, "points", "");

  g_object_get (editor->config, "path", &chosen, NULL);
  if (chosen != NULL && has_points)
    g_object_set (editor->config, "points", "", "place-path", FALSE, NULL);
  if (has_points || !dk_arguments_is (editor->config, "layout", "path"))
    return;

  g_autofree GimpPath **paths = gimp_image_get_paths (editor->context->image);
  DkBox box = dk_box_from_rect (editor->context->snapshot.selection_bounds);
  DkPoint wave[] = { { 0.1, 0.6 }, { 0.3, 0.47 }, { 0.5, 0.55 }, { 0.7, 0.63 }, { 0.9, 0.5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (wave); i++)
    wave[i] = dk_matrix_apply (dk_matrix_between_boxes ((DkBox) { 0, 0, 1, 1 }, box), wave[i]);

  g_autofree char *text = dk_point_list_to_text (&(DkPointList) { wave, G_N_ELEMENTS (wave) }, 1);

  if (paths[0] == NULL)
    g_object_set (editor->config, "points", text, "place-path", FALSE, NULL);
}

static void
add_tools (DkEditor *editor)
{
  dk_curve_tool_add (&editor->canvas->toolbox, dk_editor_add_handles (editor, DK_MOVE_BY_INSIDE));
  suit_curve (editor);
  dk_editor_watch_arguments (editor, G_CALLBACK (suit_curve), editor);
}

static void
complete_sample (GObject *arguments)
{
  if (dk_arguments_is (arguments, "shape", "arch"))
    g_object_set (arguments, "text", "Ink", NULL);
  else
    g_object_set (arguments, "text", "DECKLE", "text-2", "DECKLE", "text-bold", TRUE, "shape",
                  "heart", "radius", 29.0, "text-size", 19.0, NULL);
}

static const DkPage pages[] = {
  { N_ ("Lettering"), "layout presets text text-2|shape|path-2 font fill+fill-color path" },
  { N_ ("Text"),
    "text-size letter-spacing text-bold align offset baseline-shift flip bend-letters upright" },
  { N_ ("Paint"),
    "stroke-width+stroke-color long-shadow+long-shadow-color long-shadow-angle "
    "shadow " DK_SHADOW_CONTROLS
    " fill-type gradient|pattern|texture fill-angle hatch-spacing|texture-scale hatch-width" },
  { N_ ("Stroke"), "stroke-type cap join miter-limit dashes dash-offset taper taper-both wobble "
                   "roughness pitch seed" },
  { N_ ("Place"), "center-x center-y radius " DK_BOX_CONTROLS " place-path fit-layer" },
  { 0 },
};

const DkJob dk_lettering_job = {
  .procedure = "plug-in-deckle-lettering",
  .section = DK_MENU_DRAW,
  .title = N_ ("Lettering"),
  .menu_label = N_ ("_Lettering…"),
  .blurb = N_ ("Set text round a circle, along a path or in a shape"),
  .help = N_ ("Draws text from its outlines: round a circle, along a path, between two curves, or "
              "bent to fill a shape."),
  .engine = &dk_lettering_engine,
  .pages = pages,
  .pictured_choice = "layout",
  .sample = { "", 1, .complete = complete_sample,
              .path = "8 64 36 24 88 78 120 44|8 88 64 76 120 88",
              .preset_values = "layout=shape shape=arch x=12 y=12 width=98 height=66" },
  .first_values = "fit-layer=1",
  .suit_image = suit_image,
  .set_placement = set_placement,
  .add_tools = add_tools,
  .restore = dk_placed_paths_restore,
  .first_focus = "text",
};
