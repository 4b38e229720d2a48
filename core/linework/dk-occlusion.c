#include "linework/dk-occlusion.h"

#include "base/dk-failure.h"
#include "geometry/dk-polygon.h"

/* In pixels. */
#define MARGIN 8.0

/* In square pixels.  A thinner triangle is seen edge on, and what it would hide is only rounding.
 */
#define LEAST_AREA 1e-9

enum
{
  LEAST_SIDE = 160, /* a coarse model still has many points tested against it */
  MAX_SIDE = 2048,

  /* The grid is made coarser until it holds no more than this, and so many for each triangle. */
  SPARE_MEMBERS = 4000000,
  MEMBERS_PER_TRIANGLE = 12,
};

static DkRect
get_cells (const DkOcclusion *occlusion, DkBox box)
{
  double across = occlusion->side / (occlusion->box.right - occlusion->box.left);
  double down = occlusion->side / (occlusion->box.bottom - occlusion->box.top);
  double last = occlusion->side - 1;
  int left = (int) dk_clamp ((box.left - occlusion->box.left) * across, 0, last);
  int top = (int) dk_clamp ((box.top - occlusion->box.top) * down, 0, last);

  if (!dk_box_touches (box, occlusion->box))
    return (DkRect) { 0 };
  return (DkRect) { left, top,
                    (int) dk_clamp ((box.right - occlusion->box.left) * across, 0, last) - left + 1,
                    (int) dk_clamp ((box.bottom - occlusion->box.top) * down, 0, last) - top + 1 };
}

/* Returns twice the triangle's area. */
static double
get_corners (const DkMesh *mesh, int triangle, DkPoint corners[3])
{
  for (int i = 0; i < 3; i++)
    corners[i] = mesh->vertices.items[mesh->triangles.items[triangle].corners[i]].point;
  return fabs (dk_point_cross (dk_point_subtract (corners[1], corners[0]),
                               dk_point_subtract (corners[2], corners[0])));
}

/* A long, thin triangle touches few of the cells in its box, so each row is found by itself. */
static void
visit_triangle (DkOcclusion *occlusion, int triangle, bool filing)
{
  double height = dk_box_size (occlusion->box).y / occlusion->side;
  DkPoint corners[3];

  if (get_corners (occlusion->mesh, triangle, corners) < LEAST_AREA)
    return;

  DkRect rows = get_cells (occlusion, dk_box_around (corners, 3));

  for (int y = rows.y; y < rows.y + rows.height; y++)
    {
      double top = occlusion->box.top + (y - 0.001) * height;
      DkRect cells =
        rows.width > 3 && rows.height > 3
          ? get_cells (occlusion, dk_triangle_get_band (corners, top, top + 1.002 * height))
          : rows;

      for (int cell = y * occlusion->side + cells.x;
           cell < y * occlusion->side + cells.x + cells.width; cell++)
        {
          if (filing)
            occlusion->members.items[occlusion->starts.items[cell + 1]++] = triangle;
          else
            occlusion->starts.items[cell + 2]++;
        }
    }
}

/* A counting sort: the first pass counts, and the second files. */
static void
visit_cells (DkOcclusion *occlusion, bool filing)
{
  for (int triangle = 0; triangle < occlusion->mesh->triangles.length; triangle++)
    visit_triangle (occlusion, triangle, filing);
}

/* The part of @box that the mesh can cover.  It is never empty. */
static DkBox
fit_box (const DkMesh *mesh, DkBox box)
{
  DkBox bounds = { INFINITY, INFINITY, -INFINITY, -INFINITY };

  DK_FOR_EACH (const DkVertex, vertex, &mesh->vertices)
    bounds =
      (DkBox) { dk_min (bounds.left, vertex->point.x), dk_min (bounds.top, vertex->point.y),
                dk_max (bounds.right, vertex->point.x), dk_max (bounds.bottom, vertex->point.y) };
  return dk_box_grow (dk_box_touches (bounds, box) ? dk_box_intersect (bounds, box) : box, MARGIN);
}

