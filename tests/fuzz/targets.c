#include "targets.h"

#include <deckle/deckle.h>

#include "contour/dk-region-private.h"
#include "image/dk-picture-metadata.h"
#include "model/dk-model.h"
#include "model/dk-welds.h"
#include "model/formats/dk-model-file.h"

enum
{
  SIDE = 24,
  MOST_SCENE_BYTES = 120,
};

#define PICTURE "P6 2 1 255\nDeckle"

static const DkRect canvas = { 0, 0, SIDE, SIDE };

static void
assert_valid (const float *values, int count)
{
  for (int i = 0; i < count; i++)
    g_assert (isfinite (values[i]) && values[i] >= 0);
}

/* Takes @scene, which may be NULL. */
static void
render (DkScene *scene, DkRenderSettings settings)
{
  float pixels[SIDE * SIDE * 4];

  settings.threads = 1;

  g_autoptr (DkScene) owned = scene;
  g_autoptr (DkRenderer) renderer =
    scene != NULL ? dk_renderer_new (scene, dk_matrix_identity (), canvas, &settings, NULL, NULL)
                  : NULL;

  if (renderer == NULL
      || !dk_renderer_render (renderer, canvas, DK_FORMAT_LINEAR_FLOAT, pixels,
                              sizeof pixels / SIDE, NULL, NULL))
    return;
  assert_valid (pixels, G_N_ELEMENTS (pixels));
}

static void
fuzz_model (const char *text, gsize size)
{
  g_autoptr (DkModel) model = dk_model_parse_net (text, NULL);
  DkSurfaceSettings settings = dk_surface_settings_default ();

  settings.tessellation.divisions_u = 3;
  settings.tessellation.divisions_v = 2;
  settings.tessellation.segments = (int) (size % 3);
  settings.tessellation.curving = (DkCurving) (size % 4);
  settings.lines.ink_width = (double) (size % 5 == 0);
  settings.tessellation.show_wires = size % 7 == 0;
  if (model != NULL)
    render (dk_model_to_scene (model, &settings, dk_box_from_rect (canvas), NULL, NULL),
            dk_render_settings_default ());
}

static void
fuzz_net (const char *text, gsize size)
{
  g_autoptr (DkTexture) texture = dk_texture_new ("Deckle's", DK_FORMAT_SRGB_8, 2, 1, 8, NULL);
  g_autoptr (DkNet) net = dk_net_parse (text, NULL);
  DkWarpSettings settings = dk_warp_settings_default ();

  if (net == NULL)
    return;
  settings.preset = DK_WARP_CUSTOM;
  settings.shading = (double) (size % 4 == 0);
  settings.net = net;

  render (dk_warp_to_scene (&settings, texture, (DkRect) { 9, 9, 3, 2 }, NULL),
          dk_render_settings_default ());
}

/* Dashes, sample positions and kernels, in turn by @kind. */
static void
fuzz_numbers (const char *text, int kind)
{
  static const DkSampling samplings[] = { DK_SAMPLING_EXACT, DK_SAMPLING_NONE,  DK_SAMPLING_CUSTOM,
                                          DK_SAMPLING_EQAA,  DK_SAMPLING_EXACT, DK_SAMPLING_RGSS };
  g_autofree DkNumberList *numbers = dk_number_list_parse (text, "", NULL);
  DkRenderSettings settings = dk_render_settings_default ();
  DkShapeSettings shape = dk_shape_settings_default ();
  DkEffectInputs inputs = { canvas, 1, .render = &settings };
  g_auto (DkImage) result = { 0 };

  shape.kind = DK_SHAPE_STAR;
  shape.stroke_style.width = 1;
  shape.stroke_style.dashes = kind < 2 ? numbers : NULL;
  settings.threads = 1;
  settings.sampling = samplings[kind];
  settings.filter = kind >= 4 ? DK_FILTER_CUSTOM : DK_FILTER_BOX;
  settings.sample_positions = numbers;
  settings.kernel = numbers;

  g_autoptr (DkEffect) effect =
    dk_shape_prepare (&shape, &(DkShapeInputs) { dk_box_from_rect (canvas) }, dk_matrix_identity (),
                      &inputs, NULL);

  if (effect != NULL && dk_effect_apply (effect, NULL, &result, NULL, NULL))
    assert_valid (result.pixels, 4 * result.area.width * result.area.height);
}

/* The contours that a filter stores. */
static void
fuzz_contours (const char *text, int kind)
{
  DkOutlineSettings outline = dk_outline_settings_default ();
  g_autoptr (DkRegion) region = dk_region_new_from_text (text, NULL);
  DkEffectInputs inputs = { canvas, 1, .region = region, .region_is_alpha = TRUE };

  outline.join = (DkOutlineJoin) kind;
  outline.roughness = 50 * kind;
  if (region != NULL && region->segments.list.length > 0
      && dk_box_contains (dk_box_grow ((DkBox) { 0 }, 200), region->segments.boxes.items[1]))
    dk_effect_free (dk_outline_prepare (&outline, &inputs, NULL));
}

