#include "jobs/dk-filter-job.h"
#include "jobs/dk-placement.h"
#include "jobs/dk-torn-look.h"

typedef enum
{
  RIPPLES_NOISE,
  RIPPLES_LAYER,
} Ripples;

typedef struct
{
  DkTearFilterSettings filter;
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
#define IF_ANIMATED .when = { { "frames", DK_WHEN_SET } }

static const DkChoice ripples[] = {
  { "noise", N_ ("Noise") },
  { "layer", N_ ("A layer") },
  { 0 },
};

static const DkOption rows[] = {
  { "ripples", N_ ("Ripples from"), N_ ("What shapes a break line or a paper edge"), N_ ("Area"),
    FIELD (ripples), DK_ROW_CHOICE (ripples) },
  { "ripple-layer", N_ ("Layer"),
    N_ ("The edge lies further out where this is lighter. It repeats from the image’s corner"),
    N_ ("Area"), .kind = DK_OPTION_LAYER,
    .when = { { "ripples", DK_WHEN_VALUE (RIPPLES_LAYER) } } },
  { DK_GROW_CANVAS_OPTION (TRUE), .group = N_ ("Area"), FIELD (grow_canvas) },
  { "frames", N_ ("Frames"),
    N_ ("Two or more make new layers, in which a torn viewport travels over the picture"), MOTION,
    FIELD (frames), DK_ROW_INT (0, 0, DK_MAX_FRAMES), .usual = { 0, 60 } },
  { "viewport-size", N_ ("Viewport size"),
    N_ ("The viewport’s width and height, as a share of the layer’s"), MOTION,
    FIELD (viewport_size), DK_ROW_PERCENT (60, 1, 100), IF_ANIMATED },
  { "travel-x", N_ ("Travel across"), N_ ("How much of the room beside it the viewport crosses"),
    MOTION, FIELD (travel_x), DK_ROW_PERCENT (100, -100, 100), IF_ANIMATED },
  { "travel-y", N_ ("Travel down"),
    N_ ("How much of the room above and below it the viewport crosses"), MOTION, FIELD (travel_y),
    DK_ROW_PERCENT (0, -100, 100), IF_ANIMATED },
  { "travel-zoom", N_ ("Zoom by"),
    N_ ("How much larger the picture is in the last frame than in the first"), MOTION,
    FIELD (travel_zoom), DK_ROW_DOUBLE (1, 0.125, 8), IF_ANIMATED },
};

static const DkOption piece_rows[] = {
  { "cut-to-selection", N_ ("Put the piece on a layer of its own"),
    N_ ("Copies the selected part to a new layer, and tears that along its alpha. The filter then "
        "follows cropping, flipping and rotating too"),
    N_ ("Area"), DK_ROW_BOOLEAN (FALSE), .offset = offsetof (DkJobCall, cut_to_selection) },
};

static DK_DEFINE_TABLE (get_options, rows)
static DK_DEFINE_TABLE (get_piece_options, piece_rows)

static int
count_frames (const DkJobCall *call)
{
  return MAX (1, ((const Settings *) dk_job_call_get_settings (call))->frames);
}

/* The zoom never goes below 1, so that the viewport stays on the layer. */
static DkTearViewport
place_viewport (const Settings *settings, DkRect bounds, int frame)
{
  double time = (double) frame / (settings->frames - 1);
  DkPoint room = dk_point_times ((DkPoint) { bounds.width, bounds.height },
                                 (100 - settings->viewport_size) / 200);
  DkPoint shift = { room.x * settings->travel_x / 50 * (time - 0.5),
                    room.y * settings->travel_y / 50 * (time - 0.5) };
  DkBox box = dk_box_from_rect (bounds);

  box = (DkBox) { box.left + room.x + shift.x, box.top + room.y + shift.y,
                  box.right - room.x + shift.x, box.bottom - room.y + shift.y };
  return (DkTearViewport) { box, shift,
                            pow (settings->travel_zoom, time) / fmin (1, settings->travel_zoom) };
}

typedef struct
{
  bool is_open; /* the latest subpath, so far */
  bool found;
} OpenSearch;

static void
find_open_end (DkVerb verb, const DkPoint *points, gpointer data)
{
  OpenSearch *search = data;

  search->found |= verb == DK_VERB_MOVE && search->is_open;
  search->is_open = verb == DK_VERB_LINE || verb == DK_VERB_CUBIC;
}

static char *
warn_of_open_path (const DkJobCall *call)
{
  OpenSearch search = { 0 };

  for (guint i = 0; call->paths != NULL && i < call->paths->len; i++)
    dk_path_foreach (call->paths->pdata[i], find_open_end, &search);
  return search.found || search.is_open ? g_strdup (_ ("The path is open, and Tear keeps only what "
                                                       "it encloses. To tear the picture in two "
                                                       "along it, use Filters > Deckle > Rip."))
                                        : NULL;
}

static bool
prepare (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         DkJobResult *result,
         GError **error)
{
  const Settings *settings = dk_job_call_get_settings (call);
  DkTearFilterSettings filter = settings->filter;
  DkTearViewport window;

  if (call->output == DK_OUTPUT_FILTER && call->texture != NULL)
    return dk_refuse (error, _ ("A filter cannot read a second layer. Set the output to the "
                                "selected layer or a new one."));

  filter.tear.ripple = call->texture;
  if (call->cuts_piece)
    filter.region = DK_TEAR_ALPHA;
  if (dk_job_call_count_frames (call) > 1)
    {
      window = place_viewport (settings, result->source->bounds, request->frame);
      filter.tear.viewport = &window;
      result->source_zoom = window.zoom;
      result->zoom_center = dk_box_get_middle (window.box);
    }

  if (dk_job_call_gives_edge (call))
    {
      filter.tear.shadow = FALSE;
      filter.tear.line_color.alpha = 1;
    }
  result->has_soft_edge = true;
  result->warning = warn_of_open_path (call);
  if (!dk_filter_job_prepare (&filter, call, context, request, result, error))
    {
      if (result->warning != NULL)
        g_prefix_error (error, "%s ", result->warning);
      return false;
    }

  if (settings->grow_canvas && !dk_job_call_gives_edge (call)
      && dk_job_call_count_frames (call) == 1)
    dk_filter_job_grow_canvas (result, context, request);
  return true;
}

static void
complete_values (DkJobCall *call, const DkImageContext *context)
{
  dk_torn_look_complete (&((Settings *) dk_job_call_edit_settings (call))->filter.tear, context);
}

/* Someone who has selected an area most likely wants to tear it out. */
static void
set_initial_values (GObject *config, const DkImageContext *context)
{
  int region = gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "region");

  dk_torn_look_set_initial_values (config, context);
  if (region == (context->selection.buffer != NULL ? DK_TEAR_BOUNDS : DK_TEAR_SELECTION))
    g_object_set (config, "region", region == DK_TEAR_BOUNDS ? "selection" : "bounds", NULL);
}

