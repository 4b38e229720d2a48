/* Mark Up's tools, its list of marks and its picture. */
#include "jobs/shape/mark-up/dk-mark-tool.h"
#include "stage.h"

typedef struct
{
  Stage *stage;
  DkMarkTool *tool;
} Desk;

static void
desk_clear (Desk *desk)
{
  stage_free (desk->stage);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Desk, desk_clear)

static Desk
desk_new (void)
{
  g_autoptr (GPtrArray) marks = g_ptr_array_new ();
  Stage *stage = stage_new ("shape", "");
  DkMarkTool *tool = dk_mark_tool_add (&stage->toolbox, marks,
                                       &g_array_index (stage->backdrop.planes, DkPlane, 0).pixels);

  tool->style = (DkHouseStyle) { { 1, 0, 0, 1 }, 3 };
  return (Desk) { stage, tool };
}

static void
follow (const Desk *desk, DkMarkKind kind, const DkPoint *points, int count)
{
  DkToolbox *toolbox = &desk->stage->toolbox;

  dk_mark_tool_choose (desk->tool, kind);
  for (int i = 0; i < count; i++)
    {
      DkPointer pointer = stage_point_at (desk->stage, points[i]);

      ck_assert (i == 0 ? dk_toolbox_press (toolbox, &pointer)
                        : dk_toolbox_move (toolbox, &pointer));
      dk_mark_tool_update (desk->tool, STAGE_CANVAS, 1);
    }
  dk_toolbox_release (toolbox);
  dk_mark_tool_update (desk->tool, STAGE_CANVAS, 1);
}

static void
drag (const Desk *desk, DkMarkKind kind, DkPoint from, DkPoint to)
{
  follow (desk, kind, (DkPoint[]) { from, dk_point_mix (from, to, 0.5), to }, 3);
}

static void
click (const Desk *desk, DkMarkKind kind, DkPoint point)
{
  follow (desk, kind, &point, 1);
}

static const DkMark *
get_mark (const Desk *desk, guint index)
{
  ck_assert_uint_lt (index, desk->tool->list.marks->len);
  return desk->tool->list.marks->pdata[index];
}

/* @expected has each step's number and the x of its middle. */
static void
assert_steps (const Desk *desk, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < desk->tool->list.marks->len; i++)
    g_string_append_printf (text, "%d@%.0f ", dk_mark_get_step_number (get_mark (desk, i)),
                            dk_box_center (get_mark (desk, i)->placement.box).x);
  ck_assert_str_eq (g_strchomp (text->str), expected);
}

START_TEST (deleting_a_step_renumbers_the_rest_and_undo_covers_every_change)
{
  g_auto (Desk) desk = desk_new ();

  for (int i = 1; i <= 3; i++)
    click (&desk, DK_MARK_STEP, (DkPoint) { 100 * i, 60 });
  drag (&desk, DK_MARK_NONE, (DkPoint) { 300, 60 }, (DkPoint) { 330, 90 });
  click (&desk, DK_MARK_NONE, (DkPoint) { 100, 60 });
  dk_mark_tool_delete (desk.tool);
  assert_steps (&desk, "1@200 2@330");
  dk_mark_tool_undo (desk.tool);
  assert_steps (&desk, "1@100 2@200 3@330");
  dk_mark_tool_undo (desk.tool);
  dk_mark_tool_undo (desk.tool);
  assert_steps (&desk, "1@100 2@200");
  dk_mark_tool_redo (desk.tool);
  assert_steps (&desk, "1@100 2@200 3@300");
  click (&desk, DK_MARK_STEP, (DkPoint) { 400, 60 });
  dk_mark_tool_redo (desk.tool);
  assert_steps (&desk, "1@100 2@200 3@300 4@400");
}

END_TEST

START_TEST (a_click_makes_no_box_and_no_arrow)
{
  g_auto (Desk) desk = desk_new ();

  click (&desk, DK_MARK_BOX, (DkPoint) { 100, 60 });
  drag (&desk, DK_MARK_ARROW, (DkPoint) { 100, 60 }, (DkPoint) { 101, 61 });
  ck_assert_uint_eq (desk.tool->list.marks->len, 0);
  ck_assert_uint_eq (desk.tool->list.undo.length, 0);
}

END_TEST

START_TEST (an_arrow_snaps_to_a_side_of_a_box_and_points_at_the_middle_of_a_step)
{
  g_auto (Desk) desk = desk_new ();

  drag (&desk, DK_MARK_BOX, (DkPoint) { 300, 40 }, (DkPoint) { 400, 100 });
  click (&desk, DK_MARK_STEP, (DkPoint) { 300, 250 });
  drag (&desk, DK_MARK_ARROW, (DkPoint) { 100, 70 }, (DkPoint) { 292, 74 });
  drag (&desk, DK_MARK_ARROW, (DkPoint) { 100, 250 }, (DkPoint) { 295, 258 });
  assert_near (dk_point_distance (get_mark (&desk, 2)->placement.points[1], (DkPoint) { 297, 70 }),
               0, 0.01);
  assert_near (dk_point_distance (get_mark (&desk, 3)->placement.points[1], (DkPoint) { 279, 250 }),
               0, 0.01);
}

