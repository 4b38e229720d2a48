#include "result/dk-record.h"

#include "common/dk-refusal.h"
#include "options/dk-arguments.h"
#include "render/dk-job-call.h"
#include "result/dk-migrations.h"
#include "result/dk-record-keys.h"

enum
{
  VERSION = 2,
  MOST_DEFLATION = 1100, /* zlib packs no more bytes than this into one */
  MAX_SELECTION_PIXELS = 2000000000,
  MAX_STOPS = 4096,
};

static const char *const link_keys[DK_N_LINKS] = { "file",      "paths",       "gradient",
                                                   "layer",     "pattern",     "source",
                                                   "font",      "file-id",     "cutting-line",
                                                   "part-name", "surroundings" };

static const struct
{
  const char *key;
  gsize offset;
  int least_size;
  bool is_optional;
} rect_keys[] = {
  { "canvas", offsetof (DkRecord, canvas), 1 },
  { "image-box", offsetof (DkRecord, image_box), 1 },
  { "box", offsetof (DkRecord, box), 1 },
  { "source-box", offsetof (DkRecord, source_box), 0 },
  { "source-place", offsetof (DkRecord, source_place), 0, true },
  { "footprint", offsetof (DkRecord, footprint), 0, true },
  { "content", offsetof (DkRecord, signature.content), 0 },
  { "selection-box", offsetof (DkRecord, selection_box), 0 },
};

typedef struct
{
  const char *key;
  gsize offset;
} Key;

static const Key band_keys[] = {
  { "closed-band", offsetof (DkRecord, closed_band) },
  { "source-band", offsetof (DkRecord, source_band) },
};

static const Key flag_keys[] = {
  { "selection-clips", offsetof (DkRecord, selection_clips) },
  { "has-moved-mask", offsetof (DkRecord, has_moved_mask) },
  { "lacks-links", offsetof (DkRecord, lacks_links) },
};

DkRecord *
dk_record_new (const DkJob *job)
{
  DkRecord *record = g_new0 (DkRecord, 1);

  record->job = job;
  record->arguments = dk_job_new_arguments (job);
  return record;
}

void
dk_record_free (DkRecord *record)
{
  for (int i = 0; i < DK_N_LINKS; i++)
    g_free (record->links[i]);
  g_clear_pointer (&record->stops, g_array_unref);
  g_free (record->selection);
  g_free (record->path_checksum);
  g_object_unref (record->arguments);
  g_free (record);
}

void
dk_record_scale_arguments (const DkRecord *record, DkMatrix matrix)
{
  dk_arguments_scale (record->arguments, record->job->engine->sections,
                      sqrt (matrix.xx * matrix.yy));
}

static void
write_packed (GKeyFile *file, const char *key, const guint8 *data, gsize size)
{
  g_autoptr (GZlibCompressor) compressor = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 3);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream =
    g_converter_output_stream_new (memory, G_CONVERTER (compressor));

  g_output_stream_write_all (stream, data, size, NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);

  g_autofree char *text =
    g_base64_encode (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
                     g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)));

  g_key_file_set_string (file, DK_RECORD_HEAD, key, text);
}

/* Returns just @size bytes, or NULL. */
static guint8 *
read_packed (GKeyFile *file, const char *key, gsize size)
{
  g_autofree char *text = g_key_file_get_string (file, DK_RECORD_HEAD, key, NULL);
  gsize packed_size = 0;
  gsize count = 0;

  if (text == NULL || *text == '\0' || size > MAX_SELECTION_PIXELS
      || size / MOST_DEFLATION > strlen (text))
    return NULL;

  guint8 *packed = g_base64_decode (text, &packed_size);
  g_autoptr (GZlibDecompressor) decompressor =
    g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autoptr (GInputStream) memory =
    g_memory_input_stream_new_from_data (packed, (gssize) packed_size, g_free);
  g_autoptr (GInputStream) stream =
    g_converter_input_stream_new (memory, G_CONVERTER (decompressor));
  g_autofree guint8 *data = g_try_malloc (size + 1);

  if (data == NULL || !g_input_stream_read_all (stream, data, size + 1, &count, NULL, NULL)
      || count != size)
    return NULL;
  return g_steal_pointer (&data);
}

