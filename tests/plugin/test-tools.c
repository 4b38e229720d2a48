/* What the pointer and the keys do over the preview. */
#include "jobs/common/dk-lamp-tool.h"
#include "jobs/rip/dk-line-tool.h"
#include "jobs/rip/dk-piece-tool.h"
#include "jobs/surface/dk-surface-net.h"
#include "jobs/tear/dk-side-tool.h"
#include "jobs/warp/dk-warp-net.h"
#include "stage.h"

#define BOX "x=100 y=80 width=120 height=60"

static const char *const placed_jobs[][2] = { { "shape", "shape=rectangle " BOX },
                                              { "svg", BOX },
                                              { "surface", BOX } };

START_TEST (the_knob_turns_a_result)
{
  g_autoptr (Stage) stage = stage_new (placed_jobs[_i][0], placed_jobs[_i][1]);

  dk_handle_tool_add (&stage->toolbox, DK_MOVE_BY_INSIDE);
  stage_drag (stage, (DkPoint) { 160, 56 }, (DkPoint) { 260, 111 });
  assert_arguments (stage, BOX " frame-angle=90");
}

END_TEST

START_TEST (a_box_is_moved_nudged_and_scaled_up_to_the_canvas_s_side)
{
  g_autoptr (Stage) stage = stage_new (placed_jobs[_i][0], placed_jobs[_i][1]);

  dk_handle_tool_add (&stage->toolbox, DK_MOVE_BY_INSIDE);
  stage_drag (stage, (DkPoint) { 150, 100 }, (DkPoint) { 110, 60 });
  ck_assert (dk_toolbox_key (&stage->toolbox, (DkPoint) { 0, 1 }));
  assert_arguments (stage, "x=60 y=41 width=120 height=60");
  stage_drag (stage, (DkPoint) { 180, 71 }, (DkPoint) { 477, 71 });
  assert_arguments (stage, "x=60 width=420");
}

END_TEST

START_TEST (a_click_switches_a_side_and_a_double_click_leaves_only_that_one)
{
  g_autoptr (Stage) stage = stage_new ("tear", "");
  DkPointer bottom = stage_point_at (stage, (DkPoint) { 200, 232 });
  DkPointer middle = stage_point_at (stage, (DkPoint) { 240, 180 });

  dk_side_tool_add (&stage->toolbox);
  ck_assert (!dk_toolbox_press (&stage->toolbox, &middle));
  stage_drag (stage, (DkPoint) { 139, 170 }, (DkPoint) { 139, 170 });
  assert_arguments (stage, "left=false top=true bottom=true");
  dk_toolbox_press (&stage->toolbox, &bottom);
  dk_toolbox_double_click (&stage->toolbox, &bottom);
  dk_toolbox_release (&stage->toolbox);
  assert_arguments (stage, "left=false top=false right=false bottom=true");
}

END_TEST

START_TEST (each_drag_adds_a_line_to_a_rip_and_a_click_adds_none)
{
  g_autoptr (Stage) stage = stage_new ("rip", "");
  g_autofree char *lines = NULL;

  dk_line_tool_add (&stage->toolbox, dk_piece_tool_add (&stage->toolbox));
  stage_drag (stage, (DkPoint) { 200, 120 }, (DkPoint) { 210, 240 });
  stage_drag (stage, (DkPoint) { 250, 180 }, (DkPoint) { 251, 180 });
  stage_drag (stage, (DkPoint) { 280, 120 }, (DkPoint) { 270, 240 });
  g_object_get (stage->config, "lines", &lines, NULL);

  g_auto (GStrv) list = g_strsplit (lines, ";", -1);
  g_autoptr (DkPreviewRender) render = stage_render (stage);

  ck_assert_int_eq (g_strv_length (list), 2);
  ck_assert_int_eq (render->parts->len, 3);
}

END_TEST

static void
assert_list (const Stage *stage, const char *name, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (stage->config, name, &text, NULL);
  ck_assert_str_eq (text, expected);
}

START_TEST (a_rips_lines_and_pieces_are_dragged)
{
  g_autoptr (Stage) drawn = stage_new ("rip", "lines=200,120,200,240");
  g_autoptr (Stage) chosen = stage_new ("rip", "");
  g_autoptr (DkPreviewRender) render = stage_render (chosen);
  const DkPointList *line = render->measurements.lines->pdata[0];
  DkPoint middle = line->points[line->count / 2];
  bool *moves_pieces = dk_piece_tool_add (&chosen->toolbox);

  dk_line_tool_add (&drawn->toolbox, dk_piece_tool_add (&drawn->toolbox));
  stage_drag (drawn, (DkPoint) { 201, 180 }, (DkPoint) { 221, 180 });
  stage_drag (drawn, (DkPoint) { 220, 240 }, (DkPoint) { 260, 240 });
  assert_list (drawn, "lines", "220 120 260 240");

  dk_line_tool_add (&chosen->toolbox, moves_pieces);
  stage_drag (chosen, line->points[0], dk_point_add (line->points[0], (DkPoint) { -4, 0 }));
  stage_drag (chosen, middle, dk_point_add (middle, (DkPoint) { 20, 0 }));
  assert_list (chosen, "line-shifts", "16 0 20 0");
  *moves_pieces = true;
  stage_drag (chosen, (DkPoint) { 320, 180 }, (DkPoint) { 350, 170 });
  assert_list (chosen, "shifts", "0 0 30 -10");
}