/* About one cell for each triangle, unless large triangles would then be filed too often. */
static int
choose_side (const DkMesh *mesh, DkBox box)
{
  DkPoint size = dk_box_size (box);
  double most = SPARE_MEMBERS + (double) MEMBERS_PER_TRIANGLE * mesh->triangles.length;
  double spans = 0;
  double areas = 0;
  double side = dk_clamp (sqrt (mesh->triangles.length), LEAST_SIDE, MAX_SIDE);

  for (int triangle = 0; triangle < mesh->triangles.length; triangle++)
    {
      DkPoint corners[3];
      double area = get_corners (mesh, triangle, corners) / 2;
      DkBox around = dk_box_around (corners, 3);

      if (!dk_box_touches (around, box))
        continue;

      DkPoint span = dk_box_size (dk_box_intersect (around, box));

      spans += span.x / size.x + span.y / size.y;
      areas += dk_min (area, span.x * span.y) / (size.x * size.y);
    }
  while (side > 2 && side * (spans + side * areas) > most)
    side /= G_SQRT2;
  return (int) side;
}

bool
dk_occlusion_build (DkOcclusion *occlusion, const DkMesh *mesh, DkBox box, GError **error)
{
  gint64 total = 0;

  *occlusion = (DkOcclusion) { mesh, fit_box (mesh, box) };
  occlusion->side = choose_side (mesh, occlusion->box);
  if (!dk_array_resize (&occlusion->starts, occlusion->side * occlusion->side + 2))
    return dk_fail_memory (error);

  /* NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): the length is at least 3. */
  memset (occlusion->starts.items, 0, (gsize) occlusion->starts.length * sizeof (int));
  visit_cells (occlusion, false);
  for (int i = 0; i < occlusion->starts.length; i++)
    {
      total += occlusion->starts.items[i];
      occlusion->starts.items[i] = (int) total;
    }
  if (!dk_array_resize (&occlusion->members, total))
    return dk_fail_memory (error);

  visit_cells (occlusion, true);
  return true;
}

void
dk_occlusion_clear (DkOcclusion *occlusion)
{
  dk_array_clear (&occlusion->starts);
  dk_array_clear (&occlusion->members);
}

int
dk_occlusion_find_cell (const DkOcclusion *occlusion, DkPoint point)
{
  DkRect cell = get_cells (occlusion, (DkBox) { point.x, point.y, point.x, point.y });

  return cell.width > 0 ? cell.y * occlusion->side + cell.x : -1;
}

static bool
triangle_hides (const DkMesh *mesh, const int *corners, DkPoint point, double nearness)
{
  const DkVertex *vertices = mesh->vertices.items;
  double weights[3];
  double lead = 0;

  if (dk_max (dk_max (vertices[corners[0]].nearness, vertices[corners[1]].nearness),
              vertices[corners[2]].nearness)
      <= nearness)
    return false;
  for (int i = 0; i < 3; i++)
    {
      weights[i] = dk_point_cross (dk_point_subtract (vertices[corners[(i + 1) % 3]].point, point),
                                   dk_point_subtract (vertices[corners[(i + 2) % 3]].point, point));
      lead += weights[i] * (vertices[corners[i]].nearness - nearness);
    }
  return (weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0 && lead > 0)
         || (weights[0] <= 0 && weights[1] <= 0 && weights[2] <= 0 && lead < 0);
}

bool
dk_occlusion_hides (const DkOcclusion *occlusion, DkPoint point, double nearness)
{
  int cell = dk_occlusion_find_cell (occlusion, point);

  if (cell < 0)
    return false;

  const int *start = &occlusion->starts.items[cell];

  for (int i = start[0]; i < start[1]; i++)
    if (triangle_hides (occlusion->mesh,
                        occlusion->mesh->triangles.items[occlusion->members.items[i]].corners,
                        point, nearness))
      return true;
  return false;
}

bool
dk_occlusion_covers (const DkOcclusion *occlusion, DkPoint point)
{
  const double beyond_all = -1e12;

  return dk_occlusion_hides (occlusion, point, beyond_all);
}
