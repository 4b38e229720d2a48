/* The steps that a tear and a cut share. */
#pragma once

#include "effect/dk-matte-effect.h"
#include "tear/dk-torn-edge.h"

/* The width of the band in which the edge wanders, in canvas pixels. */
double dk_tear_get_depth (const DkTearSettings *settings, double zoom);

/* How far beyond that band a line or a fibre can lie, in canvas pixels. */
double dk_tear_get_overhang (const DkTearSettings *settings, double zoom);

/* The bounds, grown by the most that any tear with these settings draws beyond them. */
DkRect dk_tear_estimate_extent (const DkTearSettings *settings, const DkEffectInputs *inputs);

/* Checks the settings, and starts @torn and an effect that has no matte yet. */
DkMatteEffect *dk_tear_effect_new (DkTornEdge *torn,
                                   const DkTearSettings *settings,
                                   double zoom,
                                   const DkEffectInputs *inputs,
                                   GError **error);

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
