/* Ten scenes on white, from path objects to pixels, beside cairo.
 *
 * Usage: bench-scenes [SCENE [CANDIDATE]].  One candidate alone suits a profiler. */
#include <math.h>
#include <stdbool.h>

#include "raster/dk-renderer-private.h"
#include "scenes.h"
#include "stopwatch.h"

enum
{
  CAIRO_BYTES,
  CAIRO_FLOATS,
  BYTES_ONE_THREAD,
  BYTES_TWO_THREADS,
  FLOATS_ONE_THREAD,
  FLOATS_TWO_THREADS,
  MITCHELL_ONE_THREAD,
  N_CANDIDATES,
};

enum
{
  ROUNDS = 7,
};

typedef struct
{
  Scene scene;
  guchar *pixels;
  int first;
} Race;

/* From the mark's colour to a darker one of the same opacity. */
static DkColor
get_stop (const Mark *mark, int index)
{
  return index == 0 ? mark->color
                    : (DkColor) { mark->color.green / 2, 0.1F, mark->color.red, mark->color.alpha };
}

static void
shade_with_cairo (cairo_t *cairo, const Mark *mark)
{
  DkBox box = dk_path_get_bounds (mark->path);
  DkPoint center = dk_box_center (box);
  cairo_pattern_t *pattern =
    mark->is_radial ? cairo_pattern_create_radial (center.x, center.y, 0, center.x, center.y,
                                                   dk_box_size (box).x / 2)
                    : cairo_pattern_create_linear (box.left, box.top, box.right, box.bottom);

  for (int i = 0; i < 2; i++)
    cairo_pattern_add_color_stop_rgba (pattern, i, get_stop (mark, i).red, get_stop (mark, i).green,
                                       get_stop (mark, i).blue, get_stop (mark, i).alpha);
  cairo_save (cairo);
  cairo_append_path (cairo, mark->cairo_clip);
  cairo_clip (cairo);
  cairo_set_source (cairo, pattern);
  cairo_append_path (cairo, mark->cairo_path);
  cairo_fill (cairo);
  cairo_restore (cairo);
  cairo_pattern_destroy (pattern);
}

static void
shade_with_deckle (DkSceneBuilder *builder, const Mark *mark)
{
  DkBox box = dk_path_get_bounds (mark->path);
  DkPoint center = dk_box_center (box);
  DkStop stops[] = { { 0, get_stop (mark, 0) }, { 1, get_stop (mark, 1) } };
  g_autoptr (DkPaint) paint =
    mark->is_radial
      ? dk_paint_new_radial (center, 0, center, dk_box_size (box).x / 2, stops, 2, DK_WRAP_CLAMP)
      : dk_paint_new_linear ((DkPoint) { box.left, box.top }, (DkPoint) { box.right, box.bottom },
                             stops, 2, DK_WRAP_CLAMP);

  dk_scene_builder_push_clip (builder, mark->clip, DK_FILL_RULE_NONZERO);
  dk_scene_builder_fill (builder, mark->path, mark->rule, paint);
  dk_scene_builder_pop (builder);
}

static void
draw_with_cairo (const Scene *scene, guchar *pixels, cairo_format_t format)
{
  cairo_surface_t *surface =
    cairo_image_surface_create_for_data (pixels, format, scene->width, scene->height,
                                         cairo_format_stride_for_width (format, scene->width));
  cairo_t *cairo = cairo_create (surface);

  cairo_set_source_rgb (cairo, 1, 1, 1);
  cairo_paint (cairo);
  for (guint i = 0; i < scene->marks->len; i++)
    {
      const Mark *mark = &g_array_index (scene->marks, Mark, i);

      if (mark->clip != NULL)
        {
          shade_with_cairo (cairo, mark);
          continue;
        }
      cairo_set_source_rgba (cairo, mark->color.red, mark->color.green, mark->color.blue,
                             mark->color.alpha);
      cairo_append_path (cairo, mark->cairo_path);
      cairo_set_fill_rule (cairo, (cairo_fill_rule_t) mark->rule);
      cairo_set_line_width (cairo, mark->stroke.width);
      cairo_set_line_cap (cairo, (cairo_line_cap_t) mark->stroke.cap);
      cairo_set_line_join (cairo, (cairo_line_join_t) mark->stroke.join);
      cairo_set_miter_limit (cairo, mark->stroke.miter_limit);
      (mark->stroke.width > 0 ? cairo_stroke : cairo_fill) (cairo);
    }
  cairo_destroy (cairo);
  cairo_surface_destroy (surface);
}

