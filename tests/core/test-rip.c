/* Pieces that add up to their picture. */
#include "support/effects.h"
#include "support/variation.h"

static const DkRect sheet = { 7, -5, 180, 130 };
static const DkRect table = { -33, -45, 260, 210 };

static DkRip *
make_rip (const DkRipSettings *settings, const char *look, const char *lines, GError **error)
{
  DkTearSettings tear = dk_tear_settings_default ();
  DkEffectInputs inputs = dk_effect_inputs_default (sheet);
  g_autoptr (DkPath) path = lines != NULL ? parse_path (lines) : NULL;

  set_options (dk_tear_get_options (), &tear, "line-width=0 shadow=0 depth=8");
  set_options (dk_tear_get_options (), &tear, look);
  return dk_rip_new (settings, &tear, (const DkPath *[]) { path }, path != NULL, &inputs, error);
}

static DkRip *
rip (const char *words, const char *look, const char *lines, GError **error)
{
  DkRipSettings settings = dk_rip_settings_default ();

  set_options (dk_rip_get_options (), &settings, words);
  return make_rip (&settings, look, lines, error);
}

static DkEffect *
prepare (const DkRip *pieces, int index)
{
  return dk_rip_prepare (pieces, index, &(DkEffectInputs) { 0 }, NULL);
}

/* The sum of all pieces of a white sheet, each moved by its shift. */
static Picture *
add_up (const DkRip *pieces)
{
  Picture *sum = picture_new (table.width, table.height);

  for (int i = 0; i < dk_rip_count_pieces (pieces); i++)
    {
      DkPoint shift = dk_rip_get_shift (pieces, i);
      g_autoptr (Picture) piece =
        picture_from_effect (prepare (pieces, i), sheet,
                             (DkRect) { table.x - (int) shift.x, table.y - (int) shift.y,
                                        table.width, table.height });

      ck_assert_double_gt (picture_area (piece), 1);
      for (int k = 0; k < table.width * table.height; k++)
        sum->pixels[k] += piece->pixels[k];
    }
  return sum;
}

static const struct
{
  const char *words;
  const char *look;
  const char *lines;
  int count;
} cases[] = {
  { "", "", NULL, 2 },
  { "pieces=13 angle=70", "seed=4", NULL, 13 },
  { "pieces=200", "depth=2", NULL, 200 },
  { "pieces=5", "scatter=1", NULL, 5 },
  { "pieces=3", "style=zigzag", NULL, 3 },
  { "pieces=4", "style=straight", NULL, 4 },
  { "pieces=6", "style=paper paper-kind=photo fibers=0", NULL, 6 },
  { "", "", "M 90 40 L 100 70", 2 },
  { "", "", "M 90 40 L 100 70 M 20 60 L 150 50", 4 },
  { "", "", "M 60 30 L 130 30 L 130 90 L 60 90 Z", 2 },
  { "", "", "M 60 30 L 130 30 L 130 90 L 60 90 Z M 95 0 L 95 100", 4 },
  { "", "", "M 20 10 L 90 110 L 170 10 M 10 70 L 180 70", 5 },
  { "", "", "M 10 20 C 300 140 -100 140 180 20", 3 },
  { "", "", "M 20 -50 L 20 50 L 60 50 L 60 -50 L 120 -50 L 120 50 L 160 50 L 160 -50", 3 },
};

START_TEST (the_pieces_add_up_to_the_picture)
{
  g_autofree char *words = g_strconcat ("gap=0 ", cases[_i].words, NULL);
  g_autoptr (DkRip) pieces = rip (words, cases[_i].look, cases[_i].lines, NULL);

  ck_assert_int_eq (dk_rip_count_pieces (pieces), cases[_i].count);

  g_autoptr (Picture) sum = add_up (pieces);

  for (int y = 0; y < table.height; y++)
    for (int x = 0; x < table.width; x++)
      if (fabs (picture_alpha (sum, x, y)
                - !dk_rect_is_empty (
                  dk_rect_intersect (sheet, (DkRect) { table.x + x, table.y + y, 1, 1 })))
          > 2e-5)
        ck_abort_msg ("%g at %d, %d", picture_alpha (sum, x, y), x, y);
}

END_TEST

START_TEST (a_piece_is_as_large_as_what_it_shows)
{
  g_autoptr (DkRip) pieces = rip (_i == 0 ? "pieces=7" : "pieces=7 turn=30", "", NULL, NULL);
  double area = 0;

  for (int i = 0; i < 7; i++)
    {
      DkEffect *effect = prepare (pieces, i);
      DkRect extent = dk_effect_get_extent (effect);
      g_autoptr (Picture) piece = picture_from_effect (effect, sheet, extent);
      g_autoptr (DkRegion) region = region_from_picture (piece, DK_ALPHA);
      DkPoint size = dk_box_size (dk_region_get_bounds (region));

      ck_assert (size.x > extent.width - 20 && size.y > extent.height - 20);
      area += picture_area (piece);
    }
  assert_near (area, sheet.width * sheet.height, 0.05);
}

