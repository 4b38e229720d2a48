#include "base/dk-scanner.h"
#include "contour/dk-corners.h"
#include "contour/dk-marcher.h"
#include "contour/dk-region-private.h"
#include "geometry/dk-flatten.h"

enum
{
  TEXT_UNITS = 256,
  BAND_ROWS = 64,
};

/* The bits of a cell. */
enum
{
  ALL_OPAQUE = 1,
  ALL_CLEAR = 2,
};

void
dk_region_free (DkRegion *region)
{
  if (region == NULL)
    return;

  dk_polygon_clear (&region->polygon);
  dk_polygon_clear (&region->measured);
  dk_segments_clear (&region->segments);
  g_clear_pointer (&region->cells, g_bytes_unref);
  g_free (region);
}

/* Takes @region. */
static DkRegion *
finish (DkRegion *region, GError **error)
{
  if (!dk_segments_build (&region->segments, &region->polygon, error))
    g_clear_pointer (&region, dk_region_free);
  return region;
}

DkRegion *
dk_region_new_from_polygon (DkPolygon *polygon, GError **error)
{
  DkRegion *region = g_new0 (DkRegion, 1);

  region->polygon = *polygon;
  *polygon = (DkPolygon) { 0 };
  return finish (region, error);
}

static bool
check_area (DkRect area, GError **error)
{
  return (!dk_rect_is_empty (area)
          && dk_box_contains (dk_box_grow ((DkBox) { 0 }, DK_MAX_CANVAS), dk_box_from_rect (area)))
         || dk_fail (error, DK_ERROR_LIMIT, _ ("The canvas reaches beyond %d pixels."),
                     DK_MAX_CANVAS);
}

/* The squares between two rows of pixel centres.  All round the area is clear. */
static void
march_row (DkMarcher *marcher, const guint8 *upper, const guint8 *lower, int width, int y)
{
  const guint64 signs = 0x8080808080808080U;

  for (int x = -1; x < width; x++)
    {
      guint64 words[2];

      /* Eight pixels on one side of a half have no border between them. */
      if (x >= 0 && x + 8 <= width)
        {
          memcpy (&words[0], upper + x, 8);
          memcpy (&words[1], lower + x, 8);
          if (((words[0] | words[1]) & signs) == 0 || (words[0] & words[1] & signs) == signs)
            {
              x += 6;
              continue;
            }
        }

      float corners[] = { x >= 0 ? upper[x] : 0, x + 1 < width ? upper[x + 1] : 0,
                          x + 1 < width ? lower[x + 1] : 0, x >= 0 ? lower[x] : 0 };

      for (int i = 0; i < 4; i++)
        corners[i] -= 127.5F;
      dk_marcher_add_square (marcher, x, y, corners);
    }
}

static GBytes *
find_plain_cells (const guint8 *alpha, DkRect area)
{
  static const guint8 clear[DK_REGION_CELL];
  gsize columns = (gsize) area.width / DK_REGION_CELL + 1;
  gsize size = columns * ((gsize) area.height / DK_REGION_CELL + 1);
  guint8 *cells = memset (g_malloc (size), ALL_OPAQUE | ALL_CLEAR, size);
  guint8 full[DK_REGION_CELL];

  memset (full, 255, sizeof full);
  for (gsize y = 0; y < (gsize) area.height; y++, alpha += area.width)
    for (int x = 0; x < area.width; x += DK_REGION_CELL)
      {
        guint8 *cell = &cells[y / DK_REGION_CELL * columns + (gsize) x / DK_REGION_CELL];
        gsize width = (gsize) MIN (DK_REGION_CELL, area.width - x);
        int kind = alpha[x] == 0 ? ALL_CLEAR : ALL_OPAQUE;

        *cell =
          (*cell & kind) != 0 && memcmp (alpha + x, kind == ALL_CLEAR ? clear : full, width) == 0
            ? (guint8) kind
            : 0;
      }
  return g_bytes_new_take (cells, size);
}

/* @part lies within @area, and may be empty. */
static bool
are_all (int kind, GBytes *cells, DkRect area, DkRect part)
{
  const guint8 *kinds = g_bytes_get_data (cells, NULL);
  DkRect range = dk_rect_scale (dk_rect_move (part, -area.x, -area.y), 1.0 / DK_REGION_CELL);

  for (gssize y = range.y; y < range.y + range.height && !dk_rect_is_empty (part); y++)
    for (int x = range.x; x < range.x + range.width; x++)
      if ((kinds[y * (area.width / DK_REGION_CELL + 1) + x] & kind) == 0)
        return false;
  return true;
}

