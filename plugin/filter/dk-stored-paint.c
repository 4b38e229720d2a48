#include "filter/dk-stored-paint.h"

enum
{
  NUMBERS_PER_STOP = 5,
};

/* The three lines are a name, a width and the data in Base64. */
static char *
join (const char *name, int width, const void *data, gsize size)
{
  g_autofree char *encoded = g_base64_encode (data, size);
  g_autofree char *line = g_strdelimit (g_strdup (name), "\n", ' ');

  return g_strdup_printf ("%s\n%d\n%s", line, width, encoded);
}

static guint8 *
split (const char *text, gsize *width, gsize *size)
{
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", 3);
  guint64 number = 0;

  if (g_strv_length (lines) != 3
      || !g_ascii_string_to_unsigned (lines[1], 10, 1, DK_MAX_CANVAS, &number, NULL))
    return NULL;
  *width = (gsize) number;
  return g_base64_decode (lines[2], size);
}

char *
dk_stored_paint_from_stops (const char *name, const GArray *stops)
{
  g_autofree float *numbers = g_new (float, NUMBERS_PER_STOP *(gsize) stops->len);

  for (gsize i = 0; i < stops->len; i++)
    {
      const DkStop *stop = &g_array_index (stops, DkStop, i);

      numbers[NUMBERS_PER_STOP * i] = (float) stop->offset;
      memcpy (&numbers[NUMBERS_PER_STOP * i + 1], &stop->color, sizeof (DkColor));
    }
  return join (name, NUMBERS_PER_STOP, numbers, NUMBERS_PER_STOP * sizeof (float) * stops->len);
}

char *
dk_stored_paint_from_pixels (const char *name, const DkSource *pixels)
{
  gsize size = 4 * (gsize) pixels->bounds.width * (gsize) pixels->bounds.height;
  g_autofree guint8 *bytes = g_malloc (size);

  dk_source_read (pixels, pixels->bounds, 1, babl_format ("R'G'B'A u8"), bytes);
  return join (name, pixels->bounds.width, bytes, size);
}

char *
dk_stored_paint_get_name (const char *text)
{
  const char *end = text != NULL ? strchr (text, '\n') : NULL;

  return end != NULL && g_utf8_validate (text, end - text, NULL)
           ? g_strndup (text, (gsize) (end - text))
           : NULL;
}

GArray *
dk_stored_paint_to_stops (const char *text)
{
  gsize width = 0;
  gsize size = 0;
  g_autofree float *numbers = (void *) split (text, &width, &size);
  gsize count = size / (NUMBERS_PER_STOP * sizeof (float));
  GArray *stops =
    count > 0 && width == NUMBERS_PER_STOP ? g_array_new (FALSE, FALSE, sizeof (DkStop)) : NULL;

  for (const float *n = numbers; stops != NULL && n < numbers + NUMBERS_PER_STOP * count;
       n += NUMBERS_PER_STOP)
    g_array_append_vals (stops, &(DkStop) { n[0], { n[1], n[2], n[3], n[4] } }, 1);
  return stops;
}

DkTexture *
dk_stored_paint_to_texture (const char *text, const Babl *space)
{
  gsize width = 1;
  gsize size = 0;
  g_autofree guint8 *bytes = split (text, &width, &size);
  DkRect bounds = { 0, 0, (int) width, (int) MIN (size / 4 / width, DK_MAX_CANVAS) };

  if (bounds.height == 0)
    return NULL;

  g_auto (DkSource) pixels = { gegl_buffer_linear_new_from_data (bytes, babl_format ("R'G'B'A u8"),
                                                                 GEGL_RECTANGLE (0, 0, bounds.width,
                                                                                 bounds.height),
                                                                 GEGL_AUTO_ROWSTRIDE, NULL, NULL),
                               bounds, 0, 0, space };

  return dk_source_to_texture (&pixels, 1, NULL);
}