static void
fuzz_typed (const char *text, gsize size)
{
  int kind = text[0] & 7;

  if (kind < 6)
    fuzz_numbers (text + (size > 0), kind);
  else
    fuzz_contours (text + 1, kind - 6);
}

/* No file is near enough to link to. */
static void
fuzz_svg (const char *text, gsize size)
{
  g_autoptr (GFile) file = g_file_new_for_uri ("resource:///fuzz.svg");
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, size);
  g_autoptr (DkSvg) svg =
    strstr (text, "file:") == NULL ? dk_svg_new_from_bytes (bytes, file, NULL, NULL, NULL) : NULL;

  if (svg != NULL)
    render (dk_svg_to_scene (svg, (DkPoint) { SIDE, SIDE }, NULL, NULL),
            dk_render_settings_default ());
}

/* Form feeds part the files, and each starts with a line that names it.  Anything else is read as
 * the bytes that an XCF file would hold. */
static GVariant *
make_bundle (const char *text, gsize size)
{
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (DK_BUNDLE_TYPE);
  g_auto (GStrv) files = g_strsplit (text, "\f", 8);
  g_autoptr (GBytes) bytes = g_bytes_new (text, size);

  if (strlen (text) != size)
    return g_variant_new_from_bytes (DK_BUNDLE_TYPE, bytes, FALSE);
  for (char **file = files; *file != NULL; file++)
    {
      gsize length = strcspn (*file, "\n");
      g_autofree char *name = g_utf8_make_valid (*file, (gssize) length);
      const char *content = *file + MIN (length + 1, strlen (*file));

      g_variant_builder_add (&builder, "(s@ay)", name,
                             g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, content,
                                                        strlen (content), 1));
    }
  return g_variant_builder_end (&builder);
}

/* What opens is also written again, as a user's own file would be. */
static void
fuzz_bundle (const char *text, gsize size)
{
  g_autoptr (GVariant) bundle = g_variant_ref_sink (make_bundle (text, size));
  g_autoptr (GFile) drawing = g_file_new_for_uri ("kept:///a.svg");
  g_autoptr (GFile) solid = g_file_new_for_uri ("kept:///a.obj");
  g_autoptr (DkSvg) svg = dk_svg_open (&(DkFileSource) { drawing, .bundle = bundle },
                                       &(DkColorSwap) { 0, 0xff }, 1, NULL, NULL);
  g_autoptr (DkModel) model =
    dk_model_open (&(DkFileSource) { solid, .bundle = bundle }, NULL, NULL);
  g_autoptr (GVariant) svg_again = svg != NULL ? dk_svg_to_bundle (svg, NULL, NULL) : NULL;
  g_autoptr (GVariant) model_again = model != NULL ? dk_model_to_bundle (model, NULL, NULL) : NULL;
  g_autoptr (GBytes) bytes = g_bytes_new (text, size);
  g_autoptr (GBytes) picture = dk_picture_strip_metadata (bytes);

  g_assert (svg_again == NULL || g_variant_n_children (svg_again) > 0);
  g_assert (model_again == NULL || g_variant_n_children (model_again) > 0);
  g_assert (picture == NULL || g_bytes_get_size (picture) > 0);
}

/* Form feeds part a model from its materials.  A model that starts with "s" is named as STL. */
static void
fuzz_mesh (const char *text, gsize size)
{
  const char *name = size > 0 && text[0] == 's' ? "a.stl" : "a.obj";
  const char *feed = memchr (text, '\f', size);
  gsize length = feed != NULL ? (gsize) (feed - text) : size;
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (DK_BUNDLE_TYPE);

  g_variant_builder_add (&builder, "(s@ay)", name,
                         g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, text, length, 1));
  g_variant_builder_add (&builder, "(s@ay)", "a.mtl",
                         g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, text + length,
                                                    size - length, 1));
  g_variant_builder_add (&builder, "(s@ay)", "a.ppm",
                         g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, PICTURE,
                                                    sizeof PICTURE - 1, 1));

  g_autoptr (GVariant) bundle = g_variant_ref_sink (g_variant_builder_end (&builder));
  g_autofree char *uri = g_strconcat ("kept:///", name, NULL);
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (DkModel) model =
    dk_model_open (&(DkFileSource) { file, .bundle = bundle }, NULL, NULL);
  DkSurfaceSettings settings = dk_surface_settings_default ();
  DkLineDrawingSettings drawing = dk_line_drawing_settings_default ();

  settings.lines.ink_width = (double) (size % 5 == 0);
  drawing.hatching.kind = (DkHatching) (size % 3);
  drawing.hidden_lines = DK_HIDDEN_LINES_DASHED;
  drawing.ground_shadow = size % 16 == 1;
  if (model != NULL && size % 2 == 1)
    render (dk_line_drawing_to_scene (model, &drawing, dk_box_from_rect (canvas), 1, NULL, NULL),
            dk_render_settings_default ());
  else if (model != NULL)
    render (dk_model_to_scene (model, &settings, dk_box_from_rect (canvas), NULL, NULL),
            dk_render_settings_default ());
}

