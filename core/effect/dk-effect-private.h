/* An effect is a matte and a rule for applying it.  The matte is an ordinary
 * scene whose channels say how much of each pixel is picture and how much is
 * line, so the two meet without a seam under every sampling scheme.
 */
#pragma once

#include <deckle/dk-renderer.h>

#include "effect/dk-image.h"
#include "geometry/dk-polygon.h"
#include "sampling/dk-light.h"

/* The matte's channels. */
typedef enum
{
  DK_MATTE_PICTURE,
  DK_MATTE_LINE,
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

struct DkEffect
{
  DkRect extent; /* in pixels, as is all below */
  int margin;    /* a pixel depends on the source this far away */
  DkRenderer *matte;
  DkRect cells; /* a coarse grid, marked where an edge passes */
  guint8 *marks;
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

DkEffect *dk_effect_new (DkMatte *matte,
                         DkColor line_color,
                         const DkEffectTarget *target,
                         GError **error);

/* The part of the source that @area depends on. */
DkRect dk_effect_get_source_area (const DkEffect *effect, DkRect area);

/* Cheap, so that a host can skip all but the band along the edge. */
DkEffectAction dk_effect_classify (const DkEffect *effect, DkRect area);
