#include "render/dk-band.h"

DkClosing
dk_closing_for_result (const DkSnapshot *snapshot, const DkJobResult *result)
{
  return (DkClosing) { snapshot->edit.closed_band, result->closed_band, snapshot->edit.closed_all,
                       result->closes_all };
}

DkClosing
dk_closing_move (DkClosing closing, int x, int y)
{
  closing.old.start += closing.old.direction == DK_CUT_ROWS ? y : x;
  closing.cut.start += closing.cut.direction == DK_CUT_ROWS ? y : x;
  return closing;
}

bool
dk_closing_changes_image (const DkClosing *closing)
{
  return (closing->old.length > 0 || closing->cut.length > 0)
         && (memcmp (&closing->old, &closing->cut, sizeof (DkCut)) != 0
             || closing->old_all != closing->all);
}

static double *
get_coordinate (DkPoint *point, const DkCut *cut)
{
  return cut->direction == DK_CUT_ROWS ? &point->y : &point->x;
}

/* What lay in the band comes to rest in the gap. */
static DkPoint
find_shift (DkPoint point, const DkCut *old, const DkCut *cut)
{
  DkPoint moved = point;

  if (old->length > 0 && *get_coordinate (&moved, old) >= old->start + old->gap)
    *get_coordinate (&moved, old) += old->length - old->gap;

  double *place = get_coordinate (&moved, cut);

  if (cut->length > 0 && *place >= cut->start + cut->length)
    *place += cut->gap - cut->length;
  else if (cut->length > 0 && *place > cut->start + cut->gap)
    *place = cut->start + cut->gap / 2.0;
  return (DkPoint) { round (moved.x - point.x), round (moved.y - point.y) };
}

DkPoint
dk_closing_get_shift (const DkClosing *closing, DkPoint point)
{
  return find_shift (point, closing->old_all ? &closing->old : &(DkCut) { 0 },
                     closing->all ? &closing->cut : &(DkCut) { 0 });
}

DkRect
dk_closing_get_band (const DkClosing *closing)
{
  const DkCut *cut = &closing->cut;
  int length = cut->length;

  if (closing->old_all && closing->old.direction == cut->direction)
    length -= closing->old.length - closing->old.gap;
  if (cut->direction == DK_CUT_ROWS)
    return (DkRect) { -DK_MAX_CANVAS, cut->start, 2 * DK_MAX_CANVAS, length };
  return (DkRect) { cut->start, -DK_MAX_CANVAS, length, 2 * DK_MAX_CANVAS };
}

/* The part of @run that lies before @cut's start or, moved on by @distance, from @end on. */
static DkBandRun
take_side (DkBandRun run, const DkCut *cut, bool after, int end, int distance)
{
  DkBox side = { -2.0 * DK_MAX_CANVAS, -2.0 * DK_MAX_CANVAS, 2.0 * DK_MAX_CANVAS,
                 2.0 * DK_MAX_CANVAS };
  bool rows = cut->direction == DK_CUT_ROWS;
  double moved = *get_coordinate (&run.shift, cut);

  if (after)
    {
      *(rows ? &side.top : &side.left) = end - moved;
      *get_coordinate (&run.shift, cut) += distance;
    }
  else
    *(rows ? &side.bottom : &side.right) = cut->start - moved;
  run.area = dk_rect_intersect (run.area, dk_rect_around (side));
  return run;
}

/* Without @all, a layer moves only if all of it lies beyond the band. */
static int
split_runs (DkBandRun *runs, int count, const DkCut *cut, int end, int distance, bool all)
{
  DkBandRun old[DK_MAX_BAND_RUNS];
  int n_kept = 0;

  if (cut->length == 0)
    return count;
  memcpy (old, runs, (gsize) count * sizeof (DkBandRun));
  for (int i = 0; i < count; i++)
    {
      DkBandRun sides[] = { take_side (old[i], cut, false, end, distance),
                            take_side (old[i], cut, true, end, distance) };

      if (!all)
        runs[n_kept++] =
          count == 1 && dk_rect_equal (sides[1].area, old[i].area) ? sides[1] : old[i];
      for (int side = 0; side < 2 && all; side++)
        if (!dk_rect_is_empty (sides[side].area))
          runs[n_kept++] = sides[side];
    }
  return n_kept;
}

int
dk_band_list_runs (const DkBandLayer *layer,
                   const DkClosing *closing,
                   DkBandRun runs[DK_MAX_BAND_RUNS])
{
  const DkCut *old = &closing->old;
  const DkCut *cut = &closing->cut;

  runs[0] = (DkBandRun) { layer->bounds };
  if (!dk_closing_changes_image (closing))
    return 1;
  if (layer->is_whole && (closing->old_all || closing->all))
    {
      runs[0].shift = find_shift (layer->anchor, old, cut);
      return 1;
    }

  int count =
    split_runs (runs, 1, old, old->start + old->gap, old->length - old->gap, closing->old_all);

  return split_runs (runs, count, cut, cut->start + cut->length, cut->gap - cut->length,
                     closing->all);
}

DkRect
dk_band_get_bounds (const DkBandRun *runs, int count)
{
  DkRect bounds = { 0 };

  for (int i = 0; i < count; i++)
    bounds = dk_rect_union (bounds, dk_rect_move (runs[i].area, (int) runs[i].shift.x,
                                                  (int) runs[i].shift.y));
  return bounds;
}

static DkRect
place_run (const DkBandRun *run, double scale)
{
  return dk_rect_move (dk_rect_scale (run->area, scale), (int) lround (run->shift.x * scale),
                       (int) lround (run->shift.y * scale));
}

