/* Bézier patches, their evaluators, and the grids that they are cut into. */
#include <deckle/dk-surface.h>

#include "model/dk-evaluator.h"
#include "support/meshes.h"

static DkPatch
random_patch (int degree_u, int degree_v, DkVector *points)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  DkPatch patch = { degree_u, degree_v, points };

  for (int i = 0; i < dk_patch_count_points (&patch); i++)
    {
      points[i].x = g_rand_double_range (random, -50, 50);
      points[i].y = g_rand_double_range (random, -50, 50);
      points[i].z = g_rand_double_range (random, -50, 50);
    }
  return patch;
}

static double
measure_evaluator (const DkPatch *patch,
                   DkTessellator tessellator,
                   const DkKnots *u,
                   const DkKnots *v,
                   DkVector *grid)
{
  double worst = 0;

  ck_assert (dk_patch_evaluate_grid (patch, tessellator, u, v, grid, NULL));
  for (int j = 0; j < v->count; j++)
    for (int i = 0; i < u->count; i++)
      worst =
        fmax (worst,
              dk_vector_distance (*grid++, dk_patch_evaluate (patch, (double) u->at[i] / u->cells,
                                                              (double) v->at[j] / v->cells)));
  return worst;
}

START_TEST (every_evaluator_agrees_with_de_casteljau_or_declines)
{
  static const int degrees[][2] = {
    { 1, 1 }, { 2, 3 }, { 3, 3 }, { 10, 4 }, { 11, 1 }, { 100, 30 }
  };
  static const int most[] = { 100, 100, 100, 10, 3, 3 };
  g_autofree DkVector *points = g_new (DkVector, 4000);
  DkPatch patch = random_patch (degrees[_i][0], degrees[_i][1], points);
  DkKnots u = dk_knots_new_even (_i < 4 ? 300 : 11);
  DkKnots v = dk_knots_new_even (9);
  DkVector grid[301 * 10];

  for (DkTessellator tessellator = 0; tessellator <= DK_TESSELLATOR_ADAPTIVE_FORWARD; tessellator++)
    {
      bool able = MAX (patch.degree_u, patch.degree_v) <= most[tessellator];

      ck_assert_int_eq (dk_tessellator_check (tessellator, &patch, NULL), able);
      if (able)
        assert_near (measure_evaluator (&patch, tessellator, &u, &v, grid), 0, 1e-8);
    }
}

END_TEST

START_TEST (each_evaluator_rounds_in_its_own_way)
{
  DkVector points[16];
  DkPatch patch = random_patch (3, 3, points);
  DkKnots knots = dk_knots_new_even (30);
  DkKnots uneven = dk_knots_new_adaptive (&patch, DK_ALONG_U, 30, 0.4);
  g_autofree DkVector *grids = g_new0 (DkVector, (gsize) 5 * 961);

  ck_assert (uneven.count > 16 && uneven.count < 31 && uneven.at[uneven.count - 1] == 30);
  for (gssize i = 0; i < 5; i++)
    {
      assert_near (measure_evaluator (&patch, (DkTessellator) (i + 1), i == 4 ? &uneven : &knots,
                                      &knots, grids + 961 * i),
                   0, 1e-9);
      for (gssize j = 0; j < i; j++)
        ck_assert_mem_ne (grids + 961 * i, grids + 961 * j, 961 * sizeof (DkVector));
    }
}

END_TEST

START_TEST (halving_and_doubling_match_a_fresh_start)
{
  DkVector points[4];
  DkCurve curve = { random_patch (3, 0, points).points, 1, 3 };
  DkVector coarse[4];
  DkVector fine[4];
  DkVector changed[4];

  dk_differences_start (&curve, 0.1, coarse);
  dk_differences_start (&curve, 0.05, fine);
  memcpy (changed, coarse, sizeof changed);
  dk_differences_halve (changed);
  for (int i = 0; i < 4; i++)
    assert_near (dk_vector_distance (changed[i], fine[i]), 0, 1e-12);
  dk_differences_double (changed);
  for (int i = 0; i < 4; i++)
    assert_near (dk_vector_distance (changed[i], coarse[i]), 0, 1e-12);

  curve.degree = 2;
  dk_differences_start (&curve, 0.1, coarse);
  assert_near (coarse[1].x, -0.19 * points[0].x + 0.18 * points[1].x + 0.01 * points[2].x, 1e-12);
}

END_TEST

START_TEST (a_patch_meets_its_corners_stays_in_its_hull_and_follows_affine_maps)
{
  DkVector points[30];
  DkPatch patch = random_patch (5, 4, points);
  DkVector before = dk_patch_evaluate (&patch, 0.3, 0.8);

  ck_assert_int_eq (dk_vector_compare (dk_patch_evaluate (&patch, 1, 0), points[5]), 0);
  ck_assert_int_eq (dk_vector_compare (dk_patch_evaluate (&patch, 0, 1), points[24]), 0);
  ck_assert_double_le (fmax (fabs (before.x), fmax (fabs (before.y), fabs (before.z))), 50);
  for (int i = 0; i < 30; i++)
    points[i].x = 2 * points[i].y - points[i].x + 7;
  assert_near (dk_patch_evaluate (&patch, 0.3, 0.8).x, 2 * before.y - before.x + 7, 1e-12);
}

END_TEST

START_TEST (divisions_count_cells_and_degrees_points)
{
  g_autoptr (DkModel) model =
    dk_model_new_builtin (&(DkModelSettings) { DK_MODEL_SINE, _i == 0 ? 2 : 100,
                                               _i == 0 ? 5 : 100 },
                          NULL);
  g_auto (DkTriangleMesh) mesh = cut_model (model, "divisions-u=9 divisions-v=11");

  ck_assert_int_eq (dk_patch_count_points (model->patches.items), _i == 0 ? 18 : 10201);
  ck_assert_int_eq (mesh.vertices.length, 120);
  for (int i = 0; i < 120; i++)
    assert_near (dk_vector_length (mesh.vertices.items[i].normal), 1, 1e-9);
}

END_TEST

START_TEST (closed_models_are_watertight_with_outward_normals_even_at_the_poles)
{
  static const char *const ways[] = { "", "tessellator=adaptive-forward",
                                      "divisions-u=7 divisions-v=3",
                                      "tessellator=central show-wires=1" };
  g_autoptr (DkModel) model =
    dk_model_new_builtin (&(DkModelSettings) { _i % 2 == 0 ? DK_MODEL_SPHERE : DK_MODEL_TORUS },
                          NULL);

  /* One patch bends more than its neighbours, and so is cut more finely. */
  if (_i % 2 == 1)
    model->patches.items[0].points[5].y -= 40;

  g_auto (DkTriangleMesh) mesh = cut_model (model, ways[_i / 2]);

  assert_watertight (&mesh);
  for (int i = 0; _i % 2 == 0 && i < mesh.vertices.length; i++)
    assert_near (dk_vector_dot (mesh.vertices.items[i].normal, mesh.vertices.items[i].position), 50,
                 0.05);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_evaluator_agrees_with_de_casteljau_or_declines, 0, 6);
  tcase_add_test (tests, each_evaluator_rounds_in_its_own_way);
  tcase_add_test (tests, halving_and_doubling_match_a_fresh_start);
  tcase_add_test (tests, a_patch_meets_its_corners_stays_in_its_hull_and_follows_affine_maps);
  tcase_add_loop_test (tests, divisions_count_cells_and_degrees_points, 0, 2);
  tcase_add_loop_test (tests, closed_models_are_watertight_with_outward_normals_even_at_the_poles,
                       0, 8);
}
