/* Extruded solids: their volumes, that they are closed, and their pictures. */
#include "geometry/dk-flatten.h"
#include "model/dk-welds.h"
#include "solid/dk-constraints.h"
#include "support/effects.h"
#include "support/meshes.h"

#define SQUARE "M 20 20 L 100 20 L 100 100 L 20 100 Z"
#define FRONT "projection=orthographic azimuth=0 elevation=0 "

enum
{
  SIZE = 120,
};

static DkExtrudeSettings
extrude_settings (const char *words)
{
  DkExtrudeSettings settings = dk_extrude_settings_default ();

  set_options (dk_extrude_get_options (), &settings, words);
  return settings;
}

static DkModel *
extrude (const DkPath *path, const char *words)
{
  DkExtrudeSettings settings = extrude_settings (words);
  g_autoptr (GError) error = NULL;
  DkModel *model = dk_model_new_extruded (path, &settings.solid, NULL, &error);

  assert_no_error (error);
  return model;
}

static DkModel *
extrude_text (const char *text, const char *words)
{
  g_autoptr (DkPath) path = parse_path (text);

  return extrude (path, words);
}

static DkVector
get_corner (const DkModel *model, int triangle, int corner)
{
  return dk_triangle_mesh_get_vertex (&model->solid, 3 * triangle, corner)->position;
}

static double
measure_volume (const DkModel *model)
{
  double sum = 0;

  for (int i = 0; i < model->solid.triangles.length; i++)
    sum += dk_vector_dot (get_corner (model, i, 0),
                          dk_vector_cross (get_corner (model, i, 1), get_corner (model, i, 2)));
  return sum / 6;
}

static double
measure_depth (const DkModel *model)
{
  double most = 0;

  for (int i = 0; i < model->solid.vertices.length; i++)
    most = fmax (most, 2 * model->solid.vertices.items[i].position.z);
  return most;
}

/* Vertices less edges plus faces, for a closed mesh. */
static int
find_characteristic (const DkModel *model)
{
  g_autoptr (GHashTable) places =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (int i = 0; i < model->solid.vertices.length; i++)
    g_hash_table_add (places,
                      g_bytes_new (&model->solid.vertices.items[i].position, sizeof (DkVector)));
  return (int) g_hash_table_size (places) - model->solid.triangles.length / 2;
}

static Picture *
draw (const DkModel *model, const DkExtrudeSettings *settings)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkScene) scene = dk_extrude_to_scene (model, settings, 1, NULL, NULL, &error);

  assert_no_error (error);
  return picture_from_scene (scene, SIZE, SIZE, NULL);
}

START_TEST (a_chiseled_square_has_its_volume)
{
  static const double bevels[] = { 0, 3, 17.5, 40 };
  const double side = 80;
  const double depth = 90;
  double bevel = bevels[_i];
  g_autofree char *words = g_strdup_printf ("profile=chisel depth=90 bevel=%g", bevel);
  g_autoptr (DkModel) model = extrude_text (SQUARE, words);
  double expected =
    side * side * (depth - 2 * bevel) + (pow (side, 3) - pow (side - 2 * bevel, 3)) / 3;

  assert_watertight (&model->solid);
  assert_near (measure_volume (model) / expected, 1, 5e-4);
  assert_near (measure_depth (model), depth, 0.05);
}

END_TEST

START_TEST (a_round_bevel_is_a_quarter_circle_with_its_normals)
{
  g_autoptr (DkModel) model = extrude_text (SQUARE, "depth=60 bevel=20");

  for (int i = 0; i < model->solid.vertices.length; i++)
    {
      const DkSpaceVertex *vertex = &model->solid.vertices.items[i];
      double outward =
        fmax (fmax (fabs (vertex->position.x - 60), fabs (vertex->position.y + 60)) - 20, 0);
      double height = fabs (vertex->position.z) - 10;

      assert_near (hypot (outward, height), 20, 0.02);
      assert_near (fabs (vertex->normal.z), height / 20, 0.01);
    }
}

END_TEST

START_TEST (a_bevel_wider_than_the_solid_keeps_its_depth)
{
  g_autoptr (DkModel) model =
    extrude_text (SQUARE, _i == 0 ? "depth=30 bevel=900" : "depth=300 bevel=900 profile=chisel");

  assert_watertight (&model->solid);
  assert_near (measure_depth (model), _i == 0 ? 30 : 300, 0.1);
}

