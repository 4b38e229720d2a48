/* A lasting name is a random id, then a colon and the item's tattoo.  Copies of an item share
 * its id, and the tattoo tells them apart for as long as that holds. */
#include "image/dk-items.h"

#include <gmodule.h>

#include "common/dk-refusal.h"

#define PARASITE "deckle-id"

/* Frees @items. */
static void
add_items (GimpItem **items, GPtrArray *list)
{
  for (GimpItem **item = items; *item != NULL; item++)
    {
      g_ptr_array_add (list, *item);
      if (gimp_item_is_group (*item))
        add_items (gimp_item_get_children (*item), list);
    }
  g_free (items);
}

GPtrArray *
dk_items_list_layers (GimpImage *image)
{
  GPtrArray *list = g_ptr_array_new ();

  add_items ((GimpItem **) gimp_image_get_layers (image), list);
  return list;
}

GPtrArray *
dk_items_list_with_members (GimpLayer *layer)
{
  GPtrArray *list = g_ptr_array_new ();

  g_ptr_array_add (list, layer);
  if (gimp_item_is_group (GIMP_ITEM (layer)))
    add_items (gimp_item_get_children (GIMP_ITEM (layer)), list);
  return list;
}

bool
dk_items_has_layer (GimpImage *image, GimpLayer *layer)
{
  g_autoptr (GPtrArray) layers = dk_items_list_layers (image);

  return g_ptr_array_find (layers, layer, NULL);
}

bool
dk_item_is_within (GimpItem *item, GimpItem *group)
{
  while (item != NULL && item != group)
    item = gimp_item_get_parent (item);
  return item != NULL;
}

/* GIMP tells namesakes apart by a number at the end. */
void
dk_item_follow_name (GimpItem *item, const char *old, const char *name)
{
  if (old == NULL || name == NULL || g_str_equal (old, name))
    return;

  g_autofree char *present = gimp_item_get_name (item);

  if (g_str_has_prefix (present, old)
      && g_regex_match_simple ("^( #[0-9]+)?$", present + strlen (old), 0, 0))
    gimp_item_set_name (item, name);
}

char *
dk_items_quote_names (const GPtrArray *items)
{
  const guint most = 8;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (items->len, most); i++)
    {
      g_autofree char *name = gimp_item_get_name (items->pdata[i]);

      g_string_append (text, i > 0 ? ", " : "");
      g_string_append_printf (text, _ ("“%s”"), name);
    }
  g_string_append (text, items->len > most ? ", …" : "");
  return g_string_free (text, FALSE);
}

char *
dk_parasite_to_text (GimpParasite *parasite)
{
  guint32 size = 0;

  if (parasite == NULL)
    return NULL;

  const char *data = gimp_parasite_get_data (parasite, &size);
  char *text = g_strndup (data != NULL ? data : "", size);

  gimp_parasite_free (parasite);
  return text;
}

void
dk_item_attach_data (GimpItem *item, const char *name, gconstpointer data, gsize size)
{
  GimpParasite *parasite =
    gimp_parasite_new (name, GIMP_PARASITE_PERSISTENT | GIMP_PARASITE_UNDOABLE, (guint32) size,
                       data);

  gimp_item_attach_parasite (item, parasite);
  gimp_parasite_free (parasite);
}

void
dk_item_attach_text (GimpItem *item, const char *name, const char *text)
{
  dk_item_attach_data (item, name, text, strlen (text));
}

static char *
get_id (GimpItem *item)
{
  char *id = dk_parasite_to_text (gimp_item_get_parasite (item, PARASITE));

  if (id != NULL && !g_uuid_string_is_valid (id))
    g_clear_pointer (&id, g_free);
  return id;
}

void
dk_item_pass_on_lasting_name (GimpItem *item, GimpItem *heir)
{
  g_autofree char *id = get_id (item);

  if (id != NULL)
    dk_item_attach_text (heir, PARASITE, id);
}

/* Layers from the bottom, because a copy goes above its original. */
static GPtrArray *
list_with_id (GimpImage *image, const char *id)
{
  g_autoptr (GPtrArray) items = dk_items_list_layers (image);
  GPtrArray *found = g_ptr_array_new ();

  add_items ((GimpItem **) gimp_image_get_paths (image), items);
  for (guint i = items->len; i-- > 0;)
    {
      g_autofree char *own = get_id (items->pdata[i]);

      if (g_strcmp0 (own, id) == 0)
        g_ptr_array_add (found, items->pdata[i]);
    }
  return found;
}

char *
dk_item_get_lasting_name (GimpItem *item)
{
  g_autofree char *id = get_id (item);
  g_autoptr (GPtrArray) namesakes =
    id != NULL ? list_with_id (gimp_item_get_image (item), id) : NULL;

  /* A copy that becomes a source in its own right gets an id of its own. */
  if (namesakes == NULL || (namesakes->len > 0 && namesakes->pdata[0] != item))
    {
      g_free (id);
      id = g_uuid_string_random ();
      dk_item_attach_text (item, PARASITE, id);
    }
  return g_strdup_printf ("%s:%u", id, gimp_item_get_tattoo (item));
}

