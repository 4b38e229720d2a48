#include "effect/dk-image.h"

#include "base/dk-failure.h"
#include "geometry/dk-vector.h"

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
