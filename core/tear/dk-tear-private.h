#pragma once

#include <deckle/dk-outline.h>
#include <deckle/dk-tear.h>

#include "effect/dk-effect-private.h"

/* One frame of a window that travels over the picture. */
typedef struct
{
  DkBox box;     /* torn if there is no region */
  DkPoint shift; /* of the region */
  double zoom;   /* of the picture and its ripples, about the middle of the box */
} DkTearWindow;

/* The public constructors, at any scale.  @window may be NULL. */
DkEffect *dk_tear_new_for_target (const DkTearSettings *settings,
                                  const DkRegion *region,
                                  const DkTearWindow *window,
                                  const DkEffectTarget *target,
                                  GError **error);
DkEffect *dk_cut_out_new_for_target (const DkTearSettings *settings,
                                     DkCut cut,
                                     const DkEffectTarget *target,
                                     GError **error);
DkEffect *dk_outline_new_for_target (const DkOutlineSettings *settings,
                                     const DkRegion *region,
                                     const DkEffectTarget *target,
                                     GError **error);

/* How far each may reach beyond its picture or region. */
int dk_tear_get_reach (const DkTearSettings *settings);
int dk_outline_get_reach (const DkOutlineSettings *settings);
