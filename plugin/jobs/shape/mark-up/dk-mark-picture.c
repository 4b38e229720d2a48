#include "jobs/shape/mark-up/dk-mark-picture.h"

#include "preview/dk-preview-render.h"

enum
{
  CELL = 32,         /* pixels, in which a mark is searched for */
  STROKE_REACH = 64, /* canvas pixels by which a mark that is out of view may pass its placement */
};

/* One state of a mark, drawn. */
typedef struct
{
  DkImage image;
  DkSource underlay; /* of a magnifier */
  GError *error;
} Sprite;

static void
sprite_clear (Sprite *sprite)
{
  dk_image_clear (&sprite->image);
  dk_source_clear (&sprite->underlay);
  g_clear_error (&sprite->error);
}

static void
sprite_free (gpointer sprite)
{
  sprite_clear (sprite);
  g_free (sprite);
}

void
dk_mark_picture_init (DkMarkPicture *picture, const DkSource *base)
{
  *picture =
    (DkMarkPicture) { base, g_hash_table_new_full (NULL, NULL, (GDestroyNotify) dk_mark_unref,
                                                   sprite_free) };
}

void
dk_mark_picture_clear (DkMarkPicture *picture)
{
  g_clear_pointer (&picture->sprites, g_hash_table_unref);
  g_clear_pointer (&picture->surface, cairo_surface_destroy);
  dk_image_clear (&picture->ground);
}

static DkRect
find_content (const DkEffect *effect, DkRect area)
{
  DkRect content = { 0 };

  for (int y = area.y; y < area.y + area.height; y += CELL)
    for (int x = area.x; x < area.x + area.width; x += CELL)
      {
        DkRect cell = dk_rect_intersect ((DkRect) { x, y, CELL, CELL }, area);

        if (!dk_rect_contains (content, cell)
            && dk_effect_classify_area (effect, cell) != DK_AREA_CLEAR)
          content = dk_rect_union (content, cell);
      }
  return content;
}

/* Gives @image what @mark has in @area.  It stays empty if there is nothing. */
static bool
draw_mark (const DkMark *mark,
           const DkSource *underlay,
           DkRect area,
           double scale,
           DkImage *image,
           GError **error)
{
  if (mark->pixels != NULL)
    return dk_source_read_image (mark->pixels,
                                 dk_rect_intersect (area,
                                                    dk_rect_scale (mark->pixels->bounds, scale)),
                                 scale, image, error);

  DkSnapshot snapshot = *mark->snapshot;
  g_auto (DkRenderCache) cache = { 0 };
  g_auto (DkJobRun) run = { mark->call, &snapshot, &cache, { .scale = scale, .window = &area } };

  snapshot.underlay = *underlay;
  if (!dk_job_run_prepare (&run, error))
    return false;

  DkRect content = find_content (run.result.effect, dk_rect_intersect (area, run.extent));

  return dk_rect_is_empty (content)
         || dk_job_run_render (&run, DK_RENDER_ALONE, content, image, error);
}

/* Copies the part of @from that @to has too. */
static void
copy_pixels (const DkImage *from, const DkImage *to)
{
  DkRect area = dk_rect_intersect (from->area, to->area);

  for (int y = area.y; y < area.y + area.height && area.width > 0; y++)
    memcpy (dk_image_get_pixel (to, area.x, y), dk_image_get_pixel (from, area.x, y),
            4 * sizeof (float) * (gsize) area.width);
}

static void
lay_over (const DkImage *back, const DkImage *front, DkBlending blending)
{
  DkRenderSettings settings = { .light = blending.light };
  g_auto (DkImage) product = { 0 };

  if (!dk_rect_overlaps (back->area, front->area))
    return;
  if (blending.multiplies
      && dk_image_init (&product, dk_rect_intersect (back->area, front->area), NULL))
    {
      copy_pixels (front, &product);
      dk_image_multiply_colors (&product, back);
      front = &product;
    }
  dk_image_composite (back, front, blending.opacity, &settings);
}

static DkRect
get_view (const DkMark *magnifier)
{
  return dk_magnifier_get_view (magnifier->placement.box,
                                dk_shape_engine_get_shape (magnifier->call)->magnification);
}

static bool
may_reach (const DkMarkPicture *picture, const DkMark *mark, const Sprite *sprite, DkRect area)
{
  DkBox placed = dk_box_union (dk_placement_get_bounds (&mark->placement),
                               dk_box_around (mark->placement.points, mark->placement.n_points));

  return mark->pixels != NULL
         || dk_rect_overlaps (dk_rect_scale (sprite->image.area, 1 / picture->scale), area)
         || dk_rect_overlaps (dk_rect_grow (dk_rect_around (placed), STROKE_REACH), area);
}