END_TEST

START_TEST (an_inflated_disc_is_a_ball_and_a_strip_rises_to_root_two)
{
  g_autoptr (DkPath) disc = dk_path_new ();
  double worst = 0;

  dk_path_add_ellipse (disc, (DkBox) { -100, -100, 100, 100 });

  g_autoptr (DkModel) ball = extrude (disc, "profile=inflate depth=0");
  g_autoptr (DkModel) strip =
    extrude_text ("M 0 0 L 900 0 L 900 40 L 0 40 Z", "profile=inflate depth=0");

  assert_watertight (&ball->solid);
  for (int i = 0; i < ball->solid.vertices.length; i++)
    {
      const DkSpaceVertex *vertex = &ball->solid.vertices.items[i];

      worst = fmax (worst, fabs (dk_vector_length (vertex->position) - 100));
      assert_near (dk_vector_dot (vertex->normal, vertex->position), 100, 0.5);
    }
  ck_assert_double_lt (worst, 0.1);
  assert_near (measure_depth (strip) / 2, 20 * G_SQRT2, 0.05);
}

END_TEST

static DkPath *
outline_glyph (const char *font, char letter)
{
  DkLetteringSettings settings = dk_lettering_settings_default ();
  DkEffectInputs inputs = dk_effect_inputs_default ((DkRect) { 0, 0, 400, 200 });
  g_autoptr (DkPath) line = parse_path ("M 0 100 L 400 100");

  settings.layout = DK_LAYOUT_PATH;
  settings.text = (char[]) { letter, '\0' };
  settings.text_size = 100;

  g_autoptr (DkEffect) effect =
    dk_lettering_prepare (&settings,
                          &(DkShapeInputs) {
                            .paths = (const DkPath *[]) { line }, .n_paths = 1, .font = font },
                          dk_matrix_identity (), &inputs, NULL);

  return dk_effect_get_outlines (effect, NULL, NULL);
}

/* Pieces less holes, from the directions of the contours. */
static int
count_pieces_less_holes (const DkPath *path, double *area)
{
  g_auto (DkPolygon) polygon = { 0 };
  int count = 0;

  dk_flatten (dk_path_get_view (path), (DkMatrix[]) { dk_matrix_identity () }, path->bounds,
              &polygon);
  *area = 0;
  for (int i = 0; i < polygon.ends.length; i++)
    {
      double own = dk_contour_get_area (dk_polygon_get_contour (&polygon, i));

      *area += own;
      count += (own > 1) - (own < -1);
    }
  count = *area < 0 ? -count : count;
  *area = fabs (*area);
  return count;
}

START_TEST (every_glyph_is_closed_and_keeps_its_holes)
{
  static const char *const fonts[] = { "DejaVu Sans", "DejaVu Serif Bold", "DejaVu Sans Mono" };
  static const char *const forms[] = { "bevel=0", "bevel=2", "bevel=7 profile=chisel", "bevel=100",
                                       "profile=inflate depth=0" };

  for (int letter = '!'; letter <= '~'; letter++)
    {
      g_autoptr (DkPath) path = outline_glyph (fonts[_i], (char) letter);
      double area = 0;
      int expected = 2 * count_pieces_less_holes (path, &area);

      for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
        {
          g_autoptr (DkModel) model = extrude (path, forms[i]);

          assert_watertight (&model->solid);
          ck_assert_msg (find_characteristic (model) == expected, "%c, %s", letter, forms[i]);
          ck_assert (measure_volume (model) > 0
                     && (i > 0 || fabs (measure_volume (model) / (30 * area) - 1) < 0.02));
        }
    }
}

END_TEST

START_TEST (a_bevel_s_height_is_the_distance_from_the_edge)
{
  g_autoptr (DkPath) path = outline_glyph ("DejaVu Serif Bold", "R&g8W"[_i]);
  g_autoptr (DkModel) model = extrude (path, "profile=chisel bevel=6 depth=12");
  g_auto (DkPolygon) polygon = { 0 };
  g_auto (DkSegments) edge = { 0 };

  dk_flatten (dk_path_get_view (path), (DkMatrix[]) { dk_matrix_identity () }, path->bounds,
              &polygon);
  ck_assert (dk_segments_build (&edge, &polygon, NULL));

  /* A triangle that cut across a ridge would have its middle too low. */
  for (int i = 0; i < model->solid.triangles.length; i++)
    {
      DkVector middle =
        dk_vector_mix (dk_vector_mix (get_corner (model, i, 0), get_corner (model, i, 1), 0.5),
                       get_corner (model, i, 2), 1.0 / 3);
      double distance =
        fabs (dk_segments_find (&edge, (DkPoint) { middle.x, -middle.y }, 0).distance);

      assert_near (fabs (middle.z), fmin (distance, 6), 0.4);
    }
}

