/* Faces are put together at the end, since some exporters write them before their vertices.  Only a
 * fault in a face's positions refuses the file. */
#include "model/formats/dk-obj.h"

#include "base/dk-scanner.h"
#include "model/formats/dk-mtl.h"
#include "model/formats/dk-triangulate.h"

enum
{
  POSITIONS,
  PLACES, /* in the texture */
  NORMALS,
  N_LISTS,
};

enum
{
  LEFT_OUT = G_MININT,
  MOST_NUMBERS = 7, /* on a vertex's line: the position, then a weight or a colour */
};

/* Indices count from 1.  One that is less is as the file has it, or LEFT_OUT. */
typedef struct
{
  int indices[N_LISTS];
} Corner;

typedef struct
{
  int count; /* of its corners, which follow those of the face before */
  int line;
  int material;
  int group;
} Face;

typedef struct
{
  int position;
  float channels[3];
} Color;

typedef struct
{
  DkScanner scanner;
  DkModel *model;
  DkMaterials *materials;
  GPtrArray *names; /* of materials; the last is in use */
  int group;
  DK_ARRAY (Corner) corners;
  DK_ARRAY (Face) faces;
  DK_ARRAY (Color) colors;
  DK_ARRAY (DkScanner) faults; /* at each position that cannot be read, whose x is then NaN */
  DK_ARRAY (DkPolygonCorner) ring;
  bool warned[N_LISTS];
} Reader;

/* Counting takes a fraction of the time of reading, so a refusal is quick. */
static gint64
count_triangles (const char *text)
{
  gint64 count = 0;

  for (const char *at = text; *at != '\0'; at += strcspn (at, "\r\n"))
    {
      int words = 0;

      while (g_ascii_isspace (*at))
        at++;
      if (g_ascii_tolower (at[0]) != 'f' || (at[1] != ' ' && at[1] != '\t'))
        continue;
      for (at++; *at != '\0' && *at != '\n' && *at != '\r' && *at != '#'; at++)
        words += at[-1] <= ' ' && at[0] > ' ';
      count += MAX (words - 2, 0);
    }
  return count;
}

static bool
has_continued_lines (const char *text)
{
  for (const char *at = strchr (text, '\\'); at != NULL; at = strchr (at + 1, '\\'))
    if (strspn (at + 1 + strspn (at + 1, " \t"), "\r\n") > 0)
      return true;
  return false;
}

/* The line ends that are taken out follow the joined line, which keeps later lines' numbers. */
static char *
join_continued_lines (const char *text)
{
  char *joined = g_try_malloc (strlen (text) + 2);
  char *end = joined;
  gsize owed = 0;
  bool in_comment = false;

  for (const char *at = text; joined != NULL && *at != '\0'; at++)
    {
      const char *after = *at == '\\' ? at + 1 + strspn (at + 1, " \t") : at;
      bool continues = *at == '\\' && !in_comment && (*after == '\r' || *after == '\n');
      bool ends_line = *after == '\r' || *after == '\n';

      if (continues || *at == '\r')
        at = after + (after[0] == '\r' && after[1] == '\n');
      in_comment = !ends_line && (in_comment || *at == '#');
      owed += continues;
      *end++ = (char) (continues ? ' ' : *at == '\r' ? '\n' : *at);
      for (; end[-1] == '\n' && owed > 0; owed--)
        *end++ = '\n';
    }
  if (joined != NULL)
    *end = '\0';
  return joined;
}

static bool
read_vector (DkScanner *scanner, double numbers[3], GError **error)
{
  return dk_scanner_check_commas (scanner, error)
         && dk_scanner_read_number (scanner, &numbers[0], error)
         && dk_scanner_read_number (scanner, &numbers[1], error)
         && dk_scanner_read_number (scanner, &numbers[2], error);
}

/* Returns how many numbers there are now. */
static int
read_more_numbers (DkScanner *scanner, double numbers[MOST_NUMBERS], int count)
{
  while (count < MOST_NUMBERS && dk_scanner_peek (scanner) > 0
         && dk_scanner_read_number (scanner, &numbers[count], NULL))
    count++;
  return count;
}

static void
read_position (Reader *reader)
{
  DkVectors *positions = &reader->model->polygons.positions;
  DkScanner start = reader->scanner;
  double numbers[MOST_NUMBERS] = { 0 };

  if (!read_vector (&reader->scanner, numbers, NULL))
    {
      dk_array_push (&reader->faults, start);
      dk_array_push (positions, (DkVector) { NAN, reader->faults.length - 1 });
      return;
    }
  if (read_more_numbers (&reader->scanner, numbers, 3) >= 6)
    dk_array_push (&reader->colors, (Color) { positions->length,
                                              { (float) dk_clamp (numbers[3], 0, G_MAXUINT8),
                                                (float) dk_clamp (numbers[4], 0, G_MAXUINT8),
                                                (float) dk_clamp (numbers[5], 0, G_MAXUINT8) } });
  dk_array_push (positions, (DkVector) { numbers[0], numbers[1], numbers[2] });
}

