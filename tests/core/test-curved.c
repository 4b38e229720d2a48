/* Curved triangles, and the files that models come in. */
#include "model/formats/dk-model-file.h"
#include "model/tessellate/dk-curved.h"
#include "support/files.h"
#include "support/meshes.h"

#define CUBE                                                                                       \
  "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 4\nv 1 0 4\nv 1 1 4\nv 0 1.5 4\nf 4 3 2 1\nf 5 6 7 "  \
  "8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf -5 -8 -4 -1\n"
#define SHEET "1\n1 1\n0 0 0\n10 0 0\n0 10 0\n10 10 2.5\n"

static const char *const curvings[] = { "curving=pn", "curving=fractal", "curving=linear",
                                        "curving=flat" };

static DkModel *
icosahedron (void)
{
  const double golden = (1 + sqrt (5)) / 2;
  DkModel *model = dk_model_new (DK_UP_AXIS_Y);
  DkPolygons *mesh = &model->polygons;

  for (int i = 0; i < 12; i++)
    {
      double parts[] = { 0, i % 2 == 0 ? 1 : -1, i % 4 < 2 ? golden : -golden };
      DkVector corner = dk_vector_normalize (
        (DkVector) { parts[i / 4], parts[(i / 4 + 1) % 3], parts[(i / 4 + 2) % 3] });

      dk_array_push (&mesh->positions, corner);
      dk_array_push (&mesh->normals, corner);
    }
  for (int i = 0; i < 12 * 12 * 12; i++)
    {
      DkVector a = mesh->positions.items[i / 144];
      DkVector b = mesh->positions.items[i / 12 % 12];
      DkVector c = mesh->positions.items[i % 12];

      if (i / 144 < MIN (i / 12 % 12, i % 12)
          && fmin (dk_vector_dot (a, b), fmin (dk_vector_dot (b, c), dk_vector_dot (c, a))) > 0.4
          && dk_vector_dot (a, dk_vector_cross (b, c)) > 0.1)
        dk_polygons_add_face (mesh, (DkPolygonFace) { { { i / 144, DK_NO_INDEX, i / 144 },
                                                        { i / 12 % 12, DK_NO_INDEX, i / 12 % 12 },
                                                        { i % 12, DK_NO_INDEX, i % 12 } } });
    }
  return dk_model_finish (model, NULL);
}

START_TEST (an_icosahedron_rounds_out_by_the_known_amounts)
{
  static const double errors[] = { 0.057, 0.036, 0.035 };
  g_autoptr (DkModel) model = icosahedron ();
  g_autofree char *words = g_strconcat (curvings[_i], " segments=8", NULL);
  g_auto (DkTriangleMesh) mesh = cut_model (model, words);
  double worst = 0;

  ck_assert_int_eq (mesh.triangles.length, 1280);
  ck_assert_int_eq (mesh.vertices.length, 900);
  for (int i = 0; i < mesh.vertices.length; i++)
    worst = fmax (worst, fabs (dk_vector_length (mesh.vertices.items[i].position) - 1));
  assert_near (worst, errors[_i], 0.003);
  assert_watertight (&mesh);
}

END_TEST

START_TEST (the_splitting_rule_gives_the_known_counts_and_a_flat_face_stays_flat)
{
  static const int cases[][4] = { { 4, 4, 8, 32 },   { 4, 8, 8, 48 },   { 8, 8, 16, 128 },
                                  { 4, 8, 16, 112 }, { 4, 8, 32, 240 }, { 1, 64, 2, 0 } };
  static const DkVector corners[] = { { 0, 0, 0 }, { 1, 0, 0 }, { 0, 1, 0 } };
  const DkVector up = { 0, 0, 1 };
  g_autofree DkWeightTable *table = g_new (DkWeightTable, 1);
  DkCurvedEdge edges[3];
  DkCurvedTriangle triangle = { (DkCurving) (_i % 3), .table = table };
  g_auto (DkTriangleMesh) mesh = { 0 };

  dk_weight_table_init (table, 8);
  ck_assert_int_eq (table->count, 21);
  for (int i = 0; i < 3; i++)
    {
      DkVector from = corners[(i + 1) % 3];
      DkVector to = corners[(i + 2) % 3];

      edges[i] = (DkCurvedEdge) { { from, dk_curved_get_handle (from, up, to),
                                    dk_curved_get_handle (to, up, from), to },
                                  { up, up },
                                  false,
                                  cases[_i][i] };
      triangle.corners[i] = (DkSpaceVertex) { corners[i], up };
      triangle.edges[i] = &edges[i];
    }
  dk_curved_triangle_cut (&triangle, false, &mesh);

  ck_assert (mesh.triangles.length == cases[_i][3]
             || (cases[_i][3] == 0 && mesh.triangles.length > 64));
  for (int i = 0; i < mesh.vertices.length; i++)
    assert_near (mesh.vertices.items[i].position.z, 0, 1e-12);
}

END_TEST

START_TEST (a_closed_mesh_is_watertight_at_mixed_levels_and_across_creases)
{
  static const char *const ways[] = { " crease-angle=180", " crease-angle=88",
                                      " crease-angle=180 detail=per-mesh",
                                      " crease-angle=180 segments=5" };
  g_autoptr (DkModel) model = parse_model (CUBE);
  g_autofree char *words = g_strconcat (curvings[_i % 4], ways[_i / 4], NULL);
  g_auto (DkTriangleMesh) mesh = cut_model (model, words);

  assert_watertight (&mesh);
  ck_assert_int_eq (mesh.triangles.length == 12, _i % 4 == 3);
}

END_TEST

