#include "support/picture.h"

#include "geometry/dk-path-private.h"

Picture *
picture_new (int width, int height)
{
  Picture *picture =
    g_malloc0 (sizeof (Picture) + (gsize) width * (gsize) height * sizeof (DkRgba));

  picture->width = width;
  picture->height = height;
  return picture;
}

Picture *
picture_from_renderer (DkRenderer *renderer, DkRect area)
{
  Picture *picture = picture_new (area.width, area.height);
  g_autoptr (GError) error = NULL;

  dk_renderer_render (renderer, area, DK_FORMAT_LINEAR_FLOAT, picture->pixels,
                      (gsize) area.width * sizeof (DkRgba), NULL, &error);
  assert_no_error (error);
  return picture;
}

Picture *
picture_from_scene (DkScene *scene, int width, int height, const DkRenderSettings *settings)
{
  DkRect canvas = { 0, 0, width, height };
  g_autoptr (GError) error = NULL;
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), canvas, settings, NULL, &error);

  assert_no_error (error);
  return picture_from_renderer (renderer, canvas);
}

DkScene *
finish_scene (DkSceneBuilder *builder)
{
  g_autoptr (GError) error = NULL;
  DkScene *scene = dk_scene_builder_finish (builder, &error);

  assert_no_error (error);
  dk_scene_builder_free (builder);
  return scene;
}

Picture *
picture_from_builder (DkSceneBuilder *builder,
                      int width,
                      int height,
                      const DkRenderSettings *settings)
{
  g_autoptr (DkScene) scene = finish_scene (builder);

  return picture_from_scene (scene, width, height, settings);
}

double
picture_area (const Picture *picture)
{
  double area = 0;

  for (int i = 0; i < picture->width * picture->height; i++)
    area += picture->pixels[i][DK_ALPHA];
  return area;
}

double
picture_difference (const Picture *a, const Picture *b)
{
  double worst = 0;

  for (int i = 0; i < a->width * a->height; i++)
    for (int channel = 0; channel < 4; channel++)
      {
        double difference = fabsf (a->pixels[i][channel] - b->pixels[i][channel]);

        worst = isnan (difference) ? INFINITY : fmax (worst, difference);
      }
  return worst;
}

double
picture_rms_difference (const Picture *a, const Picture *b)
{
  double sum = 0;

  for (int i = 0; i < a->width * a->height; i++)
    for (int channel = 0; channel < 4; channel++)
      sum += pow (a->pixels[i][channel] - b->pixels[i][channel], 2);
  return sqrt (sum / (4.0 * a->width * a->height));
}

bool
picture_identical (const Picture *a, const Picture *b)
{
  return a->width == b->width && a->height == b->height
         && memcmp ((const guint8 *) a->pixels, (const guint8 *) b->pixels,
                    (gsize) a->width * (gsize) a->height * sizeof (DkRgba))
              == 0;
}

DkPath *
parse_path (const char *text)
{
  DkPath *path = dk_path_new ();
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (char **word = words; *word != NULL;)
    {
      char verb = **word++;
      DkPoint points[3] = { 0 };

      for (int i = 0; *word != NULL && !g_ascii_isupper (**word); i++, word += 2)
        points[i] = (DkPoint) { g_ascii_strtod (word[0], NULL), g_ascii_strtod (word[1], NULL) };
      if (verb == 'M')
        dk_path_move_to (path, points[0]);
      else if (verb == 'L')
        dk_path_line_to (path, points[0]);
      else if (verb == 'Q')
        dk_path_quadratic_to (path, points[0], points[1]);
      else if (verb == 'C')
        dk_path_cubic_to (path, points[0], points[1], points[2]);
      else
        dk_path_close (path);
    }
  return path;
}

void
fill_path (DkSceneBuilder *builder, const char *text, DkColor color)
{
  g_autoptr (DkPath) path = parse_path (text);
  g_autoptr (DkPaint) paint = dk_paint_new_solid (color);

  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, paint);
}

void
fill_polygon (DkSceneBuilder *builder,
              const DkPoint *points,
              int count,
              DkFillRule rule,
              DkColor color)
{
  g_autoptr (DkPath) path = dk_path_new ();
  g_autoptr (DkPaint) paint = dk_paint_new_solid (color);

  dk_path_add_polygon (path, points, count);
  dk_scene_builder_fill (builder, path, rule, paint);
}

DkTexture *
texture_from_picture (const Picture *picture)
{
  return dk_texture_new (picture->pixels, DK_FORMAT_LINEAR_FLOAT, picture->width, picture->height,
                         (gsize) picture->width * sizeof (DkRgba), NULL);
}

static double
blur_at (const Picture *picture, int x, int y)
{
  double sum = 0;
  double total = 0;

  for (int down = -6; down <= 6; down++)
    for (int across = -6; across <= 6; across++)
      {
        double weight = exp ((down * down + across * across) / -8.0);

        sum += weight * picture_at (picture, x + across, y + down)[0];
        total += weight;
      }
  return sum / total;
}

Blotches
picture_measure_blotches (const Picture *picture, DkRect area)
{
  double count = area.width * area.height;
  double mean = 0;
  double squares = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        double value = blur_at (picture, x, y);

        mean += value / count;
        squares += value * value / count;
      }
  return (Blotches) { mean, sqrt (fmax (squares - mean * mean, 0)) };
}
