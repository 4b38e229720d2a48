/* An effect is a matte and a rule for applying it.  The matte is an ordinary
 * scene whose channels say how much of each pixel is picture, line and bare
 * paper, so these meet without a seam under every sampling scheme. */
#pragma once

#include <deckle/dk-renderer.h>
#include <deckle/dk-tear.h>

#include "effect/dk-image.h"
#include "effect/dk-shadow.h"
#include "geometry/dk-path-private.h"
#include "sampling/dk-filter.h"
#include "sampling/dk-light.h"

typedef enum
{
  DK_MATTE_PICTURE,
  DK_MATTE_LINE,
  DK_MATTE_CORE,
} DkMatteChannel;

typedef enum
{
  DK_EFFECT_KEEPS,
  DK_EFFECT_CLEARS,
  DK_EFFECT_CHANGES,
} DkEffectAction;

/* Where an effect is drawn. */
typedef struct
{
  DkRect bounds; /* of the picture, on the canvas */
  double scale;  /* pixels for each unit of the canvas; below 1 in a preview */
  DkRenderSettings render;
  GCancellable *cancellable;
} DkEffectTarget;

typedef struct
{
  /* Pixel (@x, @y) of the result.  Runs on several threads at once. */
  DkRgba (*compose) (const DkEffect *effect, DkRgba matte, DkRgba picture, int x, int y);

  /* What becomes of @area, where the matte is @matte all over. */
  DkEffectAction (*judge) (const DkEffect *effect, DkRgba matte, DkRect area);
  GDestroyNotify free_data;
} DkEffectRule;

struct DkEffect
{
  const DkEffectRule *rule;
  void *data;
  double scale;

  DkRect extent; /* in pixels, as is all below */
  DkShadows shadows;
  DkCut cut; /* the picture is closed up by this first */

  DkRenderer *matte;
  DkRect cells; /* a coarse grid, marked where an edge passes */
  guint8 *marks;
  int n_workers;
  DkLightCurve light;
  DkRgba line_color; /* in that light */
};

/* Collects a matte, back to front. */
typedef struct
{
  DkSceneBuilder *builder;
  DK_ARRAY (DkBox) edges;
  DkBox bounds;
} DkMatte;

void dk_matte_init (DkMatte *matte);
void dk_matte_clear (DkMatte *matte);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkMatte, dk_matte_clear)

/* Gives @channel the part of @polygon that lies in @clip. */
void dk_matte_add (DkMatte *matte, DkMatteChannel channel, const DkPolygon *polygon, DkBox clip);

DkEffectTarget dk_effect_target_new (DkRect bounds,
                                     const DkRenderSettings *render,
                                     GCancellable *cancellable);
bool dk_effect_target_check (const DkEffectTarget *target, GError **error);

/* Takes @data.  The caller may then set the shadows and the cut. */
DkEffect *dk_effect_new (const DkEffectRule *rule,
                         void *data,
                         DkColor line_color,
                         const DkEffectTarget *target);

/* The extent grows to hold the matte and its shadows, within @limit. */
bool dk_effect_set_matte (DkEffect *effect,
                          DkMatte *matte,
                          DkBox limit,
                          const DkEffectTarget *target,
                          GError **error);

/* The part of the source that @area depends on. */
DkRect dk_effect_get_source_area (const DkEffect *effect, DkRect area);

/* Cheap, so that a host can skip all but the band along the edge. */
DkEffectAction dk_effect_classify (const DkEffect *effect, DkRect area);

/* Rounding can leave a whole pixel's channel this far short of 1. */
#define DK_MATTE_FULL (1 - 3e-6F)

#define DK_EVERYWHERE dk_box_grow ((DkBox) { 0 }, 2 * DK_MAX_CANVAS)