END_TEST

static const struct
{
  const char *path;
  double area;
} awkward[] = {
  { "M 0 0 L 10 0 L 10 10 L 0 10 Z M 10 10 L 20 10 L 20 20 L 10 20 Z",
    200 }, /* touching at a corner */
  { "M 0 0 L 10 0 L 10 10 L 0 10 Z M 10 0 L 20 0 L 20 10 L 10 10 Z", 200 }, /* along a side */
  { "M 0 0 L 10 0 L 10 10 L 0 10 Z M 5 5 L 15 5 L 15 15 L 5 15 Z", 175 },   /* overlapping */
  { "M 0 0 L 10 0 L 10 10 L 0 10 Z M 0 0 L 10 0 L 10 10 L 0 10 Z", 100 },   /* twice */
  { "M 0 0 L 20 20 L 20 0 L 0 20 Z", 200 },                                 /* crossing itself */
  { "M 0 0 L 20 0 L 20 20 L 0 20 Z M 10 0 L 5 10 L 15 10 Z", 350 },         /* a hole at the edge */
  { "M 0 0 L 400 0 L 400 0.0625 L 0 0.0625 Z", 25 },                        /* a hairline */
  { "M 0 0 L 10 0 L 10 5 L 90 5 L 10 5 L 10 10 L 0 10 Z", 100 }, /* a spike with no width */
};

START_TEST (awkward_outlines_give_closed_solids)
{
  static const char *const forms[] = { "bevel=0 depth=10", "bevel=3", "bevel=30 profile=chisel",
                                       "profile=inflate depth=0", "depth=0" };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (DkModel) model = extrude_text (awkward[_i].path, forms[i]);

      assert_watertight (&model->solid);
      ck_assert (i > 0 || fabs (measure_volume (model) / (10 * awkward[_i].area) - 1) < 0.002);
    }
}

END_TEST

START_TEST (a_noisy_alpha_gives_a_closed_solid)
{
  static const char *const forms[] = { "bevel=2", "bevel=9 profile=chisel", "profile=inflate" };
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) _i);
  guint8 alpha[64 * 64];

  for (int i = 0; i < 64 * 64; i++)
    alpha[i] = (guint8) g_rand_int_range (random, _i * 10, 256);

  g_autoptr (DkRegion) region = dk_region_new_from_alpha (alpha, (DkRect) { 0, 0, 64, 64 }, NULL);
  g_autoptr (DkPath) path = dk_solid_outline_to_path (&(DkSolidOutline) { .region = region }, NULL);
  g_autoptr (DkModel) model = extrude (path, forms[_i % 3]);

  assert_watertight (&model->solid);
}

END_TEST

/* No triangle's circle holds the far corner of a neighbour, and together they cover the first. */
START_TEST (random_points_are_triangulated_by_delaunay_s_rule)
{
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) _i);
  g_auto (DkTriangulation) mesh = { 0 };
  gint64 area = 0;

  dk_triangulation_init (&mesh, (DkBox) { 0, 0, 1, 1 });
  for (int i = 0; i < 300; i++)
    dk_triangulation_add_point (&mesh,
                                (DkPoint) { g_rand_int_range (random, 0, 24) / 32.0,
                                            g_rand_int_range (random, 0, 24) / 32.0 },
                                0);
  for (int edge = 3; edge < mesh.edges.length; edge++)
    {
      const DkHalfEdge *edges = mesh.edges.items;
      const DkNode *nodes[] = { &mesh.nodes.items[edges[edge].from],
                                &mesh.nodes.items[edges[dk_edge_next (edge)].from],
                                &mesh.nodes.items[edges[dk_edge_previous (edge)].from] };
      const DkNode *far = &mesh.nodes.items[edges[dk_edge_previous (edges[edge].twin)].from];
      gint64 inside = 0;

      for (int i = 0; i < 3; i++)
        {
          gint64 x = nodes[i]->x - far->x;
          gint64 y = nodes[i]->y - far->y;

          inside += (x * x + y * y) * dk_nodes_orient (far, nodes[(i + 1) % 3], nodes[(i + 2) % 3]);
        }
      ck_assert (dk_nodes_orient (nodes[0], nodes[1], nodes[2]) > 0
                 && (inside <= 0 || edges[edge].is_fixed));
      area += dk_nodes_orient (nodes[0], nodes[1], nodes[2]);
    }
  ck_assert (area
             == 3 * dk_nodes_orient (mesh.nodes.items, mesh.nodes.items + 1, mesh.nodes.items + 2));
}