bool
dk_region_was_opaque (GBytes *cells, DkRect area, DkRect part)
{
  return cells != NULL && dk_rect_contains (area, part) && are_all (ALL_OPAQUE, cells, area, part);
}

bool
dk_region_was_clear (GBytes *cells, DkRect area, DkRect part)
{
  return cells != NULL && are_all (ALL_CLEAR, cells, area, dk_rect_intersect (area, part));
}

static int
get_alpha (const guint8 *alpha, DkRect area, int x, int y)
{
  return x >= 0 && x < area.width && y >= 0 && y < area.height ? alpha[(gssize) y * area.width + x]
                                                               : 0;
}

/* Each point lies between two pixels' centres.  Where the pixels beyond those are opaque and clear,
 * the sum of the two places an edge exactly, which interpolating them misses by up to 0.09 px. */
static void
place_by_area (const guint8 *alpha, DkRect area, DkPolygon *blunt)
{
  DK_FOR_EACH (DkPoint, point, &blunt->points)
    {
      DkPoint place = { point->x - area.x - 0.5, point->y - area.y - 0.5 };
      int across = place.y == floor (place.y);
      int values[4];

      for (int i = 0; i < 4; i++)
        values[i] = get_alpha (alpha, area, (int) floor (place.x) + (i - 1) * across,
                               (int) floor (place.y) + (i - 1) * !across);
      if (abs (values[0] - values[3]) < G_MAXUINT8)
        continue;

      double share = (values[1] + values[2]) / 255.0 - 0.5;
      double *moved = across ? &point->x : &point->y;

      *moved = floor (*moved - 0.5) + 0.5 + (values[0] > 0 ? share : 1 - share);
    }
}

DkRegion *
dk_region_new_from_alpha (const guint8 *alpha, DkRect area, GError **error)
{
  g_return_val_if_fail (alpha != NULL, NULL);

  if (!check_area (area, error))
    return NULL;

  g_autofree guint8 *clear = g_malloc0 ((gsize) area.width);
  g_auto (DkPolygon) blunt = { 0 };
  DkMarcher marcher = { 0 };

  for (gssize y = -1; y < area.height && marcher.length <= DK_MAX_CONTOUR_POINTS; y++)
    march_row (&marcher, y >= 0 ? alpha + y * area.width : clear,
               y + 1 < area.height ? alpha + (y + 1) * area.width : clear, area.width, (int) y);
  if (!dk_marcher_finish (&marcher, (DkPoint) { area.x + 0.5, area.y + 0.5 }, 1, &blunt, error))
    return NULL;

  DkRegion *region = g_new0 (DkRegion, 1);

  region->area = area;
  region->cells = find_plain_cells (alpha, area);
  for (int i = 0; i < blunt.ends.length; i++)
    dk_corners_restore (dk_polygon_get_contour (&blunt, i), &region->polygon);
  place_by_area (alpha, area, &blunt);
  region->measured = blunt;
  blunt = (DkPolygon) { 0 };
  return finish (region, error);
}

/* Alpha is stretched about the threshold, so that a soft edge is still placed within a pixel. */
DkRegion *
dk_region_new_from_threshold (const guint8 *alpha, DkRect area, double threshold, GError **error)
{
  g_return_val_if_fail (alpha != NULL, NULL);

  if (threshold == 50 || !check_area (area, NULL))
    return dk_region_new_from_alpha (alpha, area, error);

  gsize count = (gsize) area.width * (gsize) area.height;
  g_autofree guint8 *stretched = g_try_malloc (count);
  double level = 2.55 * dk_clamp (threshold, 0.1, 99.9);
  guint8 table[256];

  if (stretched == NULL)
    {
      dk_fail_memory (error);
      return NULL;
    }
  for (int i = 0; i < 256; i++)
    table[i] = (guint8) dk_clamp (128 + 127.5 * (i - level) / dk_min (level, 255 - level), 0, 255);
  for (gsize i = 0; i < count; i++)
    stretched[i] = table[alpha[i]];
  return dk_region_new_from_alpha (stretched, area, error);
}

