#include "model/formats/dk-model-file.h"

#include "base/dk-file.h"
#include "model/formats/dk-model-bundle.h"
#include "model/formats/dk-obj.h"
#include "model/formats/dk-other-formats.h"
#include "model/formats/dk-stl.h"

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

static bool
read_text (DkModel *model,
           const char *source,
           const char *text,
           GCancellable *cancellable,
           GError **error)
{
  DkScanner scanner = dk_scanner_new (source, text);
  DkScanner ahead = scanner;

  if (dk_stl_is_text (text))
    return dk_stl_read_text (&model->polygons, source, text, error);
  if (!dk_scanner_next_line (&ahead) || !g_ascii_isalpha (*ahead.next))
    return read_patches (&scanner, model, error);
  model->framing.up_axis = DK_UP_AXIS_Y;
  return dk_obj_read (model, source, text, cancellable, error);
}

/* Some programs pad a binary STL file, and a download can cut one short. */
static bool
read_bytes (DkModel *model,
            const char *source,
            GBytes *bytes,
            GCancellable *cancellable,
            GError **error)
{
  bool is_binary = dk_stl_is_binary (bytes)
                   || (g_regex_match_simple ("\\.stl$", source, G_REGEX_CASELESS, 0)
                       && dk_bytes_get_text (bytes, source, NULL) == NULL
                       && !g_str_has_prefix (g_bytes_get_data (bytes, NULL), "\xff\xfe"));
  const char *text = is_binary ? NULL : dk_bytes_get_text (bytes, source, error);

  if (is_binary)
    return dk_stl_read_binary (&model->polygons, source, bytes, error);
  return text != NULL && read_text (model, source, text, cancellable, error);
}

/* Takes the @model. */
static DkModel *
finish (DkModel *model, const char *source, GError **error)
{
  model->framing.any_size = true;
  model = dk_model_finish (model, error);
  if (model == NULL)
    g_prefix_error (error, "%s: ", source);
  return model;
}

DkModel *
dk_model_parse (const char *source, const char *text, GError **error)
{
  g_autoptr (DkModel) model = dk_model_new (DK_UP_AXIS_Z);

  return read_text (model, source, text, NULL, error)
           ? finish (g_steal_pointer (&model), source, error)
           : NULL;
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
  g_autoptr (GError) fault = NULL;
  DkModel *finished = bytes != NULL && read_bytes (model, name, bytes, cancellable, &fault)
                        ? finish (g_steal_pointer (&model), name, &fault)
                        : NULL;
  const char *format = fault != NULL ? dk_name_other_format (bytes, name) : NULL;

  if (format != NULL)
    dk_fail (
      error, DK_ERROR_FORMAT,
      _ ("“%s” is in the format %s, which Deckle does not read. Export the model as OBJ or STL."),
      name, format);
  else if (fault != NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  return finished;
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
