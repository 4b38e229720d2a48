#include "tear/dk-tear-effect.h"

#include "base/dk-hash.h"
#include "contour/dk-region-private.h"
#include "options/dk-options-private.h"
#include "tear/dk-edge-line.h"
#include "tear/dk-tear-shading.h"

/* In depths; below 0.5 the band of ripples would overlap itself. */
#define CORNER_RADIUS 0.6

/* In the paper's units: how far its fibres stick out, and its core reaches in. */
#define PAPER_REACH 10.0
#define CORE_REACH 32.0

/* In pixels, after the zoom. */
#define MAX_LENGTH 4000.0

static DkShadows
make_shadows (const DkTearSettings *settings, double scale)
{
  const DkShadowStyle *style = &settings->shadow_style;
  double blur = style->blur * scale;
  double offset = style->offset * scale;
  DkShadows shadows = dk_shadows_new (settings->shadow, style, scale);

  if (settings->shadow && settings->style == DK_TEAR_STYLE_PAPER)
    {
      shadows.list[0] = dk_shadow_new (style, blur / 3, offset / 2, 1, 0.25);
      shadows.list[1] = dk_shadow_new (style, blur, offset, 1, 0.25);
      shadows.list[2] = dk_shadow_new (style, 1.8 * blur, 2.2 * offset, 0, 1);
      shadows.count = 3;
      dk_noise_init (&shadows.lift, dk_hash ((guint64) settings->seed),
                     10 * settings->pitch * scale, 10 * settings->pitch * scale, 1);
    }
  return shadows;
}

double
dk_tear_get_depth (const DkTearSettings *settings, double zoom)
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

double
dk_tear_get_overhang (const DkTearSettings *settings, double zoom)
{
  return dk_line_width_at_zoom (settings, zoom)
         + (dk_paper_is_used (settings) ? dk_paper_get_fiber_reach (settings, zoom)
                                        : PAPER_REACH * get_paper_unit (settings, zoom))
         + 1;
}

double
dk_tear_get_clearance (const DkTearSettings *settings, double zoom)
{
  return 2 * dk_tear_get_depth (settings, zoom) + dk_tear_get_overhang (settings, zoom)
         + (dk_paper_is_used (settings)
              ? dk_paper_get_core_reach (settings, zoom)
              : CORE_REACH * get_paper_unit (settings, zoom) * settings->core_width / 100)
         + 1;
}

DkRect
dk_tear_estimate_extent (const DkTearSettings *settings, const DkEffectInputs *inputs)
{
  DkShadows shadows = make_shadows (settings, 1);

  int reach = (int) ceil (dk_min (dk_tear_get_overhang (settings, settings->zoom), MAX_LENGTH))
              + dk_shadows_get_margin (&shadows) + DK_MAX_FILTER_REACH;

  return dk_rect_scale (dk_rect_grow (inputs->bounds, reach), inputs->scale);
}

bool
dk_tear_check (const DkTearSettings *settings, double zoom, GError **error)
{
  if (!dk_options_check (dk_tear_get_options (), settings, error)
      || !dk_options_check (dk_tear_get_side_options (), settings, error))
    return false;
  return dk_max (dk_tear_get_depth (settings, zoom), dk_tear_get_overhang (settings, zoom))
           <= MAX_LENGTH
         || dk_fail (error, DK_ERROR_LIMIT,
                     _ ("At this zoom the tear or its line would be wider than %d pixels."),
                     (int) MAX_LENGTH);
}

void
dk_tear_start_edge (DkTornEdge *torn,
                    const DkTearSettings *settings,
                    double zoom,
                    const DkEffectInputs *inputs)
{
  *torn = (DkTornEdge) { settings,
                         inputs->cancellable,
                         { .spacing = DK_STATION_SPACING / inputs->scale } };
  dk_ripple_init (&torn->ripple, (guint64) settings->seed, dk_tear_get_depth (settings, 1),
                  settings->pitch);
  torn->ripple.zoom = zoom;
  torn->ripple.texture = settings->ripple;
  if (dk_paper_is_used (settings))
    {
      torn->core_reach = dk_paper_get_core_reach (settings, zoom);
      dk_paper_shape_ripple (settings, &torn->ripple);
    }
  else if (settings->style == DK_TEAR_STYLE_PAPER)
    dk_classic_paper_shape_ripple (settings, &torn->ripple);
}

DkTearSettings
dk_tear_complete_settings (const DkTearSettings *settings, DkRect bounds)
{
  DkTearSettings complete = *settings;

  if (complete.resolution == 0)
    complete.resolution = dk_tear_choose_resolution (bounds, 0);
  return complete;
}

