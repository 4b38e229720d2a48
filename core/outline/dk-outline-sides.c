#include "outline/dk-outline-sides.h"

#include "base/dk-failure.h"
#include "contour/dk-corners.h"
#include "contour/dk-level.h"
#include "edge/dk-ink.h"

/* In pixels.  Where two sides meet in a crease, the grid cuts it off by about a third of this. */
#define GRID_STEP 0.5

/* In pixels: for a side that another is measured from. */
#define SIMPLIFICATION 0.01

/* The steps of a hard, sloping edge are shorter, and are no corners. */
#define SHORTEST_MITER_SIDE 1.2
#define LEAST_TURN_COSINE 0.85

void
dk_outline_sides_clear (DkOutlineSides *sides)
{
  for (int i = 0; i <= DK_MAX_STROKES; i++)
    {
      DkOutlineSide *side = i < DK_MAX_STROKES ? &sides->outer[i] : &sides->inner;

      dk_polygon_clear (&side->round);
      dk_polygon_clear (&side->wedges);
    }
}

double
dk_outline_get_width (const DkOutlineSettings *settings, int stroke)
{
  return (double[]) { settings->width, settings->width_2, settings->width_3 }[stroke];
}

double
dk_outline_get_smoothing (const DkOutlineSettings *settings, int stroke)
{
  if (stroke > 0 && dk_outline_get_width (settings, stroke) == 0)
    return 0;
  return (double[]) { settings->smoothing, settings->smoothing_2, settings->smoothing_3 }[stroke];
}

double
dk_outline_get_distance (const DkOutlineSettings *settings, int stroke)
{
  return settings->width * (1 - settings->position / 2.0) + (stroke >= 1) * settings->width_2
         + (stroke >= 2) * settings->width_3;
}

int
dk_outline_get_last_stroke (const DkOutlineSettings *settings)
{
  return settings->width_3 > 0 ? 2 : settings->width_2 > 0;
}

typedef struct
{
  const DkOutlineSettings *settings;
  const DkEffectInputs *inputs;
  DkBox within;
} Tracing;

typedef struct
{
  DkPoint corner;
  DkPoint normals[2];
  double distance;
} Miter;

/* Where the two sides meet, if each has moved out by its one of @heights. */
static DkPoint
find_tip (const Miter *miter, const double heights[2])
{
  const DkPoint *normals = miter->normals;
  double sine = dk_point_cross (normals[0], normals[1]);

  return dk_point_advance (dk_point_advance (miter->corner, dk_point_left (normals[1]),
                                             (miter->distance + heights[0]) / sine),
                           dk_point_left (normals[0]), -(miter->distance + heights[1]) / sine);
}

/* The wedge's sides carry on the wavering of those that lead to it. */
static void
add_wedge (const Miter *miter, DkInkTexture *ink, double spacing, DkPolygon *wedges)
{
  DkPoint smooth_tip = find_tip (miter, (double[]) { 0, 0 });
  double heights[2] = { 0, 0 };

  for (int side = 0; side < 2 && ink != NULL; side++)
    heights[side] = dk_ink_texture_look_up (ink, smooth_tip, dk_point_left (miter->normals[side]));

  DkPoint tip = find_tip (miter, heights);

  dk_array_push (&wedges->points, miter->corner);
  for (int side = 0; side < 2; side++)
    {
      DkPoint normal = miter->normals[side];
      DkPoint start = dk_point_advance (miter->corner, normal, miter->distance);
      DkPoint end = dk_point_advance (tip, normal, -heights[side]);
      int steps =
        ink != NULL ? (int) ceil (dk_point_distance (start, smooth_tip) / spacing) + 1 : 1;

      for (int i = side; i <= steps; i++)
        {
          double t = (double) (side == 0 ? i : steps - i) / steps;
          double height = ink != NULL
                            ? dk_ink_texture_look_up (ink, dk_point_mix (start, smooth_tip, t),
                                                      dk_point_left (normal))
                            : 0;

          dk_array_push (&wedges->points,
                         dk_point_advance (dk_point_mix (start, end, t), normal, height));
        }
    }
  dk_polygon_close (wedges);
}

