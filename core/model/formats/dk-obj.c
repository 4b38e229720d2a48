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

typedef struct
{
  DkVector vector;
  float color[3];
  bool has_color;
  const char *fault; /* where its line's numbers start, if they cannot be read */
  int line;
} Entry;

typedef struct
{
  int written[N_LISTS]; /* as in the file, or LEFT_OUT */
  int indices[N_LISTS]; /* from 0 */
} Corner;

typedef struct
{
  int first; /* corner */
  int count;
  int line;
  const char *material;
} Face;

typedef struct
{
  DkScanner scanner;
  DkModel *model;
  DkMaterials *materials;
  GPtrArray *names; /* of materials; the last is in use */
  DK_ARRAY (Entry) lists[N_LISTS];
  DK_ARRAY (Corner) corners;
  DK_ARRAY (Face) faces;
  float brightest; /* above 1, colours run to 255 */
  bool warned[N_LISTS];
} Reader;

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
read_position (DkScanner *scanner, double numbers[3], GError **error)
{
  if (memchr (scanner->next, ',', strcspn (scanner->next, "#\r\n")) != NULL)
    return dk_scanner_fail (scanner, error, _ ("decimals take a point, not a comma."));
  return dk_scanner_read_number (scanner, &numbers[0], error)
         && dk_scanner_read_number (scanner, &numbers[1], error)
         && dk_scanner_read_number (scanner, &numbers[2], error);
}

static void
read_entry (Reader *reader, int list)
{
  DkScanner *scanner = &reader->scanner;
  Entry entry = { .fault = scanner->next, .line = scanner->line };
  double numbers[MOST_NUMBERS] = { 0 };
  int count = list == PLACES ? 0 : 3;

  if (list == PLACES || read_position (scanner, numbers, NULL))
    entry.fault = NULL;
  while (entry.fault == NULL && count < MOST_NUMBERS && dk_scanner_peek (scanner) > 0
         && dk_scanner_read_number (scanner, &numbers[count], NULL))
    count++;

  if (entry.fault == NULL)
    entry.vector = (DkVector) { numbers[0], numbers[1], numbers[2] };
  entry.has_color = list == POSITIONS && count >= 6;
  for (int i = 0; i < 3 && entry.has_color; i++)
    {
      entry.color[i] = (float) dk_clamp (numbers[3 + i], 0, G_MAXUINT8);
      reader->brightest = MAX (reader->brightest, entry.color[i]);
    }
  dk_array_push (&reader->lists[list], entry);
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
      if (!empty)
        {
          corner.written[list] = (int) CLAMP (index, -G_MAXINT, G_MAXINT);
          corner.indices[list] =
            corner.written[list] + (index < 0 ? reader->lists[list].length : -1);
        }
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
  Face face = { reader->corners.length, 0, reader->scanner.line,
                reader->names->pdata[reader->names->len - 1] };

  for (; dk_scanner_peek (&reader->scanner) > 0; face.count++)
    {
      if (face.count == DK_MAX_FACE_CORNERS)
        return dk_scanner_fail (&reader->scanner, error, _ ("a face has more than %d corners."),
                                DK_MAX_FACE_CORNERS);
      if (!read_corner (reader, error))
        return false;
    }
  if (face.count >= 3)
    dk_array_push (&reader->faces, face);
  return dk_triangle_mesh_check_size (reader->corners.length / 3, error);
}

static bool
read_line (Reader *reader, GError **error)
{
  static const char *const keywords[] = { "v", "vt", "vn" };
  DkScanner *scanner = &reader->scanner;
  int list = 0;

  while (list < N_LISTS && !dk_scanner_accept (scanner, keywords[list]))
    list++;
  if (list < N_LISTS)
    read_entry (reader, list);
  else if (dk_scanner_accept (scanner, "f"))
    return read_face (reader, error);
  else if (dk_scanner_accept (scanner, "usemtl"))
    g_ptr_array_add (reader->names, dk_scanner_take_rest (scanner));
  else if (dk_scanner_accept (scanner, "mtllib"))
    {
      g_autofree char *names = dk_scanner_take_rest (scanner);

      dk_materials_read (reader->materials, names);
    }
  return true;
}

static const Entry *
find_entry (const Reader *reader, const Corner *corner, int list)
{
  int index = corner->indices[list];

  return corner->written[list] != LEFT_OUT && index >= 0 && index < reader->lists[list].length
           ? &reader->lists[list].items[index]
           : NULL;
}

