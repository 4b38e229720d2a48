#include "image/dk-resources.h"

#include "common/dk-refusal.h"
#include "filter/dk-stored-paint.h"
#include "image/dk-items.h"

enum
{
  /* GIMP's segments may curve and turn through hues, so they are sampled. */
  GRADIENT_SAMPLES = 513,
};

/* As GIMP lays them out. */
typedef struct
{
  DkPoint incoming;
  DkPoint point;
  DkPoint outgoing;
} Anchor;

static void
add_segment (DkPath *path, const Anchor *from, const Anchor *to)
{
  dk_path_cubic_to (path, from->outgoing, to->incoming, to->point);
}

static void
add_stroke (DkPath *path, GimpPath *source, int stroke)
{
  g_autofree double *numbers = NULL;
  gsize n_numbers = 0;
  gboolean closed = FALSE;

  gimp_path_stroke_get_points (source, stroke, &n_numbers, &numbers, &closed);

  const Anchor *anchors = (const Anchor *) numbers;
  gsize count = n_numbers * sizeof (double) / sizeof (Anchor);

  if (count == 0)
    return;

  dk_path_move_to (path, anchors[0].point);
  for (gsize i = 1; i < count; i++)
    add_segment (path, &anchors[i - 1], &anchors[i]);
  if (closed)
    {
      add_segment (path, &anchors[count - 1], &anchors[0]);
      dk_path_close (path);
    }
}

static void
add_path (GPtrArray *paths, GimpPath *source)
{
  gsize n_strokes = 0;
  g_autofree int *strokes = gimp_path_get_strokes (source, &n_strokes);

  if (n_strokes > 0)
    g_ptr_array_add (paths, dk_path_new ());
  for (gsize i = 0; i < n_strokes; i++)
    add_stroke (paths->pdata[paths->len - 1], source, strokes[i]);
}

GPtrArray *
dk_resources_list_paths (const DkImageContext *context, GimpPath *chosen)
{
  if (chosen == NULL && context->kept_paths != NULL)
    return g_ptr_array_ref (context->kept_paths);

  GPtrArray *list = g_ptr_array_new ();

  if (chosen != NULL)
    {
      g_ptr_array_add (list, chosen);
      return list;
    }

  g_autofree GimpPath **all = gimp_image_get_paths (context->image);
  g_autofree GimpPath **selected = gimp_image_get_selected_paths (context->image);
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);

  for (GimpPath **path = selected; *path != NULL; path++)
    g_hash_table_add (wanted, *path);
  for (gsize i = gimp_core_object_array_get_length ((GObject **) all); i-- > 0;)
    if (selected[0] == NULL || g_hash_table_contains (wanted, all[i]))
      g_ptr_array_add (list, all[i]);
  return list;
}

static GPtrArray *
read_paths (const GPtrArray *sources, DkMatrix matrix)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_path_free);
  GPtrArray *mapped = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_path_free);

  for (guint i = 0; i < sources->len; i++)
    add_path (paths, sources->pdata[i]);
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (mapped, dk_path_new_transformed (paths->pdata[i], matrix));
  return mapped;
}

GPtrArray *
dk_resources_read_text (GimpLayer *text, DkMatrix matrix)
{
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();

  g_ptr_array_add (sources,
                   gimp_path_new_from_text_layer (gimp_item_get_image (GIMP_ITEM (text)), text));

  GPtrArray *paths = read_paths (sources, matrix);

  gimp_item_delete (sources->pdata[0]);
  return paths;
}

GPtrArray *
dk_resources_get_text_paths (DkImageContext *context)
{
  DkResourceCache *cache = &context->resources;

  if (!dk_item_is_text (GIMP_ITEM (context->source_layer)) || context->snapshot.mask_applies
      || context->snapshot.filtered.buffer != NULL)
    return NULL;
  if (cache->source_paths == NULL || cache->outlined_layer != context->source_layer)
    {
      g_clear_pointer (&cache->source_paths, g_ptr_array_unref);
      cache->outlined_layer = context->source_layer;
      cache->source_paths = dk_resources_read_text (context->source_layer, context->path_matrix);
    }
  return cache->source_paths->len > 0 ? g_ptr_array_ref (cache->source_paths) : NULL;
}

typedef struct
{
  GimpPath *path;
  GArray *anchors;
} Writer;

static void
end_stroke (const Writer *writer, bool closed)
{
  Anchor *anchors = (void *) writer->anchors->data;
  gsize count = writer->anchors->len;

  if (closed && count > 1 && dk_point_distance (anchors[0].point, anchors[count - 1].point) < 1e-6)
    anchors[0].incoming = anchors[--count].incoming;
  if (count > 0)
    gimp_path_stroke_new_from_points (writer->path, GIMP_PATH_STROKE_TYPE_BEZIER,
                                      count * sizeof (Anchor) / sizeof (double), (double *) anchors,
                                      closed);
  g_array_set_size (writer->anchors, 0);
}

