#include "jobs/svg/dk-svg-engine.h"

#include "jobs/svg/dk-color-swaps.h"
#include "options/dk-arguments.h"
#include "render/dk-job-run.h"
#include "render/dk-measurements.h"
#include "render/dk-shared-rows.h"

typedef enum
{
  FIT_NONE,
  FIT_SELECTION,
  FIT_IMAGE,
} Fit;

typedef struct
{
  Fit fit;
  double resolution;
  gboolean split_layers;
  GArray *colors; /* of DkColorSwap */
} Settings;

/* GIMP's own limit, in pixels per inch. */
#define MOST_RESOLUTION 1048576

#define FIELD(member) .offset = DK_SETTING (member)

static const DkChoice fits[] = {
  { "none", N_ ("Its own box") },
  { "selection", N_ ("The selection") },
  { "image", N_ ("The image") },
  { 0 },
};

static const DkOption rows[] = {
  { "file", N_ ("File"), N_ ("An SVG or SVGZ file"), .kind = DK_OPTION_FILE },
  { "fit", N_ ("Fit into"),
    N_ ("Centers the document there, as large as its proportions allow, whatever its size and "
        "place"),
    FIELD (fit), DK_ROW_CHOICE (fits) },
  { "page-resolution", N_ ("Print resolution"),
    N_ ("Gives a size in pixels to a page that is measured in inches or millimeters; 0 takes the "
        "image’s"),
    FIELD (resolution), DK_ROW_DOUBLE (0, 0, MOST_RESOLUTION), .unit = DK_UNIT_PIXELS_PER_INCH },
  { "split-layers", N_ ("Split into layers"),
    N_ ("Makes a named layer of each top-level group or Inkscape layer"), FIELD (split_layers),
    DK_ROW_BOOLEAN (FALSE) },
  { "colors", N_ ("Colors"), N_ ("The drawing’s colors that are replaced, each as #old=#new"),
    FIELD (colors), DK_ROW_PARSED (dk_color_swaps_syntax, ""), .example = "#000000=#c03020" },
  DK_LINK_FOLDER_ROW,
  DK_DRAWING_ROWS (0),
};

static DK_DEFINE_TABLE (get_options, rows)

static DkPoint
choose_size (const DkPlacementSettings *settings, DkPoint own)
{
  if (settings->width > 0)
    return (DkPoint) { settings->width,
                       settings->height > 0 ? settings->height : settings->width * own.y / own.x };

  return settings->height > 0 ? (DkPoint) { settings->height * own.x / own.y, settings->height }
                              : own;
}

/* A fitted document starts on a whole pixel, so that its straight edges can be sharp. */
static DkBox
choose_box (const DkJobCall *call, const DkSnapshot *snapshot, DkPoint own)
{
  const Settings *settings = dk_job_call_get_settings (call);
  DkRect room = settings->fit == FIT_SELECTION ? snapshot->selection_bounds : snapshot->canvas;
  DkPoint corner = { call->placement.x, call->placement.y };
  DkPoint size = choose_size (&call->placement, own);

  if (settings->fit != FIT_NONE)
    {
      size = (DkPoint) { fmin (room.width, room.height * own.x / own.y),
                         fmin (room.height, room.width * own.y / own.x) };
      corner = (DkPoint) { room.x + floor ((room.width - size.x) / 2),
                           room.y + floor ((room.height - size.y) / 2) };
    }
  return (DkBox) { corner.x, corner.y, corner.x + size.x, corner.y + size.y };
}

static char *
join_warnings (const char *const *warnings, const char *own)
{
  enum
  {
    MOST_SHOWN = 6
  };

  g_autoptr (GPtrArray) lines = g_ptr_array_new ();

  if (own != NULL)
    g_ptr_array_add (lines, (char *) own);
  for (int i = 0; warnings[i] != NULL && i <= MOST_SHOWN; i++)
    g_ptr_array_add (lines, (char *) (i < MOST_SHOWN ? warnings[i] : "…"));
  g_ptr_array_add (lines, NULL);
  return lines->len > 1 ? g_strjoinv ("\n", (char **) lines->pdata) : NULL;
}

