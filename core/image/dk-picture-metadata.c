#include "image/dk-picture-metadata.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdbool.h>
#include <string.h>

#define PNG_START "\x89PNG\r\n\x1a\n"
#define JPEG_START "\xff\xd8"

enum
{
  JPEG_FRAME = 0xc0, /* and the next three */
  JPEG_SCAN = 0xda,
  JPEG_EXIF = 0xe1, /* and XMP */
  JPEG_PHOTOSHOP = 0xed,
  JPEG_COMMENT = 0xfe,

  /* In bytes. */
  PNG_WIDTH_AT = 16,
  WEBP_HEADER = 12,
  CHUNK_HEADER = 8,
};

static gsize
read_size (const guint8 *bytes, int count)
{
  gsize size = 0;

  for (int i = 0; i < count; i++)
    size = size << 8 | bytes[i];
  return size;
}

/* Returns how much of @data has been dealt with.  A chunk is its size, type, content and checksum.
 */
static gsize
copy_png_chunks (const guint8 *data, gsize size, GString *kept)
{
  static const char *const dropped[] = { "tEXt", "zTXt", "iTXt", "eXIf", "tIME", NULL };
  const gsize frame = 12;
  gsize at = strlen (PNG_START);

  g_string_append (kept, PNG_START);
  while (size - at >= frame && read_size (data + at, 4) <= size - at - frame)
    {
      gsize length = read_size (data + at, 4) + frame;
      g_autofree char *type = g_strndup ((const char *) data + at + 4, 4);

      if (!g_strv_contains (dropped, type))
        g_string_append_len (kept, (const char *) data + at, (gssize) length);
      at += length;
    }
  return at;
}

/* An Exif segment that holds nothing else. */
static void
add_orientation (GBytes *bytes, GString *kept)
{
  char segment[] = "\xff\xe1\0\x22"
                   "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0";
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GdkPixbuf) small =
    gdk_pixbuf_new_from_stream_at_scale (stream, 8, 8, FALSE, NULL, NULL);
  const char *orientation = small != NULL ? gdk_pixbuf_get_option (small, "orientation") : NULL;

  if (orientation == NULL)
    return;
  *(char *) memchr (segment, '?', sizeof segment) = (char) g_ascii_digit_value (*orientation);
  g_string_append_len (kept, segment, sizeof segment - 1);
}

/* The same for the segments before a JPEG file's pixels. */
static gsize
copy_jpeg_segments (const guint8 *data, gsize size, GString *kept)
{
  gsize at = strlen (JPEG_START);

  while (size - at >= 4 && data[at] == 0xff && data[at + 1] != JPEG_SCAN && data[at + 1] != 0xff
         && read_size (data + at + 2, 2) <= size - at - 2)
    {
      gsize length = read_size (data + at + 2, 2) + 2;
      guint8 marker = data[at + 1];

      if (marker != JPEG_EXIF && marker != JPEG_PHOTOSHOP && marker != JPEG_COMMENT)
        g_string_append_len (kept, (const char *) data + at, (gssize) length);
      at += length;
    }
  return at;
}

static bool
starts_with (const guint8 *data, gsize size, const char *start)
{
  return size >= strlen (start) && memcmp (data, start, strlen (start)) == 0;
}

/* Emptied chunks keep their places, so that no size or flag changes. */
static GBytes *
blank_webp_chunks (const guint8 *data, gsize size)
{
  guint8 *copy = g_memdup2 (data, size);

  for (gsize at = WEBP_HEADER; at + CHUNK_HEADER <= size;)
    {
      guint32 length = 0;

      memcpy (&length, data + at + 4, sizeof length);

      gsize content = MIN (GUINT32_FROM_LE (length), size - at - CHUNK_HEADER);

      if (starts_with (data + at, 4, "EXIF") || starts_with (data + at, 4, "XMP "))
        memset (copy + at + CHUNK_HEADER, 0, content);
      at += CHUNK_HEADER + content + content % 2;
    }
  return g_bytes_new_take (copy, size);
}

GBytes *
dk_picture_strip_metadata (GBytes *bytes)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  bool is_png = starts_with (data, size, PNG_START);

  if (size > WEBP_HEADER && starts_with (data, size, "RIFF")
      && starts_with (data + CHUNK_HEADER, 4, "WEBP"))
    return blank_webp_chunks (data, size);
  if (!is_png && !starts_with (data, size, JPEG_START))
    return NULL;

  GString *kept = g_string_new (is_png ? "" : JPEG_START);

  if (!is_png)
    add_orientation (bytes, kept);

  gsize done = is_png ? copy_png_chunks (data, size, kept) : copy_jpeg_segments (data, size, kept);

  g_string_append_len (kept, (const char *) data + done, (gssize) (size - done));
  return g_string_free_to_bytes (kept);
}

guint64
dk_picture_count_stated_pixels (GBytes *bytes)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size >= PNG_WIDTH_AT + 8 && starts_with (data, size, PNG_START))
    return (guint64) read_size (data + PNG_WIDTH_AT, 4) * read_size (data + PNG_WIDTH_AT + 4, 4);
  if (!starts_with (data, size, JPEG_START))
    return 0;
  for (gsize at = strlen (JPEG_START); at + 9 <= size && data[at] == 0xff;
       at += read_size (data + at + 2, 2) + 2)
    if (data[at + 1] >= JPEG_FRAME && data[at + 1] <= JPEG_FRAME + 3)
      return (guint64) read_size (data + at + 5, 2) * read_size (data + at + 7, 2);
  return 0;
}