static void
write_step (DkVerb verb, const DkPoint *points, gpointer data)
{
  Writer *writer = data;

  if (verb == DK_VERB_MOVE || verb == DK_VERB_CLOSE)
    end_stroke (writer, verb == DK_VERB_CLOSE);
  if (verb == DK_VERB_CUBIC)
    {
      g_array_index (writer->anchors, Anchor, writer->anchors->len - 1).outgoing = points[0];
      g_array_append_vals (writer->anchors, &(Anchor) { points[1], points[2], points[2] }, 1);
    }
  else if (verb == DK_VERB_MOVE
           || (verb == DK_VERB_LINE
               && dk_point_distance (
                    g_array_index (writer->anchors, Anchor, writer->anchors->len - 1).point,
                    points[0])
                    > 0))
    g_array_append_vals (writer->anchors, &(Anchor) { points[0], points[0], points[0] }, 1);
}

void
dk_resources_write_path (const DkImageContext *context, const DkPath *path, GimpPath *target)
{
  g_autoptr (DkPath) moved =
    dk_path_new_transformed (path, dk_matrix_reverse (dk_snapshot_get_matrix (&context->snapshot)));
  g_autoptr (GArray) anchors = g_array_new (FALSE, FALSE, sizeof (Anchor));
  Writer writer = { target, anchors };

  dk_path_foreach (moved, write_step, &writer);
  end_stroke (&writer, false);
}

char *
dk_resources_checksum_paths (const GPtrArray *sources)
{
  g_autoptr (GPtrArray) paths = read_paths (sources, dk_matrix_identity ());
  return dk_paths_get_checksum (paths);
}

GPtrArray *
dk_resources_get_paths (DkImageContext *context, GimpPath *path, GError **error)
{
  if (context->resources.paths == NULL || context->resources.paths_owner != GIMP_ITEM (path))
    {
      g_autoptr (GPtrArray) sources = dk_resources_list_paths (context, path);

      g_clear_pointer (&context->resources.paths, g_ptr_array_unref);
      context->resources.paths_owner = GIMP_ITEM (path);
      context->resources.paths = read_paths (sources, context->path_matrix);
    }
  if (context->resources.paths->len > 0)
    return g_ptr_array_ref (context->resources.paths);
  dk_refuse (error, _ ("There is no path. Draw one with the Paths tool."));
  return NULL;
}

GPtrArray *
dk_resources_list_pair (const DkImageContext *context, GObject *config)
{
  g_autoptr (GimpPath) first = NULL;
  g_autoptr (GimpPath) second = NULL;

  g_object_get (config, "path", &first, "path-2", &second, NULL);

  g_autoptr (GPtrArray) usual = dk_resources_list_paths (context, NULL);
  GPtrArray *pair = g_ptr_array_new ();
  bool keeps_second =
    first != NULL && second == NULL && context->kept_paths != NULL && usual->len > 1;

  if (first != NULL)
    g_ptr_array_add (pair, first);
  if (keeps_second && usual->pdata[1] != first)
    g_ptr_array_add (pair, usual->pdata[1]);
  for (guint i = 0; first == NULL && i < usual->len && pair->len < (second == NULL ? 2U : 1U); i++)
    if (usual->pdata[i] != second)
      g_ptr_array_add (pair, usual->pdata[i]);
  if (second != NULL && second != first)
    g_ptr_array_add (pair, second);
  return pair;
}

GPtrArray *
dk_resources_read_pair (const DkImageContext *context, GObject *config)
{
  g_autoptr (GPtrArray) pair = dk_resources_list_pair (context, config);

  return read_paths (pair, context->path_matrix);
}

void
dk_resources_keep_stops (DkImageContext *context, GimpGradient *gradient, GArray *stops)
{
  g_clear_pointer (&context->resources.stops, g_array_unref);
  context->resources.gradient = gradient;
  context->resources.stops = g_array_ref (stops);
}

static GArray *
read_stops (GimpGradient *gradient, const Babl *space)
{
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (DkStop));
  GeglColor **colors = gimp_gradient_get_uniform_samples (gradient, GRADIENT_SAMPLES, FALSE);

  for (int i = 0; colors != NULL && colors[i] != NULL; i++)
    {
      DkStop stop = { i / (GRADIENT_SAMPLES - 1.0), dk_color_from_gegl (colors[i], space) };

      g_array_append_val (stops, stop);
    }
  g_clear_pointer (&colors, gimp_color_array_free);
  return stops;
}