/* The switches for the sides are in a table that knows nothing of the region. */
static bool
option_is_unused (const DkJobCall *call, const DkOption *option)
{
  const Settings *settings = dk_job_call_get_settings (call);

  if (option == piece_rows)
    return call->output != DK_OUTPUT_FILTER || call->updates
           || settings->filter.region != DK_TEAR_SELECTION
           || settings->filter.tear.keep != DK_KEEP_INSIDE;
  if (call->updates && g_strcmp0 (option->group, "Animation") == 0)
    return true;
  return settings->filter.region != DK_TEAR_BOUNDS && option->kind == DK_OPTION_BOOLEAN
         && dk_options_find (dk_tear_get_side_options (), option->name) != NULL;
}

const DkJob dk_tear_job = {
  .procedure = "plug-in-deckle-tear",
  .title = N_ ("Tear"),
  .menu_label = N_ ("_Tear…"),
  .blurb = N_ ("Give a layer a torn edge"),
  .help = N_ ("Tears the edge of a layer, as a break line or as paper. The tear is tied to the "
              "canvas and to the seed, so the same call gives the same edge."),
  .sections = { DK_SECTION (dk_tear_get_options, Settings, filter.tear),
                DK_SECTION (dk_tear_filter_get_options, Settings, filter),
                DK_SECTION (dk_tear_get_side_options, Settings, filter.tear),
                { get_options, offsetof (DkJobCall, settings) },
                DK_OUTPUT_SECTION,
                DK_RENDER_SECTION,
                DK_PLACEMENT_SECTION (dk_placement_get_altering_options),
                DK_PLACEMENT_SECTION (get_piece_options) },
  .settings_size = sizeof (Settings),
  .alters_layer = true,
  .filter = &dk_tear_filter,
  .edge_outputs = DK_ALL_EDGE_OUTPUTS,
  .first_values = "cut-to-selection=1",
  .pages = { { "Edge", "preset-menu region path top+right+bottom+left style paper-kind depth pitch "
                       "seed line-width line-color shadow" },
             DK_TORN_LOOK_PAGE,
             { "Area", "keep cut-to-selection grow-canvas" },
             DK_TORN_METHOD_PAGE (" ripples ripple-layer") },
  .prepare = prepare,
  .complete_values = complete_values,
  .set_initial_values = set_initial_values,
  .count_frames = count_frames,
  .option_is_unused = option_is_unused,
};
