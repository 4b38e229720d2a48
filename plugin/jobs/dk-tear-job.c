#include "jobs/dk-recipe-job.h"

#include "tear/dk-tear-options.h"

typedef enum
{
  RIPPLES_NOISE,
  RIPPLES_LAYER,
} Ripples;

typedef struct
{
  DkTearRecipe recipe;
  Ripples ripples;
  gboolean grow_canvas;
  int frames;
  double viewport_size;
  double travel_x;
  double travel_y;
  double travel_zoom;
} Settings;

#define FIELD(member) .offset = offsetof (Settings, member)
#define MOTION .group = N_ ("Animation")
#define IF_ANIMATED .when = { { "frames", DK_SET } }

static const DkChoice ripples[] = {
  { "noise", N_ ("Noise") },
  { "layer", N_ ("A layer") },
  { 0 },
};

static const DkOptionSpec rows[] = {
  { "ripples", N_ ("Ripples from"), N_ ("What shapes a break line or a paper edge"), N_ ("Area"),
    FIELD (ripples), DK_CHOICE (ripples) },
  { "ripple-layer", N_ ("Layer"),
    N_ ("The edge lies further out where this is lighter. It repeats from the image’s corner"),
    N_ ("Area"), .kind = DK_OPTION_LAYER, .when = { { "ripples", DK_ONE (RIPPLES_LAYER) } } },
  { DK_GROW_CANVAS_OPTION (TRUE), .group = N_ ("Area"), FIELD (grow_canvas) },
  { "frames", N_ ("Frames"),
    N_ ("Two or more make new layers, in which a torn viewport travels over the picture"), MOTION,
    FIELD (frames), DK_INT (0, 0, DK_MAX_FRAMES), .usual = { 0, 60 } },
  { "viewport-size", N_ ("Viewport size"), N_ ("Of the layer’s"), MOTION, FIELD (viewport_size),
    DK_PERCENT (60, 1, 100), IF_ANIMATED },
  { "travel-x", N_ ("Travel across"), N_ ("How much of the room beside it the viewport crosses"),
    MOTION, FIELD (travel_x), DK_PERCENT (100, -100, 100), IF_ANIMATED },
  { "travel-y", N_ ("Travel down"),
    N_ ("How much of the room above and below it the viewport crosses"), MOTION, FIELD (travel_y),
    DK_PERCENT (0, -100, 100), IF_ANIMATED },
  { "travel-zoom", N_ ("Zoom by"),
    N_ ("How much larger the picture is in the last frame than in the first"), MOTION,
    FIELD (travel_zoom), DK_DOUBLE (1, 0.125, 8), IF_ANIMATED },
};

static const DkOptionTable options = DK_OPTION_TABLE (rows);

static int
count_frames (const DkOrder *order)
{
  return MAX (1, ((const Settings *) dk_order_get_settings (order))->frames);
}

/* The zoom never goes below 1, so that the viewport stays on the layer. */
static DkTearWindow
place_window (const Settings *settings, DkRect bounds, int frame)
{
  double time = (double) frame / (settings->frames - 1);
  DkPoint room = dk_point_scale ((DkPoint) { bounds.width, bounds.height },
                                 (100 - settings->viewport_size) / 200);
  DkPoint shift = { room.x * settings->travel_x / 50 * (time - 0.5),
                    room.y * settings->travel_y / 50 * (time - 0.5) };
  DkBox box = dk_box_from_rect (bounds);

  box = (DkBox) { box.left + room.x + shift.x, box.top + room.y + shift.y,
                  box.right - room.x + shift.x, box.bottom - room.y + shift.y };
  return (DkTearWindow) { box, shift,
                          pow (settings->travel_zoom, time) / dk_min (1, settings->travel_zoom) };
}

static bool
prepare (const DkOrder *order,
         DkStage *stage,
         const DkShot *shot,
         DkArtwork *artwork,
         GError **error)
{
  const Settings *settings = dk_order_get_settings (order);
  DkTearRecipe recipe = settings->recipe;
  DkTearWindow window;

  if (order->output == DK_OUTPUT_FILTER && order->texture != NULL)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("A filter cannot read a second layer. Set the output to the selected layer "
                       "or a new one."));

  recipe.tear.ripple = order->texture;
  if (settings->frames > 1)
    {
      window = place_window (settings, stage->pixels.bounds, shot->frame);
      recipe.window = &window;
      artwork->lens_zoom = window.zoom;
      artwork->lens_center = dk_box_center (window.box);
    }

  artwork->used_selection = recipe.region == DK_TEAR_SELECTION;
  if (recipe.region == DK_TEAR_SELECTION || recipe.region == DK_TEAR_PATH)
    {
      artwork->region = artwork->used_selection
                          ? dk_stage_get_selection_region (stage, error)
                          : dk_stage_get_path_region (stage, order->paths, error);
      if (artwork->region == NULL)
        return false;
    }
  if (!dk_artwork_follow_recipe (artwork, &recipe, order, stage, shot, error))
    return false;

  if (settings->grow_canvas && settings->frames < 2)
    dk_artwork_grow_canvas (artwork, stage, shot);
  return true;
}

/* Someone who has selected an area most likely wants to tear it out. */
static void
greet (GObject *config, const DkStage *stage)
{
  int region = gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "region");

  if (region == (stage->selection.buffer != NULL ? DK_TEAR_BOUNDS : DK_TEAR_SELECTION))
    g_object_set (config, "region", region == DK_TEAR_BOUNDS ? "selection" : "bounds", NULL);
}

/* The switches for the sides are in a table that knows nothing of the region. */
static bool
vetoes (const DkOrder *order, const DkOptionSpec *option)
{
  const Settings *settings = dk_order_get_settings (order);

  return settings->recipe.region != DK_TEAR_BOUNDS && option->kind == DK_OPTION_BOOLEAN
         && dk_options_find (&dk_tear_side_options, option->name) != NULL;
}

const DkJob dk_tear_job = {
  .procedure = "plug-in-deckle-tear",
  .title = N_ ("Tear"),
  .menu_label = N_ ("_Tear…"),
  .blurb = N_ ("Give a layer a torn edge"),
  .help = N_ ("Tears the edge of a layer, as a break line or as paper. The tear is tied to the "
              "canvas and to the seed, so the same call gives the same edge."),
  .sections = { DK_SECTION (dk_tear_options, Settings, recipe.tear),
                DK_SECTION (dk_tear_region_options, Settings, recipe),
                DK_SECTION (dk_tear_side_options, Settings, recipe.tear),
                { &options, offsetof (DkOrder, settings) },
                DK_COMMON_SECTIONS (dk_filter_output_options) },
  .settings_size = sizeof (Settings),
  .alters_layer = true,
  .recipe = &dk_tear_recipe,
  .prepare = prepare,
  .greet = greet,
  .count_frames = count_frames,
  .vetoes = vetoes,
};
