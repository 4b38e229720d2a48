/* What the handles do to a placement. */
#include "canvas/dk-placement-drag.h"
#include "support/suite.h"

static const DkPlacement start = { DK_PLACEMENT_BOX, { 100, 100, 300, 200 } };

/* Drags by @shift from the handle's place, with lines at x = 500 and y = 400. */
static DkPlacement
drag (DkPlacement placement, DkHandle handle, DkPoint shift, bool constrained)
{
  g_autoptr (GArray) columns =
    g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (double)), &(double) { 500 }, 1);
  g_autoptr (GArray) rows =
    g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (double)), &(double) { 400 }, 1);
  DkPlacementDrag state = {
    placement,         handle, dk_placement_get_point (&placement, handle.side), constrained,
    { columns, rows }, 6
  };
  DkPoint snapped;

  return dk_placement_drag_to (&state, dk_point_add (state.pressed, shift), &snapped);
}

static void
assert_box (DkPlacement placement, DkBox box)
{
  assert_near (placement.box.left, box.left, 1e-9);
  assert_near (placement.box.top, box.top, 1e-9);
  assert_near (placement.box.right, box.right, 1e-9);
  assert_near (placement.box.bottom, box.bottom, 1e-9);
}

START_TEST (a_move_is_in_whole_pixels_and_snaps_by_sides_and_middle)
{
  DkHandle inside = { DK_HANDLE_MOVE };
  DkPlacement band = { DK_PLACEMENT_ROWS, start.box };

  assert_box (drag (start, inside, (DkPoint) { 10.3, 20.6 }, false),
              (DkBox) { 110, 121, 310, 221 });
  assert_box (drag (start, inside, (DkPoint) { 196, 253 }, false), (DkBox) { 300, 350, 500, 450 });
  assert_box (drag (start, inside, (DkPoint) { 30, 20 }, true), (DkBox) { 130, 100, 330, 200 });
  assert_box (drag (band, inside, (DkPoint) { 30, 20 }, false), (DkBox) { 100, 120, 300, 220 });
}

END_TEST

START_TEST (a_corner_scales_about_the_opposite_one)
{
  DkHandle corner = { DK_HANDLE_SCALE, { 1, 1 } };
  DkPlacement turned = { DK_PLACEMENT_BOX, start.box, 37 };
  DkPlacement scaled = drag (turned, corner, (DkPoint) { 40, 50 }, false);
  DkPoint opposite = { -1, -1 };

  assert_box (drag (start, corner, (DkPoint) { 197, 10 }, false), (DkBox) { 100, 100, 500, 210 });
  assert_box (drag (start, corner, (DkPoint) { 100, 10 }, true), (DkBox) { 100, 100, 400, 250 });
  assert_box (drag (start, corner, (DkPoint) { -900, -900 }, false),
              (DkBox) { 100, 100, 101, 101 });
  assert_near (dk_point_distance (dk_placement_get_point (&scaled, opposite),
                                  dk_placement_get_point (&turned, opposite)),
               0, 1e-9);
  assert_near (dk_placement_get_point (&scaled, corner.side).y
                 - dk_placement_get_point (&turned, corner.side).y,
               50, 1e-9);
}

END_TEST

START_TEST (the_knob_turns_and_settles_on_round_angles)
{
  DkHandle knob = { DK_HANDLE_TURN, { 0, -1 } };

  assert_near (drag (start, knob, (DkPoint) { 25, 0 }, false).angle, 26.6, 1e-9);
  assert_near (drag (start, knob, (DkPoint) { 25, 0 }, true).angle, 30, 1e-9);
  assert_near (drag (start, knob, (DkPoint) { 100, 48 }, false).angle, 90, 1e-9);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, a_move_is_in_whole_pixels_and_snaps_by_sides_and_middle);
  tcase_add_test (tests, a_corner_scales_about_the_opposite_one);
  tcase_add_test (tests, the_knob_turns_and_settles_on_round_angles);
}
