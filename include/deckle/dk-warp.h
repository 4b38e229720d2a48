/* A picture bent onto a curved sheet.  docs/reference.md describes each setting, and
 * docs/formats.md the net. */
#pragma once

#include <deckle/dk-effect.h>
#include <deckle/dk-net.h>
#include <deckle/dk-numbers.h>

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
  DK_WARP_PAGE_CURL,
  DK_WARP_CUP,
  DK_WARP_RING,
  DK_WARP_PATH,
  DK_WARP_BETWEEN,
} DkWarpPreset;

/** How many points the ellipses of DK_WARP_CUP have. */
#define DK_WARP_ELLIPSE_POINTS 6

typedef enum
{
  DK_ORIENTATION_HORIZONTAL,
  DK_ORIENTATION_VERTICAL,
} DkOrientation;

typedef struct
{
  DkWarpPreset preset;
  DkOrientation orientation;
  double bend;                  /* percent */
  double horizontal_distortion; /* percent */
  double vertical_distortion;   /* percent */

  /* Each of these belongs to one preset. */
  double wrap_angle;     /* degrees */
  double taper;          /* percent */
  double tilt;           /* degrees */
  double waves;          /* a count */
  int seed;              /* any number from 0 */
  double curl_direction; /* degrees */
  double curl_radius;    /* percent of the shorter side */
  double curl_shadow;    /* percent */
  DkColor back_color;
  const DkNet *net; /* NULL leaves the picture flat */

  /* For a ribbon along the first subpath, or a fit between the first two.  The picture lies from 0
   * to 1 on both of their axes. */
  const DkPath *curves;
  gboolean repeat;
  double ribbon_height; /* percent of the picture's */

  /* For a cup: in canvas pixels, the left end, the front and the right end of its rim, and then of
   * its base.  With NULL, it fills the picture's bounds. */
  const DkPointList *ellipses;
  double label_size;   /* percent of the cup's height */
  double label_height; /* percent of the way up, of its middle */
  double label_turn;   /* degrees from the front */

  /* These place the bent picture, about its middle. */
  double offset_x; /* pixels */
  double offset_y; /* pixels */
  double scale;    /* percent */
  double stretch;  /* percent of the height, beyond the scale */
  double rotation; /* degrees */

  double shading;  /* percent */
  double relight;  /* percent; needs the inputs' underlay */
  double displace; /* pixels; needs the inputs' underlay */

  /* Percentages of what is measured in the inputs' underlay. */
  double tint;
  double softness;
  double grain;
} DkWarpSettings;

/** The recommended settings, from which to start. */
DK_API DkWarpSettings dk_warp_settings_default (void);

/** Describes the members of a DkWarpSettings. */
DK_API const DkOptionTable *dk_warp_get_options (void);

/** Warps the source.  A region traced from its alpha is optional: it only tells
 * DK_SAMPLING_TRANSPARENCY_ADAPTIVE whether the source is opaque. */
DK_API DkEffect *dk_warp_prepare (const DkWarpSettings *settings,
                                  const DkEffectInputs *inputs,
                                  GError **error);

/** The net that has the warp's shape on a picture of @size pixels at the origin.  A preset is
 * fitted to within half a pixel, by at most 8 x 8 patches, and so are four corners unless
 * @keep_corners. */
DK_API DkNet *dk_warp_to_net (const DkWarpSettings *settings,
                              DkPoint size,
                              gboolean keep_corners,
                              GError **error);

/** Gives @points the ellipses of an upright cup that fills @box. */
DK_API void dk_warp_suggest_ellipses (DkBox box, DkPoint points[DK_WARP_ELLIPSE_POINTS]);

/** The pixels that a picture at @bounds is warped onto. */
DK_API gboolean dk_warp_get_extent (const DkWarpSettings *settings,
                                    DkRect bounds,
                                    DkRect *extent,
                                    GError **error);

/** Warps @picture, which lies at @bounds.  Where it folds, lower rows cover
 * higher ones, and then right covers left. */
DK_API DkScene *dk_warp_to_scene (const DkWarpSettings *settings,
                                  DkTexture *picture,
                                  DkRect bounds,
                                  GError **error);

G_END_DECLS
