/* Writing models. */
#include "model/dk-model.h"
#include "model/formats/dk-model-file.h"

#define FRAMING_MARK "# framing"
#define TRIM_MARK "\n# trim "

static void
append_vector (GString *text, DkVector vector, const char *end)
{
  dk_text_append_number (text, vector.x, " ");
  dk_text_append_number (text, vector.y, " ");
  dk_text_append_number (text, vector.z, end);
}

static char *
write_patches (GString *text, const DkModel *model, bool turn)
{
  g_string_append_printf (text, "%d\n", model->patches.length);
  DK_FOR_EACH (const DkPatch, patch, &model->patches)
    {
      g_string_append_printf (text, "%d %d\n", patch->degree_u, patch->degree_v);
      for (const DkVector *point = patch->points;
           point < patch->points + dk_patch_count_points (patch); point++)
        append_vector (text, turn ? (DkVector) { point->x, -point->z, point->y } : *point, "\n");
    }
  return g_string_free (text, FALSE);
}

char *
dk_model_to_bpt (const DkModel *model)
{
  if (model->patches.length == 0)
    return NULL;
  return write_patches (g_string_new (NULL), model, model->framing.up_axis != DK_UP_AXIS_Z);
}

char *
dk_model_to_net (const DkModel *model, const char *note)
{
  if (model->patches.length == 0)
    return NULL;

  const DkFraming *framing = &model->framing;
  GString *text = g_string_new (FRAMING_MARK " ");

  append_vector (text, framing->center, " ");
  dk_text_append_number (text, framing->radius, " ");
  dk_text_append_number (text, framing->net_radius, " ");
  g_string_append_printf (text, "%s %s\n", framing->up_axis == DK_UP_AXIS_Z ? "z" : "y", note);
  if (model->has_trim)
    {
      g_string_append (text, &TRIM_MARK[1]);
      for (int i = 0; i < model->patches.length; i++)
        g_string_append_c (text, model->patches.items[i].is_trim ? '1' : '0');
      g_string_append_c (text, '\n');
    }
  return write_patches (text, model, false);
}

static void
read_trim (DkModel *model, const char *text)
{
  const char *mark = strstr (text, TRIM_MARK);
  const char *digits = mark != NULL ? mark + strlen (TRIM_MARK) : "";

  for (int i = 0; i < model->patches.length && g_ascii_isdigit (digits[i]); i++)
    {
      model->patches.items[i].is_trim = digits[i] == '1';
      model->has_trim |= digits[i] == '1';
    }
}

DkModel *
dk_model_parse_net (const char *text, GError **error)
{
  DkScanner scanner = dk_scanner_new (_ ("Net"), text);
  g_autoptr (DkModel) model = dk_model_parse ("net", text, error);
  double numbers[5];

  if (model == NULL || !g_str_has_prefix (scanner.next, FRAMING_MARK))
    return g_steal_pointer (&model);

  read_trim (model, text);
  scanner.next += strlen (FRAMING_MARK);
  for (int i = 0; i < 5; i++)
    if (!dk_scanner_read_number (&scanner, &numbers[i], error))
      return NULL;

  bool z_up = dk_scanner_accept (&scanner, "z");

  if (numbers[3] > 0 && numbers[4] > 0)
    model->framing = (DkFraming) { { numbers[0], numbers[1], numbers[2] },
                                   numbers[3],
                                   numbers[4],
                                   z_up ? DK_UP_AXIS_Z : DK_UP_AXIS_Y,
                                   z_up };
  return g_steal_pointer (&model);
}

/* Vertices in one place are written once, so that a closed model stays closed in other programs. */
char *
dk_triangle_mesh_to_obj (const DkTriangleMesh *mesh, DkUpAxis up_axis)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autofree int *welded = g_new0 (int, (gsize) mesh->vertices.length + 1);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < mesh->vertices.length; i++)
    {
      DkSpaceVertex vertex = mesh->vertices.items[i];

      if (up_axis == DK_UP_AXIS_Z)
        vertex = (DkSpaceVertex) { { vertex.position.x, vertex.position.z, -vertex.position.y },
                                   { vertex.normal.x, vertex.normal.z, -vertex.normal.y },
                                   vertex.texture };

      append_vector (g_string_assign (line, "v "), vertex.position, "\n");
      if (!g_hash_table_contains (numbers, line->str))
        {
          g_hash_table_insert (numbers, g_strdup (line->str),
                               GUINT_TO_POINTER (g_hash_table_size (numbers) + 1));
          g_string_append (text, line->str);
        }
      welded[i] = GPOINTER_TO_INT (g_hash_table_lookup (numbers, line->str));
      append_vector (g_string_append (text, "vn "), vertex.normal, "\nvt ");
      dk_text_append_number (text, vertex.texture.x, " ");
      dk_text_append_number (text, 1 - vertex.texture.y, "\n");
    }

  for (int i = 0; i < 3 * mesh->triangles.length; i++)
    {
      int index = mesh->triangles.items[i / 3].corners[i % 3];

      g_string_append_printf (text, "%s %d/%d/%d%s", i % 3 == 0 ? "f" : "", welded[index],
                              index + 1, index + 1, i % 3 == 2 ? "\n" : "");
    }
  return g_string_free (text, FALSE);
}

char *
dk_triangle_mesh_to_stl (const DkTriangleMesh *mesh, DkUpAxis up_axis)
{
  GString *text = g_string_new ("solid deckle\n");

  for (int i = 0; i < mesh->triangles.length; i++)
    {
      DkVector corners[3];

      for (int k = 0; k < 3; k++)
        {
          DkVector own = mesh->vertices.items[mesh->triangles.items[i].corners[k]].position;

          corners[k] = up_axis == DK_UP_AXIS_Z ? own : (DkVector) { own.x, -own.z, own.y };
        }
      append_vector (g_string_append (text, "facet normal "),
                     dk_vector_normalize (
                       dk_vector_cross (dk_vector_subtract (corners[1], corners[0]),
                                        dk_vector_subtract (corners[2], corners[0]))),
                     "\nouter loop\n");
      for (int k = 0; k < 3; k++)
        append_vector (g_string_append (text, "vertex "), corners[k], "\n");
      g_string_append (text, "endloop\nendfacet\n");
    }
  return g_string_free (g_string_append (text, "endsolid deckle\n"), FALSE);
}
