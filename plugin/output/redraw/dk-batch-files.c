#include "output/redraw/dk-batch-files.h"

#include "common/dk-refusal.h"
#include "image/dk-call-objects.h"
#include "image/dk-scratch.h"

#define ATTRIBUTES "standard::name,standard::type,standard::is-hidden"

static void
clear_file (gpointer data)
{
  g_object_unref (((DkBatchFile *) data)->design);
  g_object_unref (((DkBatchFile *) data)->target);
}

static int
compare_names (gconstpointer first, gconstpointer second)
{
  return strcmp (*(char *const *) first, *(char *const *) second);
}

/* Those of its own files that are not hidden. */
static GPtrArray *
list_names (GFile *folder, GError **error)
{
  g_autoptr (GFileEnumerator) files =
    g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, error);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  GFileInfo *info = NULL;

  while (files != NULL && g_file_enumerator_iterate (files, &info, NULL, NULL, NULL)
         && info != NULL)
    if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR
        && !g_file_info_get_attribute_boolean (info, "standard::is-hidden"))
      g_ptr_array_add (names, g_strdup (g_file_info_get_name (info)));
  g_ptr_array_sort (names, compare_names);
  if (files != NULL && names->len == 0)
    dk_refuse (error, _ ("The folder “%s” has no designs."), gimp_file_get_utf8_name (folder));
  return names->len > 0 ? g_steal_pointer (&names) : NULL;
}

/* A design whose name differs from an earlier one's only in its ending or its case keeps that
 * ending. */
static char *
name_target (const char *design, const char *ending, GHashTable *taken)
{
  const char *dot = strrchr (design, '.');
  GString *name = g_string_new_len (design, dot != NULL ? dot - design : -1);

  while (!g_hash_table_add (taken, g_ascii_strdown (name->str, -1)))
    g_string_append (name, dot != NULL ? dot : "-");
  return g_string_free (g_string_append (name, ending), FALSE);
}

static bool
may_write (const GArray *files, DkConfirm confirm, GError **error)
{
  GFile *first = NULL;
  guint count = 0;

  for (guint i = files->len; i-- > 0;)
    {
      const DkBatchFile *file = &g_array_index (files, DkBatchFile, i);

      if (g_file_equal (file->design, file->target))
        return dk_refuse (
          error, _ ("The pictures would replace the designs. Choose another folder to write to."));
      if (g_file_query_exists (file->target, NULL))
        {
          first = file->target;
          count++;
        }
    }
  if (first == NULL)
    return true;

  g_autofree char *detail =
    g_strdup_printf (_ ("“%s” already exists. Files that would be replaced: %u."),
                     gimp_file_get_utf8_name (first), count);

  return confirm != NULL ? confirm (_ ("Replace the existing files?"), detail, _ ("_Replace"))
                         : dk_refuse (error, "%s", detail);
}

GArray *
dk_batch_files_list (GObject *options, DkConfirm confirm, GError **error)
{
  g_autoptr (GFile) input = NULL;
  g_autoptr (GFile) output = NULL;
  g_autofree char *format = NULL;

  g_object_get (options, "input-folder", &input, "output-folder", &output, "format", &format, NULL);
  if (!dk_file_is_named (input) || !dk_file_is_named (output))
    {
      dk_refuse (error, _ ("Choose the folder of the designs, and a folder to write to."));
      return NULL;
    }

  g_autoptr (GPtrArray) names = list_names (input, error);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (DkBatchFile));
  g_autofree char *ending = g_strconcat (".", g_str_equal (format, "jpeg") ? "jpg" : format, NULL);

  g_array_set_clear_func (files, clear_file);
  for (guint i = 0; names != NULL && i < names->len; i++)
    {
      g_autofree char *name = name_target (names->pdata[i], ending, taken);

      g_array_append_vals (files,
                           &(DkBatchFile) { g_file_get_child (input, names->pdata[i]),
                                            g_file_get_child (output, name) },
                           1);
    }
  if (names == NULL || !may_write (files, confirm, error)
      || (!g_file_query_exists (output, NULL)
          && !g_file_make_directory_with_parents (output, NULL, error)))
    return NULL;
  return g_steal_pointer (&files);
}

/* The WebP exporter would write each layer as a frame, and hidden layers are no part of the
 * picture. */
bool
dk_batch_files_export (GimpImage *image, GFile *target, GError **error)
{
  GimpLayer *picture = gimp_layer_new_from_visible (image, image, "");
  GimpPlugIn *plug_in = gimp_get_plug_in ();

  dk_scratch_empty_image (image);
  gimp_image_insert_layer (image, picture, NULL, 0);
  gimp_plug_in_set_pdb_error_handler (plug_in, GIMP_PDB_ERROR_HANDLER_PLUGIN);

  bool written = gimp_file_save (GIMP_RUN_NONINTERACTIVE, image, target, NULL);

  if (!written)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("“%s”: %s"),
                 gimp_file_get_utf8_name (target), gimp_pdb_get_last_error (gimp_get_pdb ()));
  gimp_plug_in_set_pdb_error_handler (plug_in, GIMP_PDB_ERROR_HANDLER_INTERNAL);
  return written;
}
