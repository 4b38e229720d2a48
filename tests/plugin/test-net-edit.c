/* The warp editor's moves. */
#include "jobs/warp/dk-net-edit.h"
#include "support/suite.h"

START_TEST (edits_follow_the_pointer_and_keep_smooth_nodes_smooth)
{
  g_autoptr (DkNet) one = dk_net_parse ("", NULL);
  g_autoptr (DkNet) two = dk_net_split (one, DK_AXIS_X, 0.5);
  g_autoptr (DkNet) net = dk_net_split (two, DK_AXIS_Y, 0.5);
  const DkPoint *points = dk_net_grid_new (net).points;
  bool selected[49] = { [25] = true };
  DkPoint place;

  dk_net_move_points (net, selected, (DkPoint) { 0, 0.1 }, _i, (DkPoint) { 300, 120 });

  DkPoint after = dk_point_subtract (points[25], points[24]);
  DkPoint before = dk_point_subtract (points[24], points[23]);

  ck_assert_int_eq (fabs (after.x * before.y - after.y * before.x) < 1e-12, _i);
  ck_assert (dk_net_find_place (net, (DkPoint) { 0.3, 0.4 }, &place));
  dk_net_pull (net, place, (DkPoint) { 0.1, -0.05 });
  assert_near (dk_point_distance (dk_net_evaluate (net, place), (DkPoint) { 0.4, 0.35 }), 0, 1e-3);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, edits_follow_the_pointer_and_keep_smooth_nodes_smooth, 0, 2);
}
