#include "jobs/common/dk-solid-source.h"

/* In pixels: hinting moves the edge of a letter this far from its outline. */
#define HINTING 1.2

/* In percent of alpha: the edge of a layer that is nowhere half opaque. */
#define FAINT 4

const DkModel *
dk_solid_cache_get (DkSolidCache *cache,
                    const DkPath *outline,
                    const DkSolidSettings *form,
                    GCancellable *cancellable,
                    GError **error)
{
  if (form->profile != cache->form.profile || form->depth != cache->form.depth
      || form->bevel != cache->form.bevel)
    g_clear_pointer (&cache->model, dk_model_unref);
  cache->form = *form;
  if (cache->model == NULL)
    cache->model = dk_model_new_extruded (outline, form, cancellable, error);
  return cache->model;
}

DkPath *
dk_solid_trace_source (const DkSource *source, const GPtrArray *paths, GError **error)
{
  g_autoptr (DkRegion) region = dk_source_to_region (source, source->bounds, "A u8", 50, error);

  if (region != NULL && paths == NULL && !(dk_box_size (dk_region_get_bounds (region)).x > 0))
    {
      dk_region_free (region);
      region = dk_source_to_region (source, source->bounds, "A u8", FAINT, error);
    }
  if (region == NULL)
    return NULL;
  return dk_solid_outline_to_path (&(DkSolidOutline) { paths != NULL
                                                         ? (const DkPath *const *) paths->pdata
                                                         : NULL,
                                                       paths != NULL ? (int) paths->len : 0, FALSE,
                                                       region, HINTING },
                                   error);
}

/* A stroke's width is twice its area over the length of its edges. */
double
dk_source_measure_strokes (const DkSource *source)
{
  const double most_pixels = 1e6;
  DkRect content = dk_source_get_content (source);
  double scale = dk_rect_get_scale_to_hold (content, most_pixels);
  g_auto (DkImage) image = { 0 };
  double area = 0;
  double edges = 0;

  if (dk_rect_is_empty (content)
      || !dk_source_read_image (source, dk_rect_grow (dk_rect_scale (content, scale), 1), scale,
                                &image, NULL))
    return 0;
  for (gssize y = 1; y < image.area.height; y++)
    for (gssize x = 1; x < image.area.width; x++)
      {
        const float *alpha = &image.pixels[4 * (y * image.area.width + x) + 3];

        area += *alpha;
        edges += hypotf (*alpha - alpha[-4], *alpha - alpha[(gssize) -4 * image.area.width]);
      }
  return edges > 0 ? 2 * area / edges / scale : 0;
}