END_TEST

START_TEST (paths_stand_for_pixels_only_if_they_have_all_their_edges)
{
  g_autoptr (DkPath) square = parse_path (SQUARE);
  g_autoptr (DkPath) shown =
    parse_path (_i == 0 ? "M 20.5 20 L 100 20 L 100 100 L 20.5 100 Z"
                        : SQUARE " M 20 105 L 100 105 L 100 110 L 20 110 Z");
  g_autoptr (DkRegion) region = region_from_pixels_of (shown, (DkRect) { 0, 0, SIZE, SIZE });
  g_autoptr (DkPath) path =
    dk_solid_outline_to_path (&(DkSolidOutline) { (const DkPath *[]) { square }, 1, FALSE, region,
                                                  1 },
                              NULL);
  g_autoptr (DkModel) model = extrude (path, "bevel=0 depth=1");

  assert_near (measure_volume (model), _i == 0 ? 6400 : 6800, _i == 0 ? 1e-6 : 10);
}

END_TEST

START_TEST (nothing_and_too_much_are_refused)
{
  static const char *const cases[][2] = { { "", "nothing to extrude" },
                                          { "M 0 0 L 50 50 Z", "nothing to extrude" },
                                          { "M 0 0 L 900000 0 L 0 9 Z", "pixels across" } };
  g_autoptr (DkPath) path = _i > 0 ? parse_path (cases[_i][0]) : dk_path_new ();
  DkSolidSettings settings = dk_solid_settings_default ();
  GError *error = NULL;

  ck_assert_ptr_null (dk_model_new_extruded (path, &settings, NULL, &error));
  assert_error (&error, _i < 2 ? DK_ERROR_INVALID : DK_ERROR_LIMIT, cases[_i][1]);
}

END_TEST

START_TEST (from_the_front_a_solid_covers_its_outline)
{
  static const char *const forms[] = { FRONT "bevel=5", FRONT "profile=chisel bevel=50",
                                       FRONT "profile=inflate" };
  const char *outline = "M 10.3 20 C 60 -10 130 60 100 100.6 L 20 90 Z M 40 40 L 40 70 L 70 60 Z";
  DkExtrudeSettings settings = extrude_settings (forms[_i]);
  DkSceneBuilder *builder = dk_scene_builder_new ();
  g_autoptr (DkModel) model = extrude_text (outline, forms[_i]);
  g_autoptr (Picture) picture = draw (model, &settings);

  fill_path (builder, outline, WHITE);

  g_autoptr (Picture) flat = picture_from_builder (builder, SIZE, SIZE, NULL);

  for (int i = 0; i < SIZE * SIZE; i++)
    assert_near (picture->pixels[i][DK_ALPHA], flat->pixels[i][DK_ALPHA], 0.12);
}

END_TEST

/* Red on the left and blue on the right, fading out before the edge as a soft layer would. */
static DkTexture *
give_picture (DkExtrudeSettings *settings, const DkModel *model)
{
  g_auto (DkImage) image = { 0 };

  ck_assert (dk_image_init (&image, dk_model_get_face_area (model), NULL));
  for (int y = 21; y < 99; y++)
    for (int x = 21; x < 99; x++)
      *dk_image_at (&image, x, y) =
        (x < 60 ? (DkRgba) { 1, 0, 0, 1 } : (DkRgba) { 0, 0, 1, 1 }) * (x < 25 ? 0.3F : 1);
  ck_assert (dk_extrude_settings_take_picture (settings, &image, TRUE, NULL));
  return settings->shading.texture;
}