/* Whether each corner of @face has an entry of @list.  Warns once of one that is not there. */
static bool
is_complete (Reader *reader, const Face *face, int list)
{
  for (const Corner *corner = reader->corners.items + face->first;
       corner < reader->corners.items + face->first + face->count; corner++)
    {
      if (find_entry (reader, corner, list) != NULL)
        continue;
      if (corner->written[list] != LEFT_OUT && !reader->warned[list])
        dk_model_warn (reader->model,
                       list == PLACES ? _ ("“%s”, line %d: there is no texture coordinate %d, so "
                                           "the face is drawn untextured.")
                                      : _ ("“%s”, line %d: there is no normal %d, so the face’s "
                                           "own is used."),
                       reader->scanner.source, face->line, corner->written[list]);
      reader->warned[list] |= corner->written[list] != LEFT_OUT;
      return false;
    }
  return true;
}

static bool
report_fault (const Reader *reader, const Entry *position, GError **error)
{
  return read_position (&(DkScanner) { reader->scanner.source, position->fault, position->line },
                        (double[3]) { 0 }, error);
}

static bool
add_face (Reader *reader, const Face *face, GError **error)
{
  DkTriangleMesh *mesh = &reader->model->polygons;
  int first = mesh->vertices.length;
  bool has_places = is_complete (reader, face, PLACES);
  bool has_normals = is_complete (reader, face, NORMALS);
  DkFinish finish = dk_materials_find (reader->materials, face->material, has_places);
  double full = reader->brightest > 2 ? G_MAXUINT8 : 1;

  for (const Corner *corner = reader->corners.items + face->first;
       corner < reader->corners.items + face->first + face->count; corner++)
    {
      const Entry *entry = find_entry (reader, corner, POSITIONS);

      if (entry == NULL)
        return dk_scanner_fail (&(DkScanner) { reader->scanner.source, .line = face->line }, error,
                                _ ("There is no point %d; the last is %d."),
                                corner->written[POSITIONS], reader->lists[POSITIONS].length);
      if (entry->fault != NULL)
        return report_fault (reader, entry, error);

      const Entry *place = has_places ? find_entry (reader, corner, PLACES) : &(Entry) { { 0 } };
      const Entry *normal = has_normals ? find_entry (reader, corner, NORMALS) : &(Entry) { { 0 } };
      DkSpaceVertex vertex = {
        entry->vector, normal->vector, { place->vector.x, 1 - place->vector.y }, finish
      };

      if (entry->has_color && finish.kind < DK_FINISH_TEXTURE)
        vertex.finish = dk_finish_new (DK_FINISH_COLOR,
                                       (double[]) { entry->color[0] / full, entry->color[1] / full,
                                                    entry->color[2] / full },
                                       1);
      reader->model->has_finishes |= vertex.finish.kind != DK_FINISH_PLAIN;
      dk_array_push (&mesh->vertices, vertex);
    }
  if (mesh->vertices.failed)
    return dk_fail_memory (error);

  dk_triangulate (mesh, first, face->count);
  return dk_triangle_mesh_check_size (mesh->triangles.length, error)
         && (!mesh->triangles.failed || dk_fail_memory (error));
}

bool
dk_obj_read (DkModel *model,
             const char *source,
             const char *text,
             GFile *file,
             GCancellable *cancellable,
             GError **error)
{
  g_autofree char *joined = join_continued_lines (text);
  g_autoptr (DkMaterials) materials = dk_materials_new (file, model, cancellable);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  Reader reader = { dk_scanner_new (source, joined != NULL ? joined : ""), model, materials,
                    names };
  bool ok = true;

  g_ptr_array_add (names, g_strdup (""));
  while (ok && dk_scanner_next_line (&reader.scanner))
    ok = read_line (&reader, error);

  if (ok
      && (joined == NULL || reader.corners.failed || reader.faces.failed
          || reader.lists[POSITIONS].failed || reader.lists[PLACES].failed
          || reader.lists[NORMALS].failed))
    ok = dk_fail_memory (error);
  for (int i = 0; ok && i < reader.faces.length; i++)
    ok = add_face (&reader, &reader.faces.items[i], error);

  for (int i = 0; ok && reader.faces.length == 0 && i < reader.lists[POSITIONS].length; i++)
    if (reader.lists[POSITIONS].items[i].fault != NULL)
      ok = report_fault (&reader, &reader.lists[POSITIONS].items[i], error);

  for (int i = 0; i < N_LISTS; i++)
    dk_array_clear (&reader.lists[i]);
  dk_array_clear (&reader.corners);
  dk_array_clear (&reader.faces);
  return ok;
}
