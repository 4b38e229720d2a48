#include "result/dk-signature.h"

#include "common/dk-source.h"

enum
{
  LEAST_CELL = 8, /* pixels */
  ROWS_AT_A_TIME = 64,
  RUN = 8, /* pixels that are added at once if they are of one colour */
};

typedef struct
{
  DkSignature *signature;
  int width;
  int height;
  float linear[256];
  double *sums; /* for each cell and channel */
  guint64 *row_hashes;
  int *row_starts; /* the first pixel that is not clear */
} Scan;

static guint64
mix (guint64 hash, guint64 word)
{
  hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
  return hash ^ hash >> 29;
}

static guint64
hash_bytes (const guint8 *bytes, gsize size)
{
  guint64 hash = size;
  gsize done = 0;

  for (guint64 word; done + sizeof word <= size; done += sizeof word)
    {
      memcpy (&word, bytes + done, sizeof word);
      hash = mix (hash, GUINT64_TO_LE (word));
    }
  for (; done < size; done++)
    hash = mix (hash, bytes[done]);
  return hash;
}

/* The first pixel of cell @index. */
static int
get_cell_start (int index, int count, int size)
{
  return (int) (((gint64) 2 * index * size + count) / (2 * (gint64) count));
}

typedef float Channels __attribute__ ((vector_size (16)));

static inline Channels
weigh_pixel (const Scan *scan, const guint32 *pixel)
{
  const guint8 *bytes = (const guint8 *) pixel;

  return (Channels) { scan->linear[bytes[0]], scan->linear[bytes[1]], scan->linear[bytes[2]], 1 }
         * (float) bytes[3];
}

/* A drawing is mostly runs of one colour. */
static void
add_span (const Scan *scan, const guint32 *pixels, int first, int end, double *sums)
{
  Channels total = { 0 };

  for (const guint32 *run = pixels + first; run < pixels + end; run += RUN)
    {
      int count = (int) MIN (RUN, pixels + end - run);

      if (count == RUN && memcmp (run, run + 1, sizeof (guint32[RUN - 1])) == 0)
        total += weigh_pixel (scan, run) * (float) RUN;
      else
        for (int i = 0; i < count; i++)
          total += weigh_pixel (scan, run + i);
    }
  for (int channel = 0; channel < 4; channel++)
    sums[channel] += total[channel];
}

static void
scan_row (const Scan *scan,
          int y,
          int cell_row,
          const guint32 *pixels,
          const guint8 *native,
          gsize pixel_size)
{
  DkSignature *signature = scan->signature;
  const guint8 *bytes = (const guint8 *) pixels;
  int first = 0;
  int end = scan->width;

  while (first < end && bytes[4 * first + 3] == 0)
    first++;
  while (first < end && bytes[4 * end - 1] == 0)
    end--;
  if (first == end)
    return;

  signature->content = dk_rect_union (signature->content, (DkRect) { first, y, end - first, 1 });
  scan->row_starts[y] = first;
  scan->row_hashes[y] =
    hash_bytes (native + (gsize) first * pixel_size, (gsize) (end - first) * pixel_size);
  for (int column = 0; column < signature->columns; column++)
    add_span (scan, pixels, MAX (first, get_cell_start (column, signature->columns, scan->width)),
              MIN (end, get_cell_start (column + 1, signature->columns, scan->width)),
              scan->sums + (gssize) 4 * (cell_row * signature->columns + column));
}

static void
finish (const Scan *scan)
{
  DkSignature *signature = scan->signature;

  for (int y = signature->content.y; y < signature->content.y + signature->content.height; y++)
    signature->checksum =
      mix (mix (signature->checksum, scan->row_hashes[y]),
           scan->row_hashes[y] != 0 ? (guint64) (scan->row_starts[y] - signature->content.x) : 0);

  for (int i = 0; i < 4 * signature->columns * signature->rows; i++)
    {
      int column = i / 4 % signature->columns;
      int row = i / 4 / signature->columns;
      double width = get_cell_start (column + 1, signature->columns, scan->width)
                     - get_cell_start (column, signature->columns, scan->width);
      double height = get_cell_start (row + 1, signature->rows, scan->height)
                      - get_cell_start (row, signature->rows, scan->height);

      signature->thumbnail[i] = (guint8) fmin (255, scan->sums[i] / fmax (width * height, 1) + 0.5);
    }
}