START_TEST (the_face_has_the_picture_and_the_sides_their_color)
{
  DkExtrudeSettings settings = extrude_settings (
    "projection=orthographic azimuth=0 elevation=20 material=matte side-color=#00ff00");
  g_autoptr (DkModel) model = extrude_text (SQUARE, "depth=40 bevel=0");
  g_autoptr (DkTexture) texture = give_picture (&settings, model);
  g_autoptr (Picture) picture = draw (model, &settings);

  ck_assert (picture_at (picture, 58, 70)[0] > 20 * picture_at (picture, 58, 70)[2]);
  ck_assert (picture_at (picture, 61, 70)[2] > 20 * picture_at (picture, 61, 70)[0]);
  ck_assert (picture_at (picture, 60, 22)[1] > 10 * picture_at (picture, 60, 22)[0]);
  assert_near (picture_at (picture, 22, 70)[0], picture_at (picture, 28, 70)[0], 0.03);
  assert_near (picture_alpha (picture, 20, 70), 1, 1e-6);
}

END_TEST

static Picture *
paint (const void *data)
{
  DkExtrudeSettings settings = *(const DkExtrudeSettings *) data;
  g_autoptr (DkPath) path = parse_path (SQUARE);
  g_autoptr (DkModel) model = dk_model_new_extruded (path, &settings.solid, NULL, NULL);
  g_autoptr (Picture) plain = draw (model, &settings);
  g_autoptr (DkTexture) texture = give_picture (&settings, model);
  Picture *picture = draw (model, &settings);

  for (int i = 0; i < SIZE * SIZE; i++)
    picture->pixels[i] += plain->pixels[i];
  return picture;
}

START_TEST (every_option_changes_the_picture)
{
  const char *contexts[] = { "ink-width=1 ink-roughness=9 ground-shadow=1", NULL };

  assert_every_option_matters (dk_extrude_get_options (), sizeof (DkExtrudeSettings), contexts,
                               paint);
}

END_TEST

START_TEST (an_exported_solid_is_read_back_closed)
{
  DkSurfaceSettings settings = dk_surface_settings_default ();
  g_autoptr (DkModel) model = extrude_text (awkward[0].path, "bevel=2");
  g_autofree char *text =
    (_i == 0 ? dk_model_to_obj : dk_model_to_stl) (model, &settings, (DkBox) { 0, 0, 9, 9 }, NULL,
                                                   NULL);
  g_autofree char *path =
    g_build_filename (g_get_tmp_dir (), _i == 0 ? "deckle-solid.obj" : "deckle-solid.stl", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  ck_assert (g_file_set_contents (path, text, -1, NULL));

  g_autoptr (DkModel) read = dk_model_load (file, NULL, NULL);
  g_auto (DkTriangleMesh) mesh = cut_model (read, "");

  g_file_delete (file, NULL, NULL);
  ck_assert_int_eq (mesh.triangles.length, model->solid.triangles.length);
  assert_watertight (&mesh);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_chiseled_square_has_its_volume, 0, 4);
  tcase_add_test (tests, a_round_bevel_is_a_quarter_circle_with_its_normals);
  tcase_add_loop_test (tests, a_bevel_wider_than_the_solid_keeps_its_depth, 0, 2);
  tcase_add_test (tests, an_inflated_disc_is_a_ball_and_a_strip_rises_to_root_two);
  tcase_add_loop_test (tests, every_glyph_is_closed_and_keeps_its_holes, 0, 3);
  tcase_add_loop_test (tests, a_bevel_s_height_is_the_distance_from_the_edge, 0, 5);
  tcase_add_loop_test (tests, awkward_outlines_give_closed_solids, 0, G_N_ELEMENTS (awkward));
  tcase_add_loop_test (tests, a_noisy_alpha_gives_a_closed_solid, 0, 6);
  tcase_add_loop_test (tests, random_points_are_triangulated_by_delaunay_s_rule, 0, 5);
  tcase_add_loop_test (tests, paths_stand_for_pixels_only_if_they_have_all_their_edges, 0, 2);
  tcase_add_loop_test (tests, nothing_and_too_much_are_refused, 0, 3);
  tcase_add_loop_test (tests, from_the_front_a_solid_covers_its_outline, 0, 3);
  tcase_add_test (tests, the_face_has_the_picture_and_the_sides_their_color);
  tcase_add_test (tests, every_option_changes_the_picture);
  tcase_add_loop_test (tests, an_exported_solid_is_read_back_closed, 0, 2);
}
