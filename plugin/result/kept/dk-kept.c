#include "result/kept/dk-kept.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "image/dk-scratch.h"
#include "image/dk-seen-layer.h"

/* A layer's width and height, whether its pixels are floats, and those pixels. */
#define LAYER_TYPE "(qqb@ay)"

#define MOST_BYTES ((gsize) DK_MAX_KEPT_MEGABYTES << 20)

/* A layer counts as it is compressed, and a document can grow as it is written again. */
#define MOST_UNPACKED_BYTES (8 * MOST_BYTES)

enum
{
  CHUNK = 1 << 20,
  COMPRESSION = 3,
};

/* NULL if the @data are damaged, or give more than @most bytes. */
static GBytes *
convert (GConverter *converter, gconstpointer data, gsize size, gsize most)
{
  g_autoptr (GInputStream) memory = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (memory, converter);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  for (gssize count = 1; count > 0;)
    {
      guint length = bytes->len;

      count =
        g_input_stream_read (stream, g_byte_array_set_size (bytes, length + CHUNK)->data + length,
                             CHUNK, NULL, NULL);
      if (count < 0 || length + (gsize) count > most)
        return NULL;
      g_byte_array_set_size (bytes, length + (guint) count);
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

static GBytes *
pack (GVariant *value)
{
  g_autoptr (GZlibCompressor) compressor =
    g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, COMPRESSION);

  if (g_variant_get_size (value) > MOST_UNPACKED_BYTES)
    return NULL;
  return convert (G_CONVERTER (compressor), g_variant_get_data (value), g_variant_get_size (value),
                  MOST_BYTES);
}

static GBytes *
read_parasite (GimpLayer *layer, const char *name)
{
  GimpParasite *parasite = gimp_item_get_parasite (GIMP_ITEM (layer), name);
  guint32 size = 0;
  gconstpointer data = parasite != NULL ? gimp_parasite_get_data (parasite, &size) : NULL;

  return parasite != NULL
           ? g_bytes_new_with_free_func (data, size, (GDestroyNotify) gimp_parasite_free, parasite)
           : NULL;
}

static GVariant *
unpack (GimpLayer *layer, const char *name, const GVariantType *type)
{
  g_autoptr (GZlibDecompressor) decompressor =
    g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autoptr (GBytes) packed = read_parasite (layer, name);
  g_autoptr (GBytes) bytes =
    packed != NULL && g_bytes_get_size (packed) > 0
      ? convert (G_CONVERTER (decompressor), g_bytes_get_data (packed, NULL),
                 g_bytes_get_size (packed), MOST_UNPACKED_BYTES)
      : NULL;

  return bytes != NULL ? g_variant_ref_sink (g_variant_new_from_bytes (type, bytes, FALSE)) : NULL;
}

static GBytes *
pack_file (const DkJobRun *run)
{
  GVariant *own = dk_job_call_get_file_source (run->call).bundle;

  if (own != NULL)
    return pack (own);

  g_autoptr (GVariant) bundle =
    run->result.file_bytes > 0 && run->result.file_bytes <= (gint64) MOST_BYTES
      ? run->call->job->engine->make_bundle (run, NULL)
      : NULL;

  return bundle != NULL ? pack (bundle) : NULL;
}

static const Babl *
get_layer_format (bool has_floats)
{
  return babl_format (has_floats ? "RGBA float" : "R'G'B'A u8");
}

static GBytes *
pack_layer (const DkImageContext *context, GimpDrawable *drawable)
{
  g_auto (DkSource) seen = dk_seen_layer_read (context, drawable);
  const Babl *own = gegl_buffer_get_format (seen.buffer);
  bool has_floats = own != babl_format ("R'G'B'A u8") && own != babl_format ("R'G'B' u8");
  DkRect bounds = seen.bounds;
  gsize size = (gsize) bounds.width * (gsize) bounds.height
               * (gsize) babl_format_get_bytes_per_pixel (get_layer_format (has_floats));

  if (size > MOST_UNPACKED_BYTES || MAX (bounds.width, bounds.height) > G_MAXUINT16)
    return NULL;

  void *pixels = g_malloc (size);

  dk_source_read (&seen, bounds, 1, get_layer_format (has_floats), pixels);

  g_autoptr (GVariant) value =
    g_variant_ref_sink (g_variant_new (LAYER_TYPE, bounds.width, bounds.height, has_floats,
                                       g_variant_new_from_data (G_VARIANT_TYPE_BYTESTRING, pixels,
                                                                size, TRUE, g_free, pixels)));

  return pack (value);
}

void
dk_kept_pack (DkKept *kept, const DkJobRun *run, GObject *config, const DkImageContext *context)
{
  if (run->call->file != NULL && run->call->job->engine->make_bundle != NULL)
    kept->file = pack_file (run);
  for (DkOptionIter iter = dk_job_iterate (run->call->job); dk_option_iter_next (&iter);)
    {
      g_autoptr (GimpDrawable) drawable = NULL;

      if (iter.option->kind == DK_OPTION_LAYER && dk_job_call_uses (run->call, iter.option))
        g_object_get (config, iter.option->name, &drawable, NULL);
      if (drawable == NULL || gimp_item_get_image (GIMP_ITEM (drawable)) == context->image)
        continue;

      GBytes **copy =
        iter.option->role == DK_ROLE_SURROUNDINGS ? &kept->surroundings : &kept->layer;

      *copy = pack_layer (context, drawable);
      if (*copy == NULL)
        gimp_message (_ ("The layer from the other image is too large to be kept. Copy it into "
                         "this image, so that the result can be edited later."));
    }
}

void
dk_kept_clear (DkKept *kept)
{
  g_clear_pointer (&kept->file, g_bytes_unref);
  g_clear_pointer (&kept->layer, g_bytes_unref);
  g_clear_pointer (&kept->surroundings, g_bytes_unref);
}

static void
replace_parasite (GimpLayer *layer, const char *name, GBytes *bytes)
{
  g_autoptr (GBytes) old = read_parasite (layer, name);

  if (bytes == NULL && old != NULL)
    gimp_item_detach_parasite (GIMP_ITEM (layer), name);
  else if (bytes != NULL && (old == NULL || !g_bytes_equal (old, bytes)))
    dk_item_attach_data (GIMP_ITEM (layer), name, g_bytes_get_data (bytes, NULL),
                         g_bytes_get_size (bytes));
}

void
dk_kept_attach (const DkKept *kept, GimpLayer *layer)
{
  replace_parasite (layer, DK_KEPT_FILE_PARASITE, kept->file);
  replace_parasite (layer, DK_KEPT_LAYER_PARASITE, kept->layer);
  replace_parasite (layer, DK_KEPT_SURROUNDINGS_PARASITE, kept->surroundings);
}

GFile *
dk_kept_open_file (GimpLayer *layer, const char *name)
{
  GVariant *bundle = unpack (layer, DK_KEPT_FILE_PARASITE, DK_BUNDLE_TYPE);

  if (bundle == NULL)
    return NULL;

  g_autofree char *escaped = g_uri_escape_string (name, NULL, TRUE);
  g_autofree char *uri = g_strconcat ("deckle-kept:///", escaped, NULL);
  GFile *file = g_file_new_for_uri (uri);

  g_object_set_data_full (G_OBJECT (file), DK_FILE_BUNDLE, bundle,
                          (GDestroyNotify) g_variant_unref);
  return file;
}

GimpLayer *
dk_kept_open_layer (GimpLayer *layer, const char *parasite)
{
  g_autoptr (GVariant) value = unpack (layer, parasite, G_VARIANT_TYPE ("(qqbay)"));
  g_autoptr (GVariant) pixels = NULL;
  guint16 width = 0;
  guint16 height = 0;
  gboolean has_floats = FALSE;

  if (value == NULL)
    return NULL;
  g_variant_get (value, LAYER_TYPE, &width, &height, &has_floats, &pixels);

  const Babl *format = get_layer_format (has_floats);
  gsize size = (gsize) width * height * (gsize) babl_format_get_bytes_per_pixel (format);

  if (size == 0 || g_variant_get_size (pixels) != size)
    return NULL;

  GimpImage *image =
    dk_scratch_hold (gimp_image_new_with_precision (width, height, GIMP_RGB,
                                                    has_floats ? GIMP_PRECISION_FLOAT_LINEAR
                                                               : GIMP_PRECISION_U8_NON_LINEAR));
  GimpLayer *kept = gimp_layer_new (image, _ ("Kept copy"), width, height, GIMP_RGBA_IMAGE, 100,
                                    GIMP_LAYER_MODE_NORMAL);
  g_autofree void *aligned = g_memdup2 (g_variant_get_data (pixels), size);

  gimp_image_insert_layer (image, kept, NULL, 0);

  g_autoptr (GeglBuffer) buffer = gimp_drawable_get_buffer (GIMP_DRAWABLE (kept));

  gegl_buffer_set (buffer, NULL, 0, format, aligned, GEGL_AUTO_ROWSTRIDE);
  return kept;
}

void
dk_kept_forget_everywhere (GimpLayer *layer)
{
  g_autoptr (GBytes) own = read_parasite (layer, DK_KEPT_FILE_PARASITE);
  g_autoptr (GPtrArray) layers =
    own != NULL ? dk_items_list_layers (gimp_item_get_image (GIMP_ITEM (layer))) : NULL;

  for (guint i = 0; layers != NULL && i < layers->len; i++)
    {
      g_autoptr (GBytes) other = read_parasite (layers->pdata[i], DK_KEPT_FILE_PARASITE);

      if (other != NULL && g_bytes_equal (own, other))
        gimp_item_detach_parasite (layers->pdata[i], DK_KEPT_FILE_PARASITE);
    }
}
