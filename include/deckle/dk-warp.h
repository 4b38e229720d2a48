/* A picture bent onto a curved sheet.  docs/reference.md describes each setting, and
 * docs/formats.md the net. */
#pragma once

#include <deckle/dk-scene.h>

G_BEGIN_DECLS

typedef enum
{
  DK_WARP_ARC,
  DK_WARP_ARC_LOWER,
  DK_WARP_ARC_UPPER,
  DK_WARP_ARCH,
  DK_WARP_BULGE,
  DK_WARP_SHELL_LOWER,
  DK_WARP_SHELL_UPPER,
  DK_WARP_FLAG,
  DK_WARP_WAVE,
  DK_WARP_FISH,
  DK_WARP_RISE,
  DK_WARP_FISHEYE,
  DK_WARP_INFLATE,
  DK_WARP_SQUEEZE,
  DK_WARP_TWIST,
  DK_WARP_CYLINDER,
  DK_WARP_CUSTOM,
} DkWarpPreset;

typedef enum
{
  DK_ORIENTATION_HORIZONTAL,
  DK_ORIENTATION_VERTICAL,
} DkOrientation;

typedef struct
{
  DkWarpPreset preset;
  double bend;
  DkOrientation orientation;
  double horizontal_distortion;
  double vertical_distortion;
  double wrap_angle;
  double taper;
  double tilt;
  double shading;
  const char *net; /* read at once, and not kept */
  gint64 reserved[16];
} DkWarpSettings;

DK_API DkWarpSettings dk_warp_settings_default (void);

/* The pixels that a picture at @bounds is warped onto. */
DK_API gboolean dk_warp_get_extent (const DkWarpSettings *settings,
                                    DkRect bounds,
                                    DkRect *extent,
                                    GError **error);

/* Warps @picture, which lies at @bounds.  Where it folds, lower rows cover
 * higher ones, and then right covers left. */
DK_API DkScene *dk_warp_to_scene (const DkWarpSettings *settings,
                                  DkTexture *picture,
                                  DkRect bounds,
                                  GError **error);

G_END_DECLS
