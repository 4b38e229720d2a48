/* A tear displaces a smooth track by the ripple field, within an envelope that
 * lies just inside the region.  A cut is two pieces with one edge. */
#include "tear/dk-tear-private.h"

#include "base/dk-hash.h"
#include "contour/dk-region-private.h"
#include "tear/dk-tear-options.h"
#include "tear/dk-paper.h"

/* In depths; below 0.5 the envelope would overlap itself. */
#define CORNER_RADIUS 0.6

/* In the paper's units: how far its fibres stick out, and its core reaches in. */
#define PAPER_REACH 10.0
#define CORE_REACH 32.0

/* In pixels, after the zoom. */
#define MAX_LENGTH 4000.0

static DkRgba
compose (const DkEffect *effect, DkRgba matte, DkRgba picture, int x, int y)
{
  if (matte[DK_ALPHA] == 0)
    return DK_TRANSPARENT;
  if (matte[DK_MATTE_PICTURE] >= DK_MATTE_FULL)
    return picture;

  DkRgba mixed = dk_light_from_linear (effect->light, picture) * matte[DK_MATTE_PICTURE]
                 + effect->line_color * matte[DK_MATTE_LINE];

  if (effect->data != NULL && matte[DK_MATTE_CORE] > 1 - DK_MATTE_FULL)
    {
      DkRgba core =
        dk_paper_shade (effect->data,
                        (DkPoint) { (x + 0.5) / effect->scale, (y + 0.5) / effect->scale },
                        1 / effect->scale);

      mixed += dk_light_from_linear (effect->light, core) * matte[DK_MATTE_CORE];
    }
  return dk_light_to_linear (effect->light, dk_rgba_with_alpha (mixed, MIN (mixed[DK_ALPHA], 1)));
}

static DkEffectAction
judge (const DkEffect *effect, DkRgba matte, DkRect area)
{
  if (matte[DK_ALPHA] == 0)
    return DK_EFFECT_CLEARS;
  return matte[DK_MATTE_PICTURE] >= DK_MATTE_FULL ? DK_EFFECT_KEEPS : DK_EFFECT_CHANGES;
}

static const DkEffectRule rule = { compose, judge, (GDestroyNotify) dk_paper_free };

static DkShadow
make_shadow (double blur, double offset, double flat, double lifted)
{
  return (DkShadow) { blur, (int) lround (offset / 2), (int) lround (offset), (float) flat,
                      (float) lifted };
}

static DkShadows
make_shadows (const DkTearSettings *settings, double scale)
{
  double blur = settings->shadow_blur * scale;
  double offset = settings->shadow_offset * scale;
  double opacity = settings->shadow_opacity / 100;
  DkShadows shadows = { { make_shadow (blur, offset, opacity, opacity) },
                        settings->shadow != FALSE };

  if (settings->shadow && settings->style == DK_TEAR_STYLE_PAPER)
    {
      shadows = (DkShadows) { { make_shadow (blur / 3, offset / 2, opacity, opacity / 4),
                                make_shadow (blur, offset, opacity, opacity / 4),
                                make_shadow (1.8 * blur, 2.2 * offset, 0, opacity) },
                              3 };
      dk_noise_init (&shadows.lift, dk_hash ((guint64) settings->seed),
                     10 * settings->pitch * scale, 10 * settings->pitch * scale, 1);
    }
  return shadows;
}

static double
get_depth (const DkTearSettings *settings, double zoom)
{
  return settings->style == DK_TEAR_STYLE_STRAIGHT ? 0 : settings->depth * zoom;
}

static double
get_paper_unit (const DkTearSettings *settings, double zoom)
{
  return settings->style == DK_TEAR_STYLE_PAPER
           ? zoom * dk_max (settings->depth / DK_PAPER_DEPTH, 0.25)
           : 0;
}

/* How far beyond the envelope anything is drawn. */
static double
get_room (const DkTearSettings *settings, double zoom)
{
  return dk_rip_get_line_width (settings, zoom) + PAPER_REACH * get_paper_unit (settings, zoom) + 1;
}

int
dk_tear_get_reach (const DkTearSettings *settings)
{
  DkShadows shadows = make_shadows (settings, 1);

  return (int) ceil (dk_min (get_room (settings, settings->zoom), MAX_LENGTH))
         + dk_shadows_get_margin (&shadows) + DK_MAX_FILTER_REACH;
}

