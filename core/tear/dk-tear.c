/* A tear displaces a smooth track by the ripple field, within a band just inside the region. */
#include "contour/dk-corners.h"
#include "tear/dk-tear-effect.h"

/* Zigzags and waves fit a whole number of teeth round each loop, so any change can move all. */
static int
get_alpha_reach (const DkTearSettings *settings, double zoom, const DkEffectInputs *inputs)
{
  if (!inputs->region_is_alpha)
    return 0;
  if (settings->style == DK_TEAR_STYLE_ZIGZAG || settings->style == DK_TEAR_STYLE_WAVE)
    return DK_MAX_CANVAS;

  /* Rounding the track's corners, the ripples and paper's widest core together stay within this. */
  double reach =
    (3 + settings->core_width / 25) * dk_max (dk_tear_get_depth (settings, zoom), 4 * zoom)
    + dk_tear_get_overhang (settings, zoom);

  reach =
    dk_max (reach, dk_tear_get_depth (settings, zoom) + dk_tear_get_clearance (settings, zoom));
  return (int) ceil ((reach + DK_CORNER_REACH) * inputs->scale) + DK_MAX_FILTER_REACH;
}

static bool
trace (DkTornEdge *torn,
       const DkTearViewport *view,
       const DkMatteEffect *effect,
       const DkEffectInputs *inputs,
       DkMatte *matte,
       GError **error)
{
  const DkTearSettings *settings = torn->settings;
  DkBox bounds = dk_box_from_rect (inputs->bounds);
  bool sides[DK_SIDES] = { settings->top, settings->right, settings->bottom, settings->left };

  if (inputs->region != NULL ? !dk_tear_follow_region (torn, inputs->region, bounds, error)
                             : !dk_tear_follow_box (torn, view->box, sides, error))
    return false;

  torn->ripple.pan =
    dk_point_scale (dk_box_center (view->box), (view->zoom - 1) / torn->ripple.zoom);
  dk_track_set_phases (&torn->track, settings->pitch * torn->ripple.zoom);
  if (inputs->region != NULL)
    dk_track_move (&torn->track, view->shift);
  if (settings->keep == DK_KEEP_OUTSIDE)
    {
      dk_torn_edge_invert (torn);
      torn->clip = bounds;
    }
  return dk_tear_add_piece (torn, effect, matte, error);
}

static bool
check_viewport (const DkTearViewport *view, GError **error)
{
  DkBox shift = dk_box_around (&view->shift, 1);

  if (!(view->zoom >= 0.01 && view->zoom <= 100))
    return dk_fail (error, DK_ERROR_INVALID, _ ("“%s” must be between %s and %s."), "zoom", "0.01",
                    "100");
  if (dk_box_contains (DK_EVERYWHERE, view->box) && dk_box_contains (DK_EVERYWHERE, shift))
    return true;
  return dk_fail (error, DK_ERROR_INVALID,
                  _ ("A transform has a value that is not a number or is beyond 1e100."));
}

DkEffect *
dk_tear_prepare (const DkTearSettings *settings, const DkEffectInputs *inputs, GError **error)
{
  g_return_val_if_fail (settings != NULL && inputs != NULL, NULL);

  DkTearSettings complete = dk_tear_complete_settings (settings, inputs->bounds);

  settings = &complete;

  DkTearViewport view = settings->viewport != NULL
                          ? *settings->viewport
                          : (DkTearViewport) { dk_box_from_rect (inputs->bounds), { 0, 0 }, 1 };
  g_auto (DkTornEdge) torn = { 0 };
  g_auto (DkMatte) matte = { 0 };

  if (!dk_effect_inputs_check (inputs, error) || !check_viewport (&view, error)
      || !dk_tear_check (settings, settings->zoom * view.zoom, error))
    return NULL;

  DkMatteEffect *self = dk_tear_effect_new (settings, settings->zoom * view.zoom, inputs);
  g_autoptr (DkEffect) effect = (DkEffect *) self;

  dk_tear_start_edge (&torn, settings, settings->zoom * view.zoom, inputs);
  self->alpha_reach = get_alpha_reach (settings, torn.ripple.zoom, inputs);

  dk_matte_init (&matte);
  if (!dk_effect_inputs_want_areas_only (inputs)
      && !trace (&torn, &view, self, inputs, &matte, error))
    return NULL;

  DkRect extent = dk_effect_inputs_want_areas_only (inputs)
                    ? dk_tear_estimate_extent (settings, inputs)
                    : dk_matte_effect_measure (self, &matte, DK_EVERYWHERE, inputs);

  return dk_matte_effect_finish (self, &matte, extent, inputs, error) ? g_steal_pointer (&effect)
                                                                      : NULL;
}
