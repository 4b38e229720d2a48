#include "model/formats/dk-triangulate.h"

static double
get_turn (DkVector a, DkVector b, DkVector c, DkVector normal)
{
  return dk_vector_dot (dk_vector_cross (dk_vector_subtract (b, a), dk_vector_subtract (c, a)),
                        normal);
}

static bool
is_ear (const DkVector *positions, const DkPolygonCorner *ring, int count, int tip, DkVector normal)
{
  DkVector a = positions[ring[tip - 1].position];
  DkVector b = positions[ring[tip].position];
  DkVector c = positions[ring[(tip + 1) % count].position];

  for (int i = 2; i < count - 1; i++)
    {
      DkVector other = positions[ring[(tip + i) % count].position];

      if (get_turn (a, b, other, normal) > 0 && get_turn (b, c, other, normal) > 0
          && get_turn (c, a, other, normal) >= 0)
        return false;
    }
  return get_turn (a, b, c, normal) > 0;
}

static void
add_triangle (DkPolygons *polygons,
              DkPolygonFace look,
              DkPolygonCorner a,
              DkPolygonCorner b,
              DkPolygonCorner c)
{
  dk_polygons_add_face (polygons, (DkPolygonFace) { { a, b, c }, look.group, look.finish });
}

/* Rounded numbers leave a fine circle a little uneven, so a slight turn back is allowed. */
static bool
is_fan (const DkVector *positions, const DkPolygonCorner *ring, int count, DkVector normal)
{
  double backward = 0;

  for (int i = 2; i < count; i++)
    backward -= dk_min (get_turn (positions[ring[0].position], positions[ring[i - 1].position],
                                  positions[ring[i].position], normal),
                        0);
  return backward <= 1e-6 * dk_vector_dot (normal, normal);
}

/* Clips ears, which makes a fan of a convex polygon.  The search goes on from
 * the last ear, and gives up after a few rounds, so the work is at most a square. */
bool
dk_triangulate (DkPolygons *polygons, DkPolygonFace look, DkPolygonCorner *corners, int count)
{
  const DkVector *positions = polygons->positions.items;
  DkVector origin = positions[corners[0].position];
  DkVector normal = { 0, 0, 0 };
  int patience = 4 * MIN (count, DK_MAX_CONCAVE_CORNERS);

  for (int i = 2; i < count; i++)
    normal =
      dk_vector_add (normal,
                     dk_vector_cross (dk_vector_subtract (positions[corners[i - 1].position],
                                                          origin),
                                      dk_vector_subtract (positions[corners[i].position], origin)));
  if (count > DK_MAX_CONCAVE_CORNERS)
    {
      for (int i = 2; i < count; i++)
        add_triangle (polygons, look, corners[0], corners[i - 1], corners[i]);
      return is_fan (positions, corners, count, normal);
    }

  for (int tip = 1; count >= 3; tip = tip >= count ? 1 : tip)
    {
      if (count > 3 && patience > 0 && !is_ear (positions, corners, count, tip, normal))
        {
          patience--;
          tip++;
          continue;
        }
      add_triangle (polygons, look, corners[tip - 1], corners[tip], corners[(tip + 1) % count]);
      count--;
      memmove (corners + tip, corners + tip + 1, (gsize) (count - tip) * sizeof *corners);
    }
  return true;
}
