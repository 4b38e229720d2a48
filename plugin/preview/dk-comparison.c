#include "preview/dk-comparison.h"

void
dk_comparison_align (DkPreviewRender *render, DkRect area)
{
  cairo_surface_t *aligned =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  cairo_t *cairo = cairo_create (aligned);

  cairo_set_source_surface (cairo, render->surface, render->area.x - area.x,
                            render->area.y - area.y);
  cairo_paint (cairo);
  cairo_destroy (cairo);
  cairo_surface_flush (aligned);
  cairo_surface_destroy (render->surface);
  render->surface = aligned;
  render->area = area;
}

void
dk_comparison_subtract (cairo_surface_t *surface, cairo_surface_t *other)
{
  guint32 *pixels = (void *) cairo_image_surface_get_data (surface);
  const guint32 *others = (void *) cairo_image_surface_get_data (other);
  int count = cairo_image_surface_get_width (surface) * cairo_image_surface_get_height (surface);

  for (int i = 0; i < count; i++)
    {
      int alpha = abs ((int) (pixels[i] >> 24) - (int) (others[i] >> 24));
      guint32 difference = 0xff000000;

      for (int shift = 0; shift < 24; shift += 8)
        {
          int level = abs ((int) (pixels[i] >> shift & 0xff) - (int) (others[i] >> shift & 0xff));

          difference |= (guint32) MIN (DK_DIFFERENCE_GAIN * MAX (level, alpha), 0xff) << shift;
        }
      pixels[i] = difference;
    }
  cairo_surface_mark_dirty (surface);
}