/* A magnifier sees every other mark, apart from the magnifiers above it. */
static DkSource
draw_underlay (const DkMarkPicture *picture, const GPtrArray *marks, guint index)
{
  DkRect view = dk_rect_intersect (get_view (marks->pdata[index]), picture->base->bounds);
  GeglRectangle extent = dk_rect_to_gegl (view, 0, 0);
  const Babl *space = picture->base->space;
  DkSource underlay = { gegl_buffer_new (&extent,
                                         dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, space)),
                        view, .space = space };
  g_auto (DkImage) seen = { 0 };

  if (dk_rect_is_empty (view) || !dk_source_read_image (picture->base, view, 1, &seen, NULL))
    return underlay;
  for (guint i = 0; i < marks->len; i++)
    {
      const DkMark *mark = marks->pdata[i];
      const Sprite *sprite = g_hash_table_lookup (picture->sprites, mark);
      g_auto (DkImage) own = { 0 };

      if ((i < index || !dk_mark_is (mark, DK_SHAPE_MAGNIFIER))
          && may_reach (picture, mark, sprite, view)
          && draw_mark (mark, &sprite->underlay, view, 1, &own, NULL))
        lay_over (&seen, &own, mark->blending);
    }
  dk_buffer_write_image (underlay.buffer, &extent, &seen, space);
  return underlay;
}

/* Returns the area that it covers. */
static DkRect
add_sprite (DkMarkPicture *picture, const GPtrArray *marks, guint index)
{
  const DkMark *mark = marks->pdata[index];
  Sprite *sprite = g_new0 (Sprite, 1);

  if (dk_mark_is (mark, DK_SHAPE_MAGNIFIER))
    sprite->underlay = draw_underlay (picture, marks, index);
  draw_mark (mark, &sprite->underlay, picture->area, picture->scale, &sprite->image,
             &sprite->error);
  g_hash_table_replace (picture->sprites, dk_mark_ref (mark), sprite);
  return sprite->image.area;
}

/* Returns the area in which they lay. */
static DkRect
drop_old_sprites (DkMarkPicture *picture, const GPtrArray *marks)
{
  DkRect area = { 0 };
  GHashTableIter iter;
  gpointer mark = NULL;
  gpointer sprite = NULL;

  g_hash_table_iter_init (&iter, picture->sprites);
  while (g_hash_table_iter_next (&iter, &mark, &sprite))
    if (!g_ptr_array_find ((GPtrArray *) marks, mark, NULL))
      {
        area = dk_rect_union (area, ((Sprite *) sprite)->image.area);
        g_hash_table_iter_remove (&iter);
      }
  return area;
}

/* Returns the area that has changed.  Magnifiers come last, since they show the others. */
static DkRect
update_sprites (DkMarkPicture *picture, const GPtrArray *marks)
{
  DkRect changed = drop_old_sprites (picture, marks);

  for (guint i = 0; i < marks->len; i++)
    if (!dk_mark_is (marks->pdata[i], DK_SHAPE_MAGNIFIER)
        && !g_hash_table_contains (picture->sprites, marks->pdata[i]))
      changed = dk_rect_union (changed, add_sprite (picture, marks, i));
  for (guint i = 0; i < marks->len; i++)
    if (dk_mark_is (marks->pdata[i], DK_SHAPE_MAGNIFIER)
        && (!g_hash_table_contains (picture->sprites, marks->pdata[i])
            || dk_rect_overlaps (changed,
                                 dk_rect_scale (get_view (marks->pdata[i]), picture->scale))))
      changed = dk_rect_union (changed, add_sprite (picture, marks, i));
  return changed;
}

static void
change_view (DkMarkPicture *picture, DkRect area, double scale)
{
  g_hash_table_remove_all (picture->sprites);
  g_clear_pointer (&picture->surface, cairo_surface_destroy);
  dk_image_clear (&picture->ground);
  picture->area = area;
  picture->scale = scale;
  if (!dk_rect_is_empty (area)
      && dk_source_read_image (picture->base, area, scale, &picture->ground, NULL))
    picture->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
}

void
dk_mark_picture_update (DkMarkPicture *picture, const GPtrArray *marks, DkRect window, double scale)
{
  DkRect area = dk_rect_intersect (window, dk_rect_scale (picture->base->bounds, scale));
  bool is_new_view = !dk_rect_equal (area, picture->area) || scale != picture->scale;
  g_auto (DkImage) part = { 0 };

  if (is_new_view)
    change_view (picture, area, scale);
  if (picture->surface == NULL)
    return;

  DkRect changed = update_sprites (picture, marks);

  if (is_new_view)
    changed = area;
  if (dk_rect_is_empty (changed) || !dk_image_init (&part, changed, NULL))
    return;
  copy_pixels (&picture->ground, &part);
  for (guint i = 0; i < marks->len; i++)
    {
      const Sprite *sprite = g_hash_table_lookup (picture->sprites, marks->pdata[i]);

      lay_over (&part, &sprite->image, ((const DkMark *) marks->pdata[i])->blending);
    }
  dk_picture_to_cairo (picture->surface, area, &part, picture->base->space);
}

const GError *
dk_mark_picture_get_error (const DkMarkPicture *picture, const DkMark *mark)
{
  const Sprite *sprite = g_hash_table_lookup (picture->sprites, mark);

  return sprite != NULL ? sprite->error : NULL;
}

/* A shadow does not count. */
bool
dk_mark_picture_covers (const DkMarkPicture *picture, const DkMark *mark, DkBox box)
{
  const float least_alpha = 0.3F;
  const Sprite *sprite = g_hash_table_lookup (picture->sprites, mark);
  DkRect area = { 0 };

  if (sprite != NULL)
    area =
      dk_rect_intersect (sprite->image.area, dk_rect_scale (dk_rect_around (box), picture->scale));
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (dk_image_get_pixel (&sprite->image, x, y)[3] > least_alpha)
        return true;
  return false;
}
