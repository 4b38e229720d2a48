/* An outline's two sides are where the distance to the region has one value,
 * which costs the same at any width.  Mitres are wedges added at the corners. */
#include "tear/dk-tear-private.h"

#include "contour/dk-corners.h"
#include "contour/dk-level.h"
#include "contour/dk-region-private.h"
#include "tear/dk-outline-options.h"
#include "tear/dk-ink.h"

/* In pixels.  Where two sides meet in a crease, the grid cuts it off by about a third of this. */
#define GRID_STEP 0.5

/* The steps of a hard, sloping edge are shorter, and are no corners. */
#define SHORTEST_MITER_SIDE 1.2
#define LEAST_TURN_COSINE 0.85

typedef struct
{
  DkOutlinePosition position;
  DkOutlineRegion kind;
  DkRect area;
  GBytes *opaque;
} Line;

static void
line_free (gpointer data)
{
  Line *line = data;

  g_clear_pointer (&line->opaque, g_bytes_unref);
  g_free (line);
}

/* The matte is line out to the outer side, and picture within the inner one. */
static DkRgba
compose (const DkEffect *effect, DkRgba matte, DkRgba picture, int x, int y)
{
  const Line *line = effect->data;
  bool merges = line->kind == DK_OUTLINE_REGION_ALPHA;
  float behind = merges && line->position != DK_OUTLINE_POSITION_INSIDE
                   ? matte[DK_ALPHA] * (1 - picture[DK_ALPHA])
                   : 0;
  float over = merges ? 1 - matte[DK_MATTE_PICTURE] : matte[DK_MATTE_LINE];

  if (over < 1 - DK_MATTE_FULL
      || (merges && (line->position == DK_OUTLINE_POSITION_OUTSIDE || picture[DK_ALPHA] == 0)))
    over = 0;
  if (behind == 0 && over == 0)
    return picture;

  DkRgba mixed = dk_light_from_linear (effect->light, picture);

  /* A merging line tints the picture and keeps its soft edge. */
  mixed = mixed * (1 - over * effect->line_color[DK_ALPHA])
          + effect->line_color * (over * (merges ? picture[DK_ALPHA] : 1) + behind);
  return dk_light_to_linear (effect->light, mixed);
}

static DkEffectAction
judge (const DkEffect *effect, DkRgba matte, DkRect area)
{
  const Line *line = effect->data;
  bool merges = line->kind == DK_OUTLINE_REGION_ALPHA;
  bool untinted = matte[DK_MATTE_PICTURE] >= DK_MATTE_FULL
                  || (merges && line->position == DK_OUTLINE_POSITION_OUTSIDE);

  if (matte[DK_ALPHA] == 0)
    return merges && line->position != DK_OUTLINE_POSITION_OUTSIDE ? DK_EFFECT_CHANGES
                                                                   : DK_EFFECT_KEEPS;
  if (untinted
      && (!merges || line->position == DK_OUTLINE_POSITION_INSIDE
          || dk_region_was_opaque (line->opaque, line->area, area)))
    return DK_EFFECT_KEEPS;
  return DK_EFFECT_CHANGES;
}

static const DkEffectRule rule = { compose, judge, line_free };

/* On the outside for a positive @distance, and otherwise on the inside. */
static void
add_miters (DkContour contour, double distance, double limit, DkPolygon *wedges)
{
  for (int i = 0; i < contour.count - 1; i++)
    {
      DkPoint corner = contour.points[i];
      DkPoint before =
        dk_point_subtract (corner, contour.points[i > 0 ? i - 1 : contour.count - 2]);
      DkPoint after = dk_point_subtract (contour.points[i + 1], corner);

      if (dk_min (dk_point_length (before), dk_point_length (after)) < SHORTEST_MITER_SIDE
          || dk_point_dot (dk_point_normalize (before), dk_point_normalize (after))
               > LEAST_TURN_COSINE)
        continue;

      DkPoint normals[] = { dk_point_left (
                              dk_point_scale (dk_corners_get_run (contour, i, -1), -1)),
                            dk_point_left (dk_corners_get_run (contour, i, 1)) };
      double cosine = dk_point_dot (normals[0], normals[1]);

      if (dk_point_cross (normals[0], normals[1]) * distance <= 0
          || (1 + cosine) * limit * limit < 2)
        continue;

      dk_array_push (&wedges->points, corner);
      dk_array_push (&wedges->points, dk_point_advance (corner, normals[0], distance));
      dk_array_push (&wedges->points,
                     dk_point_advance (corner, dk_point_add (normals[0], normals[1]),
                                       distance / (1 + cosine)));
      dk_array_push (&wedges->points, dk_point_advance (corner, normals[1], distance));
      dk_polygon_close (wedges);
    }
}

