/* Wavefront OBJ: vertices and faces.  Groups, materials and lines have no bearing on the shape. */
#include "surface/dk-obj.h"

enum
{
  MAX_CORNERS = 1000,
};

typedef struct
{
  DkScanner *scanner;
  DkTriangleMesh *mesh;
  DkVectors lists[3]; /* positions, places in the texture, and normals */
} Reader;

/* Any further numbers are a weight or a colour. */
static bool
read_vector (Reader *reader, int list, GError **error)
{
  double numbers[3] = { 0 };
  DkScanner *scanner = reader->scanner;
  const char *rest = scanner->next;

  if (memchr (rest, ',', strcspn (rest, "#\r\n")) != NULL)
    return dk_scanner_fail (scanner, error, _ ("decimals take a point, not a comma."));

  for (int i = 0; i < 3 && (list != 1 || i == 0 || dk_scanner_peek (scanner) > 0); i++)
    if (!dk_scanner_read_number (scanner, &numbers[i], error))
      return false;

  dk_array_push (&reader->lists[list], (DkVector) { numbers[0], numbers[1], numbers[2] });
  return !reader->lists[list].failed || dk_fail_memory (error);
}

static bool
read_corner (Reader *reader, GError **error)
{
  DkScanner *scanner = reader->scanner;
  const char *end = scanner->next + dk_scanner_peek (scanner);
  DkVector parts[3] = { { 0 } };

  for (int list = 0; list < 3 && scanner->next < end; list++)
    {
      const DkVectors *known = &reader->lists[list];
      char *after;
      gint64 index = g_ascii_strtoll (scanner->next, &after, 10);
      bool empty = after == scanner->next;

      if (after > end || (after < end && *after != '/') || (empty && list == 0))
        return dk_scanner_fail (scanner, error,
                                _ ("a corner should look like 1, 1/2, 1//3 or 1/2/3."));
      if (!empty && (index == 0 || index > known->length || index < -known->length))
        return dk_scanner_fail (scanner, error, _ ("There is no point %d; the last is %d."),
                                (int) CLAMP (index, G_MININT, G_MAXINT), known->length);

      if (!empty)
        parts[list] = known->items[index > 0 ? index - 1 : known->length + index];
      scanner->next = after + 1;
    }

  scanner->next = end;
  dk_array_push (&reader->mesh->vertices,
                 (DkSpaceVertex) { parts[0], parts[2], { parts[1].x, 1 - parts[1].y } });
  return !reader->mesh->vertices.failed || dk_fail_memory (error);
}

static double
get_turn (DkVector a, DkVector b, DkVector c, DkVector normal)
{
  return dk_vector_dot (dk_vector_cross (dk_vector_subtract (b, a), dk_vector_subtract (c, a)),
                        normal);
}

static bool
is_ear (const DkSpaceVertex *vertices, const int *ring, int count, int tip, DkVector normal)
{
  DkVector a = vertices[ring[tip - 1]].position;
  DkVector b = vertices[ring[tip]].position;
  DkVector c = vertices[ring[(tip + 1) % count]].position;

  for (int i = 2; i < count - 1; i++)
    {
      DkVector other = vertices[ring[(tip + i) % count]].position;

      if (get_turn (a, b, other, normal) > 0 && get_turn (b, c, other, normal) > 0
          && get_turn (c, a, other, normal) >= 0)
        return false;
    }
  return get_turn (a, b, c, normal) > 0;
}

/* Clips ears, which makes a fan of a convex polygon.  The search goes on from
 * the last ear, and gives up after one round, so the work is at most a square. */
static void
triangulate (DkTriangleMesh *mesh, int first, int count)
{
  const DkSpaceVertex *vertices = mesh->vertices.items;
  DkVector normal = { 0, 0, 0 };
  int ring[MAX_CORNERS] = { 0 };
  int patience = 4 * count;

  for (int i = 0; i < count; i++)
    {
      ring[i] = first + i;
      normal = dk_vector_add (
        normal, dk_vector_cross (dk_vector_subtract (vertices[first + i].position,
                                                     vertices[first].position),
                                 dk_vector_subtract (vertices[first + (i + 1) % count].position,
                                                     vertices[first].position)));
    }

  for (int tip = 1; count >= 3; tip = tip >= count ? 1 : tip)
    {
      if (count > 3 && patience > 0 && !is_ear (vertices, ring, count, tip, normal))
        {
          patience--;
          tip++;
          continue;
        }
      dk_triangle_mesh_add_triangle (mesh, ring[tip - 1], ring[tip], ring[(tip + 1) % count]);
      memmove (ring + tip, ring + tip + 1, (gsize) (--count - tip) * sizeof (int));
    }
}

static bool
read_face (Reader *reader, GError **error)
{
  int first = reader->mesh->vertices.length;
  int count = 0;

  for (; dk_scanner_peek (reader->scanner) > 0 && count <= MAX_CORNERS; count++)
    {
      /* A backslash carries a face on to the next line. */
      if (dk_scanner_accept (reader->scanner, "\\"))
        dk_scanner_next_line (reader->scanner);
      if (!read_corner (reader, error))
        return false;
    }
  if (count < 3 || count > MAX_CORNERS)
    return dk_scanner_fail (reader->scanner, error, _ ("a face needs from 3 to %d corners."),
                            MAX_CORNERS);

  triangulate (reader->mesh, first, count);
  return dk_triangle_mesh_check_size (reader->mesh->triangles.length, error)
         && (!reader->mesh->triangles.failed || dk_fail_memory (error));
}

bool
dk_obj_read (DkScanner *scanner, DkTriangleMesh *mesh, GError **error)
{
  static const char *const keywords[] = { "v", "vt", "vn" };
  Reader reader = { scanner, mesh };
  bool ok = true;

  while (ok && dk_scanner_next_line (scanner))
    {
      int list = 0;

      while (list < 3 && !dk_scanner_accept (scanner, keywords[list]))
        list++;
      if (list < 3)
        ok = read_vector (&reader, list, error);
      else if (dk_scanner_accept (scanner, "f"))
        ok = read_face (&reader, error);
    }

  for (int i = 0; i < 3; i++)
    dk_array_clear (&reader.lists[i]);
  return ok;
}