static DkEffect *
start (DkRip *rip,
       const DkTearSettings *settings,
       double zoom,
       const DkEffectTarget *target,
       GError **error)
{
  if (!dk_options_check (&dk_tear_options, settings, error)
      || !dk_options_check (&dk_tear_side_options, settings, error)
      || !dk_effect_target_check (target, error))
    return NULL;
  if (dk_max (get_depth (settings, zoom), get_room (settings, zoom)) > MAX_LENGTH)
    {
      dk_fail (error, DK_ERROR_LIMIT,
               _ ("At this zoom the tear or its line would be wider than %d pixels."),
               (int) MAX_LENGTH);
      return NULL;
    }

  bool is_paper = settings->style == DK_TEAR_STYLE_PAPER;
  DkEffect *effect = dk_effect_new (&rule, is_paper ? dk_paper_new (settings, zoom) : NULL,
                                    settings->line_color, target);

  *rip =
    (DkRip) { settings, target->cancellable, { .spacing = DK_STATION_SPACING / target->scale } };
  dk_ripple_init (&rip->ripple, (guint64) settings->seed, get_depth (settings, 1), settings->pitch);
  rip->ripple.zoom = zoom;
  rip->ripple.texture = settings->ripple;
  if (is_paper)
    dk_paper_shape_ripple (settings, &rip->ripple);
  effect->shadows = make_shadows (settings, target->scale);
  return effect;
}

static bool
fail_too_deep (GError **error)
{
  return dk_fail (error, DK_ERROR_INVALID,
                  _ ("There is too little to tear this deeply. Reduce the depth."));
}

/* Untorn sides move out of sight, and the clip cuts the result straight there. */
static bool
lay_box (DkRip *rip, DkBox bounds, const bool torn[DK_SIDES], GError **error)
{
  double zoom = rip->ripple.zoom;
  double depth = get_depth (rip->settings, zoom);
  double room = get_room (rip->settings, zoom);
  double away =
    -(2 * depth + room
      + CORE_REACH * get_paper_unit (rip->settings, zoom) * rip->settings->core_width / 100 + 1);
  double insets[DK_SIDES];

  if (bounds.right - bounds.left <= depth * (torn[DK_SIDE_LEFT] + torn[DK_SIDE_RIGHT])
      || bounds.bottom - bounds.top <= depth * (torn[DK_SIDE_TOP] + torn[DK_SIDE_BOTTOM]))
    return fail_too_deep (error);

  for (int side = 0; side < DK_SIDES; side++)
    insets[side] = torn[side] ? depth / 2 : away;

  DkBox box = { bounds.left + insets[DK_SIDE_LEFT], bounds.top + insets[DK_SIDE_TOP],
                bounds.right - insets[DK_SIDE_RIGHT], bounds.bottom - insets[DK_SIDE_BOTTOM] };

  rip->clip =
    (DkBox) { bounds.left - room * torn[DK_SIDE_LEFT], bounds.top - room * torn[DK_SIDE_TOP],
              bounds.right + room * torn[DK_SIDE_RIGHT],
              bounds.bottom + room * torn[DK_SIDE_BOTTOM] };
  dk_track_add_box (&rip->track, box,
                    dk_min (CORNER_RADIUS * depth,
                            dk_min (box.right - box.left, box.bottom - box.top) / 2),
                    torn);
  return true;
}

/* Shrinking too far and growing back rounds the corners. */
static bool
lay_region (DkRip *rip, const DkRegion *region, DkBox bounds, GError **error)
{
  double depth = get_depth (rip->settings, rip->ripple.zoom);
  double radius = dk_max (CORNER_RADIUS * depth, rip->track.spacing / 2);
  g_auto (DkPolygon) core = { 0 };
  g_auto (DkSegments) core_edges = { 0 };
  g_auto (DkPolygon) spine = { 0 };

  rip->clip = dk_box_grow (bounds, get_room (rip->settings, rip->ripple.zoom));
  if (region->segments.list.length == 0)
    return dk_fail (error, DK_ERROR_INVALID, _ ("There is nothing to tear: the area is empty."));
  if (depth == 0)
    {
      dk_track_add_polygon (&rip->track, &region->polygon);
      return true;
    }

  if (!dk_level_offset (&region->segments, DK_OFFSET_AREA, -(depth / 2 + radius),
                        2 * rip->track.spacing, &core, rip->cancellable, error)
      || !dk_segments_build (&core_edges, &core, error)
      || !dk_level_offset (&core_edges, DK_OFFSET_AREA, radius, 2 * rip->track.spacing, &spine,
                           rip->cancellable, error))
    return false;

  dk_track_add_polygon (&rip->track, &spine);
  return spine.ends.length > 0 || fail_too_deep (error);
}

static bool
add_piece (DkRip *rip, const DkEffect *effect, DkMatte *matte, GError **error)
{
  if (!dk_rip_trace (rip, error))
    return false;
  if (effect->data != NULL)
    return dk_paper_add (effect->data, rip, matte, error);
  if (!dk_rip_add_line (rip, matte, error))
    return false;

  dk_matte_add (matte, DK_MATTE_PICTURE, &rip->edge, rip->clip);
  return true;
}

