#include "scenes.h"

#include "scene/dk-scene-private.h"
#include "stopwatch.h"

/* Adds @outline, moved by @matrix, for both renderers. */
static void
add_mark (Scene *scene, DkPathView outline, DkMatrix matrix, Mark mark)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cairo = cairo_create (surface);
  const DkPoint *next = outline.points;

  mark.path = dk_path_new ();
  for (int i = 0; i < outline.n_verbs; i++)
    {
      DkVerb verb = outline.verbs[i];
      DkPoint p[3] = { 0 };

      for (int j = 0; j < (verb == DK_VERB_CUBIC ? 3 : verb != DK_VERB_CLOSE); j++)
        p[j] = dk_matrix_apply (matrix, *next++);

      if (verb == DK_VERB_CUBIC)
        {
          dk_path_cubic_to (mark.path, p[0], p[1], p[2]);
          cairo_curve_to (cairo, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
        }
      else if (verb == DK_VERB_CLOSE)
        {
          dk_path_close (mark.path);
          cairo_close_path (cairo);
        }
      else
        {
          (verb == DK_VERB_MOVE ? dk_path_move_to : dk_path_line_to) (mark.path, p[0]);
          (verb == DK_VERB_MOVE ? cairo_move_to : cairo_line_to) (cairo, p[0].x, p[0].y);
        }
    }
  mark.cairo_path = cairo_copy_path (cairo);
  g_array_append_val (scene->marks, mark);
  cairo_destroy (cairo);
  cairo_surface_destroy (surface);
}

static DkStroke
round_stroke (double width)
{
  return (DkStroke) { width, DK_CAP_ROUND, DK_JOIN_ROUND, 4 };
}

static void
load_file (Scene *scene, GFile *file, bool outlined)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DkSvg) svg = dk_svg_load (file, NULL, NULL);

  if (svg == NULL)
    {
      g_clear_pointer (&scene->marks, g_array_unref);
      return;
    }

  g_autoptr (DkScene) loaded =
    dk_svg_to_scene (svg, (DkPoint) { scene->width, scene->height }, NULL, &error);

  stopwatch_check (error);
  DK_FOR_EACH (const DkItem, item, &loaded->items)
    {
      if (item->paint == NULL)
        continue;

      DkRgba color = dk_rgba_unpremultiply (item->paint->color);
      Mark mark = { .color = { color[0], color[1], color[2], color[3] }, .rule = item->rule };

      if (item->stroke != NULL)
        mark.stroke =
          (DkStroke) { item->stroke->width * dk_matrix_get_stretch (item->matrix),
                       item->stroke->cap, item->stroke->join, item->stroke->miter_limit };
      add_mark (scene, item->outline, *item->matrix, mark);
      if (outlined)
        add_mark (scene, item->outline, *item->matrix,
                  (Mark) { .color = { 0, 0, 0, 1 }, .stroke = round_stroke (1) });
    }
}

static DkPoint
scatter (GRand *random, DkPoint center, double reach)
{
  center.x += g_rand_double_range (random, -reach, reach);
  center.y += g_rand_double_range (random, -reach, reach);
  return center;
}

static Mark
random_triangle (GRand *random, DkPoint center, DkPath *path)
{
  DkPoint corners[3];

  for (int i = 0; i < 3; i++)
    corners[i] = scatter (random, center, 8);
  dk_path_add_polygon (path, corners, 3);
  return (Mark) { .color.alpha = 1 };
}

static Mark
random_circle (GRand *random, DkPoint center, DkPath *path)
{
  dk_path_add_ellipse (path, dk_box_grow (dk_box_around (&center, 1),
                                          g_rand_double_range (random, 100, 400)));
  return (Mark) { .color.alpha = 0.5F };
}

static Mark
random_curve (GRand *random, DkPoint center, DkPath *path)
{
  DkPoint points[4];

  for (int i = 0; i < 4; i++)
    points[i] = scatter (random, center, 100);
  dk_path_move_to (path, points[0]);
  dk_path_cubic_to (path, points[1], points[2], points[3]);
  return (Mark) { .color.alpha = 1, .stroke = round_stroke (g_rand_double_range (random, 1, 8)) };
}

/* A cloud that is densest in the middle of a page of 2048 px. */
static Mark
random_marker (GRand *random, DkPoint center, DkPath *path)
{
  center =
    scatter (random, scatter (random, scatter (random, (DkPoint) { 1024, 1024 }, 340), 340), 340);
  dk_path_add_ellipse (path, dk_box_grow (dk_box_around (&center, 1), 2.5));
  return (Mark) { .color.alpha = 1 };
}

