/* An outline's two sides are where the distance to the region has one value,
 * which costs the same at any width.  Mitres are wedges added at the corners. */
#include <deckle/dk-outline.h>

#include "contour/dk-corners.h"
#include "contour/dk-level.h"
#include "contour/dk-region-private.h"
#include "edge/dk-ink.h"
#include "effect/dk-matte-effect.h"
#include "options/dk-options-private.h"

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
compose (const DkMatteEffect *effect, DkRgba matte, DkRgba picture, int x, int y)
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

static DkAreaKind
classify_area (const DkMatteEffect *effect, DkRgba matte, DkRect area)
{
  const Line *line = effect->data;
  bool merges = line->kind == DK_OUTLINE_REGION_ALPHA;
  bool untinted = matte[DK_MATTE_PICTURE] >= DK_MATTE_FULL
                  || (merges && line->position == DK_OUTLINE_POSITION_OUTSIDE);

  if (matte[DK_ALPHA] == 0)
    return merges && line->position != DK_OUTLINE_POSITION_OUTSIDE ? DK_AREA_CHANGED : DK_AREA_SAME;
  if (untinted
      && (!merges || line->position == DK_OUTLINE_POSITION_INSIDE
          || dk_region_was_opaque (line->opaque, line->area, area)))
    return DK_AREA_SAME;
  return DK_AREA_CHANGED;
}

static const DkMatteRule rule = { compose, classify_area, line_free };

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
          const DkEffectInputs *inputs,
          DkMatte *matte,
          GError **error)
{
  DkInk ink = { 2 * fabs (distance) * settings->roughness / 100, settings->pitch, settings->seed,
                inputs->scale, inputs->cancellable };
  g_auto (DkPolygon) side = { 0 };
  g_auto (DkPolygon) wedges = { 0 };
  DkMatrix to_canvas = dk_matrix_scaling (1 / inputs->scale, 1 / inputs->scale);
  DkBox within = DK_EVERYWHERE;

  /* Where the side is cut off at a window, roughening must not bring that edge into view. */
  if (inputs->window != NULL)
    within =
      dk_box_grow (dk_box_transform (dk_box_from_rect (
                                       dk_rect_grow (*inputs->window, 2 * DK_MAX_FILTER_REACH)),
                                     &to_canvas),
                   2 * ink.depth);

  if (distance == 0)
    dk_polygon_append (&side, &region->polygon, (DkPoint) { 0, 0 });
  else if (!dk_level_offset_within (&region->segments, DK_OFFSET_AREA, distance,
                                    GRID_STEP / inputs->scale, within, &side, inputs->cancellable,
                                    error))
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

/* How far, in canvas pixels, a side at @distance from the region can stray from it. */
static int
get_reach (const DkOutlineSettings *settings, double distance)
{
  double stretch = dk_max (1 + settings->roughness / 100,
                           settings->join == DK_OUTLINE_JOIN_MITER ? settings->miter_limit : 1);

  return (int) ceil (distance * stretch) + DK_MAX_FILTER_REACH;
}

static DkRect
estimate_extent (const DkOutlineSettings *settings, const DkEffectInputs *inputs)
{
  DkRect bounds = inputs->bounds;

  if (inputs->region != NULL && !inputs->region_is_alpha)
    bounds = dk_rect_union (bounds, dk_rect_around (dk_region_get_bounds (inputs->region)));
  return dk_rect_scale (dk_rect_grow (bounds, get_reach (settings, get_outer_width (settings))),
                        inputs->scale);
}

static bool
add_sides (const DkOutlineSettings *settings,
           const DkEffectInputs *inputs,
           DkMatte *matte,
           GError **error)
{
  const DkRegion *region = inputs->region;
  double outer = get_outer_width (settings);
  bool has_inner = settings->position != DK_OUTLINE_POSITION_OUTSIDE
                   || settings->region != DK_OUTLINE_REGION_ALPHA;

  if (region == NULL || region->segments.list.length == 0)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("There is nothing to outline: no pixel is more than half opaque."));
  return add_side (settings, region, outer, DK_MATTE_LINE, inputs, matte, error)
         && (!has_inner
             || add_side (settings, region, outer - settings->width, DK_MATTE_PICTURE, inputs,
                          matte, error));
}

DkEffect *
dk_outline_prepare (const DkOutlineSettings *settings, const DkEffectInputs *inputs, GError **error)
{
  g_return_val_if_fail (settings != NULL && inputs != NULL, NULL);

  if (!dk_options_check (dk_outline_get_options (), settings, error)
      || !dk_effect_inputs_check (inputs, error))
    return NULL;

  Line *line = g_new0 (Line, 1);
  DkMatteEffect *self = dk_matte_effect_new (&rule, line, settings->color, inputs);
  g_autoptr (DkEffect) effect = &self->base;
  g_auto (DkMatte) matte = { 0 };

  line->position = settings->position;
  line->kind = settings->region;
  if (inputs->region != NULL && inputs->region->opaque != NULL && inputs->scale == 1)
    {
      line->area = inputs->region->area;
      line->opaque = g_bytes_ref (inputs->region->opaque);
    }
  if (settings->width == 0)
    self->line_color = DK_TRANSPARENT;
  if (inputs->region_is_alpha)
    self->alpha_reach =
      (int) ceil ((get_reach (settings, settings->width) + DK_CORNER_REACH) * inputs->scale);

  dk_matte_init (&matte);
  if (!dk_effect_inputs_want_areas_only (inputs) && !add_sides (settings, inputs, &matte, error))
    return NULL;

  bool stays_inside =
    get_outer_width (settings) == 0 && settings->region == DK_OUTLINE_REGION_ALPHA;
  DkRect extent =
    inputs->window != NULL
      ? estimate_extent (settings, inputs)
      : dk_matte_effect_measure (self, &matte,
                                 stays_inside ? dk_box_from_rect (inputs->bounds) : DK_EVERYWHERE,
                                 inputs);

  return dk_matte_effect_finish (self, &matte, extent, inputs, error) ? g_steal_pointer (&effect)
                                                                      : NULL;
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

  DkEffectInputs inputs = {
    bounds, 1, NULL, region, settings->region == DK_OUTLINE_REGION_ALPHA, render, cancellable
  };

  return dk_outline_prepare (settings, &inputs, error);
}