static void
read_rows (GeglBuffer *buffer,
           const GArray *areas,
           GeglRectangle rows,
           const Babl *format,
           void *pixels)
{
  gssize size = babl_format_get_bytes_per_pixel (format);
  GeglRectangle part;

  if (areas == NULL)
    {
      gegl_buffer_get (buffer, &rows, 1, format, pixels, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
      return;
    }
  memset (pixels, 0, (gsize) (size * rows.width * rows.height));
  for (guint i = 0; i < areas->len; i++)
    if (gegl_rectangle_intersect (&part, &rows, &g_array_index (areas, GeglRectangle, i)))
      gegl_buffer_get (buffer, &part, 1, format,
                       (guint8 *) pixels
                         + size * ((gssize) (part.y - rows.y) * rows.width + part.x),
                       (int) (size * rows.width), GEGL_ABYSS_NONE);
}

void
dk_signature_measure (DkSignature *signature,
                      GeglBuffer *buffer,
                      const GArray *areas,
                      const DkSignature *model)
{
  const Babl *format = gegl_buffer_get_format (buffer);
  const Babl *bytes_format = dk_format_to_babl (DK_FORMAT_SRGB_8, babl_space ("sRGB"));
  gsize pixel_size = (gsize) babl_format_get_bytes_per_pixel (format);
  Scan scan = { signature, gegl_buffer_get_width (buffer), gegl_buffer_get_height (buffer) };
  gsize width = (gsize) scan.width;
  g_autofree guint32 *pixels = g_new (guint32, width * ROWS_AT_A_TIME);
  g_autofree guint8 *native =
    format != bytes_format ? g_malloc_n (width * ROWS_AT_A_TIME, pixel_size) : NULL;
  g_autofree double *sums = scan.sums = g_new0 (double, sizeof signature->thumbnail);
  g_autofree guint64 *row_hashes = scan.row_hashes = g_new0 (guint64, (gsize) scan.height);
  g_autofree int *row_starts = scan.row_starts = g_new0 (int, (gsize) scan.height);

  *signature = (DkSignature) {
    .format = babl_format_is_palette (format) ? 0 : g_str_hash (babl_get_name (format)),
    .columns =
      model != NULL ? model->columns : CLAMP (scan.width / LEAST_CELL, 1, DK_MAX_THUMBNAIL),
    .rows = model != NULL ? model->rows : CLAMP (scan.height / LEAST_CELL, 1, DK_MAX_THUMBNAIL),
  };
  for (int i = 0; i < 256; i++)
    scan.linear[i] = powf ((float) i / 255, 2.2F);

  for (int y = 0, cell_row = 0; y < scan.height; y++)
    {
      GeglRectangle rows = { 0, y, scan.width, MIN (ROWS_AT_A_TIME, scan.height - y) };
      gsize offset = (gsize) (y % ROWS_AT_A_TIME) * width;

      if (offset == 0)
        read_rows (buffer, areas, rows, bytes_format, pixels);
      if (offset == 0 && native != NULL)
        read_rows (buffer, areas, rows, format, native);
      while (y >= get_cell_start (cell_row + 1, signature->rows, scan.height))
        cell_row++;
      scan_row (&scan, y, cell_row, pixels + offset,
                (native != NULL ? native : (guint8 *) pixels) + offset * pixel_size, pixel_size);
    }
  finish (&scan);
}

bool
dk_signature_looks_like (const DkSignature *signature,
                         const DkSignature *other,
                         double cell,
                         bool in_gray)
{
  /* Rounding, and a cell's sides moving by up to half a pixel each. */
  double most = 3 + 255 / cell;

  for (int i = 0; i < 4 * signature->columns * signature->rows; i += 4)
    {
      const guint8 *a = signature->thumbnail + i;
      const guint8 *b = other->thumbnail + i;
      int red = a[0] - b[0];
      int green = a[1] - b[1];
      int blue = a[2] - b[2];
      double color = in_gray ? fabs (0.2126 * red + 0.7152 * green + 0.0722 * blue)
                             : MAX (abs (red), MAX (abs (green), abs (blue)));

      if (color > most || abs (a[3] - b[3]) > most)
        return false;
    }
  return true;
}

double
dk_signature_get_distance (const DkSignature *signature, const DkSignature *other)
{
  int count = 4 * signature->columns * signature->rows;
  double sum = 0;

  for (int i = 0; i < count; i++)
    sum += abs (signature->thumbnail[i] - other->thumbnail[i]);
  return sum / count;
}

void
dk_signature_forget (DkSignature *signature)
{
  *signature = (DkSignature) { .format = signature->format, .columns = 1, .rows = 1 };
}
