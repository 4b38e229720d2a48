/* A line of even width round a region.  docs/reference.md describes each setting. */
#pragma once

#include <deckle/dk-effect.h>
#include <deckle/dk-paint.h>
#include <deckle/dk-region.h>
#include <deckle/dk-sampling.h>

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
} DkOutlineRegion;

typedef struct
{
  double width; /* pixels */
  DkColor color;
  DkOutlinePosition position;
  DkOutlineJoin join;
  double miter_limit; /* line widths */
  DkOutlineRegion region;
  double roughness; /* percent of the width */
  double pitch;     /* pixels */
  int seed;         /* any number from 0 */
  gint64 reserved[16];
} DkOutlineSettings;

DK_API DkOutlineSettings dk_outline_settings_default (void);
DK_API const DkOptionTable *dk_outline_get_options (void);

/* Outlines the inputs' region.  With a window, the work follows the part of the line in it. */
DK_API DkEffect *dk_outline_prepare (const DkOutlineSettings *settings,
                                     const DkEffectInputs *inputs,
                                     GError **error);

/* The same at full size, for the picture that lies at @bounds.  @render may be NULL. */
DK_API DkEffect *dk_outline_new (const DkOutlineSettings *settings,
                                 DkRect bounds,
                                 const DkRegion *region,
                                 const DkRenderSettings *render,
                                 GCancellable *cancellable,
                                 GError **error);

G_END_DECLS