END_TEST

START_TEST (the_pen_keeps_a_stroke_and_loses_its_tremor)
{
  g_auto (Desk) desk = desk_new ();
  DkPoint hand[120];

  for (int i = 0; i < 120; i++)
    hand[i] =
      dk_point_advance ((DkPoint) { 240, 180 }, (DkPoint) { cos (i * 0.04), sin (i * 0.04) },
                        80 + (i % 2 - 0.5) * 2);
  follow (&desk, DK_MARK_PEN, hand, 120);

  const DkPointList *points = dk_shape_engine_get_shape (get_mark (&desk, 0)->call)->points;

  assert_near (dk_point_distance (points->points[0], hand[0]), 0, 0.01);
  assert_near (dk_point_distance (points->points[points->count - 1], hand[119]), 0, 1.5);
  for (int i = 2; i < points->count - 2; i++)
    assert_near (dk_point_distance (points->points[i], (DkPoint) { 240, 180 }), 80, 0.4);
}

END_TEST

START_TEST (a_note_grows_with_its_text_and_stays_on_the_canvas)
{
  g_auto (Desk) desk = desk_new ();

  drag (&desk, DK_MARK_NOTE, (DkPoint) { 60, 200 }, (DkPoint) { 60, 100 });

  DkBox before = get_mark (&desk, 0)->placement.box;

  g_object_set (desk.stage->config, "text", "Choose where the file is to be saved", NULL);
  dk_mark_tool_update (desk.tool, STAGE_CANVAS, 1);
  assert_no_error ((GError *) dk_mark_picture_get_error (&desk.tool->picture, get_mark (&desk, 0)));
  ck_assert_double_gt (dk_box_size (get_mark (&desk, 0)->placement.box).x,
                       2 * dk_box_size (before).x);
  assert_near (get_mark (&desk, 0)->placement.box.bottom, before.bottom, 1e-9);
  assert_near (get_mark (&desk, 0)->placement.box.left, 0, 1e-9);
  assert_arguments (desk.stage, "text-size=15");
}

END_TEST

/* Only what a change reaches is drawn again, so nothing else may have changed. */
START_TEST (the_picture_after_any_changes_is_that_of_a_fresh_start)
{
  g_auto (Desk) desk = desk_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) _i);
  DkMarkPicture fresh;

  for (int i = 0; i < 30; i++)
    {
      DkPoint ends[2];

      for (int k = 0; k < 2; k++)
        ends[k] =
          (DkPoint) { g_rand_int_range (random, 100, 380), g_rand_int_range (random, 80, 280) };
      drag (&desk,
            i % 3 == 2 && desk.tool->list.selected != 0
              ? DK_MARK_NONE
              : (DkMarkKind) g_rand_int_range (random, DK_MARK_BOX, DK_N_MARK_KINDS),
            ends[0], ends[1]);
      if (i % 7 == 6)
        dk_mark_tool_undo (desk.tool);
    }
  dk_mark_tool_update (desk.tool, STAGE_CANVAS, 1);
  dk_mark_picture_init (&fresh, desk.tool->picture.base);
  dk_mark_picture_update (&fresh, desk.tool->list.marks, STAGE_CANVAS, 1);
  ck_assert_uint_gt (desk.tool->list.marks->len, 10);
  ck_assert (memcmp (cairo_image_surface_get_data (fresh.surface),
                     cairo_image_surface_get_data (desk.tool->picture.surface),
                     4 * (gsize) STAGE_CANVAS.width * (gsize) STAGE_CANVAS.height)
             == 0);
  dk_mark_picture_clear (&fresh);
}

END_TEST

void
add_tests (TCase *tests)
{
  stage_add_fixture (tests);
  tcase_add_test (tests, deleting_a_step_renumbers_the_rest_and_undo_covers_every_change);
  tcase_add_test (tests, a_click_makes_no_box_and_no_arrow);
  tcase_add_test (tests, an_arrow_snaps_to_a_side_of_a_box_and_points_at_the_middle_of_a_step);
  tcase_add_test (tests, the_pen_keeps_a_stroke_and_loses_its_tremor);
  tcase_add_test (tests, a_note_grows_with_its_text_and_stays_on_the_canvas);
  tcase_add_loop_test (tests, the_picture_after_any_changes_is_that_of_a_fresh_start, 0, 3);
}
