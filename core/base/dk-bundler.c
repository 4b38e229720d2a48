#include "base/dk-bundler.h"

const char *
dk_link_get_name (const char *link)
{
  const char *name = link + strlen (link);

  while (name > link && strchr ("/\\", name[-1]) == NULL)
    name--;
  return name;
}

/* A name is of characters that need no escape in a URL, in CSS or in an OBJ file. */
const char *
dk_bundler_rename (DkBundler *bundler, GFile *file, const char *link)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : g_strdup (link);
  g_autofree char *own = g_strdup (dk_link_get_name (link));
  char *name = g_hash_table_lookup (bundler->names, uri);

  if (name != NULL)
    return name;
  g_strcanon (own, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "._-", '_');
  name = g_ascii_isalnum (*own) ? g_strdup (own) : NULL;
  for (guint number = g_hash_table_size (bundler->taken);
       name == NULL || g_hash_table_contains (bundler->taken, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%u-%s", number, own);
    }
  g_hash_table_add (bundler->taken, name);
  g_hash_table_insert (bundler->names, g_steal_pointer (&uri), name);
  if (dk_link_scope_has_loaded (bundler->scope, file))
    g_queue_push_tail (&bundler->pending, g_object_ref (file));
  return name;
}

static void
bundler_clear (DkBundler *bundler)
{
  g_hash_table_unref (bundler->names);
  g_hash_table_unref (bundler->taken);
  g_queue_clear_full (&bundler->pending, g_object_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkBundler, bundler_clear)

GVariant *
dk_bundle_gather (const DkLinkScope *scope,
                  DkBundleCleaner clean,
                  GCancellable *cancellable,
                  GError **error)
{
  g_return_val_if_fail (scope->main != NULL, NULL);

  g_auto (DkBundler) bundler = { scope,
                                 g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                                 g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (DK_BUNDLE_TYPE);
  g_autofree char *main_name = g_file_get_basename (scope->main);

  dk_bundler_rename (&bundler, scope->main, main_name);
  while (bundler.pending.length > 0)
    {
      g_autoptr (GFile) file = g_queue_pop_head (&bundler.pending);
      g_autoptr (GBytes) bytes = dk_link_scope_read (scope, file, cancellable, error);

      if (bytes == NULL)
        return NULL;

      g_autoptr (GBytes) cleaned = clean (&bundler, file, bytes);

      g_variant_builder_add (&builder, "(s@ay)", dk_bundler_rename (&bundler, file, ""),
                             g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, cleaned, TRUE));
    }
  return g_variant_ref_sink (g_variant_builder_end (&builder));
}