DkMatteEffect *
dk_tear_effect_new (const DkTearSettings *settings, double zoom, const DkEffectInputs *inputs)
{
  DkMatteEffect *effect = dk_matte_effect_new (&dk_tear_rule, dk_tear_shading_new (settings, zoom),
                                               settings->line_color, inputs);

  effect->shadows = make_shadows (settings, inputs->scale);
  if (settings->clip_line)
    effect->source_reach =
      (int) ceil (dk_tear_get_overhang (settings, zoom) * inputs->scale) + DK_MAX_FILTER_REACH + 2;
  return effect;
}

bool
dk_tear_trace_side (DkTornEdge *torn, GError **error)
{
  dk_polygon_reset (&torn->line);
  dk_polygon_reset (&torn->print);
  dk_polygon_reset (&torn->fibers);
  if (!dk_torn_edge_trace (torn, error))
    return false;
  if (torn->settings->style != DK_TEAR_STYLE_PAPER)
    return dk_edge_line_trace (torn, error);
  if (!dk_paper_is_used (torn->settings))
    return dk_classic_paper_trace (torn, error);
  dk_paper_grow_fibers (torn);
  return true;
}

bool
dk_tear_fail_too_deep (GError **error)
{
  return dk_fail (error, DK_ERROR_INVALID,
                  _ ("There is too little to tear this deeply. Reduce the depth."));
}

/* Untorn sides move out of sight, and the clip cuts the result straight there. */
bool
dk_tear_follow_box (DkTornEdge *torn, DkBox bounds, const bool sides[DK_SIDES], GError **error)
{
  double zoom = torn->ripple.zoom;
  double depth = dk_tear_get_depth (torn->settings, zoom);
  double overhang = dk_tear_get_overhang (torn->settings, zoom);
  double away = -dk_tear_get_clearance (torn->settings, zoom);
  double insets[DK_SIDES];

  if (bounds.right - bounds.left <= depth * (sides[DK_SIDE_LEFT] + sides[DK_SIDE_RIGHT])
      || bounds.bottom - bounds.top <= depth * (sides[DK_SIDE_TOP] + sides[DK_SIDE_BOTTOM]))
    return dk_tear_fail_too_deep (error);

  for (int side = 0; side < DK_SIDES; side++)
    insets[side] = sides[side] ? depth / 2 : away;

  DkBox box = { bounds.left + insets[DK_SIDE_LEFT], bounds.top + insets[DK_SIDE_TOP],
                bounds.right - insets[DK_SIDE_RIGHT], bounds.bottom - insets[DK_SIDE_BOTTOM] };

  torn->clip = (DkBox) { bounds.left - overhang * sides[DK_SIDE_LEFT],
                         bounds.top - overhang * sides[DK_SIDE_TOP],
                         bounds.right + overhang * sides[DK_SIDE_RIGHT],
                         bounds.bottom + overhang * sides[DK_SIDE_BOTTOM] };
  dk_track_add_box (&torn->track, box,
                    dk_min (CORNER_RADIUS * depth,
                            dk_min (box.right - box.left, box.bottom - box.top) / 2),
                    sides);
  return true;
}

/* Shrinking too far and growing back rounds the corners. */
bool
dk_tear_follow_region (DkTornEdge *torn, const DkRegion *region, DkBox bounds, GError **error)
{
  double depth = dk_tear_get_depth (torn->settings, torn->ripple.zoom);
  double radius = dk_max (CORNER_RADIUS * depth, torn->track.spacing / 2);
  g_auto (DkPolygon) core = { 0 };
  g_auto (DkSegments) core_edges = { 0 };
  g_auto (DkPolygon) spine = { 0 };

  torn->clip = dk_box_grow (bounds, dk_tear_get_overhang (torn->settings, torn->ripple.zoom));
  if (region->segments.list.length == 0)
    return dk_fail (error, DK_ERROR_INVALID, _ ("There is nothing to tear: the area is empty."));
  if (depth == 0)
    {
      dk_track_add_polygon (&torn->track, &region->polygon);
      return true;
    }

  if (!dk_level_offset (&region->segments, DK_OFFSET_AREA, -(depth / 2 + radius),
                        2 * torn->track.spacing, &core, torn->cancellable, error)
      || !dk_segments_build (&core_edges, &core, error)
      || !dk_level_offset (&core_edges, DK_OFFSET_AREA, radius, 2 * torn->track.spacing, &spine,
                           torn->cancellable, error))
    return false;

  dk_track_add_polygon (&torn->track, &spine);
  return spine.ends.length > 0 || dk_tear_fail_too_deep (error);
}

bool
dk_tear_add_piece (DkTornEdge *torn, const DkMatteEffect *effect, DkMatte *matte, GError **error)
{
  return dk_tear_trace_side (torn, error)
         && dk_tear_shading_add_piece (effect->data, (const DkTornEdge *[]) { torn }, 1,
                                       &torn->fibers, torn->clip, matte, error);
}