/* On the outside for a positive @distance, and otherwise on the inside. */
static void
add_miters (const Tracing *tracing,
            DkContour contour,
            double distance,
            DkInkTexture *ink,
            DkPolygon *wedges)
{
  double limit = tracing->settings->miter_limit;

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

      Miter miter = { corner,
                      { dk_point_left (dk_point_scale (dk_corners_get_run (contour, i, -1), -1)),
                        dk_point_left (dk_corners_get_run (contour, i, 1)) },
                      distance };
      double cosine = dk_point_dot (miter.normals[0], miter.normals[1]);

      if (dk_point_cross (miter.normals[0], miter.normals[1]) * copysign (1, distance) > 1e-6
          && (1 + cosine) * limit * limit >= 2)
        add_wedge (&miter, ink, 1 / tracing->inputs->scale, wedges);
    }
}

/* Appends @from, grown by @distance. */
static bool
offset_polygon (const Tracing *tracing,
                const DkPolygon *from,
                double distance,
                DkPolygon *to,
                GError **error)
{
  double scale = tracing->inputs->scale;
  g_auto (DkPolygon) simple = { 0 };
  g_auto (DkSegments) segments = { 0 };

  dk_polygon_append_simplified (&simple, from, SIMPLIFICATION / scale);
  return dk_segments_build (&segments, &simple, error)
         && dk_level_offset (&segments, DK_OFFSET_AREA, distance, GRID_STEP / scale, to,
                             tracing->inputs->cancellable, error);
}

static bool
offset_region (const Tracing *tracing, double distance, DkPolygon *to, GError **error)
{
  const DkEffectInputs *inputs = tracing->inputs;

  if (distance != 0)
    return dk_level_offset_within (&inputs->region->segments, DK_OFFSET_AREA, distance,
                                   GRID_STEP / inputs->scale, tracing->within, to,
                                   inputs->cancellable, error);
  dk_polygon_append (to, &inputs->region->polygon, (DkPoint) { 0, 0 });
  return true;
}

/* Islands in a hole go with it. */
static bool
fill_holes (DkPolygon *polygon, GError **error)
{
  g_auto (DkPolygon) solid = { 0 };
  g_auto (DkSegments) segments = { 0 };

  for (int i = 0; i < polygon->ends.length; i++)
    if (dk_contour_get_area (dk_polygon_get_contour (polygon, i)) > 0)
      dk_polygon_add_contour (&solid, dk_polygon_get_contour (polygon, i));
  if (!dk_segments_build (&segments, &solid, error))
    return false;

  dk_polygon_reset (polygon);
  for (int i = 0; i < solid.ends.length; i++)
    {
      DkContour contour = dk_polygon_get_contour (&solid, i);
      DkPoint beside = { dk_box_around (contour.points, contour.count).left, 0 };

      for (int k = 0; k < contour.count; k++)
        if (contour.points[k].x == beside.x)
          beside.y = contour.points[k].y;
      if (dk_segments_wind (&segments, (DkPoint) { beside.x - 1e-4, beside.y }) == 0)
        dk_polygon_add_contour (polygon, contour);
    }
  return true;
}

/* Appends @base or, with NULL, the region, grown by @distance. */
static bool
offset_base (const Tracing *tracing,
             const DkPolygon *base,
             double distance,
             DkPolygon *to,
             GError **error)
{
  return base != NULL ? offset_polygon (tracing, base, distance, to, error)
                      : offset_region (tracing, distance, to, error);
}

/* Growing too far and shrinking back bridges gaps and rounds hollows.  Where a bridge breaks it
 * leaves two spikes, so the side shrinks a little further and grows again. */
