#include "jobs/dk-placement.h"

typedef enum
{
  FIT_NONE,
  FIT_SELECTION,
  FIT_IMAGE,
} Fit;

typedef struct
{
  double width;
  double height;
  double x;
  double y;
  Fit fit;
  gboolean split_layers;
} Settings;

#define FIELD(member) .offset = offsetof (Settings, member), .group = N_ ("Document")

static const DkChoice fits[] = {
  { "none", N_ ("Nothing") },
  { "selection", N_ ("The selection") },
  { "image", N_ ("The image") },
  { 0 },
};

static const DkOption rows[] = {
  { "file", N_ ("File"), N_ ("An SVG or SVGZ file"), .group = N_ ("Document"),
    .kind = DK_OPTION_FILE },
  { "width", N_ ("Width"),
    N_ ("0 takes the document’s own, or keeps its proportions if a height is given"), FIELD (width),
    DK_ROW_PIXELS (0, 0, DK_MAX_CANVAS), .usual = { 0, 4000 } },
  { "height", N_ ("Height"),
    N_ ("0 takes the document’s own, or keeps its proportions if a width is given"), FIELD (height),
    DK_ROW_PIXELS (0, 0, DK_MAX_CANVAS), .usual = { 0, 4000 } },
  { "x", N_ ("Left"), N_ ("Where the document starts in the image"), FIELD (x),
    DK_ROW_PIXELS (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), .usual = { -1000, 1000 } },
  { "y", N_ ("Top"), N_ ("Where the document starts in the image"), FIELD (y),
    DK_ROW_PIXELS (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), .usual = { -1000, 1000 } },
  { "fit", N_ ("Fit into"),
    N_ ("Centers the document there, as large as its proportions allow, whatever its size and "
        "place"),
    FIELD (fit), DK_ROW_CHOICE (fits) },
  { "split-layers", N_ ("Split into layers"),
    N_ ("Makes a named layer of each top-level group or Inkscape layer"), FIELD (split_layers),
    DK_ROW_BOOLEAN (FALSE) },
  { DK_LINK_FOLDER_OPTION, .group = N_ ("Document") },
};

static DK_DEFINE_TABLE (get_options, rows)

static DkPoint
choose_size (const Settings *settings, DkPoint own)
{
  if (settings->width > 0)
    return (DkPoint) { settings->width,
                       settings->height > 0 ? settings->height : settings->width * own.y / own.x };

  return settings->height > 0 ? (DkPoint) { settings->height * own.x / own.y, settings->height }
                              : own;
}

