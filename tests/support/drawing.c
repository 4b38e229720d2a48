#include "support/reference.h"

#include "geometry/dk-path-private.h"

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
