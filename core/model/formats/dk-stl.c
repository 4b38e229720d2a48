#include "model/formats/dk-stl.h"

#include "base/dk-scanner.h"
#include "model/formats/dk-triangulate.h"

/* In bytes. */
enum
{
  HEADER_SIZE = DK_STL_TITLE_SIZE + 4,
  VECTOR_SIZE = 12,
  FACET_SIZE = 4 * VECTOR_SIZE + 2,
};

static guint32
read_word (const guint8 *bytes)
{
  guint32 word = 0;

  memcpy (&word, bytes, sizeof word);
  return GUINT32_FROM_LE (word);
}

static DkVector
read_vector (const guint8 *bytes)
{
  guint32 words[] = { read_word (bytes), read_word (bytes + 4), read_word (bytes + 8) };
  float numbers[3];

  memcpy (numbers, words, sizeof numbers);
  return (DkVector) { numbers[0], numbers[1], numbers[2] };
}

/* How many bytes the file has beyond those that it announces. */
static gint64
count_spare_bytes (GBytes *bytes)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return size < HEADER_SIZE ? -1
                            : (gint64) size - HEADER_SIZE
                                - (gint64) FACET_SIZE * read_word (data + DK_STL_TITLE_SIZE);
}

bool
dk_stl_is_binary (GBytes *bytes)
{
  return count_spare_bytes (bytes) == 0;
}

bool
dk_stl_is_text (const char *text)
{
  DkScanner scanner = dk_scanner_new ("", text);

  return dk_scanner_next_line (&scanner) && g_ascii_strncasecmp (scanner.next, "solid", 5) == 0;
}

static DkPolygonCorner
add_corner (DkPolygons *polygons, DkVector position)
{
  dk_array_push (&polygons->positions, position);
  return (DkPolygonCorner) { polygons->positions.length - 1, DK_NO_INDEX, DK_NO_INDEX };
}

static bool
finish (DkPolygons *polygons, GError **error)
{
  return dk_polygons_failed (polygons) ? dk_fail_memory (error)
                                       : dk_polygons_weld (polygons, error);
}

bool
dk_stl_read_binary (DkPolygons *polygons, const char *source, GBytes *bytes, GError **error)
{
  const guint8 *data = g_bytes_get_data (bytes, NULL);

  if (count_spare_bytes (bytes) < 0)
    return dk_fail (error, DK_ERROR_FORMAT,
                    _ ("“%s” ends before the last of its triangles. It may have been cut short."),
                    source);

  gsize count = read_word (data + DK_STL_TITLE_SIZE);

  if (!dk_polygons_check_count ((gint64) count, source, error))
    return false;
  for (gsize i = 0; i < count; i++)
    {
      DkPolygonFace face = { .group = DK_SMOOTH_BY_ANGLE };

      for (gsize k = 0; k < 3; k++)
        {
          DkVector position =
            read_vector (data + HEADER_SIZE + i * FACET_SIZE + (k + 1) * VECTOR_SIZE);

          if (!isfinite (position.x + position.y + position.z))
            return dk_fail (error, DK_ERROR_FORMAT,
                            _ ("“%s”, triangle %d: a corner is not a finite number."), source,
                            (int) i + 1);
          face.corners[k] = add_corner (polygons, position);
        }
      dk_polygons_add_face (polygons, face);
    }
  return finish (polygons, error);
}

/* The corners of the facet that is being read. */
typedef struct
{
  DkPolygonCorner corners[DK_MAX_CONCAVE_CORNERS];
  int count;
} Loop;

static bool
read_vertex (DkScanner *scanner, DkPolygons *polygons, Loop *loop, GError **error)
{
  DkVector position;

  if (!dk_scanner_check_commas (scanner, error)
      || !dk_scanner_read_number (scanner, &position.x, error)
      || !dk_scanner_read_number (scanner, &position.y, error)
      || !dk_scanner_read_number (scanner, &position.z, error))
    return false;
  if (loop->count == DK_MAX_CONCAVE_CORNERS)
    return dk_scanner_fail (scanner, error, _ ("a facet has more than %d corners."),
                            DK_MAX_CONCAVE_CORNERS);
  loop->corners[loop->count++] = add_corner (polygons, position);
  return !polygons->positions.failed || dk_fail_memory (error);
}

static bool
end_loop (const DkScanner *scanner, DkPolygons *polygons, Loop *loop, GError **error)
{
  if (loop->count < 3)
    return dk_scanner_fail (scanner, error, _ ("a facet has fewer than three corners."));
  dk_triangulate (polygons, (DkPolygonFace) { .group = DK_SMOOTH_BY_ANGLE }, loop->corners,
                  loop->count);
  loop->count = 0;
  return dk_polygons_check_count (polygons->faces.length, scanner->source, error);
}

/* Only the loops matter, however their words are spread over lines. */
bool
dk_stl_read_text (DkPolygons *polygons, const char *source, const char *text, GError **error)
{
  DkScanner scanner = dk_scanner_new (source, text);
  g_autofree Loop *loop = g_new0 (Loop, 1);
  bool in_loop = false;
  bool ok = true;

  while (ok && dk_scanner_next_line (&scanner))
    for (gsize length; ok && (length = dk_scanner_peek (&scanner)) > 0;)
      {
        if (in_loop && dk_scanner_accept (&scanner, "vertex"))
          ok = read_vertex (&scanner, polygons, loop, error);
        else if (in_loop && dk_scanner_accept (&scanner, "endloop"))
          {
            ok = end_loop (&scanner, polygons, loop, error);
            in_loop = false;
          }
        else if (in_loop)
          ok = dk_scanner_fail (&scanner, error, _ ("“vertex” or “endloop” should come next."));
        else if (length == strlen ("outer") && dk_scanner_accept (&scanner, "outer"))
          in_loop = dk_scanner_accept (&scanner, "loop");
        else
          scanner.next += length;
      }
  if (ok && in_loop)
    return dk_scanner_fail (&scanner, error, _ ("The model ends too early."));
  return ok && finish (polygons, error);
}
