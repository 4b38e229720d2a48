/* A matte effect is rendered tile by tile, so that the work follows the matte's edges and stays in
 * the processor's cache.  A tile that may lie in shadow is finished in a second pass. */
#include "effect/dk-matte-effect.h"

/* One tile, or the part of it that is needed. */
typedef struct
{
  const DkMatteTile *tile;
  DkRect area;
  DkAreaKind kind; /* before any shadow */
  bool is_shaded;  /* it lies in the target, and a shadow may fall on it */
  DkImage matte;   /* these two have pixels only while they are in use */
  DkImage picture;
} Part;

typedef struct
{
  const DkMatteEffect *effect;
  const DkReader *reader;
  const DkPixels *target;
  GCancellable *cancellable;
  DK_ARRAY (Part) parts;
  DkCasting casting; /* zero if no shadow falls on the target */
} Work;

static void
part_clear (Part *part)
{
  dk_image_clear (&part->matte);
  dk_image_clear (&part->picture);
}

static void
work_clear (Work *work)
{
  for (int i = 0; i < work->parts.length; i++)
    part_clear (&work->parts.items[i]);
  dk_array_clear (&work->parts);
  dk_casting_clear (&work->casting);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Work, work_clear)

static bool
list_parts (Work *work, DkRect needed, GError **error)
{
  const DkMatteEffect *effect = work->effect;
  DkRect tiles = dk_matte_tiles_find (&effect->tiles, needed);

  work->parts.length = 0;
  for (int row = tiles.y; row < tiles.y + tiles.height; row++)
    for (int column = tiles.x; column < tiles.x + tiles.width; column++)
      {
        Part part = { dk_matte_tiles_get (&effect->tiles, column, row),
                      dk_rect_intersect (dk_matte_tiles_locate (&effect->tiles, column, row),
                                         needed),
                      DK_AREA_CHANGED };
        DkRgba flat =
          part.tile->has_edge ? DK_TRANSPARENT : effect->tiles.flats.items[part.tile->flat];

        if (!part.tile->has_edge)
          part.kind = effect->rule->classify_area (effect, flat, part.area);
        part.is_shaded = effect->shadows.count > 0 && flat[DK_ALPHA] < 1
                         && (part.tile->is_near_edge || part.kind == DK_AREA_CHANGED)
                         && dk_rect_overlaps (part.area, work->target->area);
        dk_array_push (&work->parts, part);
      }
  return !work->parts.failed || dk_fail_memory (error);
}

static bool
draw_matte (const Work *work, Part *part, GError **error)
{
  if (!dk_image_allocate (&part->matte, part->area, error))
    return false;
  if (part->tile->has_edge)
    return dk_renderer_render (work->effect->matte, part->area, DK_FORMAT_LINEAR_FLOAT,
                               part->matte.pixels, dk_image_get_stride (&part->matte),
                               work->cancellable, error);

  DkRgba flat = work->effect->tiles.flats.items[part->tile->flat];

  for (gsize i = 0; i < dk_image_count_pixels (&part->matte); i++)
    ((DkRgba *) part->matte.pixels)[i] = flat;
  return true;
}

static void
compose (const Work *work, const Part *part)
{
  const DkMatteEffect *effect = work->effect;
  DkRect area = part->area;
  double scale = effect->base.scale;

  if (effect->rule->shade != NULL)
    effect->rule->shade (effect, &part->matte, &part->picture, area);
  for (int y = area.y; y < area.y + area.height; y++)
    {
      const DkRgba *matte = dk_image_at (&part->matte, area.x, y);
      DkRgba *pixels = dk_image_at (&part->picture, area.x, y);
      DkMattePixel pixel = { .center.y = (y + 0.5) / scale, .reader = work->reader };

      for (int x = 0; x < area.width; x++)
        {
          pixel.matte = matte[x];
          pixel.picture = pixels[x];
          pixel.center.x = (area.x + x + 0.5) / scale;
          pixels[x] = effect->rule->compose (effect, &pixel);
        }
    }
}

/* Gives @part its picture, and its matte too if that is of use. */
static bool
draw_part (const Work *work, Part *part, GError **error)
{
  bool needs_matte =
    part->kind == DK_AREA_CHANGED || part->is_shaded || work->effect->shadows.of_matte;

  if (needs_matte && !draw_matte (work, part, error))
    return false;
  if (part->kind == DK_AREA_CLEAR)
    return dk_image_init (&part->picture, part->area, error);
  if (!dk_image_allocate (&part->picture, part->area, error)
      || !work->reader->read (work->reader, &part->picture, error))
    return false;
  if (part->kind == DK_AREA_CHANGED)
    compose (work, part);
  return true;
}

static bool
start_part (void *data, int index, int worker, GError **error)
{
  Work *work = data;
  Part *part = &work->parts.items[index];
  DkPixels target = dk_pixels_crop (work->target, part->area);
  bool casts = dk_rect_overlaps (part->area, work->casting.reach);

  if (part->kind == DK_AREA_CLEAR)
    {
      dk_pixels_erase (&target);
      return true;
    }
  if (!casts && dk_rect_is_empty (target.area))
    return true;
  if (!draw_part (work, part, error))
    return false;

  if (casts)
    dk_casting_add (&work->casting, work->effect->shadows.of_matte ? &part->matte : &part->picture);
  if (!part->is_shaded)
    dk_pixels_write (&target, &part->picture);

  /* A flat tile is quickly drawn again, and there can be very many. */
  if (!part->is_shaded || !part->tile->has_edge)
    part_clear (part);
  return true;
}

static bool
finish_part (void *data, int index, int worker, GError **error)
{
  Work *work = data;
  Part *part = &work->parts.items[index];

  if (!part->is_shaded)
    return true;
  if (part->picture.pixels == NULL && !draw_part (work, part, error))
    return false;
  dk_casting_darken (&work->casting, &part->picture, &part->matte);
  dk_pixels_write (work->target, &part->picture);
  part_clear (part);
  return true;
}

bool
dk_matte_effect_render (const DkMatteEffect *effect,
                        const DkReader *reader,
                        const DkPixels *target,
                        GCancellable *cancellable,
                        GError **error)
{
  g_auto (Work) work = { effect, reader, target, cancellable };
  int n_workers = dk_parallel_count_workers (effect->base.threads);
  DkRect shaded = { 0 };

  if (!list_parts (&work, target->area, error))
    return false;
  for (int i = 0; i < work.parts.length; i++)
    if (work.parts.items[i].is_shaded)
      shaded = dk_rect_union (shaded, work.parts.items[i].area);
  if (dk_rect_is_empty (shaded))
    return dk_parallel_run (work.parts.length, n_workers, start_part, &work, cancellable, error);

  return dk_casting_init (&work.casting, &effect->shadows, shaded, error)
         && list_parts (&work, dk_rect_union (target->area, work.casting.reach), error)
         && dk_parallel_run (work.parts.length, n_workers, start_part, &work, cancellable, error)
         && dk_casting_blur (&work.casting, n_workers, error)
         && dk_parallel_run (work.parts.length, n_workers, finish_part, &work, cancellable, error);
}