typedef struct
{
  DkFileKey file;
  char *colors;
  DkSvg *svg;

  /* Of that document. */
  int part;
  DkPoint size;
  DkScene *scene;
} Cache;

static void
forget_document (Cache *cache)
{
  g_clear_pointer (&cache->scene, dk_scene_unref);
  g_clear_pointer (&cache->svg, dk_svg_free);
  g_clear_pointer (&cache->colors, g_free);
}

static void
clear_cache (void *cache)
{
  forget_document (cache);
  dk_file_key_clear (&((Cache *) cache)->file);
}

const GArray *
dk_svg_engine_get_swaps (const DkJobCall *call)
{
  return ((const Settings *) dk_job_call_get_settings (call))->colors;
}

static DkSvg *
load (const DkJobRun *run, GError **error)
{
  Cache *cache = dk_job_run_get_cache (run);
  const GArray *swaps = dk_svg_engine_get_swaps (run->call);
  g_autofree char *colors = swaps != NULL ? dk_color_swaps_to_text (swaps) : NULL;
  DkFileSource source = dk_job_call_get_file_source (run->call);

  if (!dk_file_key_renew (&cache->file, run->call) || cache->svg == NULL
      || g_strcmp0 (colors, cache->colors) != 0)
    {
      forget_document (cache);
      cache->colors = g_steal_pointer (&colors);
      cache->svg =
        dk_svg_open (&source, swaps != NULL ? (const void *) swaps->data : NULL,
                     swaps != NULL ? (int) swaps->len : 0, run->request.cancellable, error);
    }
  return cache->svg;
}

static GVariant *
make_bundle (const DkJobRun *run, GError **error)
{
  const DkSvg *svg = load (run, error);

  return svg != NULL ? dk_svg_to_bundle (svg, NULL, error) : NULL;
}

static void
measure (const DkJobRun *run, DkMeasurements *measurements)
{
  int count = 0;
  const guint32 *colors = dk_svg_get_colors (load (run, NULL), &count);

  measurements->colors =
    g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint32)), colors, (guint) count);
}

static const char *const *
list_outside_links (const DkJobRun *run)
{
  const DkSvg *svg = load (run, NULL);

  return svg != NULL ? dk_svg_get_outside_links (svg) : NULL;
}

static const char *
find_warning (const DkJobRun *run, DkRect bounds)
{
  const Settings *settings = dk_job_call_get_settings (run->call);
  const DkSnapshot *snapshot = run->snapshot;

  if (dk_snapshot_has_selection (snapshot)
      && !dk_rect_overlaps (bounds, snapshot->selection_bounds))
    return _ ("The drawing lies outside the selection, so nothing of it shows. Fit it into the "
              "selection, or select none.");
  if (dk_job_call_edits (run->call) && settings->split_layers && snapshot->edit.part == 0)
    return _ ("An earlier result stays one layer. To split the file, draw it anew.");
  return NULL;
}

/* Of the loaded document.  @part counts its layers from 1, and is 0 for all of it. */
static DkScene *
get_scene (const DkJobRun *run, int part, DkPoint size, GError **error)
{
  Cache *cache = dk_job_run_get_cache (run);
  GCancellable *cancellable = run->request.cancellable;

  if (cache->scene != NULL && cache->part == part && cache->size.x == size.x
      && cache->size.y == size.y)
    return cache->scene;
  g_clear_pointer (&cache->scene, dk_scene_unref);
  cache->part = part;
  cache->size = size;
  if (part == 0)
    cache->scene = dk_svg_to_scene (cache->svg, size, cancellable, error);
  else if (dk_svg_get_layer (cache->svg, part - 1) != NULL)
    cache->scene = dk_svg_layer_to_scene (cache->svg, part - 1, size, cancellable, error);
  else
    dk_refuse (error,
               _ ("The file no longer has a layer number %d. Turn “Split into layers” off to draw "
                  "all of it."),
               part);
  return cache->scene;
}

static int
count_parts (const DkJobRun *run)
{
  const Settings *settings = dk_job_call_get_settings (run->call);
  const DkSvg *svg = settings->split_layers ? load (run, NULL) : NULL;
  int count = 0;

  while (svg != NULL && dk_svg_get_layer (svg, count) != NULL)
    count++;
  return count;
}

