/* The matte is picture within the first stroke's inner side, and has one more channel for each
 * stroke. */
#include "outline/dk-outline-paint.h"

#include "outline/dk-outline-edge.h"
#include "paint/dk-fill.h"
#include "paint/dk-paint-private.h"

/* In pixels: for a side that colours are measured from. */
#define SIMPLIFICATION 0.02

static const DkMatteChannel channels[DK_MAX_STROKES] = { DK_MATTE_LINE, DK_MATTE_CORE,
                                                         DK_MATTE_REST };

typedef struct
{
  DkOutlineSettings settings;
  bool merges;    /* with the picture's soft edge, rather than lying over the picture */
  bool is_behind; /* some of it shows where the picture is clear */
  DkRect area;
  GBytes *cells;

  DkRgba colors[DK_MAX_STROKES];
  DkPaint *paint; /* the first stroke's, unless that is a colour */
  DkShader shader;
  DkTextureMode mode;
  DkSegments first_side; /* for a gradient across the line */
  DkSegments last_side;  /* for a glow */
  DkOutlineEdge edge;
} Strokes;

static void
strokes_free (gpointer data)
{
  Strokes *strokes = data;

  g_clear_pointer (&strokes->cells, g_bytes_unref);
  g_clear_pointer (&strokes->paint, dk_paint_unref);
  dk_segments_clear (&strokes->first_side);
  dk_segments_clear (&strokes->last_side);
  dk_outline_edge_clear (&strokes->edge);
  g_free (strokes);
}

/* From 0 on @side or beyond it, to 1 at @width within it. */
static double
measure_inward (const DkSegments *side, DkPoint point, double width)
{
  double distance = dk_segments_find_within (side, point, width).distance;

  if (isinf (distance))
    return dk_segments_wind (side, point) != 0;
  return dk_clamp (-distance / width, 0, 1);
}

static DkRgba
get_first_color (const DkMatteEffect *effect, DkPoint center)
{
  const Strokes *strokes = effect->data;
  DkPoint point = dk_point_scale (center, effect->base.scale);
  DkRgba color;

  if (strokes->paint == NULL)
    return strokes->colors[0];
  if (strokes->settings.fill_style.type == DK_FILL_ACROSS)
    point = (DkPoint) { (1 - measure_inward (&strokes->first_side, center, strokes->settings.width))
                          * strokes->settings.width * effect->base.scale,
                        0 };
  dk_shader_run (&strokes->shader, &strokes->mode, &point, 1, &color);
  return strokes->settings.fill_style.type == DK_FILL_PATTERN
           ? dk_light_from_linear (effect->light, color)
           : dk_light_from_encoded (effect->light, color);
}

/* Sets the colours of the strokes at @center. */
static void
get_colors (const DkMatteEffect *effect, DkPoint center, DkRgba colors[DK_MAX_STROKES])
{
  const Strokes *strokes = effect->data;
  int last = dk_outline_get_last_stroke (&strokes->settings);

  memcpy (colors, strokes->colors, sizeof strokes->colors);
  colors[0] = get_first_color (effect, center);
  if (strokes->last_side.list.length > 0)
    colors[last] *= (float) pow (measure_inward (&strokes->last_side, center,
                                                 dk_outline_get_width (&strokes->settings, last)),
                                 3);
}

static DkRgba
compose (const DkMatteEffect *effect, const DkMattePixel *pixel)
{
  const Strokes *strokes = effect->data;
  DkRgba matte = pixel->matte;
  float alpha = pixel->picture[DK_ALPHA];

  /* A translucent object covers a pixel fully at twice the threshold. */
  float uncovered = strokes->is_behind
                      ? 1 - MIN (alpha * (float) dk_max (1, 50 / strokes->settings.threshold), 1)
                      : 0;
  float over =
    strokes->merges ? 1 - matte[DK_MATTE_PICTURE] : matte[DK_ALPHA] - matte[DK_MATTE_PICTURE];

  if (over < 1 - DK_MATTE_FULL
      || (strokes->merges
          && (strokes->settings.position == DK_OUTLINE_POSITION_OUTSIDE || alpha == 0)))
    over = 0;
  if (uncovered * matte[DK_ALPHA] == 0 && over == 0)
    return pixel->picture;

  DkRgba colors[DK_MAX_STROKES];
  DkRgba mixed = dk_light_from_linear (effect->light, pixel->picture);
  float third = strokes->settings.width_3 > 0
                  ? MAX (matte[DK_ALPHA] - matte[DK_MATTE_PICTURE] - matte[DK_MATTE_LINE]
                           - matte[DK_MATTE_CORE],
                         0)
                  : 0;

  get_colors (effect, pixel->center, colors);

  DkRgba line =
    colors[0] * matte[DK_MATTE_LINE] + colors[1] * matte[DK_MATTE_CORE] + colors[2] * third;

  /* A merging line tints the picture and keeps its soft edge. */
  if (strokes->merges)
    mixed = mixed * (1 - over * colors[0][DK_ALPHA])
            + colors[0] * (over * alpha + matte[DK_MATTE_PICTURE] * uncovered) + line * uncovered;
  else
    mixed = dk_rgba_over (line, mixed);
  return dk_light_to_linear (effect->light, mixed);
}

