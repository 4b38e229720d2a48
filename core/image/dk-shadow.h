/* Drop shadows.  A sheet that lies flat casts one; paper that lifts here and there mixes three. */
#pragma once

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
  DkNoise lift;
  bool of_matte; /* the matte casts them, onto the picture */
} DkShadows;

/* It falls @offset down, and half as far to the right. */
DkShadow dk_shadow_new (double blur, double offset, double flat, double lifted);

/* How far from the picture they reach. */
int dk_shadows_get_margin (const DkShadows *shadows);

/* Puts the shadows of @picture under it, within @area and where @matte is
 * clear.  Both images must hold all there is within the margin of @area. */
bool dk_shadows_cast (const DkShadows *shadows,
                      const DkImage *picture,
                      const DkImage *matte,
                      DkRect area,
                      int n_workers,
                      GError **error);
