/* Torn edges and cuts.  docs/reference.md describes each setting. */
#pragma once

#include <deckle/dk-effect.h>
#include <deckle/dk-paint.h>
#include <deckle/dk-region.h>
#include <deckle/dk-sampling.h>

G_BEGIN_DECLS

typedef enum
{
  DK_TEAR_STYLE_BREAK_LINE,
  DK_TEAR_STYLE_PAPER,
  DK_TEAR_STYLE_ZIGZAG,
  DK_TEAR_STYLE_WAVE,
  DK_TEAR_STYLE_STRAIGHT,
} DkTearStyle;

typedef enum
{
  DK_LINE_METHOD_OFFSET_TEXTURE,
  DK_LINE_METHOD_MULTI_PASS,
  DK_LINE_METHOD_DISTANCE,
} DkLineMethod;

typedef enum
{
  DK_KEEP_INSIDE,
  DK_KEEP_OUTSIDE,
} DkKeep;

typedef struct
{
  DkTearStyle style;
  double depth;
  double pitch;
  double scatter;
  int seed;
  double zoom;
  DkTexture *ripple; /* its lightness replaces the noise; may be NULL */

  double line_width;
  DkColor line_color;
  DkLineMethod line_method;
  int orientations;
  double line_scaling;

  double core_width;
  DkColor core_color;
  double fibers;

  gboolean shadow;
  double shadow_blur;
  double shadow_offset;
  double shadow_opacity;

  /* A cut has no use for these. */
  gboolean top;
  gboolean right;
  gboolean bottom;
  gboolean left;
  DkKeep keep;

  gint64 reserved[16];
} DkTearSettings;

DK_API DkTearSettings dk_tear_settings_default (void);

/* Tears the picture that lies at @bounds along @region or, if that is NULL,
 * along its sides.  @render may be NULL. */
DK_API DkEffect *dk_tear_new (const DkTearSettings *settings,
                              DkRect bounds,
                              const DkRegion *region,
                              const DkRenderSettings *render,
                              GCancellable *cancellable,
                              GError **error);

typedef enum
{
  DK_CUT_ROWS,
  DK_CUT_COLUMNS,
} DkCutDirection;

/* A band of the canvas, and the gap that is left in its place. */
typedef struct
{
  DkCutDirection direction;
  int start;
  int length;
  int gap;
} DkCut;

/* Removes the band from the picture at @bounds, and tears the two edges alike.  Nothing of the band
 * shows. */
DK_API DkEffect *dk_cut_out_new (const DkTearSettings *settings,
                                 DkRect bounds,
                                 DkCut cut,
                                 const DkRenderSettings *render,
                                 GCancellable *cancellable,
                                 GError **error);

G_END_DECLS
