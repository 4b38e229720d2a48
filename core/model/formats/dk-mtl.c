/* No fault here refuses the model, whose shape does not depend on it. */
#include "model/formats/dk-mtl.h"

#include "base/dk-bundler.h"
#include "base/dk-file.h"
#include "base/dk-scanner.h"
#include "image/dk-picture-file.h"
#include "model/formats/dk-mtl-map.h"
#include "sampling/dk-light.h"

enum
{
  MAX_FILES = 256,
};

typedef struct
{
  double color[3];
  bool has_color;
  double opacity; /* 0 if none is given */
  DkMapLine color_map;
  DkMapLine opacity_map;
  GFile *library;
  GPtrArray *warnings; /* which are given once a face uses the material */
  int kind;            /* of the finish with the pictures; 0 until that is needed */
} Entry;

struct DkMaterials
{
  DkModel *model;
  GCancellable *cancellable;
  GHashTable *entries;
  GHashTable *pictures; /* for each URI, a texture or NULL */
  GHashTable *masks;    /* for each such texture, its greys as an alpha */
  int n_files;
  gint64 n_texels;
};

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  dk_map_line_clear (&entry->color_map);
  dk_map_line_clear (&entry->opacity_map);
  g_ptr_array_unref (entry->warnings);
  g_object_unref (entry->library);
  g_free (entry);
}

DkMaterials *
dk_materials_new (DkModel *model, GCancellable *cancellable)
{
  DkMaterials *materials = g_new (DkMaterials, 1);

  *materials = (DkMaterials) { model, cancellable,
                               g_hash_table_new_full (g_str_hash, g_str_equal, g_free, entry_free),
                               g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                               g_hash_table_new (NULL, NULL) };
  return materials;
}

