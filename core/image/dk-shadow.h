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

/* The shadows that fall on one area, as they are worked out.  Starts zeroed. */
typedef struct
{
  const DkShadows *shadows;
  DkRect area;
  DkRect reach;                    /* all that can cast a shadow there */
  gssize stride;                   /* of each plane */
  guint16 *caster;                 /* the alpha within the reach */
  guint16 *planes[DK_MAX_SHADOWS]; /* each starts at the area's corner */
} DkCasting;

/* Nothing casts a shadow yet. */
bool dk_casting_init (DkCasting *casting, const DkShadows *shadows, DkRect area, GError **error);
void dk_casting_clear (DkCasting *casting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkCasting, dk_casting_clear)

/* Has the alpha of @image cast shadows.  Threads may add images that do not overlap. */
void dk_casting_add (const DkCasting *casting, const DkImage *image);

/* Call this once, between adding and darkening. */
bool dk_casting_blur (DkCasting *casting, int n_workers, GError **error);

/* Puts the shadows under @picture, where @matte, which has the same area, is clear. */
void dk_casting_darken (const DkCasting *casting, const DkImage *picture, const DkImage *matte);
