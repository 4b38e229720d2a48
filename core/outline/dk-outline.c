#include "contour/dk-corners.h"
#include "options/dk-options-private.h"
#include "outline/dk-outline-paint.h"

/* How far, in canvas pixels, a side at @distance from the region can stray from it. */
static int
get_reach (const DkOutlineSettings *settings, double distance)
{
  double stretch = (1 + settings->roughness / 100)
                   * (settings->join == DK_OUTLINE_JOIN_MITER ? settings->miter_limit : 1);

  return (int) ceil (distance * stretch) + DK_MAX_FILTER_REACH;
}

static DkRect
estimate_extent (const DkOutlineSettings *settings, const DkEffectInputs *inputs, int shadow_margin)
{
  DkRect bounds = inputs->bounds;

  if (inputs->region != NULL && !inputs->region_is_alpha)
    bounds = dk_rect_union (bounds, dk_rect_around (dk_region_get_bounds (inputs->region)));
  return dk_rect_grow (
    dk_rect_scale (dk_rect_grow (bounds, get_reach (settings,
                                                    dk_outline_get_distance (settings,
                                                                             DK_MAX_STROKES - 1))),
                   inputs->scale),
    shadow_margin);
}

/* Whether a change of the region can alter the line at any distance. */
static bool
depends_on_all (const DkOutlineSettings *settings)
{
  return settings->fill_holes || settings->smoothing > 0
         || dk_outline_get_smoothing (settings, 1) > 0
         || dk_outline_get_smoothing (settings, 2) > 0;
}

/* The part of the canvas in which the sides are needed. */
static DkBox
get_view (const DkOutlineSettings *settings, const DkEffectInputs *inputs, int shadow_margin)
{
  DkMatrix to_canvas = dk_matrix_scaling (1 / inputs->scale, 1 / inputs->scale);
  bool measures_inward = settings->glow || settings->fill_style.type == DK_FILL_ACROSS;

  if (inputs->window == NULL || depends_on_all (settings))
    return DK_EVERYWHERE;
  return dk_box_grow (dk_box_transform (dk_box_from_rect (
                                          dk_rect_grow (*inputs->window,
                                                        2 * DK_MAX_FILTER_REACH + shadow_margin)),
                                        &to_canvas),
                      measures_inward
                        ? dk_max (settings->width, dk_max (settings->width_2, settings->width_3))
                        : 0);
}

static bool
add_sides (DkMatteEffect *effect,
           const DkOutlineSettings *settings,
           const DkEffectInputs *inputs,
           DkMatte *matte,
           GError **error)
{
  g_auto (DkOutlineSides) sides = { 0 };

  return dk_outline_sides_trace (&sides, settings, inputs,
                                 get_view (settings, inputs,
                                           dk_shadows_get_margin (&effect->shadows)),
                                 error)
         && dk_outline_effect_add_sides (effect, inputs->region, &sides, matte, error);
}

static int
get_alpha_reach (const DkOutlineSettings *settings, const DkEffectInputs *inputs)
{
  /* These gradients span the region's bounds. */
  if (depends_on_all (settings) || settings->fill_style.type == DK_FILL_LINEAR
      || settings->fill_style.type == DK_FILL_RADIAL)
    return DK_MAX_CANVAS;

  int reach = get_reach (settings, settings->width + settings->width_2 + settings->width_3);

  return (int) ceil (
    (reach * (settings->glow || settings->fill_style.type == DK_FILL_ACROSS ? 2 : 1)
     + DK_CORNER_REACH)
    * inputs->scale);
}

static bool
check_region (const DkOutlineSettings *settings, const DkEffectInputs *inputs, GError **error)
{
  if (dk_effect_inputs_want_areas_only (inputs))
    return true;
  if (inputs->region != NULL && inputs->region->segments.list.length > 0)
    {
      /* A region's lines come after its areas. */
      return !inputs->region->segments.list.items[0].is_line
             || dk_outline_get_distance (settings, DK_MAX_STROKES - 1) > 0
             || dk_fail (error, DK_ERROR_INVALID,
                         _ ("An open path has no inside. Close it, or choose another position."));
    }
  if (settings->region == DK_OUTLINE_REGION_PATH)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("There is nothing to outline: the path encloses no area."));
  return dk_fail (error, DK_ERROR_INVALID,
                  _ ("There is nothing to outline: no pixel is more opaque than the threshold."));
}

DkEffect *
dk_outline_prepare (const DkOutlineSettings *settings, const DkEffectInputs *inputs, GError **error)
{
  g_return_val_if_fail (settings != NULL && inputs != NULL, NULL);

  if (!dk_options_check (dk_outline_get_options (), settings, error)
      || !dk_effect_inputs_check (inputs, error) || !check_region (settings, inputs, error))
    return NULL;

  DkMatteEffect *self = dk_outline_effect_new (settings, inputs, error);
  g_autoptr (DkEffect) effect = (DkEffect *) self;
  g_auto (DkMatte) matte = { 0 };

  if (self == NULL)
    return NULL;
  if (inputs->region_is_alpha)
    self->alpha_reach = get_alpha_reach (settings, inputs);

  dk_matte_init (&matte);
  if (!dk_effect_inputs_want_areas_only (inputs)
      && !add_sides (self, settings, inputs, &matte, error))
    return NULL;

  bool stays_inside = dk_outline_get_distance (settings, DK_MAX_STROKES - 1) == 0
                      && settings->region == DK_OUTLINE_REGION_ALPHA && !settings->shadow;
  DkRect extent =
    inputs->window != NULL
      ? estimate_extent (settings, inputs, dk_shadows_get_margin (&self->shadows))
      : dk_matte_effect_measure (self, &matte,
                                 stays_inside ? dk_box_from_rect (inputs->bounds) : DK_EVERYWHERE,
                                 inputs);

  return dk_matte_effect_finish (self, &matte, extent, inputs, error) ? g_steal_pointer (&effect)
                                                                      : NULL;
}