void
dk_materials_free (DkMaterials *materials)
{
  g_hash_table_unref (materials->entries);
  g_hash_table_unref (materials->pictures);
  g_hash_table_unref (materials->masks);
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
  g_autofree char *bare = g_strstrip (g_strdelimit (g_utf8_make_valid (name, -1), "\"", ' '));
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

/* One number stands for a grey. */
static bool
read_color (DkScanner *scanner, double color[3], GError **error)
{
  if (!dk_scanner_check_commas (scanner, error)
      || !dk_scanner_read_number (scanner, &color[0], error))
    return false;
  color[1] = color[0];
  color[2] = color[0];
  if (dk_scanner_peek (scanner) > 0
      && !(dk_scanner_read_number (scanner, &color[1], error)
           && dk_scanner_read_number (scanner, &color[2], error)))
    return false;

  double full = fmax (fmax (color[0], color[1]), color[2]) > DK_MOST_UNIT_COLOR ? G_MAXUINT8 : 1;

  for (int i = 0; i < 3; i++)
    color[i] /= full;
  return true;
}

static bool
read_share (DkScanner *scanner, double *share, GError **error)
{
  dk_scanner_accept (scanner, "-halo");
  return dk_scanner_check_commas (scanner, error) && dk_scanner_read_number (scanner, share, error);
}

static void
report_unknown (const DkScanner *scanner, const char *word, GError **error)
{
  dk_scanner_fail (scanner, error, _ ("“%s” is left out, because Deckle does not draw it."), word);
}

static void
read_map (DkScanner *scanner, DkMapLine *line, GError **error)
{
  dk_map_line_read (line, scanner);
  if (line->unknown_option != NULL)
    report_unknown (scanner, line->unknown_option, error);
}

static bool
names_map (const char *word)
{
  return g_regex_match_simple ("^(" DK_MTL_MAPS ")$", word, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* How a material shines is the dialog's to say, so such numbers pass in silence. */
static void
read_statement (DkScanner *scanner, Entry *entry)
{
  gsize length = dk_scanner_peek (scanner);
  g_autofree char *word = g_strndup (scanner->next, length);
  g_autoptr (GError) fault = NULL;
  double share = 0;

  if (dk_scanner_accept (scanner, "Kd"))
    entry->has_color = read_color (scanner, entry->color, &fault);
  else if (dk_scanner_accept (scanner, "d"))
    entry->opacity = read_share (scanner, &share, &fault) ? share : 0;
  else if (dk_scanner_accept (scanner, "Tr"))
    {
      if (read_share (scanner, &share, &fault) && entry->opacity == 0)
        entry->opacity = 1 - share;
    }
  else if (dk_scanner_accept (scanner, "map_Kd"))
    read_map (scanner, &entry->color_map, &fault);
  else if (dk_scanner_accept (scanner, "map_d"))
    read_map (scanner, &entry->opacity_map, &fault);
  else if (length > 2 && names_map (word))
    report_unknown (scanner, word, &fault);
  if (fault != NULL)
    g_ptr_array_add (entry->warnings, g_strdup (fault->message));
}

/* Returns whether there is such a file, even one that may not be read. */
static bool
read_library (DkMaterials *materials, const char *name)
{
  bool is_outside = false;
  g_autoptr (GFile) file =
    materials->n_files++ < MAX_FILES
      ? find_file (materials->model, materials->model->links.main, name, &is_outside)
      : NULL;
  g_autoptr (GBytes) bytes =
    file != NULL ? dk_link_scope_load (&materials->model->links, file, materials->cancellable, NULL)
                 : NULL;
  g_autoptr (GError) fault = NULL;
  const char *text = bytes != NULL ? dk_bytes_get_text (bytes, name, &fault) : NULL;
  DkScanner scanner = dk_scanner_new (name, text != NULL ? text : "");
  Entry *entry = NULL;

  if (fault != NULL)
    dk_model_warn (materials->model, "%s", fault->message);
  while (dk_scanner_next_line (&scanner))
    {
      if (dk_scanner_accept (&scanner, "newmtl"))
        {
          entry = g_new0 (Entry, 1);
          entry->library = g_object_ref (file);
          entry->warnings = g_ptr_array_new_with_free_func (g_free);
          g_hash_table_replace (materials->entries, dk_scanner_take_rest (&scanner), entry);
        }
      else if (entry != NULL)
        read_statement (&scanner, entry);
    }
  return bytes != NULL || is_outside;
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

/* Takes @texture, which may be NULL. */
static DkTexture *
keep_texture (DkMaterials *materials, DkTexture *texture)
{
  if (texture == NULL)
    return NULL;
  materials->n_texels += (gint64) texture->levels[0].width * texture->levels[0].height;
  g_ptr_array_add (materials->model->textures, texture);
  return texture;
}

static DkTexture *
load_picture (DkMaterials *materials, GFile *library, const char *name)
{
  DkModel *model = materials->model;
  bool is_outside = false;
  g_autoptr (GFile) file = find_file (model, library, name, &is_outside);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (file == NULL && !is_outside)
    dk_model_warn (model, _ ("The linked file “%s” is missing."), name);
  if (file == NULL)
    return NULL;
  if (g_hash_table_contains (materials->pictures, uri))
    return g_hash_table_lookup (materials->pictures, uri);

  bool has_room = materials->n_files++ < MAX_FILES && materials->n_texels < DK_MAX_TEXELS;
  g_autoptr (GBytes) bytes =
    has_room ? dk_link_scope_load (&model->links, file, materials->cancellable, NULL) : NULL;
  bool lacks_profile = false;
  DkTexture *texture =
    keep_texture (materials, bytes != NULL ? dk_decode_image (bytes, &lacks_profile, NULL) : NULL);

  if (lacks_profile)
    dk_model_warn (model, DK_PROFILE_WARNING, name);
  if (texture == NULL)
    dk_model_warn (model,
                   _ ("“%s” is left out, because it is too large, damaged or in an unknown "
                      "format."),
                   name);
  g_hash_table_insert (materials->pictures, g_steal_pointer (&uri), texture);
  return texture;
}

/* A picture that has no transparency of its own gives its greys, as they are stored. */
static const DkTexture *
get_mask (DkMaterials *materials, const DkTexture *picture)
{
  if (picture == NULL || !picture->opaque)
    return picture;
  if (g_hash_table_contains (materials->masks, picture))
    return g_hash_table_lookup (materials->masks, picture);

  const DkLevel *level = &picture->levels[0];
  gsize count = (gsize) level->width * (gsize) level->height;
  g_autofree guint8 *bytes = g_try_malloc0_n (count, 4);

  for (gsize i = 0; bytes != NULL && i < count; i++)
    {
      DkRgba stored = dk_light_encode (level->texels[i]);

      bytes[4 * i + DK_ALPHA] =
        (guint8) lroundf ((stored[0] + stored[1] + stored[2]) * G_MAXUINT8 / 3);
    }

  DkTexture *mask = bytes != NULL ? dk_texture_new (bytes, DK_FORMAT_SRGB_8, level->width,
                                                    level->height, 4 * (gsize) level->width, NULL)
                                  : NULL;

  g_hash_table_insert (materials->masks, (gpointer) picture, keep_texture (materials, mask));
  return mask;
}

static DkMap
load_map (DkMaterials *materials, const Entry *entry, const DkMapLine *line)
{
  return (DkMap) { line->name != NULL ? load_picture (materials, entry->library, line->name) : NULL,
                   line->matrix, line->clamps };
}

/* Returns the kind of finish that shows the pictures.  Exporters name one picture for both, and
 * mean its alpha only once. */
static int
load_skin (DkMaterials *materials, const Entry *entry)
{
  DkModel *model = materials->model;
  DkSkin skin = { load_map (materials, entry, &entry->color_map),
                  load_map (materials, entry, &entry->opacity_map) };

  skin.opacity.texture =
    skin.opacity.texture != skin.color.texture ? get_mask (materials, skin.opacity.texture) : NULL;
  if (skin.color.texture == NULL && skin.opacity.texture == NULL)
    return DK_FINISH_COLOR;
  dk_array_push (&model->skins, skin);
  return model->skins.failed ? DK_FINISH_COLOR : DK_FINISH_SKIN + model->skins.length - 1;
}

/* Beside a picture, exporters write any colour, black included.  An opacity of 0 is one of them
 * mistaking it for transparency. */
DkFinish
dk_materials_find (DkMaterials *materials, const char *name, bool has_places)
{
  static const double white[] = { 1, 1, 1 };
  Entry *entry = g_hash_table_lookup (materials->entries, name);

  if (entry == NULL)
    return (DkFinish) { { 0 } };
  for (guint i = 0; i < entry->warnings->len; i++)
    dk_model_warn (materials->model, "%s", (const char *) entry->warnings->pdata[i]);
  g_ptr_array_set_size (entry->warnings, 0);
  if (has_places && entry->kind == 0)
    entry->kind = load_skin (materials, entry);

  double opacity = entry->opacity > 0 ? entry->opacity : 1;
  bool has_color =
    entry->has_color
    && (entry->color_map.name == NULL || entry->color[0] + entry->color[1] + entry->color[2] > 0);

  if (has_places && entry->kind >= DK_FINISH_SKIN)
    {
      const DkSkin *skin = &materials->model->skins.items[entry->kind - DK_FINISH_SKIN];

      return dk_finish_new (entry->kind,
                            has_color && skin->color.texture == NULL ? entry->color : white,
                            opacity);
    }
  return has_color ? dk_finish_new (DK_FINISH_COLOR, entry->color, opacity) : (DkFinish) { { 0 } };
}