END_TEST

static bool
is_always_lit (GObject *config)
{
  return true;
}

/* The tools in the order that Surface gives them. */
static Stage *
new_surface (void)
{
  Stage *stage = stage_new ("surface", "model=sphere azimuth=20 elevation=18");

  dk_lamp_tool_add (&stage->toolbox, dk_handle_tool_add (&stage->toolbox, DK_MOVE_BY_BORDER),
                    is_always_lit);
  dk_surface_net_add (&stage->toolbox, NULL);
  return stage;
}

START_TEST (the_lamp_takes_a_drag_that_would_otherwise_orbit)
{
  g_autoptr (Stage) stage = new_surface ();

  stage_drag (stage, (DkPoint) { 240 - 77, 180 - 103 }, (DkPoint) { 240 + 85, 180 });
  assert_arguments (stage, "light-azimuth=30 light-elevation=0 azimuth=20 elevation=18");
  stage_drag (stage, (DkPoint) { 60, 60 }, (DkPoint) { 100, 90 });
  assert_arguments (stage, "light-azimuth=30 azimuth=0 elevation=33");
  ck_assert (dk_toolbox_scroll (&stage->toolbox, 1));
  assert_arguments (stage, "zoom=1.12");
}

END_TEST

START_TEST (a_warp_is_moved_scaled_and_turned_and_stays_a_preset)
{
  g_autoptr (Stage) stage = stage_new ("warp", "bend=0");

  dk_warp_net_add (&stage->toolbox, dk_handle_tool_add (&stage->toolbox, DK_MOVE_BY_INSIDE));
  stage_drag (stage, (DkPoint) { 200, 170 }, (DkPoint) { 220, 181 });
  dk_toolbox_key (&stage->toolbox, (DkPoint) { -1, 0 });
  stage_drag (stage, (DkPoint) { 359, 241 }, (DkPoint) { 409, 266 });
  stage_drag (stage, (DkPoint) { 284, 117 }, (DkPoint) { 400, 203 });
  assert_arguments (stage,
                    "preset=arc scale=125 stretch=100 rotation=90 offset-x=44 offset-y=23.5");
}

END_TEST

START_TEST (selected_nodes_are_scaled_together)
{
  static const DkPoint expected[] = { { 0.02, 0 }, { 1.27, 0 }, { 1, 1 }, { 0, 1 } };
  g_autoptr (Stage) stage = stage_new ("warp", "preset=custom net=corners,0,0,1,0,1,1,0,1");
  g_autofree char *text = NULL;
  int count = 0;

  dk_warp_net_add (&stage->toolbox, dk_handle_tool_add (&stage->toolbox, DK_MOVE_BY_INSIDE))
    ->shows_points = true;
  stage_drag (stage, (DkPoint) { 110, 100 }, (DkPoint) { 380, 160 });
  stage_drag (stage, (DkPoint) { 356, 130 }, (DkPoint) { 414, 130 });
  g_object_get (stage->config, "net", &text, NULL);

  g_autoptr (DkNet) net = dk_net_parse (text, NULL);
  const DkPoint *points = dk_net_get_points (net, &count);

  ck_assert_int_eq (count, 4);
  for (int i = 0; i < count; i++)
    assert_near (dk_point_distance (points[i], expected[i]), 0, 0.005);
}

END_TEST

START_TEST (zooming_holds_the_point_under_the_pointer)
{
  DkViewport viewport = dk_viewport_new (STAGE_CANVAS, STAGE_CANVAS);
  DkPoint anchor = { 200, 150 };

  dk_viewport_set_size (&viewport, (DkPoint) { 600, 480 });

  DkPoint point = dk_viewport_to_canvas (&viewport, anchor);

  for (int i = 0; i < 9; i++)
    dk_viewport_step_zoom (&viewport, 1, anchor);
  assert_near (viewport.zoom, 8, 1e-9);
  assert_near (dk_point_distance (dk_viewport_to_canvas (&viewport, anchor), point), 0, 1);
}

END_TEST

void
add_tests (TCase *tests)
{
  stage_add_fixture (tests);
  tcase_add_loop_test (tests, the_knob_turns_a_result, 0, G_N_ELEMENTS (placed_jobs));
  tcase_add_loop_test (tests, a_box_is_moved_nudged_and_scaled_up_to_the_canvas_s_side, 0,
                       G_N_ELEMENTS (placed_jobs));
  tcase_add_test (tests, a_click_switches_a_side_and_a_double_click_leaves_only_that_one);
  tcase_add_test (tests, a_rips_lines_and_pieces_are_dragged);
  tcase_add_test (tests, each_drag_adds_a_line_to_a_rip_and_a_click_adds_none);
  tcase_add_test (tests, the_lamp_takes_a_drag_that_would_otherwise_orbit);
  tcase_add_test (tests, a_warp_is_moved_scaled_and_turned_and_stays_a_preset);
  tcase_add_test (tests, selected_nodes_are_scaled_together);
  tcase_add_test (tests, zooming_holds_the_point_under_the_pointer);
}