/* Nearly every change to a whole document breaks its XML, so these two fill in one place. */
static void
fuzz_between (const char *before, const char *text, const char *after)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *escaped = g_markup_escape_text (valid, -1);
  g_autofree char *document = g_strconcat ("<svg width='24' height='24'><marker id='m' "
                                           "orient='auto'><path d='M0 0L2 1L0 2' "
                                           "fill='context-stroke'/></marker>",
                                           before, escaped, after, "</svg>", NULL);

  fuzz_svg (document, strlen (document));
}

static void
fuzz_css (const char *text, gsize size)
{
  fuzz_between ("<style>", text,
                "</style><linearGradient id='g'><stop/><stop offset='1'/></linearGradient><g "
                "class='a b' id='i'><rect width='9' height='9'/><path d='M1 1Q9 20 20 3'/><circle "
                "r='5'/></g><text y='9'>a<tspan>b c</tspan></text><foreignObject width='20' "
                "height='20'><div xmlns='http://www.w3.org/1999/xhtml'>a "
                "<b>b</b><p>c</p></div></foreignObject>");
}

static void
fuzz_path (const char *text, gsize size)
{
  fuzz_between ("<path id='p' marker-mid='url(#m)' marker-end='url(#m)' d='", text,
                "'/><text><textPath href='#p'>ab</textPath></text>");
}

typedef struct
{
  const guint8 *next;
  const guint8 *end;
  bool extreme; /* huge and tiny numbers go into strokes and curves too, which can take seconds */
} Bytes;

static int
take (Bytes *bytes)
{
  return bytes->next < bytes->end ? *bytes->next++ : 0;
}

/* Mostly on the canvas, and sometimes wild. */
static double
take_number (Bytes *bytes)
{
  static const double wild[] = { NAN, INFINITY, 1e30, -1e30, 1e-30, 1e100, -1e9, 1e-300 };
  int byte = take (bytes);

  if (byte >= 250 && !bytes->extreme)
    return byte % 2 == 0 ? byte - 200 : 200 - byte;
  return byte < 248 ? byte / 8.0 - 3 : wild[byte - 248];
}

static void
push_group (DkSceneBuilder *builder, const double *numbers, DkPaint *paint, const DkPath *path)
{
  DkBlend blend = (DkBlend) dk_clamp (numbers[2], 0, DK_BLEND_LUMINOSITY);

  if (numbers[1] > 18)
    {
      dk_scene_builder_push_masked (builder, numbers[0] / 9, blend);
      dk_scene_builder_fill (builder, path, DK_FILL_RULE_EVEN_ODD, paint);
      dk_scene_builder_begin_mask (builder, (DkMaskMode) (numbers[3] > 9));
    }
  else if (numbers[1] > 9)
    dk_scene_builder_push_blend (builder, numbers[0] / 9, blend);
  else
    dk_scene_builder_push_group (builder, numbers[0] / 9);
}

