#include "model/formats/dk-model-file.h"

#include "base/dk-file.h"
#include "model/formats/dk-obj.h"
#include "model/formats/dk-model-bundle.h"

enum
{
  NEWELL_DEGREE = 3,
  NEWELL_INDICES = 16,
};

typedef struct
{
  int indices[NEWELL_INDICES];
  int line;
} NewellPatch;

static bool
need_line (DkScanner *scanner, GError **error)
{
  return dk_scanner_next_line (scanner)
         || dk_scanner_fail (scanner, error, _ ("The model ends too early."));
}

static bool
read_integers (DkScanner *scanner, int maximum, int *integers, int count, GError **error)
{
  if (!need_line (scanner, error))
    return false;
  for (int i = 0; i < count; i++)
    if (!dk_scanner_read_integer (scanner, 1, maximum, &integers[i], error))
      return false;
  return dk_scanner_end_line (scanner, error);
}

static bool
read_point (DkScanner *scanner, DkVector *point, GError **error)
{
  return need_line (scanner, error) && dk_scanner_read_number (scanner, &point->x, error)
         && dk_scanner_read_number (scanner, &point->y, error)
         && dk_scanner_read_number (scanner, &point->z, error)
         && dk_scanner_end_line (scanner, error);
}

static bool
read_bpt (DkScanner *scanner, int n_patches, DkModel *model, GError **error)
{
  for (int i = 0; i < n_patches; i++)
    {
      int degrees[2];
      DkPatch *patch;

      if (!read_integers (scanner, DK_MAX_DEGREE, degrees, 2, error))
        return false;
      patch = dk_model_add_patch (model, degrees[0], degrees[1], error);
      if (patch == NULL)
        return false;
      for (int j = 0; j < dk_patch_count_points (patch); j++)
        if (!read_point (scanner, &patch->points[j], error))
          return false;
    }
  return true;
}

static bool
add_newell_patch (const NewellPatch *indexed,
                  const DkVector *points,
                  int n_points,
                  DkScanner scanner,
                  DkModel *model,
                  GError **error)
{
  DkPatch *patch = dk_model_add_patch (model, NEWELL_DEGREE, NEWELL_DEGREE, error);

  scanner.line = indexed->line;
  for (int i = 0; patch != NULL && i < NEWELL_INDICES; i++)
    {
      if (indexed->indices[i] > n_points)
        return dk_scanner_fail (&scanner, error, _ ("There is no point %d; the last is %d."),
                                indexed->indices[i], n_points);
      patch->points[i] = points[indexed->indices[i] - 1];
    }
  return patch != NULL;
}

static bool
read_newell (DkScanner *scanner, int n_patches, DkModel *model, GError **error)
{
  g_autofree NewellPatch *patches = g_try_new (NewellPatch, (gsize) n_patches);
  g_autofree DkVector *points = NULL;
  int n_points = 0;

  if (patches == NULL)
    return dk_fail_memory (error);
  for (int i = 0; i < n_patches; i++)
    {
      if (!read_integers (scanner, G_MAXINT, patches[i].indices, NEWELL_INDICES, error))
        return false;
      patches[i].line = scanner->line;
    }

  if (!read_integers (scanner, DK_MAX_PATCHES * NEWELL_INDICES, &n_points, 1, error))
    return false;
  points = g_try_new (DkVector, (gsize) n_points);
  if (points == NULL)
    return dk_fail_memory (error);
  for (int i = 0; i < n_points; i++)
    if (!read_point (scanner, &points[i], error))
      return false;
  for (int i = 0; i < n_patches; i++)
    if (!add_newell_patch (&patches[i], points, n_points, *scanner, model, error))
      return false;
  return true;
}

/* A .bpt file goes on with two degrees, a Newell file with sixteen indices. */
static bool
looks_like_newell (DkScanner scanner)
{
  int words = 0;

  if (dk_scanner_next_line (&scanner))
    for (; words <= NEWELL_INDICES && dk_scanner_peek (&scanner) > 0; words++)
      scanner.next += dk_scanner_peek (&scanner);
  return words > NEWELL_INDICES / 2;
}

static bool
read_patches (DkScanner *scanner, DkModel *model, GError **error)
{
  int n_patches = 0;

  if (!read_integers (scanner, DK_MAX_PATCHES, &n_patches, 1, error)
      || !(looks_like_newell (*scanner) ? read_newell : read_bpt) (scanner, n_patches, model,
                                                                   error))
    return false;
  return !dk_scanner_next_line (scanner)
         || dk_scanner_fail (scanner, error,
                             _ ("There is more here than the counts above announce."));
}

/* Takes the @empty model. */
static DkModel *
parse (DkModel *empty,
       const char *source,
       const char *text,
       GCancellable *cancellable,
       GError **error)
{
  DkScanner scanner = dk_scanner_new (source, text);
  DkScanner ahead = scanner;
  bool is_obj = dk_scanner_next_line (&ahead) && g_ascii_isalpha (*ahead.next);
  g_autoptr (DkModel) model = empty;

  model->framing.up_axis = is_obj ? DK_UP_AXIS_Y : DK_UP_AXIS_Z;
  model->framing.any_size = true;
  if (is_obj ? !dk_obj_read (model, source, text, model->links.main, cancellable, error)
             : !read_patches (&scanner, model, error))
    return NULL;
  model = dk_model_finish (model, error);
  if (model == NULL)
    g_prefix_error (error, "%s: ", source);
  return g_steal_pointer (&model);
}

DkModel *
dk_model_parse (const char *source, const char *text, GError **error)
{
  return parse (dk_model_new (DK_UP_AXIS_Z), source, text, NULL, error);
}

DkModel *
dk_model_load (GFile *file, GCancellable *cancellable, GError **error)
{
  return dk_model_load_with_links (file, NULL, cancellable, error);
}

DkModel *
dk_model_load_with_links (GFile *file,
                          GFile *link_folder,
                          GCancellable *cancellable,
                          GError **error)
{
  return dk_model_open (&(DkFileSource) { file, link_folder }, cancellable, error);
}

DkModel *
dk_model_open (const DkFileSource *source, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (source != NULL && G_IS_FILE (source->file), NULL);

  g_autoptr (DkModel) model = dk_model_new (DK_UP_AXIS_Z);
  g_autoptr (GBytes) bytes = dk_link_scope_open (&model->links, source, cancellable, error);
  g_autofree char *name = dk_file_get_name (source->file);
  g_autofree char *text = bytes != NULL ? dk_bytes_to_text (bytes, name, error) : NULL;

  g_clear_pointer (&bytes, g_bytes_unref);
  return text != NULL ? parse (g_steal_pointer (&model), name, text, cancellable, error) : NULL;
}

gint64
dk_model_get_file_size (const DkModel *model)
{
  g_return_val_if_fail (model != NULL, 0);
  return model->links.n_bytes;
}

GVariant *
dk_model_to_bundle (const DkModel *model, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (model != NULL, NULL);
  return dk_bundle_gather (&model->links, dk_model_clean_file, cancellable, error);
}