static void
write_stops (GKeyFile *file, const GArray *stops)
{
  g_autofree double *numbers = g_new (double, 5 * (gsize) stops->len + 1);

  for (gsize i = 0; i < stops->len; i++)
    {
      DkStop stop = g_array_index (stops, DkStop, i);

      memcpy (numbers + 5 * i,
              (double[]) { stop.offset, stop.color.red, stop.color.green, stop.color.blue,
                           stop.color.alpha },
              5 * sizeof (double));
    }
  g_key_file_set_double_list (file, DK_RECORD_HEAD, "stops", numbers, 5 * (gsize) stops->len);
}

static void
write_bands_and_flags (GKeyFile *file, const DkRecord *record)
{
  for (gsize i = 0; i < G_N_ELEMENTS (band_keys); i++)
    {
      DkCut band = G_STRUCT_MEMBER (DkCut, record, band_keys[i].offset);

      g_key_file_set_integer_list (file, DK_RECORD_HEAD, band_keys[i].key,
                                   (int[]) { (int) band.direction, band.start, band.length,
                                             band.gap },
                                   4);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (flag_keys); i++)
    if (G_STRUCT_MEMBER (gboolean, record, flag_keys[i].offset))
      g_key_file_set_boolean (file, DK_RECORD_HEAD, flag_keys[i].key, TRUE);
}

char *
dk_record_to_text (const DkRecord *record)
{
  const DkSignature *signature = &record->signature;
  g_autoptr (GKeyFile) file = g_key_file_new ();
  DkBox box = record->placement.box;
  DkBox path = record->path_box;

  g_key_file_set_integer (file, DK_RECORD_HEAD, "version", VERSION);
  g_key_file_set_string (file, DK_RECORD_HEAD, "procedure", record->job->procedure);
  for (gsize i = 0; i < G_N_ELEMENTS (rect_keys); i++)
    {
      DkRect rect = G_STRUCT_MEMBER (DkRect, record, rect_keys[i].offset);

      g_key_file_set_integer_list (file, DK_RECORD_HEAD, rect_keys[i].key,
                                   (int[]) { rect.x, rect.y, rect.width, rect.height }, 4);
    }
  g_key_file_set_double_list (file, DK_RECORD_HEAD, "frame",
                              (double[]) { box.left, box.top, box.right, box.bottom,
                                           record->placement.angle },
                              5);
  g_key_file_set_double_list (file, DK_RECORD_HEAD, "path-box",
                              (double[]) { path.left, path.top, path.right, path.bottom }, 4);
  g_key_file_set_uint64 (file, DK_RECORD_HEAD, "checksum", signature->checksum);
  g_key_file_set_uint64 (file, DK_RECORD_HEAD, "format", signature->format);
  g_key_file_set_integer_list (file, DK_RECORD_HEAD, "thumbnail-size",
                               (int[]) { signature->columns, signature->rows }, 2);
  write_packed (file, "thumbnail", signature->thumbnail,
                4 * (gsize) (signature->columns * signature->rows));

  write_bands_and_flags (file, record);
  if (record->facing != 0)
    g_key_file_set_integer (file, DK_RECORD_HEAD, "facing", (int) record->facing);
  if (record->links[DK_LINK_CUTTING_LINE] != NULL)
    g_key_file_set_double_list (file, DK_RECORD_HEAD, "cutting-line-shape",
                                (double[]) { record->line_shape.x, record->line_shape.y }, 2);
  if (record->part > 0)
    g_key_file_set_integer (file, DK_RECORD_HEAD, "part", record->part);
  if (record->placement.n_points > 0)
    g_key_file_set_double_list (file, DK_RECORD_HEAD, "frame-points",
                                (double *) record->placement.points,
                                2 * (gsize) record->placement.n_points);
  if (record->n_parts > 0)
    g_key_file_set_integer (file, DK_RECORD_HEAD, "parts", record->n_parts);
  if (record->selection != NULL)
    write_packed (file, "selection", record->selection,
                  (gsize) record->selection_box.width * (gsize) record->selection_box.height);
  if (record->path_checksum != NULL)
    g_key_file_set_string (file, DK_RECORD_HEAD, "path-checksum", record->path_checksum);
  if (record->stops != NULL)
    write_stops (file, record->stops);
  for (int i = 0; i < DK_N_LINKS; i++)
    if (record->links[i] != NULL)
      g_key_file_set_string (file, DK_RECORD_HEAD, link_keys[i], record->links[i]);

  for (DkOptionIter iter = dk_job_iterate (record->job); dk_option_iter_next (&iter);)
    dk_arguments_save_option (record->arguments, iter.option, file, DK_RECORD_ARGUMENTS);
  return g_key_file_to_data (file, NULL, NULL);
}