END_TEST

START_TEST (two_pieces_lie_the_gap_apart_on_either_side_of_a_rip_down_the_picture)
{
  g_autoptr (DkRip) pieces = rip ("gap=20", "", NULL, NULL);
  DkPoint apart = dk_point_subtract (dk_rip_get_shift (pieces, 1), dk_rip_get_shift (pieces, 0));

  assert_near (apart.x, 20, 1.01);
  assert_near (apart.y, 0, 1.01);
}

END_TEST

static Picture *
paint (const void *settings)
{
  g_autoptr (DkRip) pieces = make_rip (settings, "", NULL, NULL);

  return add_up (pieces);
}

START_TEST (every_option_changes_the_picture)
{
  assert_every_option_matters (dk_rip_get_options (), sizeof (DkRipSettings),
                               (const char *[]) { "", NULL }, paint);
}

END_TEST

START_TEST (moving_a_line_leaves_the_others_and_the_pieces_still_add_up)
{
  g_autoptr (DkRip) before = rip ("pieces=3 gap=0", "", NULL, NULL);
  g_autoptr (DkRip) after = rip ("pieces=3 gap=0 line-shifts=0,0,0,0,6,5,6,5", "", NULL, NULL);
  g_autoptr (DkRip) ignored = rip ("pieces=3 gap=0 line-shifts=6,5,6,5", "", NULL, NULL);
  g_autoptr (Picture) sum = add_up (after);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 2; i++)
    {
      DkPointList old = dk_rip_get_line (before, i);
      DkPointList line = dk_rip_get_line (after, i);
      DkPoint wanted = dk_point_advance (old.points[old.count / 2], (DkPoint) { 6, 5 }, i);
      double nearest = INFINITY;

      for (int k = 0; k < line.count; k++)
        nearest = fmin (nearest, dk_point_distance (line.points[k], wanted));
      assert_near (nearest, 0, 1e-9);
      assert_near (dk_point_distance (dk_rip_get_line (ignored, i).points[0], old.points[0]), 0,
                   1e-9);
    }
  ck_assert_int_eq (dk_rip_get_line (after, 2).count, 0);
  assert_near (picture_area (sum), sheet.width * sheet.height, 0.5);
  ck_assert_ptr_null (rip ("line-shifts=150,0,150,0", "", NULL, &error));
  assert_error (&error, DK_ERROR_INVALID, "moved off");
  ck_assert_ptr_null (rip ("line-shifts=1e6,0,0,0", "", NULL, &error));
  assert_error (&error, DK_ERROR_INVALID, "");
}

END_TEST

START_TEST (what_cannot_be_ripped_is_refused)
{
  GError *error = NULL;
  g_autoptr (GString) grid = g_string_new (NULL);

  ck_assert_ptr_null (rip ("", "", "M 300 300 L 400 400", &error));
  assert_error (&error, DK_ERROR_INVALID, "misses the layer");
  ck_assert_ptr_null (rip ("", "", "M 7 -5 L 187 -5", &error));
  assert_error (&error, DK_ERROR_INVALID, "misses the layer");
  ck_assert_ptr_null (rip ("", "", "M 0 0 L 1e30 9", &error));
  assert_error (&error, DK_ERROR_LIMIT, "beyond");
  for (int i = 0; i < 15; i++)
    g_string_append_printf (grid, "M %d 0 L %d 9 M 9 %d L 20 %d ", 15 + 11 * i, 15 + 11 * i, 8 * i,
                            8 * i);
  ck_assert_ptr_null (rip ("", "", g_strchomp (grid->str), &error));
  assert_error (&error, DK_ERROR_LIMIT, "200 pieces");
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_pieces_add_up_to_the_picture, 0, G_N_ELEMENTS (cases));
  tcase_add_loop_test (tests, a_piece_is_as_large_as_what_it_shows, 0, 2);
  tcase_add_test (tests, two_pieces_lie_the_gap_apart_on_either_side_of_a_rip_down_the_picture);
  tcase_add_test (tests, every_option_changes_the_picture);
  tcase_add_test (tests, moving_a_line_leaves_the_others_and_the_pieces_still_add_up);
  tcase_add_test (tests, what_cannot_be_ripped_is_refused);
}
