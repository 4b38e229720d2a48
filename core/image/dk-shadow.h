/* Drop shadows.  A sheet that lies flat casts one; paper that lifts here and there mixes three. */
#pragma once

#include <deckle/dk-style.h>

#include "image/dk-image-private.h"
#include "image/dk-noise.h"

enum
{
  DK_MAX_SHADOWS = 3,
};

/* In pixels. */
typedef struct
{
  double blur; /* the standard deviation */
  int x;
  int y;
  float flat; /* its opacity where the sheet lies flat */
  float lifted;
} DkShadow;

typedef struct
{
  DkShadow list[DK_MAX_SHADOWS];
  int count;
  DkRgba color; /* linear and opaque */
  DkNoise lift;
  bool of_matte; /* the matte casts the shadows, onto the picture */
} DkShadows;

/* A shadow that falls as far as @offset along the style's angle.  @flat and @lifted are shares of
 * the style's opacity. */
DkShadow dk_shadow_new (const DkShadowStyle *style,
                        double blur,
                        double offset,
                        double flat,
                        double lifted);

/* The one shadow of a flat sheet, at @scale.  With @is_cast false there is none. */
DkShadows dk_shadows_new (bool is_cast, const DkShadowStyle *style, double scale);

/* How far from the picture the shadows reach. */
int dk_shadows_get_margin (const DkShadows *shadows);

/* Puts the shadows of @picture under it, within @area and where @matte is
 * clear.  Both images must hold all there is within the margin of @area. */
bool dk_shadows_cast (const DkShadows *shadows,
                      const DkImage *picture,
                      const DkImage *matte,
                      DkRect area,
                      int n_workers,
                      GError **error);
