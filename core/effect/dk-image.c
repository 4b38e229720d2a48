#include "effect/dk-image.h"

#include "base/dk-failure.h"
#include "raster/dk-kernels.h"

bool
dk_image_init (DkImage *image, DkRect area, GError **error)
{
  image->area = area;
  image->pixels = g_try_malloc0_n (MAX (dk_image_count_pixels (image), 1), sizeof (DkRgba));
  return image->pixels != NULL || dk_fail_memory (error);
}

void
dk_image_clear (DkImage *image)
{
  g_clear_pointer (&image->pixels, g_free);
}

void
dk_image_copy (const DkImage *from, const DkImage *to, DkRect area)
{
  DkRect shared = dk_rect_intersect (dk_rect_intersect (from->area, to->area), area);

  if (dk_rect_is_empty (shared))
    return;
  for (int y = shared.y; y < shared.y + shared.height; y++)
    memcpy (dk_image_at (to, shared.x, y), dk_image_at (from, shared.x, y),
            (gsize) shared.width * sizeof (DkRgba));
}

void
dk_image_to_bytes (const DkImage *image, guint8 *bytes)
{
  const DkKernels *kernels = dk_kernels_select ();
  int width = image->area.width;
  DkByteTable table;

  dk_byte_table_init (&table);
  for (gssize y = 0; y < image->area.height; y++)
    kernels->finish_bytes ((const DkRgba *) image->pixels + y * width, width,
                           (DkLightCurve) { DK_LIGHT_LINEAR }, &table, bytes + 4 * y * width);
}

void
dk_image_from_bytes (const DkImage *image, const guint8 *bytes)
{
  float linear[256];

  dk_byte_table_invert (linear);
  for (gsize i = 0; i < dk_image_count_pixels (image); i++)
    ((DkRgba *) image->pixels)[i] = dk_light_from_bytes (linear, bytes + 4 * i);
}