/* Every second mark becomes the clip of the one before it. */
static void
add_clipped_gradients (Scene *scene, int count)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  double half = scene->width / 2.0;

  for (int i = 0; i < count; i++)
    {
      DkPoint center = scatter (random, (DkPoint) { half, half }, half);
      DkBox box = dk_box_grow (dk_box_around (&center, 1), g_rand_double_range (random, 40, 160));
      g_autoptr (DkPath) card = dk_path_new ();
      g_autoptr (DkPath) window = dk_path_new ();

      center = scatter (random, center, 30);
      dk_path_add_rectangle (card, box, 12);
      dk_path_add_ellipse (window,
                           dk_box_grow (dk_box_around (&center, 1), 0.55 * dk_box_size (box).x));
      add_mark (scene, dk_path_get_view (card), dk_matrix_identity (),
                (Mark) { .color = { (float) g_rand_double (random), (float) g_rand_double (random),
                                    0.6F, i % 3 == 0 ? 0.6F : 1 },
                         .is_radial = i % 2 == 0 });
      add_mark (scene, dk_path_get_view (window), dk_matrix_identity (), (Mark) { 0 });

      Mark *mark = &g_array_index (scene->marks, Mark, i);

      mark->clip = mark[1].path;
      mark->cairo_clip = mark[1].cairo_path;
      g_array_set_size (scene->marks, (guint) i + 1);
    }
}

static void
add_text (Scene *scene)
{
  static const char words[] = "A patch is a curve whose points each run along a curve of their "
                              "own. Sixteen points shape it, and twelve of those lie on its "
                              "borders. ";
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);

  g_string_printf (text,
                   "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                   "font-family='serif' font-size='14'>",
                   scene->width, scene->height);
  for (int y = 60; y < scene->height - 50; y += 19)
    g_string_append_printf (text, "<text x='50' y='%d'>%s%.*s</text>", y, words + y % 23,
                            16 + y % 23, words);
  g_string_append (text, "</svg>");
  g_file_replace_contents (file, text->str, text->len, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                           NULL);
  load_file (scene, file, false);
  g_file_delete (file, NULL, NULL);
}

static void
generate (Scene *scene,
          int count,
          Mark (*make) (GRand *random, DkPoint center, DkPath *path),
          double scale)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  double half = scene->width / (2 * scale);

  for (int i = 0; i < count; i++)
    {
      g_autoptr (DkPath) path = dk_path_new ();
      Mark mark = make (random, scatter (random, (DkPoint) { half, half }, half), path);

      mark.color.red = (float) g_rand_double (random);
      mark.color.green = (float) g_rand_double (random);
      mark.color.blue = (float) g_rand_double (random);
      add_mark (scene, dk_path_get_view (path), dk_matrix_scaling (scale, scale), mark);
    }
}

Scene
scene_new (int index)
{
  static const struct
  {
    Scene scene;
    const char *file;
    int count; /* of shapes or, for a file, of outlines round each */
    Mark (*make) (GRand *random, DkPoint center, DkPath *path);
  } recipes[N_SCENES] = {
    { { "Tiger, 1024 px", 1024, 1024 }, "tiger.svg" },
    { { "Tiger, 4096 px", 4096, 4096 }, "tiger.svg" },
    { { "World map", 4096, 2048 }, "world-map.svgz" },
    { { "Map, outlined", 4096, 2048 }, "world-map.svgz", 1 },
    { { "100,000 triangles", 2048, 2048 }, NULL, 100000, random_triangle },
    { { "1,000 translucent circles", 2048, 2048 }, NULL, 1000, random_circle },
    { { "10,000 stroked curves", 2048, 2048 }, NULL, 10000, random_curve },
    { { "100,000 markers", 2048, 2048 }, NULL, 100000, random_marker },
    { { "Gradients under clips", 2048, 2048 }, NULL, 300 },
    { { "A page of small text", 1240, 1754 } },
  };

  Scene scene = recipes[index].scene;

  scene.marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  if (recipes[index].file != NULL)
    {
      g_autoptr (GFile) file =
        g_file_new_build_filename (g_getenv ("DECKLE_DATA") != NULL ? g_getenv ("DECKLE_DATA")
                                                                    : ".",
                                   "scenes", recipes[index].file, NULL);

      load_file (&scene, file, recipes[index].count > 0);
    }
  else if (recipes[index].make != NULL)
    generate (&scene, recipes[index].count, recipes[index].make, 1);
  else if (recipes[index].count > 0)
    add_clipped_gradients (&scene, recipes[index].count);
  else
    add_text (&scene);
  return scene;
}

Scene
scene_new_triangles (int side, int count, double reach)
{
  Scene scene = { "", side, side, g_array_new (FALSE, FALSE, sizeof (Mark)) };

  generate (&scene, count, random_triangle, reach / 8);
  return scene;
}

void
scene_clear (Scene *scene)
{
  for (guint i = 0; i < scene->marks->len; i++)
    {
      g_clear_pointer (&g_array_index (scene->marks, Mark, i).clip, dk_path_free);
      cairo_path_destroy (g_array_index (scene->marks, Mark, i).cairo_clip);
      dk_path_free (g_array_index (scene->marks, Mark, i).path);
      cairo_path_destroy (g_array_index (scene->marks, Mark, i).cairo_path);
    }
  g_array_unref (scene->marks);
}
