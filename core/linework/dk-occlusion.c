#include "linework/dk-occlusion.h"

#include "base/dk-failure.h"
#include "geometry/dk-polygon.h"

enum
{
  MAX_SIDE = 512,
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

/* A long, thin triangle touches few of the cells in its box, so each row is found by itself. */
static void
visit_triangle (DkOcclusion *occlusion, int triangle, bool filing)
{
  const DkMesh *mesh = occlusion->mesh;
  double height = dk_box_size (occlusion->box).y / occlusion->side;
  DkPoint corners[3];

  for (int i = 0; i < 3; i++)
    corners[i] = mesh->vertices.items[mesh->triangles.items[triangle].corners[i]].point;

  DkRect rows = get_cells (occlusion, dk_box_around (corners, 3));

  for (int y = rows.y; y < rows.y + rows.height; y++)
    {
      double top = occlusion->box.top + (y - 0.001) * height;
      DkRect cells =
        rows.width > 2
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

bool
dk_occlusion_build (DkOcclusion *occlusion, const DkMesh *mesh, DkBox box, GError **error)
{
  gint64 total = 0;

  *occlusion =
    (DkOcclusion) { mesh, box, (int) dk_clamp (sqrt (mesh->triangles.length), 1, MAX_SIDE) };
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

static bool
triangle_hides (const DkMesh *mesh, const int *corners, DkPoint point, double nearness)
{
  const DkVertex *vertices = mesh->vertices.items;
  double weights[3];
  double lead = 0;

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
  if (occlusion->mesh == NULL)
    return false;

  DkRect cell = get_cells (occlusion, dk_box_around (&point, 1));
  const int *start = &occlusion->starts.items[cell.y * occlusion->side + cell.x];

  for (int i = start[0]; i < start[1]; i++)
    if (triangle_hides (occlusion->mesh,
                        occlusion->mesh->triangles.items[occlusion->members.items[i]].corners,
                        point, nearness))
      return true;
  return false;
}