GArray *
dk_resources_get_stops (DkImageContext *context, GimpGradient *gradient)
{
  GimpGradient *chosen = gradient != NULL ? gradient : gimp_context_get_gradient ();

  if (context->resources.stops == NULL || context->resources.gradient != chosen)
    {
      g_autoptr (GArray) stops = read_stops (chosen, context->snapshot.space);

      dk_resources_keep_stops (context, chosen, stops);
    }
  return g_array_ref (context->resources.stops);
}

char *
dk_resources_describe_font (GimpFont *font, GError **error)
{
  GimpFont *chosen = font != NULL ? font : gimp_context_get_font ();
  PangoFontDescription *description =
    chosen != NULL ? gimp_font_get_pango_font_description (chosen) : NULL;

  if (description == NULL)
    {
      dk_refuse (error, _ ("There is no font for the text. Choose one that GIMP has loaded."));
      return NULL;
    }

  char *text = pango_font_description_to_string (description);

  pango_font_description_free (description);
  return text;
}

/* libgimp takes over GIMP's whole font configuration when it first describes a font.  That takes
 * time, which is spent only if one of the folders holds something. */
void
dk_resources_load_font_folders (void)
{
  static bool is_loaded;

  if (is_loaded)
    return;
  is_loaded = true;

  g_autofree char *setting = gimp_gimprc_query ("font-path");
  g_autolist (GFile) folders =
    setting != NULL ? gimp_config_path_expand_to_files (setting, NULL) : NULL;

  for (const GList *link = folders; link != NULL; link = link->next)
    {
      g_autoptr (GDir) listing = g_dir_open (g_file_peek_path (link->data), 0, NULL);

      if (listing != NULL && g_dir_read_name (listing) != NULL)
        g_free (dk_resources_describe_font (NULL, NULL));
    }
}

static DkSource
read_pattern (const DkImageContext *context, GimpPattern *pattern)
{
  GeglBuffer *buffer = gimp_pattern_get_buffer (pattern, 0, 0, NULL);

  return (DkSource) { buffer,
                      { 0, 0, gegl_buffer_get_width (buffer), gegl_buffer_get_height (buffer) },
                      0,
                      0,
                      context->snapshot.space };
}

void
dk_resources_keep_pattern (DkImageContext *context, GimpPattern *pattern, const char *text)
{
  DkResourceCache *cache = &context->resources;

  g_free (cache->stored_pattern_text);
  cache->stored_pattern = pattern;
  cache->stored_pattern_text = g_strdup (text);
}

char *
dk_resources_store_pattern (const DkImageContext *context, GimpPattern *pattern)
{
  GimpPattern *chosen = pattern != NULL ? pattern : gimp_context_get_pattern ();

  if (context->resources.stored_pattern == chosen)
    return g_strdup (context->resources.stored_pattern_text);

  g_autofree char *name = gimp_resource_get_name (GIMP_RESOURCE (chosen));
  g_auto (DkSource) pixels = read_pattern (context, chosen);

  return dk_stored_paint_from_pixels (name, &pixels);
}

/* A stored copy that is damaged gives way to GIMP's own pattern. */
static DkTexture *
make_pattern_texture (const DkImageContext *context, GimpPattern *pattern, GError **error)
{
  const DkResourceCache *cache = &context->resources;
  const char *text = cache->stored_pattern == pattern ? cache->stored_pattern_text : NULL;
  DkTexture *stored = dk_stored_paint_to_texture (text, context->snapshot.space);

  if (stored != NULL)
    return stored;

  g_auto (DkSource) pixels = read_pattern (context, pattern);

  return dk_source_to_texture (&pixels, 1, error);
}

DkTexture *
dk_resources_get_pattern (DkImageContext *context, GimpPattern *pattern, GError **error)
{
  DkResourceCache *cache = &context->resources;
  GimpPattern *chosen = pattern != NULL ? pattern : gimp_context_get_pattern ();

  if (cache->pattern_texture == NULL || cache->pattern != chosen)
    {
      g_clear_pointer (&cache->pattern_texture, dk_texture_unref);
      cache->pattern = chosen;
      cache->pattern_texture = make_pattern_texture (context, chosen, error);
    }
  return cache->pattern_texture != NULL ? dk_texture_ref (cache->pattern_texture) : NULL;
}

bool
dk_resources_pattern_fits_filter (GimpPattern *pattern)
{
  int width = 0;
  int height = 0;

  gimp_pattern_get_info (pattern != NULL ? pattern : gimp_context_get_pattern (), &width, &height,
                         &(int) { 0 });

  /* Four bytes to a pixel, in Base64. */
  return (gint64) width * height * 4 * 4 / 3 < DK_MAX_FILTER_TEXT;
}