static DkAreaKind
classify_area (const DkMatteEffect *effect, DkRgba matte, DkRect area)
{
  const Strokes *strokes = effect->data;
  bool only_behind = strokes->merges && strokes->settings.position == DK_OUTLINE_POSITION_OUTSIDE;

  /* Faint pixels, far from the region, are tinted too and cast a shadow. */
  if (matte[DK_ALPHA] == 0)
    {
      DkRect near = dk_rect_grow (area, dk_shadows_get_margin (&effect->shadows));
      bool changes_faint = strokes->merges && (!only_behind || effect->shadows.count > 0);

      return changes_faint && !dk_region_was_clear (strokes->cells, strokes->area, near)
               ? DK_AREA_CHANGED
               : DK_AREA_SAME;
    }
  if ((matte[DK_MATTE_PICTURE] >= DK_MATTE_FULL || only_behind)
      && (!strokes->is_behind || dk_region_was_opaque (strokes->cells, strokes->area, area)))
    return DK_AREA_SAME;
  return DK_AREA_CHANGED;
}

static bool
add_outlines (const DkMatteEffect *effect, DkPath *path, GError **error)
{
  return dk_outline_edge_add (&((const Strokes *) effect->data)->edge, effect->base.scale, path,
                              error);
}

static bool
set_paint (Strokes *strokes, const DkEffectInputs *inputs, GError **error)
{
  const DkOutlineSettings *settings = &strokes->settings;
  bool across = settings->fill_style.type == DK_FILL_ACROSS;
  DkRenderSettings render = dk_effect_inputs_get_render (inputs);
  DkFillStyle fill = settings->fill_style;

  if (settings->fill_style.type == DK_FILL_COLOR || settings->width == 0 || inputs->region == NULL)
    return true;
  if (!dk_fill_check (fill.type, inputs, error))
    return false;
  if (across)
    fill.angle = 0;

  strokes->paint = dk_fill_to_paint (&fill, DK_WRAP_REPEAT, inputs,
                                     across ? (DkBox) { 0, 0, settings->width, 1 }
                                            : dk_box_grow (dk_region_get_bounds (inputs->region),
                                                           dk_outline_get_distance (settings, 0)));
  strokes->mode = (DkTextureMode) { render.pixel_sampling, render.level_sampling, 1 };
  return (strokes->paint->valid
          && dk_shader_init (&strokes->shader, strokes->paint,
                             dk_matrix_scaling (inputs->scale, inputs->scale)))
         || dk_fail (error, DK_ERROR_INVALID, _ ("The gradient has a value that is not a number."));
}

DkMatteEffect *
dk_outline_effect_new (const DkOutlineSettings *settings,
                       const DkEffectInputs *inputs,
                       GError **error)
{
  static const DkMatteRule rule = { compose, classify_area, strokes_free,
                                    .add_outlines = add_outlines };
  Strokes *strokes = g_new0 (Strokes, 1);
  DkMatteEffect *effect = dk_matte_effect_new (&rule, strokes, settings->fill_style.color, inputs);

  strokes->settings = *settings;
  strokes->merges = settings->region == DK_OUTLINE_REGION_ALPHA;
  strokes->is_behind = strokes->merges
                       && (settings->position != DK_OUTLINE_POSITION_INSIDE || settings->fill_holes
                           || settings->smoothing > 0 || dk_outline_get_last_stroke (settings) > 0);
  strokes->colors[1] = dk_matte_effect_convert_color (effect, settings->color_2);
  strokes->colors[2] = dk_matte_effect_convert_color (effect, settings->color_3);

  /* With no first stroke, the next one lies behind the picture's soft edge. */
  strokes->colors[0] = settings->width > 0     ? effect->line_color
                       : settings->width_2 > 0 ? strokes->colors[1]
                       : settings->width_3 > 0 ? strokes->colors[2]
                                               : DK_TRANSPARENT;
  if (inputs->region != NULL && inputs->region->cells != NULL && inputs->scale == 1)
    {
      strokes->area = inputs->region->area;
      strokes->cells = g_bytes_ref (inputs->region->cells);
    }
  effect->shadows = dk_shadows_new (settings->shadow, &settings->shadow_style, inputs->scale);
  effect->shadows.of_matte = !strokes->merges;
  if (set_paint (strokes, inputs, error))
    return effect;
  dk_effect_free (&effect->base);
  return NULL;
}

/* Colours change all the way across a stroke that is measured from its side. */
static bool
keep_side (const DkMatteEffect *effect,
           const DkOutlineSide *side,
           DkSegments *segments,
           GError **error)
{
  g_auto (DkPolygon) simple = { 0 };

  dk_polygon_append_simplified (&simple, &side->round, SIMPLIFICATION / effect->base.scale);
  return dk_segments_build (segments, &simple, error);
}

bool
dk_outline_effect_add_sides (DkMatteEffect *effect,
                             const DkRegion *region,
                             const DkOutlineSides *sides,
                             DkMatte *matte,
                             GError **error)
{
  Strokes *strokes = effect->data;
  const DkOutlineSettings *settings = &strokes->settings;
  int last = dk_outline_get_last_stroke (settings);

  for (int i = last; i >= 0; i--)
    {
      dk_matte_add (matte, channels[i], &sides->outer[i].round, DK_EVERYWHERE);
      dk_matte_add (matte, channels[i], &sides->outer[i].wedges, DK_EVERYWHERE);
    }
  dk_matte_add (matte, DK_MATTE_PICTURE, &sides->inner.round, DK_EVERYWHERE);
  dk_matte_add (matte, DK_MATTE_LINE, &sides->inner.wedges, DK_EVERYWHERE);

  dk_outline_edge_init (&strokes->edge, settings, region, sides);
  return (settings->fill_style.type != DK_FILL_ACROSS
          || keep_side (effect, &sides->outer[0], &strokes->first_side, error))
         && (!settings->glow || dk_outline_get_width (settings, last) == 0
             || keep_side (effect, &sides->outer[last], &strokes->last_side, error));
}