/* Reads @part, which is where @run has been placed. */
static bool
read_run (const DkSource *source,
          const DkBandRun *run,
          DkRect part,
          double scale,
          DkImage *image,
          GError **error)
{
  if (!dk_source_read_image (source,
                             dk_rect_move (part, (int) -lround (run->shift.x * scale),
                                           (int) -lround (run->shift.y * scale)),
                             scale, image, error))
    return false;
  image->area = part;
  return true;
}

static void
copy_pixel (const DkImage *from, gsize index, const DkImage *to, int x, int y)
{
  memcpy (to->pixels + 4 * ((gssize) (y - to->area.y) * to->area.width + x - to->area.x),
          from->pixels + 4 * index, 4 * sizeof (float));
}

static DkRect
find_gap (DkRect a, DkRect b)
{
  if (a.x == b.x)
    return (DkRect) { a.x, a.y + a.height, a.width, b.y - a.y - a.height };
  return (DkRect) { a.x + a.width, a.y, b.x - a.x - a.width, a.height };
}

static bool
fill_gap (const DkSource *source,
          const DkBandRun *runs,
          DkBandGap fill,
          double scale,
          const DkImage *image,
          GError **error)
{
  const float alike = 0.004F;
  DkRect a = place_run (&runs[0], scale);
  DkRect b = place_run (&runs[1], scale);
  bool rows = a.x == b.x;
  DkRect gap = dk_rect_intersect (find_gap (a, b), image->area);
  g_auto (DkImage) before = { 0 };
  g_auto (DkImage) after = { 0 };

  if (dk_rect_is_empty (gap) || fill == DK_BAND_GAP_CLEAR)
    return true;
  if (!read_run (source, &runs[0],
                 rows ? (DkRect) { gap.x, a.y + a.height - 1, gap.width, 1 }
                      : (DkRect) { a.x + a.width - 1, gap.y, 1, gap.height },
                 scale, &before, error)
      || !read_run (source, &runs[1],
                    rows ? (DkRect) { gap.x, b.y, gap.width, 1 }
                         : (DkRect) { b.x, gap.y, 1, gap.height },
                    scale, &after, error))
    return false;
  for (gsize i = 0; i < dk_image_get_area (&before); i++)
    {
      bool carries_on = true;

      for (gsize k = 4 * i; k < 4 * i + 4 && fill == DK_BAND_GAP_ALIKE; k++)
        carries_on &= fabsf (before.pixels[k] - after.pixels[k]) < alike;
      for (int step = 0; carries_on && step < (rows ? gap.height : gap.width); step++)
        copy_pixel (&before, i, image, gap.x + (rows ? (int) i : step),
                    gap.y + (rows ? step : (int) i));
    }
  return true;
}

bool
dk_band_read_closed (const DkSource *source,
                     const DkBandRun *runs,
                     int count,
                     DkBandGap fill,
                     DkRect area,
                     double scale,
                     DkImage *image,
                     GError **error)
{
  if (!dk_image_init (image, area, error))
    return false;
  for (int i = 0; i < count; i++)
    {
      DkRect part = dk_rect_intersect (place_run (&runs[i], scale), area);
      g_auto (DkImage) pixels = { 0 };

      if (!dk_rect_is_empty (part) && !read_run (source, &runs[i], part, scale, &pixels, error))
        return false;
      for (gsize k = 0; k < dk_image_get_area (&pixels); k++)
        copy_pixel (&pixels, k, image, part.x + (int) (k % (gsize) part.width),
                    part.y + (int) (k / (gsize) part.width));
      if (i > 0 && !fill_gap (source, &runs[i - 1], fill, scale, image, error))
        return false;
    }
  return true;
}

/* Runs are copied as they are, and only what lies between them is worked out. */
DkSource
dk_band_copy_runs (const DkSource *source,
                   const DkBandRun *runs,
                   int count,
                   DkBandGap fill,
                   DkRect bounds)
{
  GeglBuffer *closed = gegl_buffer_new (GEGL_RECTANGLE (0, 0, bounds.width, bounds.height),
                                        gegl_buffer_get_format (source->buffer));

  for (int i = 0; i < count; i++)
    {
      int x = (int) runs[i].shift.x;
      int y = (int) runs[i].shift.y;
      DkRect gap =
        i > 0 ? find_gap (place_run (&runs[i - 1], 1), place_run (&runs[i], 1)) : (DkRect) { 0 };
      g_auto (DkImage) between = { 0 };

      if (!dk_rect_is_empty (gap) && fill != DK_BAND_GAP_CLEAR
          && dk_band_read_closed (source, runs + i - 1, 2, fill, gap, 1, &between, NULL))
        dk_buffer_write_image (closed,
                               (GeglRectangle[]) { dk_rect_to_gegl (gap, bounds.x, bounds.y) },
                               &between, source->space);
      dk_source_copy (source, &(DkSource) { closed, bounds, bounds.x - x, bounds.y - y },
                      dk_rect_intersect (runs[i].area, dk_rect_move (bounds, -x, -y)));
    }
  return (DkSource) { closed, bounds, bounds.x, bounds.y, source->space };
}

DkSource
dk_band_close_source (const DkSource *source, const DkClosing *closing, DkBandGap fill)
{
  DkBandRun runs[DK_MAX_BAND_RUNS];
  int count = dk_band_list_runs (&(DkBandLayer) { source->bounds }, closing, runs);

  return dk_band_copy_runs (source, runs, count, fill, dk_band_get_bounds (runs, count));
}