/* Just @count numbers, none beyond the largest canvas. */
static bool
read_numbers (GKeyFile *file, const char *key, double *numbers, gsize count)
{
  gsize found = 0;
  g_autofree double *list = g_key_file_get_double_list (file, DK_RECORD_HEAD, key, &found, NULL);

  for (gsize i = 0; i < count; i++)
    {
      if (found != count || !(fabs (list[i]) <= 2 * DK_MAX_CANVAS))
        return false;
      numbers[i] = list[i];
    }
  return true;
}

static bool
read_boxes (GKeyFile *file, DkRecord *record)
{
  double n[5];

  for (gsize i = 0; i < G_N_ELEMENTS (rect_keys); i++)
    {
      if (rect_keys[i].is_optional
          && !g_key_file_has_key (file, DK_RECORD_HEAD, rect_keys[i].key, NULL))
        continue;
      if (!read_numbers (file, rect_keys[i].key, n, 4)
          || fmin (n[2], n[3]) < rect_keys[i].least_size)
        return false;
      G_STRUCT_MEMBER (DkRect, record, rect_keys[i].offset) =
        (DkRect) { (int) n[0], (int) n[1], (int) n[2], (int) n[3] };
    }
  if (!read_numbers (file, "frame", n, 5) || n[2] < n[0] || n[3] < n[1])
    return false;
  record->placement = (DkPlacement) { DK_PLACEMENT_BOX, { n[0], n[1], n[2], n[3] }, n[4] };
  for (int count = 1; count <= (int) G_N_ELEMENTS (record->placement.points); count++)
    if (read_numbers (file, "frame-points", (double *) record->placement.points, 2 * (gsize) count))
      record->placement.n_points = count;
  if (record->placement.n_points > 1)
    record->placement.kind = DK_PLACEMENT_POINTS;
  if (!read_numbers (file, "path-box", n, 4))
    return false;
  record->path_box = (DkBox) { n[0], n[1], n[2], n[3] };
  record->part = g_key_file_get_integer (file, DK_RECORD_HEAD, "part", NULL);
  record->part = CLAMP (record->part, 0, DK_MAX_FRAMES);
  record->n_parts = g_key_file_get_integer (file, DK_RECORD_HEAD, "parts", NULL);
  record->facing =
    (guint) g_key_file_get_integer (file, DK_RECORD_HEAD, "facing", NULL) % DK_N_FACINGS;
  if (read_numbers (file, "cutting-line-shape", n, 2))
    record->line_shape = (DkPoint) { n[0], n[1] };
  if (dk_rect_is_empty (record->source_place))
    record->source_place = dk_rect_move (record->source_box, record->image_box.x - record->box.x,
                                         record->image_box.y - record->box.y);
  return !dk_job_reads_source (record->job) || !dk_rect_is_empty (record->source_box);
}

static bool
read_bands_and_flags (GKeyFile *file, DkRecord *record)
{
  double n[4];

  for (gsize i = 0; i < G_N_ELEMENTS (band_keys); i++)
    {
      if (!read_numbers (file, band_keys[i].key, n, 4) || fmin (n[2], n[3]) < 0)
        return false;
      G_STRUCT_MEMBER (DkCut, record, band_keys[i].offset) =
        (DkCut) { n[0] == 0 ? DK_CUT_ROWS : DK_CUT_COLUMNS, (int) n[1], (int) n[2], (int) n[3] };
    }
  for (gsize i = 0; i < G_N_ELEMENTS (flag_keys); i++)
    G_STRUCT_MEMBER (gboolean, record, flag_keys[i].offset) =
      g_key_file_get_boolean (file, DK_RECORD_HEAD, flag_keys[i].key, NULL);
  return true;
}

static bool
read_signature (GKeyFile *file, DkSignature *signature)
{
  double size[2];

  if (!read_numbers (file, "thumbnail-size", size, 2) || fmin (size[0], size[1]) < 1
      || fmax (size[0], size[1]) > DK_MAX_THUMBNAIL)
    return false;

  signature->columns = (int) size[0];
  signature->rows = (int) size[1];
  signature->checksum = g_key_file_get_uint64 (file, DK_RECORD_HEAD, "checksum", NULL);
  signature->format = (guint) g_key_file_get_uint64 (file, DK_RECORD_HEAD, "format", NULL);

  gsize count = 4 * (gsize) (signature->columns * signature->rows);
  g_autofree guint8 *thumbnail = read_packed (file, "thumbnail", count);

  if (thumbnail != NULL)
    memcpy (signature->thumbnail, thumbnail, count);
  return thumbnail != NULL;
}