/* The edited part is the nearest layer of its name, or else of its number.  Returns 0 if the name
 * has gone. */
static int
find_edited_part (const DkSvg *svg, const DkEdit *edit)
{
  int found = 0;

  if (edit->part_name == NULL)
    return edit->part;
  for (int part = 1; dk_svg_get_layer (svg, part - 1) != NULL; part++)
    if (g_strcmp0 (dk_svg_get_layer (svg, part - 1)->name, edit->part_name) == 0
        && (found == 0 || abs (part - edit->part) < abs (found - edit->part)))
      found = part;
  return found == 0 && edit->part_is_guessed ? edit->part : found;
}

static bool
prepare (DkJobRun *run, GError **error)
{
  const DkJobCall *call = run->call;
  const Settings *settings = dk_job_call_get_settings (call);
  DkJobResult *result = &run->result;
  const DkSvg *svg = load (run, error);
  const DkEdit *edit = &run->snapshot->edit;
  bool edits_part = dk_job_call_edits (call) && settings->split_layers && edit->part > 0;

  if (svg == NULL)
    return false;

  int part = edits_part ? find_edited_part (svg, edit) : run->request.part;

  if (edits_part && part == 0)
    return dk_refuse (
      error,
      _ ("The file no longer has a layer “%s”. Turn “Split into layers” off to draw all of it."),
      edit->part_name);

  double resolution = settings->resolution > 0 ? settings->resolution : run->snapshot->resolution;
  DkBox box = choose_box (call, run->snapshot, dk_svg_get_size_at (svg, resolution));
  DkScene *scene = get_scene (run, part, dk_box_size (box), error);

  result->placement = (DkPlacement) { DK_PLACEMENT_BOX, box, call->placement.angle };
  if (scene == NULL)
    return false;

  DkRect bounds = dk_rect_around (dk_placement_get_bounds (&result->placement));
  DkMatrix matrix = dk_matrix_multiply (dk_placement_get_matrix (&result->placement),
                                        dk_matrix_translation (box.left, box.top));
  const DkSvgLayer *layer = dk_svg_get_layer (svg, part - 1);
  g_autofree char *name = g_file_get_basename (call->file);

  result->space = babl_space ("sRGB");
  result->name =
    layer != NULL && layer->name != NULL ? g_strdup (layer->name) : g_filename_display_name (name);
  result->part = part;
  result->part_name = layer != NULL ? layer->name : NULL;
  result->file_bytes = dk_svg_get_file_size (svg) * MAX (count_parts (run), 1);
  result->hidden = layer != NULL && !layer->visible;
  result->blend = layer != NULL ? layer->blend : DK_BLEND_NORMAL;
  result->warning = join_warnings (dk_svg_get_warnings (svg), find_warning (run, bounds));
  return dk_job_run_set_scene (run, scene, matrix, bounds, error);
}

/* The result keeps its size, whatever becomes of the image's resolution. */
static void
resolve (DkJobCall *call, const DkSnapshot *snapshot)
{
  if (dk_arguments_is (call->arguments, "page-resolution", "0"))
    g_object_set (call->arguments, "page-resolution", snapshot->resolution, NULL);
}

/* A document has a size of its own, and so a place even where no size is given. */
static DkOptionUse
get_option_use (const DkJobCall *call, const char *name, DkOptionUse usual)
{
  if (g_str_equal (name, "split-layers") && !dk_job_call_fills_own_layer (call))
    return DK_OPTION_IRRELEVANT;
  return dk_name_is_among (name, "x y") ? DK_OPTION_IN_USE : usual;
}

static const DkSection sections[] = {
  { get_options, 0 },
  DK_RENDER_SECTION,
  { 0 },
};

const DkJobEngine dk_svg_engine = {
  .sections = sections,
  .settings_size = sizeof (Settings),
  .prepare = prepare,
  .cache_size = sizeof (Cache),
  .clear_cache = clear_cache,
  .get_option_use = get_option_use,
  .resolve = resolve,
  .finds_fonts = true,
  .count_parts = count_parts,
  .measure = measure,
  .list_outside_links = list_outside_links,
  .make_bundle = make_bundle,
};