GimpItem *
dk_item_find (GimpImage *image, const char *name)
{
  g_auto (GStrv) parts = g_strsplit (name != NULL ? name : "", ":", 2);

  if (g_strv_length (parts) != 2)
    return NULL;

  g_autoptr (GPtrArray) found = list_with_id (image, parts[0]);

  for (guint i = 0; i < found->len; i++)
    if (gimp_item_get_tattoo (found->pdata[i]) == g_ascii_strtoull (parts[1], NULL, 10))
      return found->pdata[i];
  return found->len > 0 ? found->pdata[0] : NULL;
}

char *
dk_items_get_lasting_names (const GPtrArray *items)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    {
      g_autofree char *name = dk_item_get_lasting_name (items->pdata[i]);

      g_string_append_printf (names, i > 0 ? " %s" : "%s", name);
    }
  return g_string_free (names, FALSE);
}

GPtrArray *
dk_items_find_paths (GimpImage *image, const char *names, bool *complete)
{
  g_auto (GStrv) wanted = g_strsplit (names, " ", -1);
  g_autofree GimpPath **all = gimp_image_get_paths (image);
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *paths = g_ptr_array_new ();

  /* Each path is entered under its id, and under its whole name.  GIMP saves simple paths in an old
   * format that drops their parasites, so a path with no id is entered under its tattoo. */
  for (GimpPath **path = all; *path != NULL; path++)
    {
      char *id = get_id (GIMP_ITEM (*path));

      g_hash_table_insert (by_name,
                           g_strdup_printf ("%s:%u", id != NULL ? id : "",
                                            gimp_item_get_tattoo (GIMP_ITEM (*path))),
                           *path);
      if (id != NULL)
        g_hash_table_insert (by_name, id, *path);
    }

  for (char **name = wanted; *name != NULL; name++)
    {
      const char *tattoo = *name + strcspn (*name, ":");
      g_autofree char *id = g_strndup (*name, (gsize) (tattoo - *name));
      GimpPath *path = g_hash_table_lookup (by_name, *name);

      if (path == NULL)
        path = g_hash_table_lookup (by_name, id);
      if (path == NULL)
        path = g_hash_table_lookup (by_name, tattoo);
      if (path != NULL)
        g_ptr_array_add (paths, path);
    }
  *complete = paths->len == g_strv_length (wanted);
  return paths;
}

bool
dk_item_is_locked (GimpItem *item, gboolean (*get_lock) (GimpItem *item))
{
  while (item != NULL && !get_lock (item))
    item = gimp_item_get_parent (item);
  return item != NULL;
}

/* From GIMP 3.2, a layer keeps its kind once it is pixels.  What that release added is known by
 * name, so that one build suits every GIMP. */
static bool
is_rasterized (GimpItem *item)
{
  GModule *program = g_module_open (NULL, G_MODULE_BIND_LAZY);
  gboolean (*ask) (GimpItem *) = NULL;
  bool is_known = g_module_symbol (program, "gimp_rasterizable_is_rasterized", (gpointer *) &ask);

  g_module_close (program);
  return is_known && ask (item);
}

bool
dk_item_is_text (GimpItem *item)
{
  return gimp_item_is_text_layer (item) && !is_rasterized (item);
}

bool
dk_item_draws_itself (GimpItem *item)
{
  const char *type = G_OBJECT_TYPE_NAME (item);

  return dk_item_is_text (item)
         || ((g_str_equal (type, "GimpVectorLayer") || g_str_equal (type, "GimpLinkLayer"))
             && !is_rasterized (item));
}

bool
dk_item_is_shown (GimpItem *item)
{
  while (item != NULL && gimp_item_get_visible (item))
    item = gimp_item_get_parent (item);
  return item == NULL;
}

DkRect
dk_drawable_get_bounds (GimpDrawable *drawable)
{
  DkRect bounds = { 0, 0, gimp_drawable_get_width (drawable), gimp_drawable_get_height (drawable) };

  gimp_drawable_get_offsets (drawable, &bounds.x, &bounds.y);
  return bounds;
}

DkRect
dk_image_get_canvas (GimpImage *image)
{
  return (DkRect) { 0, 0, gimp_image_get_width (image), gimp_image_get_height (image) };
}

bool
dk_layer_has_any_lock (GimpLayer *layer)
{
  GimpItem *item = GIMP_ITEM (layer);

  return dk_item_is_locked (item, gimp_item_get_lock_content)
         || dk_item_is_locked (item, gimp_item_get_lock_position)
         || gimp_item_get_lock_visibility (item) || gimp_layer_get_lock_alpha (layer);
}
