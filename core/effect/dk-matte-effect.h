/* An effect that combines each pixel of the source with the same pixel of a matte, and may put
 * shadows under the result.  Tears and outlines are of this kind. */
#pragma once

#include <deckle/dk-renderer.h>

#include "effect/dk-effect-private.h"
#include "effect/dk-matte-tiles.h"
#include "image/dk-shadow.h"
#include "sampling/dk-filter.h"
#include "sampling/dk-light.h"

typedef struct DkMatteEffect DkMatteEffect;

/* Where the picture comes from.  An effect that first moves the source has a reader of its own. */
typedef struct DkReader
{
  /* Overwrites all of @image.  Runs on several threads at once. */
  bool (*read) (const struct DkReader *reader, const DkImage *image, GError **error);
  const DkEffect *effect;
  const DkPixels *source;
} DkReader;

/* What one pixel of the result is made from. */
typedef struct
{
  DkRgba matte;
  DkRgba picture;
  DkPoint center;         /* in canvas pixels */
  const DkReader *reader; /* can read what lies within the effect's `source_reach` */
} DkMattePixel;

typedef struct
{
  /* Runs on several threads at once. */
  DkRgba (*compose) (const DkMatteEffect *effect, const DkMattePixel *pixel);

  /* What becomes of @area, where every pixel of the matte is @matte. */
  DkAreaKind (*classify_area) (const DkMatteEffect *effect, DkRgba matte, DkRect area);

  GDestroyNotify free_data;

  /* Alters @area of @picture before it is composed.  May be NULL, and runs on several threads. */
  void (*shade) (const DkMatteEffect *effect,
                 const DkImage *matte,
                 const DkImage *picture,
                 DkRect area);

  /* The outer edge as geometry.  Without this it is traced from the matte. */
  bool (*add_outlines) (const DkMatteEffect *effect, DkPath *path, GError **error);
} DkMatteRule;

struct DkMatteEffect
{
  DkEffect base;
  const DkMatteRule *rule;
  void *data;
  DkLightCurve light;
  DkRgba line_color; /* in that light */

  /* A job may set these three before it sets the matte.  They count the effect's pixels. */
  DkShadows shadows;
  int alpha_reach;  /* how far a change of the source's alpha can move the matte */
  int source_reach; /* how far from a pixel the rule reads the source */

  DkRect source; /* the source's bounds */
  DkRenderer *matte;
  DkMatteTiles tiles;
};

/* Takes @data, which may be NULL. */
DkMatteEffect *dk_matte_effect_new (const DkMatteRule *rule,
                                    void *data,
                                    DkColor line_color,
                                    const DkEffectInputs *inputs);

/* @color as the rule needs it: premultiplied, and in the effect's light. */
DkRgba dk_matte_effect_convert_color (const DkMatteEffect *effect, DkColor color);

/* Renders @target, which lies within the window. */
bool dk_matte_effect_render (const DkMatteEffect *effect,
                             const DkReader *reader,
                             const DkPixels *target,
                             GCancellable *cancellable,
                             GError **error);

/* Holds @matte and its shadows. */
DkRect dk_matte_effect_measure_matte (const DkMatteEffect *effect,
                                      const DkMatte *matte,
                                      const DkEffectInputs *inputs);

/* The source's bounds, grown to hold @matte and its shadows within @limit. */
DkRect dk_matte_effect_measure (const DkMatteEffect *effect,
                                const DkMatte *matte,
                                DkBox limit,
                                const DkEffectInputs *inputs);

/* Completes the effect.  @matte may be NULL if only areas are wanted. */
bool dk_matte_effect_finish (DkMatteEffect *effect,
                             DkMatte *matte,
                             DkRect extent,
                             const DkEffectInputs *inputs,
                             GError **error);