static bool
trace_smoothed (const Tracing *tracing,
                const DkPolygon *base,
                double distance,
                double smoothing,
                DkPolygon *side,
                GError **error)
{
  double blunting = dk_min (distance, smoothing) / 2;
  g_auto (DkPolygon) grown = { 0 };
  g_auto (DkPolygon) shrunk = { 0 };

  return offset_base (tracing, base, distance + smoothing, &grown, error)
         && (!tracing->settings->fill_holes || fill_holes (&grown, error))
         && offset_polygon (tracing, &grown, -smoothing - blunting, blunting > 0 ? &shrunk : side,
                            error)
         && offset_polygon (tracing, &shrunk, blunting, side, error);
}

/* Adds the mitres and the roughness.  Sides after the first waver as that one does. */
static bool
finish_side (const Tracing *tracing,
             double distance,
             double depth,
             DkOutlineSide *side,
             GError **error)
{
  const DkOutlineSettings *settings = tracing->settings;
  const DkPolygon *region = &tracing->inputs->region->polygon;
  DkInk ink = { depth, settings->pitch, settings->seed, tracing->inputs->scale,
                tracing->inputs->cancellable };
  g_autofree DkInkTexture *texture = depth > 0 ? dk_ink_texture_new (&ink) : NULL;

  for (int i = 0;
       settings->join == DK_OUTLINE_JOIN_MITER && distance != 0 && i < region->ends.length; i++)
    add_miters (tracing, dk_polygon_get_contour (region, i), distance, texture, &side->wedges);
  return depth == 0 || dk_ink_roughen (&ink, &side->round, error);
}

/* A stroke grows from the last smoothed one within it, or else from the region. */
static bool
trace_outer (const Tracing *tracing, DkOutlineSides *sides, int stroke, GError **error)
{
  const DkOutlineSettings *settings = tracing->settings;
  double smoothing = dk_outline_get_smoothing (settings, stroke);
  DkPolygon *side = &sides->outer[stroke].round;
  int inner = stroke - 1;

  while (inner >= 0 && dk_outline_get_smoothing (settings, inner) == 0)
    inner--;

  const DkPolygon *base = inner >= 0 ? &sides->outer[inner].round : NULL;
  double distance = dk_outline_get_distance (settings, stroke)
                    - (inner >= 0 ? dk_outline_get_distance (settings, inner) : 0);
  bool traced = smoothing > 0 ? trace_smoothed (tracing, base, distance, smoothing, side, error)
                              : offset_base (tracing, base, distance, side, error);

  return traced && (!settings->fill_holes || fill_holes (side, error));
}

bool
dk_outline_sides_trace (DkOutlineSides *sides,
                        const DkOutlineSettings *settings,
                        const DkEffectInputs *inputs,
                        DkBox within,
                        GError **error)
{
  double outer = dk_outline_get_distance (settings, 0);
  double inner = outer - settings->width;
  double roughness = 2 * settings->roughness / 100;

  /* Where a side is cut off at the box, roughening must not bring that edge into view. */
  Tracing tracing = { settings, inputs,
                      dk_box_grow (within, 2 * roughness * dk_max (outer, -inner)) };

  for (int i = 0; i < DK_MAX_STROKES; i++)
    if ((i == 0 || dk_outline_get_width (settings, i) > 0)
        && !trace_outer (&tracing, sides, i, error))
      return false;
  for (int i = 0; i < DK_MAX_STROKES; i++)
    if ((i == 0 || dk_outline_get_width (settings, i) > 0)
        && !finish_side (&tracing, dk_outline_get_distance (settings, i), roughness * outer,
                         &sides->outer[i], error))
      return false;

  /* A line that only lies behind the picture has no inner side. */
  if (settings->position == DK_OUTLINE_POSITION_OUTSIDE
      && settings->region == DK_OUTLINE_REGION_ALPHA)
    return true;
  return offset_region (&tracing, inner, &sides->inner.round, error)
         && finish_side (&tracing, inner, -roughness * inner, &sides->inner, error);
}
