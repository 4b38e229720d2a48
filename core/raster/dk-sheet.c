#include "raster/dk-sheet.h"

#include "raster/dk-texture-span.h"

/* In pixels.  A facet this high meets its neighbours at so slight a kink that a pixel on their
 * common side can take the colour of either.  A thin one has hardly a pixel to itself. */
#define BROAD 12.0
#define THIN 2.0

/* A weight goes from 0 to 1 over the height that its vertex has above the opposite side. */
static double
get_least_height (const DkFacet *facet)
{
  double steepest = 0;

  for (int i = 0; i < 3; i++)
    steepest =
      dk_max (steepest, dk_point_length ((DkPoint) { facet->weights[i].a, facet->weights[i].b }));
  return 1 / steepest;
}

static DkPlainFacet
describe_facet (const DkCompositor *compositor, const DkFacet *facet)
{
  double height = get_least_height (facet);
  DkPlainFacet plain = { .is_broad = height >= BROAD };
  DkSurfacePoint point;

  if (facet->mesh->describe == NULL || height < THIN)
    return plain;

  dk_facet_extrapolate (facet, &compositor->textures, (DkPoint) { 0.5, 0.5 }, &point);
  plain.is_plain = facet->mesh->describe (facet->mesh->material, &point, &plain.look);
  if (plain.is_plain)
    {
      int index = plain.look.darkness_index;

      plain.footprint = point.footprint;
      plain.darkness = point.attributes[index];
      plain.darkening = (DkPoint) { point.slopes[0][index], point.slopes[1][index] };
    }
  return plain;
}

bool
dk_sheets_prepare (DkCompositor *compositor)
{
  const DkCell *cell = compositor->cell;

  compositor->plain_facets.length = 0;
  for (int i = 0; i < cell->facets.length; i++)
    dk_array_push (&compositor->plain_facets, describe_facet (compositor, &cell->facets.items[i]));
  return !compositor->plain_facets.failed;
}

static void
shade_span (const DkCompositor *compositor,
            const DkPlainFacet *plain,
            int y,
            int first,
            int end,
            DkRgba *colors)
{
  const DkFootprint *footprint = &plain->footprint;
  DkRgba tint = plain->look.tint;
  float darkness = plain->darkness + (float) (plain->darkening.y * y);
  float darkening = (float) plain->darkening.x;

  dk_texture_read_span (&plain->look.probes, compositor->kernels,
                        dk_point_advance (footprint->center, footprint->down, y), footprint->across,
                        first, end, colors);
  for (int x = first; x < end && tint[DK_ALPHA] > 0; x++)
    colors[x] = dk_rgba_with_alpha (tint * colors[x][DK_ALPHA] + colors[x] * (1 - tint[DK_ALPHA]),
                                    colors[x][DK_ALPHA]);
  for (int x = first; x < end && (darkness != 0 || darkening != 0); x++)
    colors[x] *= 1 - (DkRgba) { 1, 1, 1, 0 } * (darkness + darkening * (float) x);
}

/* Returns the columns that it has shaded. */
static guint64
shade_plain_facets (const DkCompositor *compositor,
                    const DkLayer *sheet,
                    int y,
                    guint64 wanted,
                    DkRgba *colors)
{
  guint64 done = 0;

  for (int i = sheet->first_facet; i < sheet->end_facet && done != wanted; i++)
    {
      const DkFacet *facet = &compositor->cell->facets.items[i];
      const DkPlainFacet *plain = &compositor->plain_facets.items[i];
      int first = __builtin_ctzll (wanted);
      int end = DK_TILE - __builtin_clzll (wanted);

      if (y < facet->extent.top || y > facet->extent.bottom || !plain->is_plain)
        continue;
      dk_facet_find_pixels (facet, y, plain->is_broad ? 0 : 0.5, &first, &end);
      if (first >= end)
        continue;
      shade_span (compositor, plain, y, first, end, colors);
      done |= dk_columns_between (first, end) & wanted;
    }
  return done;
}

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

static void
shade_by_samples (const DkCompositor *compositor,
                  const DkLayer *sheet,
                  int y,
                  guint64 wanted,
                  DkRgba *colors)
{
  const DkCell *cell = compositor->cell;
  const DkSamples *samples[DK_TILE] = { NULL };
  DkRgba sums[DK_TILE] = { 0 };
  int counts[DK_TILE] = { 0 };
  int first = __builtin_ctzll (wanted);
  int last = DK_TILE - 1 - __builtin_clzll (wanted);
  DkSamples unused;

  for (int x = first; x <= last; x++)
    if (wanted >> x & 1)
      samples[x] =
        dk_scheme_get_samples (compositor->scheme, compositor->canvas.x + cell->tile.x + x,
                               compositor->canvas.y + cell->tile.y + y, 0, &unused);
  for (int i = sheet->first_facet; i < sheet->end_facet; i++)
    {
      DkExtent extent = cell->facets.items[i].extent;

      if (y >= extent.top && y <= extent.bottom && extent.left <= last && extent.right >= first)
        add_facet (compositor, &cell->facets.items[i], y, samples, sums, counts);
    }

  for (int x = first; x <= last; x++)
    {
      DkPoint point = { x + 0.5, y + 0.5 };

      if (counts[x] > 0)
        colors[x] = sums[x] / (float) counts[x];
      else if (samples[x] != NULL)
        colors[x] =
          dk_facet_shade (find_nearest (cell, sheet, point), &compositor->textures, point);
    }
}

void
dk_sheet_shade_row (const DkCompositor *compositor,
                    const DkLayer *sheet,
                    int y,
                    guint64 wanted,
                    DkRgba colors[DK_TILE])
{
  guint64 left = wanted & ~shade_plain_facets (compositor, sheet, y, wanted, colors);

  if (left != 0)
    shade_by_samples (compositor, sheet, y, left, colors);
}

void
dk_sheet_shade (const DkCompositor *compositor,
                const DkLayer *sheet,
                const DkPoint *points,
                int count,
                DkRgba *colors)
{
  DkPoint origin = compositor->cell->origin;
  DkRgba row[DK_TILE];
  guint64 wanted = 0;

  for (int i = 0; i < count; i++)
    wanted |= (guint64) 1 << (int) (points[i].x - origin.x);
  dk_sheet_shade_row (compositor, sheet, (int) (points[0].y - origin.y), wanted, row);
  for (int i = 0; i < count; i++)
    colors[i] = row[(int) (points[i].x - origin.x)];
}
