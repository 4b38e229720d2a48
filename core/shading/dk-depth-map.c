#include "shading/dk-depth-map.h"

#include "base/dk-failure.h"

/* In texels: a centre on an edge belongs to both triangles. */
#define SLACK 1e-6

/* No map is more than this many times as long as it is wide. */
#define MOST_STRETCH 100.0

DkMapView
dk_map_view_from_light (DkVector light)
{
  DkVector up = fabs (light.y) < 0.9 ? (DkVector) { 0, 1, 0 } : (DkVector) { 1, 0, 0 };
  DkVector across = dk_vector_normalize (dk_vector_cross (up, light));

  return (DkMapView) { { across, dk_vector_cross (light, across), light } };
}

DkBox
dk_map_view_measure (const DkMapView *view, const DkTriangleMesh *mesh)
{
  DkBox box = { INFINITY, INFINITY, -INFINITY, -INFINITY };

  for (int i = 0; i < mesh->vertices.length; i++)
    {
      DkVector point = dk_map_view_apply (view, mesh->vertices.items[i].position);

      box = (DkBox) { dk_min (box.left, point.x), dk_min (box.top, point.y),
                      dk_max (box.right, point.x), dk_max (box.bottom, point.y) };
    }
  return box;
}

void
dk_map_view_fit (DkMapView *view, DkBox box, double size)
{
  view->rows[0] = dk_vector_scale (view->rows[0], 1 / size);
  view->rows[1] = dk_vector_scale (view->rows[1], 1 / size);
  view->offset.x = (view->offset.x - box.left) / size;
  view->offset.y = (view->offset.y - box.top) / size;
}

double
dk_depth_map_get_texel (DkBox box, int count)
{
  DkPoint size = dk_box_size (box);
  double longer = dk_max (dk_max (size.x, size.y), 1e-9);

  return sqrt (longer * dk_max (dk_min (size.x, size.y), longer / MOST_STRETCH) / count);
}

bool
dk_depth_map_init (DkDepthMap *map, int width, int height, GError **error)
{
  gsize count = (gsize) width * (gsize) height;

  *map = (DkDepthMap) { width, height, g_try_new (float, count), g_try_new0 (int, count) };
  if (map->depths == NULL || map->triangles == NULL)
    return dk_fail_memory (error);
  for (gsize i = 0; i < count; i++)
    map->depths[i] = -INFINITY;
  return true;
}

void
dk_depth_map_clear (DkDepthMap *map)
{
  g_clear_pointer (&map->depths, g_free);
  g_clear_pointer (&map->triangles, g_free);
}

/* The first of @count texels whose centre is at @place or beyond. */
static int
find_first (double place, int count)
{
  double clamped = dk_clamp (place - 0.5, 0, count);

  return (int) clamped + ((int) clamped < clamped);
}

/* Where the line from @top to @bottom has the height @y. */
static double
find_x (DkVector top, DkVector bottom, double y)
{
  return top.x + (bottom.x - top.x) * dk_clamp ((y - top.y) / (bottom.y - top.y), 0, 1);
}

void
dk_depth_map_draw_triangle (const DkDepthMap *map, const DkVector corners[3], int triangle)
{
  int low = corners[1].y < corners[0].y;
  DkVector top = corners[2].y < corners[low].y ? corners[2] : corners[low];
  DkVector rest = corners[2].y < corners[low].y ? corners[low] : corners[2];
  DkVector middle = rest.y < corners[!low].y ? rest : corners[!low];
  DkVector bottom = rest.y < corners[!low].y ? corners[!low] : rest;
  int first = find_first (top.y - SLACK, map->height);
  int end = find_first (bottom.y + SLACK, map->height);

  if (first >= end)
    return;

  DkVector normal =
    dk_vector_cross (dk_vector_subtract (middle, top), dk_vector_subtract (bottom, top));

  if (!(fabs (normal.z) > 1e-12))
    return;

  DkPoint slope = { -normal.x / normal.z, -normal.y / normal.z };
  float greatest = (float) dk_max (dk_max (top.z, middle.z), bottom.z);

  for (int y = first; y < end; y++)
    {
      double one = find_x (top, bottom, y + 0.5);
      double other =
        y + 0.5 < middle.y ? find_x (top, middle, y + 0.5) : find_x (middle, bottom, y + 0.5);
      double start = top.z + slope.y * (y + 0.5 - top.y) + slope.x * (0.5 - top.x);
      gssize row = (gssize) y * map->width;
      int right = find_first (dk_max (one, other) + SLACK, map->width);

      for (int x = find_first (dk_min (one, other) - SLACK, map->width); x < right; x++)
        {
          float depth = MIN ((float) (start + slope.x * x), greatest);

          if (depth > map->depths[row + x])
            {
              map->depths[row + x] = depth;
              map->triangles[row + x] = triangle;
            }
        }
    }
}

void
dk_depth_map_draw_mesh (const DkDepthMap *map, const DkTriangleMesh *mesh, const DkMapView *view)
{
  for (int i = 0; i < mesh->triangles.length; i++)
    {
      const int *corners = mesh->triangles.items[i].corners;
      DkVector points[3];

      for (int k = 0; k < 3; k++)
        points[k] = dk_map_view_apply (view, mesh->vertices.items[corners[k]].position);
      dk_depth_map_draw_triangle (map, points, i);
    }
}
