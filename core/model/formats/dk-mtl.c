/* No fault here refuses the model, whose shape does not depend on it. */
#include "model/formats/dk-mtl.h"

#include "base/dk-file.h"
#include "base/dk-scanner.h"
#include "image/dk-picture-file.h"
#include "base/dk-bundler.h"

enum
{
  MAX_FILES = 256,
};

typedef struct
{
  double color[3];
  bool has_color;
  double opacity; /* 0 if none is given */
  char *picture;
  GFile *library;
  int kind; /* of the finish with the picture; 0 until that is needed */
} Entry;

struct DkMaterials
{
  GFile *file;
  DkModel *model;
  GCancellable *cancellable;
  GHashTable *entries;
  GHashTable *kinds; /* for each picture's URI */
  int n_files;
  gint64 n_texels;
};

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_free (entry->picture);
  g_object_unref (entry->library);
  g_free (entry);
}

DkMaterials *
dk_materials_new (GFile *file, DkModel *model, GCancellable *cancellable)
{
  DkMaterials *materials = g_new (DkMaterials, 1);

  *materials = (DkMaterials) { file, model, cancellable,
                               g_hash_table_new_full (g_str_hash, g_str_equal, g_free, entry_free),
                               g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  return materials;
}

void
dk_materials_free (DkMaterials *materials)
{
  g_hash_table_unref (materials->entries);
  g_hash_table_unref (materials->kinds);
  g_free (materials);
}

static GFile *
find_regular_file (const DkLinkScope *links, GFile *base, const char *name)
{
  g_autoptr (GFile) file = base != NULL ? dk_file_resolve_link (base, name) : NULL;

  return file != NULL && dk_link_scope_finds (links, file) ? g_steal_pointer (&file) : NULL;
}

/* Exporters write the folders of their own machine, so the name alone is tried too. */
GFile *
dk_materials_locate (const DkLinkScope *links, GFile *base, const char *name)
{
  g_autofree char *bare = g_strstrip (g_strdelimit (g_strdup (name), "\"", ' '));
  g_autoptr (GFile) named = find_regular_file (links, base, bare);
  g_autoptr (GFile) beside = find_regular_file (links, base, dk_link_get_name (bare));
  bool prefers_named = beside == NULL || (named != NULL && dk_link_scope_holds (links, named));

  return prefers_named ? g_steal_pointer (&named) : g_steal_pointer (&beside);
}

/* If the file lies outside the allowed folders, warns and sets @is_outside. */
static GFile *
find_file (DkModel *model, GFile *base, const char *name, bool *is_outside)
{
  g_autoptr (GFile) file = dk_materials_locate (&model->links, base, name);

  if (file == NULL || dk_link_scope_check (&model->links, file))
    return g_steal_pointer (&file);
  dk_model_warn (model, DK_OUTSIDE_LINK_WARNING, name);
  *is_outside = true;
  return NULL;
}

/* Options come before the name: each starts with a dash, and has one word or up to three numbers.
 */
char *
dk_materials_read_picture_name (DkScanner *scanner)
{
  while (dk_scanner_peek (scanner) > 1 && *scanner->next == '-')
    {
      double number = 0;

      for (int i = 0; i < 2; i++)
        scanner->next += dk_scanner_peek (scanner);
      for (int i = 0; i < 2; i++)
        dk_scanner_read_number (scanner, &number, NULL);
    }
  return dk_scanner_take_rest (scanner);
}

static void
read_statement (DkScanner *scanner, Entry *entry)
{
  double number = 0;

  if (dk_scanner_accept (scanner, "Kd") && dk_scanner_read_number (scanner, &number, NULL))
    {
      entry->has_color = true;
      entry->color[0] = number;
      for (int i = 1; i < 3; i++)
        entry->color[i] =
          dk_scanner_read_number (scanner, &number, NULL) ? number : entry->color[0];
    }
  else if (dk_scanner_accept (scanner, "d") && dk_scanner_read_number (scanner, &number, NULL))
    entry->opacity = number;
  else if (dk_scanner_accept (scanner, "Tr") && dk_scanner_read_number (scanner, &number, NULL)
           && entry->opacity == 0)
    entry->opacity = 1 - number;
  else if (dk_scanner_accept (scanner, "map_Kd") && entry->picture == NULL)
    entry->picture = dk_materials_read_picture_name (scanner);
}

/* Returns whether there is such a file, even one that may not be read. */
static bool
read_library (DkMaterials *materials, const char *name)
{
  bool is_outside = false;
  g_autoptr (GFile) file = materials->n_files++ < MAX_FILES
                             ? find_file (materials->model, materials->file, name, &is_outside)
                             : NULL;
  g_autoptr (GBytes) bytes =
    file != NULL ? dk_link_scope_load (&materials->model->links, file, materials->cancellable, NULL)
                 : NULL;
  g_autofree char *text = bytes != NULL ? dk_bytes_to_text (bytes, name, NULL) : NULL;
  DkScanner scanner = dk_scanner_new (name, text != NULL ? text : "");
  Entry *entry = NULL;

  while (dk_scanner_next_line (&scanner))
    {
      if (dk_scanner_accept (&scanner, "newmtl"))
        {
          entry = g_new0 (Entry, 1);
          entry->library = g_object_ref (file);
          g_hash_table_replace (materials->entries, dk_scanner_take_rest (&scanner), entry);
        }
      else if (entry != NULL)
        read_statement (&scanner, entry);
    }
  return text != NULL || is_outside;
}

/* A space may part two names, or be within one. */
void
dk_materials_read (DkMaterials *materials, const char *names)
{
  g_auto (GStrv) words = g_strsplit_set (names, " \t", MAX_FILES);
  bool found = read_library (materials, names);

  for (int i = 0, tries_words = !found && g_strv_length (words) > 1;
       tries_words && words[i] != NULL; i++)
    found |= read_library (materials, words[i]);
  if (!found && *names != '\0')
    dk_model_warn (materials->model, _ ("The linked file “%s” is missing."), names);
}

/* Returns the kind of finish that shows it. */
static int
load_picture (DkMaterials *materials, const Entry *entry)
{
  DkModel *model = materials->model;
  bool is_outside = false;
  g_autoptr (GFile) file = find_file (model, entry->library, entry->picture, &is_outside);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (file == NULL && !is_outside)
    dk_model_warn (model, _ ("The linked file “%s” is missing."), entry->picture);
  if (file == NULL)
    return DK_FINISH_COLOR;
  if (g_hash_table_contains (materials->kinds, uri))
    return GPOINTER_TO_INT (g_hash_table_lookup (materials->kinds, uri));

  bool has_room = materials->n_files++ < MAX_FILES && materials->n_texels < DK_MAX_TEXELS;
  g_autoptr (GBytes) bytes =
    has_room ? dk_link_scope_load (&model->links, file, materials->cancellable, NULL) : NULL;
  DkTexture *texture = bytes != NULL ? dk_decode_image (bytes, NULL) : NULL;
  int kind = texture != NULL ? DK_FINISH_TEXTURE + (int) model->textures->len : DK_FINISH_COLOR;

  if (texture == NULL)
    dk_model_warn (model,
                   _ ("“%s” is left out, because it is too large, damaged or in an unknown "
                      "format."),
                   entry->picture);
  else
    {
      materials->n_texels += (gint64) texture->levels[0].width * texture->levels[0].height;
      g_ptr_array_add (model->textures, texture);
    }
  g_hash_table_insert (materials->kinds, g_steal_pointer (&uri), GINT_TO_POINTER (kind));
  return kind;
}

/* Beside a picture, exporters write any colour, black included.  An opacity of 0 is one of them
 * mistaking it for transparency. */
DkFinish
dk_materials_find (DkMaterials *materials, const char *name, bool has_places)
{
  Entry *entry = g_hash_table_lookup (materials->entries, name);

  if (entry == NULL)
    return (DkFinish) { { 0 } };
  if (has_places && entry->picture != NULL && entry->kind == 0)
    entry->kind = load_picture (materials, entry);

  double opacity = entry->opacity > 0 ? entry->opacity : 1;

  if (has_places && entry->kind >= DK_FINISH_TEXTURE)
    return dk_finish_new (entry->kind, (double[]) { 1, 1, 1 }, opacity);
  if (!entry->has_color
      || (entry->picture != NULL && entry->color[0] + entry->color[1] + entry->color[2] == 0))
    return (DkFinish) { { 0 } };
  return dk_finish_new (DK_FINISH_COLOR, entry->color, opacity);
}