static bool
read_stops (GKeyFile *file, DkRecord *record)
{
  gsize count = 0;
  g_autofree double *numbers =
    g_key_file_get_double_list (file, DK_RECORD_HEAD, "stops", &count, NULL);

  if (numbers == NULL || count % 5 != 0 || count / 5 > MAX_STOPS
      || !read_numbers (file, "stops", numbers, count))
    return false;

  record->stops = g_array_new (FALSE, FALSE, sizeof (DkStop));
  for (const double *n = numbers; n < numbers + count; n += 5)
    g_array_append_vals (record->stops,
                         &(DkStop) { n[0],
                                     { (float) n[1], (float) n[2], (float) n[3], (float) n[4] } },
                         1);
  return true;
}

static bool
read_objects (GKeyFile *file, DkRecord *record)
{
  for (int i = 0; i < DK_N_LINKS; i++)
    record->links[i] = g_key_file_get_string (file, DK_RECORD_HEAD, link_keys[i], NULL);
  record->path_checksum = g_key_file_get_string (file, DK_RECORD_HEAD, "path-checksum", NULL);
  if (g_key_file_has_key (file, DK_RECORD_HEAD, "stops", NULL) && !read_stops (file, record))
    return false;
  if (dk_rect_is_empty (record->selection_box))
    return true;
  record->selection =
    read_packed (file, "selection",
                 (gsize) record->selection_box.width * (gsize) record->selection_box.height);
  return record->selection != NULL;
}

static bool
read_arguments (GKeyFile *file, const DkRecord *record)
{
  for (DkOptionIter iter = dk_job_iterate (record->job); dk_option_iter_next (&iter);)
    if (!dk_arguments_load_option (record->arguments, iter.option, file, DK_RECORD_ARGUMENTS))
      return false;
  return g_key_file_has_group (file, DK_RECORD_ARGUMENTS);
}

/* A word that could be a nick was not made by damage. */
static bool
is_unknown_choice (GKeyFile *file, const DkOption *option)
{
  g_autofree char *nick = g_key_file_get_string (file, DK_RECORD_ARGUMENTS, option->name, NULL);

  return option->kind == DK_OPTION_CHOICE && nick != NULL
         && dk_option_find_choice (option, nick) < 0
         && g_regex_match_simple ("^[a-z][a-z0-9-]*$", nick, 0, 0);
}

static bool
has_unknown_arguments (GKeyFile *file, const DkJob *job)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, DK_RECORD_ARGUMENTS, NULL, NULL);

  for (char **key = keys; key != NULL && *key != NULL; key++)
    {
      DkOptionIter iter = dk_job_iterate (job);

      if (!dk_option_iter_find (&iter, *key) || is_unknown_choice (file, iter.option))
        return true;
    }
  return false;
}

DkRecord *
dk_record_parse (const char *text, double resolution, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  bool loaded = g_utf8_validate (text, -1, NULL)
                && g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, NULL);
  int version = loaded ? g_key_file_get_integer (file, DK_RECORD_HEAD, "version", NULL) : 0;
  g_autofree char *procedure =
    loaded ? g_key_file_get_string (file, DK_RECORD_HEAD, "procedure", NULL) : NULL;
  const DkJob *job = dk_jobs_find (procedure);

  if (version > VERSION || (job != NULL && has_unknown_arguments (file, job)))
    {
      dk_refuse (error, _ ("This layer was made by a newer Deckle. Update Deckle to edit it."));
      return NULL;
    }

  g_autoptr (DkRecord) record = version >= 1 && job != NULL ? dk_record_new (job) : NULL;

  if (record != NULL)
    dk_migrate_record (file, version, job, resolution);
  if (record != NULL && read_arguments (file, record) && read_boxes (file, record)
      && read_bands_and_flags (file, record) && read_signature (file, &record->signature)
      && read_objects (file, record))
    return g_steal_pointer (&record);

  dk_refuse (error, _ ("The Deckle settings stored with this layer are damaged, so it cannot be "
                       "edited."));
  return NULL;
}