/* Exporters write "nan" for a place or a normal that they do not know. */
static bool
read_place_or_normal (Reader *reader, int list, GError **error)
{
  DkPolygons *polygons = &reader->model->polygons;
  double numbers[MOST_NUMBERS] = { 0 };

  if (!dk_scanner_check_commas (&reader->scanner, error))
    return false;

  int count = read_more_numbers (&reader->scanner, numbers, 0);

  if (list == PLACES)
    dk_array_push (&polygons->places,
                   (DkPoint) { count > 0 ? numbers[0] : 0, count > 1 ? 1 - numbers[1] : 1 });
  else
    dk_array_push (&polygons->normals, count >= 3
                                         ? (DkVector) { numbers[0], numbers[1], numbers[2] }
                                         : (DkVector) { 0 });
  return true;
}

static int
count_entries (const Reader *reader, int list)
{
  const DkPolygons *polygons = &reader->model->polygons;

  return (int[]) { polygons->positions.length, polygons->places.length,
                   polygons->normals.length }[list];
}

static bool
read_corner (Reader *reader, GError **error)
{
  DkScanner *scanner = &reader->scanner;
  const char *end = scanner->next + dk_scanner_peek (scanner);
  Corner corner = { { LEFT_OUT, LEFT_OUT, LEFT_OUT } };

  for (int list = 0; list < N_LISTS && scanner->next < end; list++)
    {
      char *after;
      gint64 index = g_ascii_strtoll (scanner->next, &after, 10);
      bool empty = after == scanner->next;

      if (after > end || (after < end && *after != '/') || (empty && list == POSITIONS))
        return dk_scanner_fail (scanner, error,
                                _ ("a corner should look like 1, 1/2, 1//3 or 1/2/3."));
      if (index < 0 && index >= -count_entries (reader, list))
        index += count_entries (reader, list) + 1;
      if (!empty)
        corner.indices[list] = (int) CLAMP (index, -G_MAXINT, G_MAXINT);
      scanner->next = after + 1;
    }

  scanner->next = end;
  dk_array_push (&reader->corners, corner);
  return true;
}

/* One of fewer than three corners has no area. */
static bool
read_face (Reader *reader, GError **error)
{
  Face face = { 0, reader->scanner.line, (int) reader->names->len - 1, reader->group };

  for (; dk_scanner_peek (&reader->scanner) > 0; face.count++)
    if (!read_corner (reader, error))
      return false;
  if (face.count >= 3)
    dk_array_push (&reader->faces, face);
  else if (!reader->corners.failed)
    reader->corners.length -= face.count;
  return true;
}

/* "on" is a group like any other. */
static int
read_group (DkScanner *scanner)
{
  double number = 0;

  if (dk_scanner_read_number (scanner, &number, NULL))
    return (int) fmod (fabs (number), G_MAXINT);
  return dk_scanner_accept (scanner, "on") ? 1 : DK_SMOOTH_NEVER;
}

static bool
read_line (Reader *reader, GError **error)
{
  DkScanner *scanner = &reader->scanner;

  if (dk_scanner_accept (scanner, "f"))
    return read_face (reader, error);
  if (dk_scanner_accept (scanner, "v"))
    read_position (reader);
  else if (dk_scanner_accept (scanner, "vt"))
    return read_place_or_normal (reader, PLACES, error);
  else if (dk_scanner_accept (scanner, "vn"))
    return read_place_or_normal (reader, NORMALS, error);
  else if (dk_scanner_accept (scanner, "s"))
    reader->group = read_group (scanner);
  else if (dk_scanner_accept (scanner, "usemtl"))
    g_ptr_array_add (reader->names, dk_scanner_take_rest (scanner));
  else if (dk_scanner_accept (scanner, "mtllib"))
    {
      g_autofree char *names = dk_scanner_take_rest (scanner);

      dk_materials_read (reader->materials, names);
    }
  return true;
}

static bool
has_entry (const Reader *reader, const Corner *corner, int list)
{
  return corner->indices[list] >= 1 && corner->indices[list] <= count_entries (reader, list);
}

/* Whether each corner of @face has an entry of @list.  Warns once of one that is not there. */
static bool
is_complete (Reader *reader, const Face *face, const Corner *corners, int list)
{
  for (const Corner *corner = corners; corner < corners + face->count; corner++)
    {
      if (has_entry (reader, corner, list))
        continue;
      if (corner->indices[list] != LEFT_OUT && !reader->warned[list])
        dk_model_warn (reader->model,
                       list == PLACES ? _ ("“%s”, line %d: there is no texture coordinate %d, so "
                                           "the face is drawn untextured.")
                                      : _ ("“%s”, line %d: there is no normal %d, so the face’s "
                                           "own is used."),
                       reader->scanner.source, face->line, corner->indices[list]);
      reader->warned[list] |= corner->indices[list] != LEFT_OUT;
      return false;
    }
  return true;
}

