#include "contour/dk-overlaps.h"

#include "base/dk-failure.h"
#include "contour/dk-union.h"
#include "geometry/dk-flatten.h"

/* In pixels: the size of a letter while it is searched, and while it is united. */
#define SEARCHED_SIZE 1.0
#define UNITED_SIZE 240.0

/* At those two sizes. */
#define PROBE_DEPTH 0.004
#define FITTING_TOLERANCE 0.03

static double
get_size (const DkPath *letter)
{
  return dk_max (dk_max (dk_box_size (letter->bounds).x, dk_box_size (letter->bounds).y), 1e-6);
}

/* Flattens @count letters, about the first one's middle.  Returns the matrix that it has applied.
 */
static DkMatrix
flatten (DkPath *const *letters, int count, double scale, DkPolygon *polygon)
{
  DkPoint middle = dk_box_center (letters[0]->bounds);
  DkMatrix matrix = { scale, 0, 0, scale, -scale * middle.x, -scale * middle.y };

  for (int i = 0; i < count; i++)
    dk_flatten (dk_path_get_view (letters[i]), &matrix,
                dk_box_transform (letters[i]->bounds, &matrix), polygon);
  return matrix;
}

/* Whether any edge has ink on both of its sides. */
static bool
hide_an_edge (DkPath *const *letters, int count)
{
  g_auto (DkPolygon) polygon = { 0 };
  g_auto (DkSegments) segments = { 0 };

  flatten (letters, count, SEARCHED_SIZE / get_size (letters[0]), &polygon);
  if (!dk_segments_build (&segments, &polygon, NULL))
    return false;
  for (int index = 0; index < polygon.ends.length; index++)
    {
      DkContour contour = dk_polygon_get_contour (&polygon, index);

      for (int i = 1; i < contour.count; i++)
        {
          DkPoint chord = dk_point_subtract (contour.points[i], contour.points[i - 1]);
          DkPoint aside = dk_point_scale (dk_point_left (dk_point_normalize (chord)), PROBE_DEPTH);
          double length = dk_point_length (chord);

          /* By a sharp inner corner, ink lies to both sides of an edge that is not hidden. */
          for (int end = 0; end < 3 && length > 6 * PROBE_DEPTH; end++)
            {
              double share = end == 2 ? 0.5 : fabs (end - dk_min (5 * PROBE_DEPTH / length, 0.5));
              DkPoint point = dk_point_advance (contour.points[i - 1], chord, share);

              if (dk_segments_wind (&segments, dk_point_add (point, aside)) != 0
                  && dk_segments_wind (&segments, dk_point_subtract (point, aside)) != 0)
                return true;
            }
        }
    }
  return false;
}

static bool
add_united (DkPath *const *letters,
            int count,
            DkPath *path,
            GCancellable *cancellable,
            GError **error)
{
  g_auto (DkPolygon) polygon = { 0 };
  g_auto (DkPolygon) border = { 0 };
  g_autoptr (DkPath) edge = dk_path_new ();
  double largest = 0;

  for (int i = 0; i < count; i++)
    largest = dk_max (largest, get_size (letters[i]));

  DkMatrix matrix = flatten (letters, count, UNITED_SIZE / largest, &polygon);

  if (!dk_union_trace (&polygon, 1, DK_FILL_RULE_NONZERO, DK_UNION_STEP, &border, cancellable,
                       error))
    return false;
  dk_path_add_contours (edge, &border);

  g_autoptr (DkPath) fitted = dk_path_new_fitted (edge, FITTING_TOLERANCE, error);

  if (fitted != NULL && dk_matrix_invert (matrix, &matrix))
    dk_path_add_path (path, fitted, matrix);
  return fitted != NULL;
}

bool
dk_overlaps_remove (const GPtrArray *letters,
                    DkPath *path,
                    GCancellable *cancellable,
                    GError **error)
{
  DkPath *const *list = (DkPath *const *) letters->pdata;

  for (int first = 0, count = 1; first < (int) letters->len; first += count)
    {
      count = 1;
      while (first + count < (int) letters->len
             && dk_box_touches (list[first + count - 1]->bounds, list[first + count]->bounds)
             && hide_an_edge (list + first + count - 1, 2))
        count++;
      if (count == 1 && !hide_an_edge (list + first, 1))
        dk_path_add_path (path, list[first], dk_matrix_identity ());
      else if (!add_united (list + first, count, path, cancellable, error))
        return false;
    }
  return dk_path_check (path, error);
}