static DkScene *
build (const Scene *scene)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_autoptr (DkPath) page = dk_path_new ();
  g_autoptr (DkPaint) white = dk_paint_new_solid ((DkColor) { 1, 1, 1, 1 });

  dk_path_add_rectangle (page, (DkBox) { -4, -4, scene->width + 4, scene->height + 4 }, 0);
  dk_scene_builder_fill (builder, page, DK_FILL_RULE_NONZERO, white);
  for (guint i = 0; i < scene->marks->len; i++)
    {
      const Mark *mark = &g_array_index (scene->marks, Mark, i);
      g_autoptr (DkPaint) paint = dk_paint_new_solid (mark->color);

      if (mark->clip != NULL)
        shade_with_deckle (builder, mark);
      else if (mark->stroke.width > 0)
        dk_scene_builder_stroke (builder, mark->path, &mark->stroke, paint);
      else
        dk_scene_builder_fill (builder, mark->path, mark->rule, paint);
    }
  return dk_scene_builder_finish (builder, NULL);
}

static void
draw_with_deckle (const Scene *scene, guchar *pixels, int candidate)
{
  bool floats = candidate == FLOATS_ONE_THREAD || candidate == FLOATS_TWO_THREADS;
  DkRenderSettings settings = dk_render_settings_default ();
  DkRect canvas = { 0, 0, scene->width, scene->height };
  g_autoptr (GError) error = NULL;
  g_autoptr (DkScene) built = build (scene);

  settings.threads = candidate == BYTES_TWO_THREADS || candidate == FLOATS_TWO_THREADS ? 2 : 1;
  settings.filter = candidate == MITCHELL_ONE_THREAD ? DK_FILTER_MITCHELL : DK_FILTER_BOX;

  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (built, dk_matrix_identity (), canvas, &settings, NULL, &error);

  stopwatch_check (error);
  dk_renderer_render (renderer, canvas, floats ? DK_FORMAT_LINEAR_FLOAT : DK_FORMAT_SRGB_8, pixels,
                      (gsize) scene->width * (floats ? 16 : 4), NULL, &error);
  stopwatch_check (error);
}

static void
draw (void *data, int index)
{
  const Race *race = data;
  int candidate = race->first + index;

  if (candidate <= CAIRO_FLOATS)
    draw_with_cairo (&race->scene, race->pixels,
                     candidate == CAIRO_BYTES ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGBA128F);
  else
    draw_with_deckle (&race->scene, race->pixels, candidate);
}

/* Returns false if the scene's file is absent. */
static bool
run_scene (int index, int first, int count, double *times)
{
  Race race = { scene_new (index), NULL, first };

  g_print ("| %s |", race.scene.name);
  if (race.scene.marks == NULL)
    {
      g_print (" its file is absent |\n");
      return false;
    }
  race.pixels = g_malloc ((gsize) race.scene.width * (gsize) race.scene.height * 16);
  stopwatch_race (draw, &race, count, ROUNDS, times);
  g_free (race.pixels);
  scene_clear (&race.scene);
  return true;
}

/* Shows that both draw the same scene.  They differ at edges, which cairo does not average in
 * light. */
static double
compare_pictures (int index)
{
  Scene scene = scene_new (index);
  gsize count = (gsize) scene.width * (gsize) scene.height;
  g_autofree guint32 *theirs = g_new (guint32, count);
  g_autofree guchar *ours = g_malloc_n (count, 4);
  double sum = 0;

  draw_with_cairo (&scene, (guchar *) theirs, CAIRO_FORMAT_ARGB32);
  draw_with_deckle (&scene, ours, BYTES_TWO_THREADS);
  for (gsize i = 0; i < count; i++)
    for (gsize channel = 0; channel < 3; channel++)
      sum += abs (ours[4 * i + channel] - (int) (theirs[i] >> (16 - 8 * channel) & 255));
  scene_clear (&scene);
  return sum / (3 * (double) count);
}