static void
call_builder (Bytes *bytes, DkSceneBuilder *builder, DkPath *path, DkPaint **paint, int *depth)
{
  int verb = take (bytes) % 16;
  double n[6];

  for (int i = 0; i < 6; i++)
    n[i] = i < 2 || verb > 2 ? take_number (bytes) : 0;

  DkPoint p[] = { { n[0], n[1] }, { n[2], n[3] }, { n[4], n[5] } };
  DkStop stops[] = { { n[5] / 9, { 1, 0, 0, 0.5F } }, { 1, { 0, 1, 0, 1 } } };
  DkStroke stroke = {
    n[0], (DkCap) (take (bytes) % 3), (DkJoin) (verb % 3), n[1], n + 2, 2 * (verb % 2), n[4]
  };
  double shrink = bytes->extreme ? 1 : 1.0 / 16;
  DkPaint *old = *paint;

  /* A pen as wide as the canvas, or a dash of an eighth of a pixel, makes edges by the million. */
  if (!bytes->extreme)
    {
      stroke.width /= 4;
      stroke.n_dashes *= n[2] + n[3] > 4;
    }

  *depth += (verb >= 10 && verb <= 12);
  switch (verb)
    {
    case 0:
      dk_path_move_to (path, p[0]);
      break;
    case 1:
      dk_path_line_to (path, p[0]);
      break;
    case 2:
      dk_path_close (path);
      break;
    case 3:
      dk_path_cubic_to (path, p[0], p[1], p[2]);
      break;
    case 4:
      dk_path_arc (path, p[0], p[1], 20 * n[4], 20 * n[5]);
      break;
    case 5:
      dk_scene_builder_fill (builder, path, (DkFillRule) (n[0] > 9), *paint);
      break;
    case 6:
    case 7:
    case 8:
    case 9:
      dk_scene_builder_stroke (builder, path, &stroke, *paint);
      break;
    case 10:
      dk_scene_builder_push_transform (builder,
                                       dk_matrix_multiply ((DkMatrix) { n[0], n[1], n[2], n[3],
                                                                        n[4], n[5] },
                                                           dk_matrix_scaling (shrink, shrink)));
      break;
    case 11:
      dk_scene_builder_push_clip (builder, path, DK_FILL_RULE_NONZERO);
      break;
    case 12:
      push_group (builder, n, *paint, path);
      break;
    case 13:
      *paint = dk_paint_new_radial (p[0], n[4], p[1], n[5], stops, 2, DK_WRAP_MIRROR);
      break;
    case 14:
      *paint = dk_paint_new_triangle ((DkCorner[]) { { p[0], stops[0].color, p[1], n[1] },
                                                     { p[1], .w = 1 },
                                                     { p[2], .w = 2 } },
                                      NULL, DK_WRAP_CLAMP);
      break;
    default:
      if (*depth > 0)
        dk_scene_builder_pop (builder);
      *depth = MAX (*depth - 1, 0);
    }
  if (*paint != old)
    dk_paint_unref (old);
}

static void
fuzz_builder (Bytes bytes)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_autoptr (DkPath) path = dk_path_new ();
  g_autoptr (DkPaint) paint = dk_paint_new_solid ((DkColor) { 1, 0, 1, 0.7F });
  DkRenderSettings settings = dk_render_settings_default ();
  int depth = 0;

  settings.sampling = (DkSampling) MAX (0, take (&bytes) % 32 - 16);
  settings.filter = (DkFilter) (take (&bytes) % 8);
  while (bytes.next < bytes.end)
    call_builder (&bytes, builder, path, &paint, &depth);
  render (dk_scene_builder_finish (builder, NULL), settings);
}

static void
fuzz_extreme (const char *text, gsize size)
{
  fuzz_builder ((Bytes) { (const guint8 *) text, (const guint8 *) text + size, true });
}

/* Every call draws the whole path so far, so time grows with the square of the length. */
static void
fuzz_scene (const char *text, gsize size)
{
  fuzz_builder (
    (Bytes) { (const guint8 *) text, (const guint8 *) text + MIN (size, MOST_SCENE_BYTES) });
}

/* Outlines on a coarse grid often touch and overlap, and a fine one makes them cross within a step
 * of the triangulation's own. */
static void
fuzz_solid (const char *text, gsize size)
{
  static const double steps[] = { 0.003, 0.05, 1, 7.3 };
  Bytes bytes = { (const guint8 *) text, (const guint8 *) text + MIN (size, 200) };
  int kind = take (&bytes);
  double step = steps[kind / 4 % 4];
  DkSolidSettings settings = { (DkProfile) (kind % 4 % 3), .threads = 1 };
  g_autoptr (DkPath) path = dk_path_new ();

  settings.depth = take (&bytes) * step;
  settings.bevel = take (&bytes) * step / 4;
  for (bool is_first = true; bytes.next < bytes.end; is_first = false)
    {
      int x = take (&bytes);
      int y = take (&bytes);

      (is_first || x >= 240 ? dk_path_move_to
                            : dk_path_line_to) (path, (DkPoint) { x % 32 * step, y % 32 * step });
    }

  g_autoptr (DkModel) model = dk_model_new_extruded (path, &settings, NULL, NULL);
  g_auto (DkWelds) welds = { 0 };

  if (model == NULL || !dk_welds_find (&welds, &model->solid, NULL))
    return;
  for (int side = 0; side < welds.count; side++)
    g_assert (welds.next[side] != side && welds.next[welds.next[side]] == side);
}

bool
fuzz_run (const char *name, const guint8 *data, gsize size)
{
  static const struct
  {
    const char *name;
    void (*run) (const char *text, gsize size);
  } targets[] = {
    { "model", fuzz_model }, { "net", fuzz_net },         { "typed", fuzz_typed },
    { "svg", fuzz_svg },     { "css", fuzz_css },         { "path", fuzz_path },
    { "scene", fuzz_scene }, { "extreme", fuzz_extreme }, { "bundle", fuzz_bundle },
    { "mesh", fuzz_mesh },   { "solid", fuzz_solid },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    if (g_str_equal (name, targets[i].name))
      {
        targets[i].run ((const char *) data, size);
        return true;
      }
  return false;
}