/* Gives @channel all that lies within the side at @distance from the region. */
static bool
add_side (const DkOutlineSettings *settings,
          const DkRegion *region,
          double distance,
          DkMatteChannel channel,
          const DkEffectTarget *target,
          DkMatte *matte,
          GError **error)
{
  DkInk ink = { 2 * fabs (distance) * settings->roughness / 100, settings->pitch, settings->seed,
                target->scale, target->cancellable };
  g_auto (DkPolygon) side = { 0 };
  g_auto (DkPolygon) wedges = { 0 };

  if (distance == 0)
    dk_polygon_append (&side, &region->polygon, (DkPoint) { 0, 0 });
  else if (!dk_level_offset (&region->segments, DK_OFFSET_AREA, distance, GRID_STEP / target->scale,
                             &side, target->cancellable, error))
    return false;

  for (int i = 0;
       settings->join == DK_OUTLINE_JOIN_MITER && distance != 0 && i < region->polygon.ends.length;
       i++)
    add_miters (dk_polygon_get_contour (&region->polygon, i), distance, settings->miter_limit,
                &wedges);
  if (ink.depth > 0 && !dk_ink_roughen (&ink, &side, error))
    return false;

  dk_matte_add (matte, channel, &side, DK_EVERYWHERE);
  dk_matte_add (matte, DK_MATTE_LINE, &wedges, DK_EVERYWHERE);
  return true;
}

static double
get_outer_width (const DkOutlineSettings *settings)
{
  return settings->width * (1 - settings->position / 2.0);
}

int
dk_outline_get_reach (const DkOutlineSettings *settings)
{
  double stretch = dk_max (1 + settings->roughness / 100,
                           settings->join == DK_OUTLINE_JOIN_MITER ? settings->miter_limit : 1);

  return (int) ceil (get_outer_width (settings) * stretch) + DK_MAX_FILTER_REACH;
}

DkEffect *
dk_outline_new_for_target (const DkOutlineSettings *settings,
                           const DkRegion *region,
                           const DkEffectTarget *target,
                           GError **error)
{
  if (!dk_options_check (&dk_outline_options, settings, error)
      || !dk_effect_target_check (target, error))
    return NULL;
  if (region->segments.list.length == 0)
    {
      dk_fail (error, DK_ERROR_INVALID,
               _ ("There is nothing to outline: no pixel is more than half opaque."));
      return NULL;
    }

  Line line = { settings->position, settings->region, region->area,
                region->opaque != NULL ? g_bytes_ref (region->opaque) : NULL };
  g_autoptr (DkEffect) effect =
    dk_effect_new (&rule, g_memdup2 (&line, sizeof line), settings->color, target);
  g_auto (DkMatte) matte = { 0 };
  double outer = get_outer_width (settings);
  bool has_inner = settings->position != DK_OUTLINE_POSITION_OUTSIDE
                   || settings->region != DK_OUTLINE_REGION_ALPHA;

  dk_matte_init (&matte);
  if (settings->width == 0)
    effect->line_color = DK_TRANSPARENT;
  if (!add_side (settings, region, outer, DK_MATTE_LINE, target, &matte, error)
      || (has_inner
          && !add_side (settings, region, outer - settings->width, DK_MATTE_PICTURE, target, &matte,
                        error))
      || !dk_effect_set_matte (effect, &matte,
                               outer > 0 || settings->region != DK_OUTLINE_REGION_ALPHA
                                 ? DK_EVERYWHERE
                                 : dk_box_from_rect (target->bounds),
                               target, error))
    return NULL;
  return g_steal_pointer (&effect);
}

DkEffect *
dk_outline_new (const DkOutlineSettings *settings,
                DkRect bounds,
                const DkRegion *region,
                const DkRenderSettings *render,
                GCancellable *cancellable,
                GError **error)
{
  g_return_val_if_fail (settings != NULL && region != NULL, NULL);

  DkEffectTarget target = dk_effect_target_new (bounds, render, cancellable);

  return dk_outline_new_for_target (settings, region, &target, error);
}
