#include "jobs/dk-placement.h"

typedef struct
{
  double width;
  double height;
  double x;
  double y;
} Placement;

typedef struct
{
  Placement placement;
} Settings;

#define FIELD(member) .offset = offsetof (Placement, member), .group = N_ ("Document")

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
};

static DK_DEFINE_TABLE (get_options, rows)

static DkPoint
choose_size (const Placement *placement, DkPoint own)
{
  if (placement->width > 0)
    return (DkPoint) { placement->width, placement->height > 0 ? placement->height
                                                               : placement->width * own.y / own.x };

  return placement->height > 0 ? (DkPoint) { placement->height * own.x / own.y, placement->height }
                               : own;
}

static char *
join_warnings (const char *const *warnings)
{
  const char *first[] = { NULL, NULL, NULL, NULL, NULL };
  gsize count = 0;

  for (; warnings[count] != NULL && count < G_N_ELEMENTS (first) - 1; count++)
    first[count] = count < G_N_ELEMENTS (first) - 2 ? warnings[count] : "…";
  return count > 0 ? g_strjoinv ("\n", (char **) first) : NULL;
}

static bool
prepare (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         DkJobResult *result,
         GError **error)
{
  const Placement *placement = &((const Settings *) dk_job_call_get_settings (call))->placement;
  g_autofree char *uri = g_file_get_uri (call->file);
  DkSvg *svg = dk_memo_find (&context->input, uri);

  if (svg == NULL)
    svg = dk_memo_keep (&context->input, uri, dk_svg_load (call->file, request->cancellable, error),
                        (GDestroyNotify) dk_svg_free);
  if (svg == NULL)
    return false;

  DkPoint size = choose_size (placement, dk_svg_get_size (svg));
  g_autofree char *key = g_strdup_printf ("%s %a %a", uri, size.x, size.y);
  DkScene *scene = dk_memo_find (&context->derived, key);

  result->frame =
    (DkFrame) { DK_FRAME_BOX,
                { placement->x, placement->y, placement->x + size.x, placement->y + size.y },
                call->frame_angle };
  if (scene == NULL)
    scene = dk_memo_keep (&context->derived, key,
                          dk_svg_to_scene (svg, size, request->cancellable, error),
                          (GDestroyNotify) dk_scene_unref);
  if (scene == NULL)
    return false;

  DkRect bounds = dk_rect_around (dk_frame_get_bounds (&result->frame));
  DkMatrix matrix = dk_matrix_multiply (dk_frame_get_matrix (&result->frame),
                                        dk_matrix_translation (placement->x, placement->y));
  g_autofree char *path = g_file_get_parse_name (call->file);

  result->space = babl_space ("sRGB");
  result->name = g_path_get_basename (path);
  result->warning = join_warnings (dk_svg_get_warnings (svg));
  return dk_job_result_set_scene (result, scene, matrix, bounds, call, request, error);
}

const DkJob dk_svg_job = {
  .procedure = "plug-in-deckle-svg",
  .title = N_ ("SVG"),
  .menu_label = N_ ("S_VG…"),
  .blurb = N_ ("Draw an SVG file at any size, without seams"),
  .help = N_ ("Draws an SVG or SVGZ file with exact antialiasing, so that no background shows "
              "where its shapes meet."),
  .sections = { DK_SECTION (get_options, Settings, placement),
                DK_OUTPUT_SECTION (dk_output_get_drawing_options), DK_RENDER_SECTION,
                DK_PLACEMENT_SECTION (dk_placement_get_drawing_options) },
  .settings_size = sizeof (Settings),
  .prepare = prepare,
  .set_frame = dk_placement_set_frame,
  .has_own_size = true,
  .place_page = "Document",
};
