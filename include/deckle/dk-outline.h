/* A line of even width round a region.  docs/reference.md describes each setting. */
#pragma once

#include <deckle/dk-effect.h>
#include <deckle/dk-paint.h>
#include <deckle/dk-region.h>
#include <deckle/dk-sampling.h>
#include <deckle/dk-style.h>

G_BEGIN_DECLS

typedef enum
{
  DK_OUTLINE_POSITION_OUTSIDE,
  DK_OUTLINE_POSITION_CENTER,
  DK_OUTLINE_POSITION_INSIDE,
} DkOutlinePosition;

typedef enum
{
  DK_OUTLINE_JOIN_ROUND,
  DK_OUTLINE_JOIN_MITER,
} DkOutlineJoin;

typedef enum
{
  DK_OUTLINE_REGION_ALPHA,     /* the picture's own: the line merges with its soft edge */
  DK_OUTLINE_REGION_SELECTION, /* any other: the line is drawn over the picture */
  DK_OUTLINE_REGION_PATH,      /* drawn as for a selection */
} DkOutlineRegion;

typedef struct
{
  DkOutlineRegion region;
  double threshold;   /* percent: the opacity at which the inputs' region was traced from alpha */
  double smoothing;   /* pixels */
  double smoothing_2; /* pixels; a stroke is also as smooth as the one within it */
  double smoothing_3; /* pixels */
  gboolean fill_holes;

  double width;           /* pixels */
  DkFillStyle fill_style; /* of this first stroke */
  DkOutlinePosition position;
  DkOutlineJoin join;
  double miter_limit; /* line widths */
  double roughness;   /* percent of the width */
  double pitch;       /* pixels */
  int seed;           /* any number from 0 */

  double width_2; /* pixels; 0 for no second stroke */
  DkColor color_2;
  double width_3; /* pixels; 0 for no third stroke */
  DkColor color_3;
  gboolean glow;

  gboolean shadow;
  DkShadowStyle shadow_style;
} DkOutlineSettings;

/** The recommended settings, from which to start. */
DK_API DkOutlineSettings dk_outline_settings_default (void);

/** Describes the members of a DkOutlineSettings. */
DK_API const DkOptionTable *dk_outline_get_options (void);

/** Outlines the inputs' region.  With a window, the work follows the part of the line in it, unless
 * holes are filled or the line is smoothed. */
DK_API DkEffect *dk_outline_prepare (const DkOutlineSettings *settings,
                                     const DkEffectInputs *inputs,
                                     GError **error);

G_END_DECLS
