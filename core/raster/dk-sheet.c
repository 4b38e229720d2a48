#include "raster/dk-sheet.h"

static const DkFacet *
find_nearest (const DkCell *cell, const DkLayer *sheet, DkPoint point)
{
  const DkFacet *nearest = &cell->facets.items[sheet->first_facet];
  double least = INFINITY;

  for (const DkFacet *facet = nearest; facet < cell->facets.items + sheet->end_facet; facet++)
    if (point.x >= facet->extent.left && point.x <= facet->extent.right + 1
        && point.y >= facet->extent.top && point.y <= facet->extent.bottom + 1)
      {
        double distance = dk_facet_get_distance (facet, point);

        if (distance <= least)
          {
            least = distance;
            nearest = facet;
          }
      }
  return nearest;
}

/* Adds @facet's colour to each pixel of the row, once for every sample that it covers there. */
static void
add_facet (const DkCompositor *compositor,
           const DkFacet *facet,
           int y,
           const DkSamples *const *samples,
           DkRgba *sums,
           int *counts)
{
  int first = MAX (0, facet->extent.left);
  int last = MIN (compositor->cell->width - 1, facet->extent.right);
  guint64 masks[DK_TILE];

  dk_facet_narrow (facet, y, &first, &last);
  for (int x = first; x <= last; x++)
    masks[x] = samples[x] != NULL ? dk_samples_get_mask (samples[x]) : 0;
  dk_facet_cover (facet, compositor->kernels, samples, y, first, last, masks);
  for (int x = first; x <= last; x++)
    if (masks[x] != 0)
      {
        int count = masks[x] == G_MAXUINT64 ? DK_MAX_SAMPLES : __builtin_popcountll (masks[x]);

        sums[x] += dk_facet_shade (facet, &compositor->textures, (DkPoint) { x + 0.5, y + 0.5 })
                   * (float) count;
        counts[x] += count;
      }
}

void
dk_sheet_shade (const DkCompositor *compositor,
                const DkLayer *sheet,
                const DkPoint *points,
                int count,
                DkRgba *colors)
{
  const DkCell *cell = compositor->cell;
  int y = (int) (points[0].y - cell->origin.y);
  const DkSamples *samples[DK_TILE] = { NULL };
  DkRgba sums[DK_TILE] = { 0 };
  int counts[DK_TILE] = { 0 };
  DkSamples unused;

  for (int i = 0; i < count; i++)
    samples[(int) (points[i].x - cell->origin.x)] =
      dk_scheme_get_samples (compositor->scheme, compositor->canvas.x + (int) points[i].x,
                             compositor->canvas.y + (int) points[i].y, 0, &unused);
  for (int i = sheet->first_facet; i < sheet->end_facet; i++)
    if (y >= cell->facets.items[i].extent.top && y <= cell->facets.items[i].extent.bottom)
      add_facet (compositor, &cell->facets.items[i], y, samples, sums, counts);

  for (int i = 0; i < count; i++)
    {
      DkPoint point = dk_point_subtract (points[i], cell->origin);
      int x = (int) point.x;

      if (counts[x] > 0)
        colors[i] = sums[x] / (float) counts[x];
      else
        colors[i] =
          dk_facet_shade (find_nearest (cell, sheet, point), &compositor->textures, point);
    }
}
