#include "jobs/tear/dk-tear-engine.h"

#include "jobs/common/dk-torn-look.h"
#include "jobs/tear/dk-tear-filter.h"
#include "render/dk-pose.h"
#include "render/dk-region-job.h"
#include "render/dk-shared-rows.h"

typedef enum
{
  RIPPLES_NOISE,
  RIPPLES_LAYER,
} Ripples;

typedef struct
{
  DkTearFilterSettings filter;
  Ripples ripples;
  gboolean cut_to_selection;
  int frames;
  double viewport_size;
  double travel_x;
  double travel_y;
  double travel_zoom;
} Settings;

#define FIELD(member) .offset = DK_SETTING (member)
#define IF_ANIMATED .when = { { "frames", DK_WHEN_SET } }

static const DkChoice ripples[] = {
  { "noise", N_ ("Noise") },
  { "layer", N_ ("A layer") },
  { 0 },
};

static const DkOption rows[] = {
  { "ripples", N_ ("Edge shaped by"), N_ ("What shapes a break line or a paper edge"),
    FIELD (ripples), DK_ROW_CHOICE (ripples) },
  { "ripple-layer", N_ ("Layer"),
    N_ ("The edge lies further out where this is lighter. It repeats from the image’s corner"),
    .kind = DK_OPTION_LAYER, .when = { { "ripples", DK_WHEN_VALUE (RIPPLES_LAYER) } } },
  { "frames", N_ ("Frames"),
    N_ ("Two or more make new layers, in which a torn viewport travels over the picture"),
    FIELD (frames), DK_ROW_INT (0, 0, DK_MAX_FRAMES), DK_SLIDER (0, 60) },
  { "viewport-size", N_ ("Viewport size"),
    N_ ("The viewport’s width and height, as a share of the layer’s"), FIELD (viewport_size),
    DK_ROW_PERCENT (60, 1, 100), IF_ANIMATED },
  { "travel-x", N_ ("Travel across"), N_ ("How much of the room beside it the viewport crosses"),
    FIELD (travel_x), DK_ROW_PERCENT (100, -100, 100), IF_ANIMATED },
  { "travel-y", N_ ("Travel down"),
    N_ ("How much of the room above and below it the viewport crosses"), FIELD (travel_y),
    DK_ROW_PERCENT (0, -100, 100), IF_ANIMATED },
  { "travel-zoom", N_ ("Zoom by"),
    N_ ("How much larger the picture is in the last frame than in the first"), FIELD (travel_zoom),
    DK_ROW_DOUBLE (1, 0.125, 8), IF_ANIMATED },
  { "cut-to-selection", N_ ("Put the piece on a layer of its own"),
    N_ ("Copies the selected part to a new layer, and tears that along its alpha. The filter then "
        "follows cropping, flipping and rotating too"),
    DK_ROW_BOOLEAN (FALSE), FIELD (cut_to_selection) },
  DK_POSE_ROWS,
  DK_CUTTING_LINE_ROW,
  DK_GROW_CANVAS_ROW (TRUE),
  DK_SOURCE_ROWS (DK_OUTPUT_BIT (FILTER) | DK_EDGE_OUTPUTS),
};

static DK_DEFINE_TABLE (get_options, rows)

static int
count_frames (const DkJobCall *call)
{
  return ((const Settings *) dk_job_call_get_settings (call))->frames;
}

/* The zoom never goes below 1, so that the viewport stays on the layer. */
static DkTearViewport
place_viewport (const Settings *settings, DkRect bounds, int frame_index)
{
  double time = (double) frame_index / (settings->frames - 1);
  DkPoint room = dk_point_scale ((DkPoint) { bounds.width, bounds.height },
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
prepare (DkJobRun *run, GError **error)
{
  const DkJobCall *call = run->call;
  DkJobResult *result = &run->result;
  const Settings *settings = dk_job_call_get_settings (call);
  DkTearFilterSettings filter = settings->filter;
  DkTearViewport window;

  if (dk_job_call_is_filter (call) && call->texture != NULL)
    return dk_refuse (error, _ ("A filter cannot read a second layer. Set the output to the "
                                "selected layer or a new one."));

  filter.tear.ripple = call->texture;
  if (call->destination == DK_TO_PIECE_FILTER)
    result->name = g_strdup (_ ("Torn piece"));
  if (dk_job_call_count_frames (call) > 1)
    {
      window = place_viewport (settings, result->input.source->bounds, run->request.frame_index);
      filter.tear.viewport = &window;
      result->source_zoom = window.zoom;
      result->zoom_center = dk_box_center (window.box);
    }

  if (dk_job_call_gives_edge (call))
    {
      filter.tear.shadow = FALSE;
      filter.tear.line_color.alpha = 1;
    }
  dk_pose_keep_shadow (call, &filter.tear.shadow_style);
  result->has_soft_edge = true;
  result->warning = warn_of_open_path (call);
  if (dk_region_job_prepare (run, &filter, NULL, error))
    return dk_pose_apply (run, error);
  if (result->warning != NULL)
    g_prefix_error (error, "%s ", result->warning);
  return false;
}

static bool
can_cut_piece (const DkJobCall *call)
{
  const Settings *settings = dk_job_call_get_settings (call);

  return call->destination == DK_TO_PIECE_FILTER
         || (call->destination == DK_TO_NEW_FILTER && settings->filter.region == DK_TEAR_SELECTION
             && settings->filter.tear.keep == DK_KEEP_INSIDE);
}

/* The filter on a piece of its own follows that piece's alpha. */
static void
resolve (DkJobCall *call, const DkSnapshot *snapshot)
{
  const Settings *settings = dk_job_call_get_settings (call);

  dk_torn_look_resolve (call, snapshot);
  if (settings->cut_to_selection && can_cut_piece (call))
    {
      call->destination = DK_TO_PIECE_FILTER;
      g_object_set (call->arguments, "region", "alpha", NULL);
    }
}

static DkOptionUse
get_option_use (const DkJobCall *call, const char *name, DkOptionUse usual)
{
  const Settings *settings = dk_job_call_get_settings (call);

  if (g_str_equal (name, "cut-to-selection") && !can_cut_piece (call))
    return DK_OPTION_IRRELEVANT;
  if (dk_name_is_among (name, DK_TEAR_ANIMATION_OPTIONS) && dk_job_call_edits (call))
    return DK_OPTION_IRRELEVANT;
  if (dk_name_is_among (name, "top right bottom left") && settings->filter.region != DK_TEAR_BOUNDS)
    return DK_OPTION_IRRELEVANT;
  return dk_pose_get_option_use (call, name, usual);
}

static const DkSection sections[] = {
  { get_options, 0 },
  { dk_tear_get_options, DK_SETTING (filter.tear) },
  { dk_tear_filter_get_options, DK_SETTING (filter) },
  { dk_tear_get_side_options, DK_SETTING (filter.tear) },
  DK_RENDER_SECTION,
  { 0 },
};

const DkJobEngine dk_tear_engine = {
  .sections = sections,
  .settings_size = sizeof (Settings),
  .source_use = DK_SOURCE_IN_PLACE,
  .prepare = prepare,
  .filter = &dk_tear_filter,
  .can_pose = true,
  .get_option_use = get_option_use,
  .resolve = resolve,
  .count_frames = count_frames,
};