static bool
report_fault (const Reader *reader, int fault, GError **error)
{
  DkScanner scanner = reader->faults.items[fault];

  return read_vector (&scanner, (double[3]) { 0 }, error);
}

static bool
add_face (Reader *reader, const Face *face, const Corner *corners, GError **error)
{
  DkPolygons *polygons = &reader->model->polygons;
  DkScanner at_face = { reader->scanner.source, .line = face->line };
  bool has_places = is_complete (reader, face, corners, PLACES);
  bool has_normals = is_complete (reader, face, corners, NORMALS);
  DkPolygonFace look = { .group = face->group,
                         .finish =
                           dk_materials_find (reader->materials,
                                              reader->names->pdata[face->material], has_places) };

  if (!dk_array_resize (&reader->ring, face->count))
    return dk_fail_memory (error);
  for (int i = 0; i < face->count; i++)
    {
      const int *indices = corners[i].indices;

      if (!has_entry (reader, &corners[i], POSITIONS))
        return dk_scanner_fail (&at_face, error, _ ("There is no point %d; the last is %d."),
                                indices[POSITIONS], polygons->positions.length);

      DkVector position = polygons->positions.items[indices[POSITIONS] - 1];

      if (isnan (position.x))
        return report_fault (reader, (int) position.y, error);
      reader->ring.items[i] =
        (DkPolygonCorner) { indices[POSITIONS] - 1, has_places ? indices[PLACES] - 1 : DK_NO_INDEX,
                            has_normals ? indices[NORMALS] - 1 : DK_NO_INDEX };
    }
  reader->model->has_finishes |= look.finish.kind != DK_FINISH_PLAIN;
  return (dk_triangulate (polygons, look, reader->ring.items, face->count)
          || dk_scanner_fail (&at_face, error, _ ("a concave face has more than %d corners."),
                              DK_MAX_CONCAVE_CORNERS))
         && dk_polygons_check_count (polygons->faces.length, at_face.source, error);
}

/* Colours run to 1 or, if any is far above that, to 255. */
static void
add_tints (Reader *reader)
{
  DkPolygons *polygons = &reader->model->polygons;
  double full = 1;

  for (int i = 0; i < 3 * reader->colors.length; i++)
    if (reader->colors.items[i / 3].channels[i % 3] > DK_MOST_UNIT_COLOR)
      full = G_MAXUINT8;
  for (int i = 0; i < reader->colors.length; i++)
    {
      const float *channels = reader->colors.items[i].channels;

      for (int plain = polygons->tints.length; plain < reader->colors.items[i].position; plain++)
        dk_array_push (&polygons->tints, (DkFinish) { .kind = DK_FINISH_PLAIN });
      dk_array_push (&polygons->tints,
                     dk_finish_new (DK_FINISH_COLOR,
                                    (double[]) { channels[0] / full, channels[1] / full,
                                                 channels[2] / full },
                                    1));
    }
  reader->model->has_finishes |= reader->colors.length > 0;
}

static bool
assemble (Reader *reader, GError **error)
{
  const Corner *corners = reader->corners.items;

  add_tints (reader);
  if (reader->corners.failed || reader->faces.failed || reader->colors.failed
      || reader->faults.failed || dk_polygons_failed (&reader->model->polygons))
    return dk_fail_memory (error);
  if (reader->faces.length == 0 && reader->faults.length > 0)
    return report_fault (reader, 0, error);
  for (int i = 0; i < reader->faces.length; corners += reader->faces.items[i++].count)
    if (!add_face (reader, &reader->faces.items[i], corners, error))
      return false;
  return !dk_polygons_failed (&reader->model->polygons) || dk_fail_memory (error);
}

bool
dk_obj_read (DkModel *model,
             const char *source,
             const char *text,
             GCancellable *cancellable,
             GError **error)
{
  bool needs_joining = has_continued_lines (text);
  g_autofree char *joined = needs_joining ? join_continued_lines (text) : NULL;

  if (needs_joining && joined == NULL)
    return dk_fail_memory (error);

  g_autoptr (DkMaterials) materials = dk_materials_new (model, cancellable);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  Reader reader = { dk_scanner_new (source, needs_joining ? joined : text), model, materials, names,
                    DK_SMOOTH_BY_ANGLE };
  bool ok = dk_polygons_check_count (count_triangles (reader.scanner.next), source, error);

  g_ptr_array_add (names, g_strdup (""));
  while (ok && dk_scanner_next_line (&reader.scanner))
    ok = read_line (&reader, error);
  ok = ok && assemble (&reader, error);
  dk_array_clear (&reader.corners);
  dk_array_clear (&reader.faces);
  dk_array_clear (&reader.colors);
  dk_array_clear (&reader.faults);
  dk_array_clear (&reader.ring);
  return ok;
}
