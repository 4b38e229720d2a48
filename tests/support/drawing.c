#include "geometry/dk-path-private.h"
#include "support/reference.h"

static void
clear_step (gpointer step)
{
  g_free (((Step *) step)->points);
}

Drawing *
drawing_new (void)
{
  Drawing *drawing = g_array_new (FALSE, FALSE, sizeof (Step));

  g_array_set_clear_func (drawing, clear_step);
  return drawing;
}

void
drawing_add (Drawing *drawing,
             StepKind kind,
             const DkPoint *points,
             int n_points,
             DkFillRule rule,
             DkColor color)
{
  Step step = { kind, g_memdup2 (points, (gsize) n_points * sizeof *points), n_points, rule,
                color };

  g_array_append_val (drawing, step);
}

static double
random_coordinate (GRand *random, int size, double grid)
{
  double value = g_rand_double_range (random, -0.2 * size, 1.2 * size);

  return grid > 0 ? grid * round (value / grid) : value;
}

Drawing *
drawing_new_random (guint32 seed, int size, int n_shapes, double grid)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Drawing *drawing = drawing_new ();
  int depth = 0;

  for (int shape = 0; shape < n_shapes; shape++)
    {
      DkPoint points[7];
      float channels[4];
      int count = g_rand_int_range (random, 3, G_N_ELEMENTS (points) + 1);
      int dice = g_rand_int_range (random, 0, 12);
      StepKind kind = dice <= STEP_POP ? (StepKind) dice : STEP_FILL;

      for (int i = 0; i < count; i++)
        {
          points[i].x = random_coordinate (random, size, grid);
          points[i].y = random_coordinate (random, size, grid);
        }
      for (int i = 0; i < 4; i++)
        channels[i] = (float) g_rand_double (random);
      if (kind == STEP_POP && depth == 0)
        kind = STEP_FILL;
      depth += (kind == STEP_CLIP || kind == STEP_GROUP) - (kind == STEP_POP);
      drawing_add (drawing, kind, points, count, (DkFillRule) g_rand_int_range (random, 0, 2),
                   (DkColor) { channels[0], channels[1], channels[2],
                               fminf (1, 1.6F * channels[3]) });
    }
  for (; depth > 0; depth--)
    drawing_add (drawing, STEP_POP, NULL, 0, DK_FILL_RULE_NONZERO, WHITE);
  return drawing;
}

static void
add_random_children (Drawing *drawing, GRand *random, int size, double grid, int depth)
{
  static const StepKind kinds[] = { STEP_GROUP, STEP_GROUP, STEP_CLIP, STEP_BLEND, STEP_MASKED };

  for (int count = g_rand_int_range (random,
                                     depth == 0  ? 3
                                     : depth > 1 ? 0
                                                 : 1,
                                     4);
       count > 0; count--)
    {
      int dice = g_rand_int_range (random, 0, 7 + 2 * depth);
      StepKind kind = dice < 5 && depth < 4 ? kinds[dice] : STEP_FILL;
      DkPoint points[4];
      float channels[4];

      for (int i = 0; i < 4; i++)
        {
          points[i].x = random_coordinate (random, size, grid);
          points[i].y = random_coordinate (random, size, grid);
          channels[i] = (float) g_rand_double_range (random, 0.05, 0.95);
        }
      drawing_add (drawing, kind, points, kind <= STEP_CLIP ? 4 : 0, DK_FILL_RULE_NONZERO,
                   (DkColor) { channels[0], channels[1], channels[2],
                               fminf (1, 1.4F * channels[3]) });
      g_array_index (drawing, Step, drawing->len - 1).blend =
        (DkBlend) g_rand_int_range (random, 0, DK_BLEND_LUMINOSITY + 1);
      if (kind == STEP_FILL)
        continue;

      add_random_children (drawing, random, size, grid, depth + 1);
      if (kind == STEP_MASKED)
        {
          drawing_add (drawing, STEP_MASK, NULL, 0, DK_FILL_RULE_NONZERO, WHITE);
          g_array_index (drawing, Step, drawing->len - 1).mask_mode =
            (DkMaskMode) g_rand_int_range (random, 0, 2);
          add_random_children (drawing, random, size, grid, depth + 1);
        }
      drawing_add (drawing, STEP_POP, NULL, 0, DK_FILL_RULE_NONZERO, WHITE);
    }
}

Drawing *
drawing_new_nested (guint32 seed, int size, double grid)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Drawing *drawing = drawing_new ();

  add_random_children (drawing, random, size, grid, 0);
  return drawing;
}

DkScene *
drawing_to_scene (const Drawing *drawing)
{
  DkSceneBuilder *builder = dk_scene_builder_new ();

  for (guint i = 0; i < drawing->len; i++)
    {
      const Step *step = &g_array_index (drawing, Step, i);
      g_autoptr (DkPath) path = dk_path_new ();

      if (step->kind == STEP_FILL)
        fill_polygon (builder, step->points, step->n_points, step->rule, step->color);
      else if (step->kind == STEP_GROUP)
        dk_scene_builder_push_group (builder, step->color.alpha);
      else if (step->kind == STEP_BLEND)
        dk_scene_builder_push_blend (builder, step->color.alpha, step->blend);
      else if (step->kind == STEP_MASKED)
        dk_scene_builder_push_masked (builder, step->color.alpha, step->blend);
      else if (step->kind == STEP_MASK)
        dk_scene_builder_begin_mask (builder, step->mask_mode);
      else if (step->kind == STEP_POP)
        dk_scene_builder_pop (builder);
      else
        {
          dk_path_add_polygon (path, step->points, step->n_points);
          dk_scene_builder_push_clip (builder, path, step->rule);
        }
    }
  return finish_scene (builder);
}