static void
draw_own (void *data, int index)
{
  const Race *race = (const Race *) data + index;

  draw_with_deckle (&race->scene, race->pixels, BYTES_ONE_THREAD);
}

/* The memory is that of the scene and its layout, which is all that grows. */
static double
count_bytes (const Scene *scene)
{
  g_autoptr (DkScene) built = build (scene);
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (built, dk_matrix_identity (), (DkRect) { 0, 0, scene->width, scene->height },
                     NULL, NULL, NULL);
  const DkLayout *layout = &renderer->layout;
  gsize bytes =
    built->arena.total + (gsize) built->items.length * (sizeof (DkItem) + sizeof (DkFlatItem))
    + layout->band_starts[(layout->height + DK_TILE - 1) / DK_TILE] * sizeof (DkBandEntry);

  for (int i = 0; i < DK_MAX_WORKERS; i++)
    bytes += layout->arenas[i].total;
  return (double) bytes;
}

static void
report_growth (void)
{
  Race races[] = { { scene_new_triangles (1024, 25000, 8) },
                   { scene_new_triangles (3238, 250000, 8) },
                   { scene_new_triangles (3238, 25000, 25.3) } };
  g_autofree guchar *pixels = g_malloc ((gsize) 3238 * 3238 * 4);
  double times[3];

  for (int i = 0; i < 3; i++)
    races[i].pixels = pixels;
  stopwatch_race (draw_own, races, 3, ROUNDS, times);
  for (int i = 1; i < 3; i++)
    g_print ("Ten times the %s: %.1f times the time, %.1f times the memory\n",
             i == 1 ? "shapes at one density" : "pixels", times[i] / times[0],
             count_bytes (&races[i].scene) / count_bytes (&races[0].scene));
  for (int i = 0; i < 3; i++)
    scene_clear (&races[i].scene);
}

int
main (int argc, char **argv)
{
  int only = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) % N_SCENES : -1;
  double times[N_CANDIDATES];
  double products[2] = { 1, 1 };
  int n_run = 0;

  if (argc > 2)
    {
      if (run_scene (only, (int) g_ascii_strtoll (argv[2], NULL, 10), 1, times))
        g_print (" %.1f ms |\n", times[0]);
      return 0;
    }

  g_print ("Speed is cairo's time over Deckle's; cairo has one thread.\n\n"
           "| Scene | cairo, ms | 8-bit, 1 thread | 8-bit, 2 threads | Float, 1 thread | Float, 2 "
           "threads | Mitchell's time over box's | Mean difference, levels "
           "|\n|---|--:|--:|--:|--:|--:|--:|--:|\n");
  for (int i = 0; i < N_SCENES; i++)
    {
      if ((only >= 0 && i != only) || !run_scene (i, 0, N_CANDIDATES, times))
        continue;

      g_print (" %.0f | %.2f | %.2f | %.2f | %.2f | %.2f | %.1f |\n", times[CAIRO_BYTES],
               times[CAIRO_BYTES] / times[BYTES_ONE_THREAD],
               times[CAIRO_BYTES] / times[BYTES_TWO_THREADS],
               times[CAIRO_FLOATS] / times[FLOATS_ONE_THREAD],
               times[CAIRO_FLOATS] / times[FLOATS_TWO_THREADS],
               times[MITCHELL_ONE_THREAD] / times[BYTES_ONE_THREAD], compare_pictures (i));
      products[0] *= times[CAIRO_BYTES] / times[BYTES_ONE_THREAD];
      products[1] *= times[CAIRO_BYTES] / times[BYTES_TWO_THREADS];
      n_run++;
    }
  g_print ("| Geometric mean | | %.2f | %.2f | | | | |\n", pow (products[0], 1.0 / n_run),
           pow (products[1], 1.0 / n_run));
  if (only < 0)
    report_growth ();
  return 0;
}
