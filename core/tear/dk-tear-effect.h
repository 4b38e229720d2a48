/* The steps that a tear, a cut and a rip share. */
#pragma once

#include "effect/dk-matte-effect.h"
#include "tear/dk-torn-edge.h"

/* The width of the band in which the edge wanders, in canvas pixels. */
double dk_tear_get_depth (const DkTearSettings *settings, double zoom);

/* How far beyond that band a line or a fibre can lie, in canvas pixels. */
double dk_tear_get_overhang (const DkTearSettings *settings, double zoom);

/* An edge this far out of view has no effect on the picture. */
double dk_tear_get_clearance (const DkTearSettings *settings, double zoom);

/* The bounds, grown by the most that any tear with these settings draws beyond them. */
DkRect dk_tear_estimate_extent (const DkTearSettings *settings, const DkEffectInputs *inputs);

bool dk_tear_check (const DkTearSettings *settings, double zoom, GError **error);

/* These two need checked settings.  The edge has no track yet, and the effect no matte. */
void dk_tear_start_edge (DkTornEdge *torn,
                         const DkTearSettings *settings,
                         double zoom,
                         const DkEffectInputs *inputs);
DkMatteEffect *dk_tear_effect_new (const DkTearSettings *settings,
                                   double zoom,
                                   const DkEffectInputs *inputs);

/* Traces the edge, and its line or its paper. */
bool dk_tear_trace_side (DkTornEdge *torn, GError **error);

/* Gives @torn a track just inside @bounds, or just inside @region. */
bool dk_tear_follow_box (DkTornEdge *torn,
                         DkBox bounds,
                         const bool sides[DK_SIDES],
                         GError **error);
bool dk_tear_follow_region (DkTornEdge *torn, const DkRegion *region, DkBox bounds, GError **error);

/* Traces @torn, and adds its piece to @matte. */
bool dk_tear_add_piece (DkTornEdge *torn,
                        const DkMatteEffect *effect,
                        DkMatte *matte,
                        GError **error);

/* Returns false. */
bool dk_tear_fail_too_deep (GError **error);

/* Replaces a resolution of 0 with one for the picture at @bounds. */
DkTearSettings dk_tear_complete_settings (const DkTearSettings *settings, DkRect bounds);