/* A fitted document starts on a whole pixel, so that its straight edges can be sharp. */
static DkBox
choose_box (const Settings *settings, const DkImageContext *context, DkPoint own)
{
  DkRect room = settings->fit == FIT_SELECTION ? context->frame : context->canvas;
  DkPoint corner = { settings->x, settings->y };
  DkPoint size = choose_size (settings, own);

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

static DkSvg *
load (const DkJobCall *call, DkImageContext *context, GCancellable *cancellable, GError **error)
{
  g_autofree char *key = dk_job_call_identify_file (call);
  DkSvg *svg = dk_memo_find (&context->input, key);

  if (svg != NULL)
    return svg;
  svg = dk_svg_load_with_links (call->file, call->link_folder, cancellable, error);
  return dk_memo_keep (&context->input, key, svg, (GDestroyNotify) dk_svg_free);
}

static const char *const *
list_outside_links (const DkJobCall *call, DkImageContext *context)
{
  const DkSvg *svg = load (call, context, NULL, NULL);

  return svg != NULL ? dk_svg_get_outside_links (svg) : NULL;
}

static const char *
find_warning (const DkJobCall *call, const DkImageContext *context, DkRect bounds)
{
  const Settings *settings = dk_job_call_get_settings (call);

  if (context->selection.buffer != NULL && !dk_rect_overlaps (bounds, context->frame))
    return _ ("The drawing lies outside the selection, so nothing of it shows. Fit it into the "
              "selection, or select none.");
  if (call->updates && settings->split_layers && context->edited_part == 0)
    return _ ("An earlier result stays one layer. To split the file, draw it anew.");
  return NULL;
}

/* @part counts the document's layers from 1, and is 0 for all of it. */
static DkScene *
make_scene (const DkJobCall *call,
            DkImageContext *context,
            int part,
            DkPoint size,
            GCancellable *cancellable,
            GError **error)
{
  DkSvg *svg = load (call, context, cancellable, error);
  g_autofree char *key = g_strdup_printf ("%s %d %a %a", context->input.key, part, size.x, size.y);
  DkScene *scene = dk_memo_find (&context->derived, key);

  if (scene != NULL)
    return scene;
  if (part > 0 && dk_svg_get_layer (svg, part - 1) == NULL)
    {
      dk_refuse (error,
                 _ ("The file no longer has a layer number %d. Turn “Split into layers” off to "
                    "draw all of it."),
                 part);
      return NULL;
    }
  scene = part > 0 ? dk_svg_layer_to_scene (svg, part - 1, size, cancellable, error)
                   : dk_svg_to_scene (svg, size, cancellable, error);
  return dk_memo_keep (&context->derived, key, scene, (GDestroyNotify) dk_scene_unref);
}

static bool
prepare (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         DkJobResult *result,
         GError **error)
{
  const Settings *settings = dk_job_call_get_settings (call);
  const DkSvg *svg = load (call, context, request->cancellable, error);
  int part = call->updates && settings->split_layers ? context->edited_part : request->part;

  if (svg == NULL)
    return false;

  DkBox box = choose_box (settings, context, dk_svg_get_size (svg));
  DkScene *scene =
    make_scene (call, context, part, dk_box_get_size (box), request->cancellable, error);

  result->frame = (DkFrame) { DK_FRAME_BOX, box, call->frame_angle };
  if (scene == NULL)
    return false;

  DkRect bounds = dk_rect_around (dk_frame_get_bounds (&result->frame));
  DkMatrix matrix = dk_matrix_multiply (dk_frame_get_matrix (&result->frame),
                                        dk_matrix_translation (box.left, box.top));
  const DkSvgLayer *layer = dk_svg_get_layer (svg, part - 1);
  g_autofree char *path = g_file_get_parse_name (call->file);

  result->space = babl_space ("sRGB");
  result->name =
    layer != NULL && layer->name != NULL ? g_strdup (layer->name) : g_path_get_basename (path);
  result->hidden = layer != NULL && !layer->visible;
  result->blend = layer != NULL ? layer->blend : DK_BLEND_NORMAL;
  result->warning = join_warnings (dk_svg_get_warnings (svg), find_warning (call, context, bounds));
  return dk_job_result_set_scene (result, scene, matrix, bounds, call, request, error);
}

static int
count_parts (const DkJobCall *call, DkImageContext *context, const DkRenderRequest *request)
{
  const Settings *settings = dk_job_call_get_settings (call);
  const DkSvg *svg =
    settings->split_layers ? load (call, context, request->cancellable, NULL) : NULL;
  int count = 0;

  while (svg != NULL && dk_svg_get_layer (svg, count) != NULL)
    count++;
  return count;
}

/* Another file stays where the last one was placed, but with proportions of its own.  If the size
 * has changed along with the file, as on Undo, the two belong together. */
static void
reconcile_size (GObject *config)
{
  g_autoptr (GFile) file = NULL;
  DkPoint size;

  g_object_get (config, "file", &file, "width", &size.x, "height", &size.y, NULL);

  GFile *last_file = g_object_get_data (config, "last-file");
  const DkPoint *last_size = g_object_get_data (config, "last-size");
  bool is_stale = file != NULL && last_file != NULL && !g_file_equal (file, last_file)
                  && size.x == last_size->x && size.y == last_size->y;

  if (file != NULL)
    g_object_set_data_full (config, "last-file", g_object_ref (file), g_object_unref);
  g_object_set_data_full (config, "last-size", g_memdup2 (&size, sizeof size), g_free);
  if (is_stale && size.x > 0)
    g_object_set (config, "height", 0.0, NULL);
}

/* Choosing a box to fit clears the size and place, and typing one of those ends the fit. */
static void
reconcile_fit (GObject *config)
{
  static const char *const names[] = { "x", "y", "width", "height" };
  g_autofree char *fit = NULL;
  bool placed = false;

  g_object_get (config, "fit", &fit, NULL);

  bool chosen = g_strcmp0 (fit, g_object_get_data (config, "last-fit")) != 0;

  g_object_set_data_full (config, "last-fit", g_strdup (fit), g_free);
  for (gsize i = 0; i < G_N_ELEMENTS (names) && !g_str_equal (fit, "none"); i++)
    {
      double value = 0;

      g_object_get (config, names[i], &value, NULL);
      placed |= value != 0;
    }
  if (placed && chosen)
    g_object_set (config, "x", 0.0, "y", 0.0, "width", 0.0, "height", 0.0, NULL);
  else if (placed)
    g_object_set (config, "fit", "none", NULL);
}

static void
reconcile_values (GObject *config)
{
  reconcile_size (config);
  reconcile_fit (config);
}

/* The box of the last drawing says nothing about the next, which starts by filling the selection
 * or the image. */
static void
set_initial_values (GObject *config, const DkImageContext *context)
{
  g_object_set (config, "x", 0.0, "y", 0.0, "width", 0.0, "height", 0.0, "frame-angle", 0.0, "fit",
                context->selection.buffer != NULL ? "selection" : "image", NULL);
  reconcile_values (config);
}

static void
set_frame (GObject *config, const DkFrame *frame)
{
  g_object_set (config, "fit", "none", NULL);
  dk_placement_set_frame (config, frame);
}

static bool
option_is_unused (const DkJobCall *call, const DkOption *option)
{
  return g_str_equal (option->name, "split-layers") && call->output != DK_OUTPUT_NEW_LAYER;
}

const DkJob dk_svg_job = {
  .procedure = "plug-in-deckle-svg",
  .title = N_ ("SVG"),
  .menu_label = N_ ("S_VG…"),
  .blurb = N_ ("Draw an SVG file at any size, without seams"),
  .help = N_ ("Draws an SVG or SVGZ file with exact antialiasing, so that no background shows "
              "where its shapes meet."),
  .sections = { { get_options, offsetof (DkJobCall, settings) },
                DK_OUTPUT_SECTION,
                DK_RENDER_SECTION,
                DK_PLACEMENT_SECTION (dk_placement_get_drawing_options) },
  .settings_size = sizeof (Settings),
  .prepare = prepare,
  .set_initial_values = set_initial_values,
  .reconcile_values = reconcile_values,
  .set_frame = set_frame,
  .count_parts = count_parts,
  .list_outside_links = list_outside_links,
  .first_values = "fit-layer=1",
  .option_is_unused = option_is_unused,
  .has_own_size = true,
  .place_page = "Document",
  .pages = { { "Document", "file fit split-layers" } },
};