DkEffect *
dk_tear_new_for_target (const DkTearSettings *settings,
                        const DkRegion *region,
                        const DkTearWindow *window,
                        const DkEffectTarget *target,
                        GError **error)
{
  DkBox bounds = dk_box_from_rect (target->bounds);
  DkTearWindow view = window != NULL ? *window : (DkTearWindow) { bounds, { 0, 0 }, 1 };
  bool torn[DK_SIDES] = { settings->top, settings->right, settings->bottom, settings->left };
  g_auto (DkRip) rip = { 0 };
  g_auto (DkMatte) matte = { 0 };
  g_autoptr (DkEffect) effect = start (&rip, settings, settings->zoom * view.zoom, target, error);

  if (effect == NULL
      || !(region != NULL ? lay_region (&rip, region, bounds, error)
                          : lay_box (&rip, view.box, torn, error)))
    return NULL;

  rip.ripple.pan = dk_point_scale (dk_box_center (view.box), (view.zoom - 1) / rip.ripple.zoom);
  dk_track_set_phases (&rip.track, settings->pitch * rip.ripple.zoom);
  if (region != NULL)
    dk_track_move (&rip.track, view.shift);
  if (settings->keep == DK_KEEP_OUTSIDE)
    {
      dk_rip_invert (&rip);
      rip.clip = bounds;
    }

  dk_matte_init (&matte);
  if (!add_piece (&rip, effect, &matte, error)
      || !dk_effect_set_matte (effect, &matte, DK_EVERYWHERE, target, error))
    return NULL;
  return g_steal_pointer (&effect);
}

static bool
check_cut (DkCut cut, DkRect bounds, double depth, GError **error)
{
  gint64 first = cut.direction == DK_CUT_ROWS ? bounds.y : bounds.x;
  gint64 end = first + (cut.direction == DK_CUT_ROWS ? bounds.height : bounds.width);

  if (cut.length <= 0 || cut.gap < 0 || cut.gap > DK_MAX_CANVAS || cut.start <= first
      || (gint64) cut.start + cut.length >= end)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The band must lie within the layer, and leave some of it on both sides."));
  return (double) (end - cut.start - cut.length) > depth || fail_too_deep (error);
}

DkEffect *
dk_cut_out_new_for_target (const DkTearSettings *settings,
                           DkCut cut,
                           const DkEffectTarget *target,
                           GError **error)
{
  bool rows = cut.direction == DK_CUT_ROWS;
  bool torn[DK_SIDES] = { false, !rows, rows, false };
  double depth = get_depth (settings, settings->zoom);
  g_auto (DkRip) rip = { 0 };
  g_auto (DkMatte) matte = { 0 };
  g_autoptr (DkEffect) effect = start (&rip, settings, settings->zoom, target, error);
  DkBox first = dk_box_from_rect (target->bounds);
  DkBox whole = first;

  if (effect == NULL || !check_cut (cut, target->bounds, depth, error))
    return NULL;

  *(rows ? &first.bottom : &first.right) = cut.start;
  *(rows ? &whole.bottom : &whole.right) += cut.gap - cut.length;
  effect->cut =
    (DkCut) { cut.direction, (int) lround (cut.start * target->scale),
              (int) lround (cut.length * target->scale), (int) lround (cut.gap * target->scale) };

  dk_matte_init (&matte);
  if (!lay_box (&rip, first, torn, error))
    return NULL;
  dk_track_set_phases (&rip.track, settings->pitch * settings->zoom);
  if (!add_piece (&rip, effect, &matte, error))
    return NULL;

  /* The second piece has the same edge, far enough on to show nothing of the band. */
  DkPoint shift = dk_point_scale ((DkPoint) { !rows, rows }, cut.gap + depth);

  dk_rip_invert (&rip);
  dk_track_move (&rip.track, shift);
  rip.ripple.pan = dk_point_scale (shift, -1 / settings->zoom);
  rip.clip = whole;
  *(rows ? &rip.clip.top : &rip.clip.left) =
    cut.start + cut.gap - get_room (settings, settings->zoom);
  if (!add_piece (&rip, effect, &matte, error)
      || !dk_effect_set_matte (effect, &matte, whole, target, error))
    return NULL;
  return g_steal_pointer (&effect);
}

DkEffect *
dk_tear_new (const DkTearSettings *settings,
             DkRect bounds,
             const DkRegion *region,
             const DkRenderSettings *render,
             GCancellable *cancellable,
             GError **error)
{
  g_return_val_if_fail (settings != NULL, NULL);

  DkEffectTarget target = dk_effect_target_new (bounds, render, cancellable);

  return dk_tear_new_for_target (settings, region, NULL, &target, error);
}

DkEffect *
dk_cut_out_new (const DkTearSettings *settings,
                DkRect bounds,
                DkCut cut,
                const DkRenderSettings *render,
                GCancellable *cancellable,
                GError **error)
{
  g_return_val_if_fail (settings != NULL, NULL);

  DkEffectTarget target = dk_effect_target_new (bounds, render, cancellable);

  return dk_cut_out_new_for_target (settings, cut, &target, error);
}