START_TEST (a_quads_far_corner_leaves_the_other_half_alone)
{
  g_autoptr (DkModel) level =
    parse_model ("v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvn .3 0 1\nvn 0 .3 1\nf "
                 "1//1 2//2 3//1 4//2");
  g_autoptr (DkModel) raised =
    parse_model ("v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 .5\nvn .3 0 1\nvn 0 .3 "
                 "1\nf 1//1 2//2 3//1 4//2");
  g_auto (DkTriangleMesh) first = cut_model (level, "curving=pn segments=4");
  g_auto (DkTriangleMesh) second = cut_model (raised, "curving=pn segments=4");

  ck_assert_mem_eq (first.vertices.items, second.vertices.items, 15 * sizeof (DkSpaceVertex));
  ck_assert_mem_ne (first.vertices.items, second.vertices.items, 30 * sizeof (DkSpaceVertex));
}

END_TEST

START_TEST (a_concave_polygon_keeps_its_area)
{
  g_autoptr (DkModel) model =
    parse_model ("v 0 0 0\nv 4 0 0\nv 4 4 0\nv 3 4 0\nv 3 1 0\nv 1 1 0\nv 1 4 "
                 "0\nv 0 4 0\nf 1 2 3 4 \\\n 5 6 7 8");
  g_auto (DkTriangleMesh) mesh = cut_model (model, "");
  const DkSpaceVertex *vertices = mesh.vertices.items;
  double area = 0;

  for (int i = 0; i < mesh.triangles.length; i++)
    {
      const int *at = mesh.triangles.items[i].corners;

      area +=
        dk_vector_length (
          dk_vector_cross (dk_vector_subtract (vertices[at[1]].position, vertices[at[0]].position),
                           dk_vector_subtract (vertices[at[2]].position, vertices[at[0]].position)))
        / 2;
    }
  assert_near (area, 10, 1e-12);
}

END_TEST

START_TEST (a_file_as_people_save_it_reads_like_a_clean_one)
{
  static const char *const texts[] = {
    "\357\273\2771\r\n1 1\r\n0 0 0\r\n10 0 0\r\n0 10 0\r\n10 10 2.5\r\n",
    "# caf\xe9\n\n 1\n1\t1 # degrees\n\n0 0 -0\n1e1 0 0\n0, +1.0E+01, 0\n10 10 .25e1",
    "1\r1 1\r0 0 0\r10 0 0\r0 10 0\r10 10 2.5\r\r",
  };
  g_autoptr (GFile) file = write_file ("Blätter.BPT", texts[_i], -1);
  g_autoptr (DkModel) model = dk_model_load (file, NULL, NULL);
  g_autofree char *text = dk_model_to_bpt (model);

  ck_assert_str_eq (text, SHEET);
}

END_TEST

START_TEST (a_malformed_model_is_named_with_its_line)
{
  static const char *const cases[][2] = {
    { "1\n1 1\n0 0 0\n1 x 0\n", "“bad”, line 4" },
    { "1\n101 1\n", "line 2" },
    { "2\n1 1\n0 0 0\n1 0 0\n0 1 0\n1 1 1\n", "ends too early" },
    { "1\n1 1\n0,5 0 0\n", "not a comma" },
    { "1\n1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,9\n1\n0,0,0\n", "line 2" },
    { "v 0 0 0\nv 1 0 0\n\nf 1 2 3\n", "line 4" },
    { "v 0 0 0\nf 1 -2 1\n", "no point -2" },
    { "v 0 0 \\\n0\nv 1 x 0\nv 0 1 0\nf 1 2 3\n", "line 3: “x”" },
    { "v 0 0,5 0\n", "not a comma" },
    { "v 1 1 nan\n", "“nan”" },
  };
  GError *error = NULL;

  ck_assert_ptr_null (dk_model_parse ("bad", cases[_i][0], &error));
  assert_error (&error, DK_ERROR_FORMAT, cases[_i][1]);
}

END_TEST

START_TEST (exports_read_back)
{
  g_autoptr (DkModel) model = dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_TORUS }, NULL);
  g_auto (DkTriangleMesh) mesh = cut_model (model, "divisions-u=3 divisions-v=3");
  DkSurfaceSettings settings = surface_settings ("divisions-u=3 divisions-v=3");
  g_autofree char *obj = dk_model_to_obj (model, &settings, (DkBox) { 0, 0, 200, 200 }, NULL, NULL);
  g_autoptr (DkModel) polygons = parse_model (obj);
  g_auto (DkTriangleMesh) read = cut_model (polygons, "");

  ck_assert_int_eq (read.triangles.length, mesh.triangles.length);
  assert_watertight (&read);

  /* An edit must not move the camera. */
  model->patches.items[0].points[5].y = 500;

  g_autofree char *net = dk_model_to_net (model, "");
  g_autoptr (DkModel) edited = dk_model_parse_net (net, NULL);

  assert_near (edited->patches.items[0].points[5].y, 500, 1e-9);
  assert_near (edited->framing.radius, model->framing.radius, 1e-9);
  ck_assert_int_eq (edited->framing.up_axis, DK_UP_AXIS_Y);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, an_icosahedron_rounds_out_by_the_known_amounts, 0, 3);
  tcase_add_loop_test (tests, the_splitting_rule_gives_the_known_counts_and_a_flat_face_stays_flat,
                       0, 6);
  tcase_add_loop_test (tests, a_closed_mesh_is_watertight_at_mixed_levels_and_across_creases, 0,
                       16);
  tcase_add_test (tests, a_quads_far_corner_leaves_the_other_half_alone);
  tcase_add_test (tests, a_concave_polygon_keeps_its_area);
  tcase_add_loop_test (tests, a_file_as_people_save_it_reads_like_a_clean_one, 0, 3);
  tcase_add_loop_test (tests, a_malformed_model_is_named_with_its_line, 0, 10);
  tcase_add_test (tests, exports_read_back);
}