DkRegion *
dk_region_new_ellipse (DkBox box, GError **error)
{
  if (!check_area (dk_rect_around (box), error))
    return NULL;

  DkRegion *region = g_new0 (DkRegion, 1);
  g_autoptr (DkPath) path = dk_path_new ();
  DkMatrix identity = dk_matrix_identity ();

  dk_path_add_ellipse (path, box);
  dk_flatten (dk_path_get_view (path), &identity, box, &region->polygon);
  return finish (region, error);
}

char *
dk_region_to_text (const DkRegion *region)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < region->polygon.ends.length; i++)
    {
      DkContour contour = dk_polygon_get_contour (&region->polygon, i);

      for (int k = 0; k < contour.count - 1; k++)
        g_string_append_printf (text, "%ld %ld%c", lround (contour.points[k].x * TEXT_UNITS),
                                lround (contour.points[k].y * TEXT_UNITS),
                                k < contour.count - 2 ? ' ' : '\n');
    }
  return g_string_free (text, FALSE);
}

DkRegion *
dk_region_new_from_text (const char *text, GError **error)
{
  const int most = DK_MAX_CANVAS * TEXT_UNITS;
  g_autoptr (DkRegion) region = g_new0 (DkRegion, 1);
  DkScanner scanner = dk_scanner_new ("contours", text);

  while (dk_scanner_next_line (&scanner))
    {
      for (int x = 0, y = 0; dk_scanner_peek (&scanner) > 0;)
        {
          if (!dk_scanner_read_integer (&scanner, -most, most, &x, error)
              || !dk_scanner_read_integer (&scanner, -most, most, &y, error))
            return NULL;
          dk_array_push (&region->polygon.points,
                         (DkPoint) { (double) x / TEXT_UNITS, (double) y / TEXT_UNITS });
        }
      dk_polygon_close (&region->polygon);
    }
  return finish (g_steal_pointer (&region), error);
}

DkRegion *
dk_region_new_from_renderer (DkRenderer *renderer,
                             DkRect area,
                             GCancellable *cancellable,
                             GError **error)
{
  g_autofree guint8 *alpha = g_try_malloc0_n ((gsize) area.width, (gsize) area.height);
  g_autofree guint8 *band = g_try_malloc_n ((gsize) area.width * BAND_ROWS, 4);
  guint8 *next = alpha;

  if (band == NULL || alpha == NULL)
    {
      dk_fail_memory (error);
      return NULL;
    }
  for (int y = 0; y < area.height; y += BAND_ROWS)
    {
      DkRect rows = { area.x, area.y + y, area.width, MIN (BAND_ROWS, area.height - y) };

      if (!dk_renderer_render (renderer, rows, DK_FORMAT_SRGB_8, band, 4 * (gsize) area.width,
                               cancellable, error))
        return NULL;
      for (gssize i = 0; i < (gssize) rows.width * rows.height; i++)
        *next++ = band[4 * i + 3];
    }
  return dk_region_new_from_alpha (alpha, area, error);
}

DkBox
dk_region_get_bounds (const DkRegion *region)
{
  g_return_val_if_fail (region != NULL, DK_BOX_EMPTY);

  return region->segments.list.length > 0 ? region->segments.boxes.items[1] : DK_BOX_EMPTY;
}

DkRegion *
dk_region_new_transformed (const DkRegion *region, DkMatrix matrix, GError **error)
{
  g_return_val_if_fail (region != NULL, NULL);

  g_autoptr (DkRegion) moved = g_new0 (DkRegion, 1);
  DkPoints *points = &moved->polygon.points;

  dk_polygon_append (&moved->polygon, &region->polygon, (DkPoint) { 0, 0 });
  for (int i = 0; i < points->length; i++)
    points->items[i] = dk_point_transform (points->items[i], &matrix);

  if (!dk_matrix_is_valid (&matrix)
      || (points->length > 0
          && !dk_box_contains (dk_box_grow ((DkBox) { 0 }, DK_MAX_CANVAS),
                               dk_box_around (points->items, points->length))))
    {
      dk_fail (error, DK_ERROR_LIMIT, _ ("The canvas reaches beyond %d pixels."), DK_MAX_CANVAS);
      return NULL;
    }

  /* Contours must stay clockwise round the inside. */
  for (int i = 0; i < moved->polygon.ends.length && matrix.xx * matrix.yy < matrix.xy * matrix.yx;
       i++)
    dk_points_reverse (dk_polygon_get_contour (&moved->polygon, i).points,
                       dk_polygon_get_contour (&moved->polygon, i).count);
  return finish (g_steal_pointer (&moved), error);
}
