/* Torn edges and cuts.  docs/reference.md describes each setting. */
#pragma once

#include <deckle/dk-effect.h>
#include <deckle/dk-paint.h>
#include <deckle/dk-region.h>
#include <deckle/dk-sampling.h>
#include <deckle/dk-style.h>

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
  DK_PAPER_KIND_CLASSIC, /* all of it scales with the depth */
  DK_PAPER_KIND_PHOTO,
  DK_PAPER_KIND_NEWSPRINT,
  DK_PAPER_KIND_KRAFT,
  DK_PAPER_KIND_HANDMADE,
} DkPaperKind;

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

/** Where a torn window that travels over the picture is in one frame of an animation. */
typedef struct
{
  DkBox box;     /* canvas pixels: what is torn out if there is no region */
  DkPoint shift; /* canvas pixels: how far a region has moved */
  double zoom;   /* a factor on the ripples, about the middle of the box */
} DkTearViewport;

typedef struct
{
  DkTearStyle style;
  double depth;      /* pixels */
  double pitch;      /* pixels */
  double scatter;    /* from 0, connected, to 1, crumbled */
  int seed;          /* any number from 0 */
  double zoom;       /* a factor on the depth and pitch */
  DkTexture *ripple; /* its lightness replaces the noise; may be NULL */

  double line_width; /* pixels */
  DkColor line_color;
  DkLineMethod line_method;
  int orientations;    /* a count */
  double line_scaling; /* the power of the zoom that the line's width follows */
  gboolean clip_line;

  DkPaperKind paper_kind;
  double core_width; /* percent of the usual */
  DkColor core_color;
  double fibers;      /* percent of the usual number */
  double resolution;  /* pixels per inch; 0 for one that suits the picture's size */
  double grain_angle; /* degrees clockwise from straight down */

  gboolean shadow;
  DkShadowStyle shadow_style;

  /* A cut and a rip have no use for the members from here on. */
  gboolean top;
  gboolean right;
  gboolean bottom;
  gboolean left;
  DkKeep keep;
  const DkTearViewport *viewport; /* NULL unless this is a frame of an animation */
} DkTearSettings;

/** The recommended settings, from which to start. */
DK_API DkTearSettings dk_tear_settings_default (void);

/** Describes the members of a DkTearSettings that a cut and a rip use too. */
DK_API const DkOptionTable *dk_tear_get_options (void);

/** Describes the members of a DkTearSettings that say what is torn out. */
DK_API const DkOptionTable *dk_tear_get_side_options (void);

/** The resolution for a picture at @bounds that has its @own, or 0 if it has none.  A resolution
 * that is too low for fibres to show gives way to one that suits the picture's size. */
DK_API double dk_tear_choose_resolution (DkRect bounds, double own);

/** Tears the source along the inputs' region or, if that is NULL, along its sides. */
DK_API DkEffect *dk_tear_prepare (const DkTearSettings *settings,
                                  const DkEffectInputs *inputs,
                                  GError **error);

typedef enum
{
  DK_CUT_ROWS,
  DK_CUT_COLUMNS,
} DkCutDirection;

/** A band of the canvas, and the gap that is left in its place. */
typedef struct
{
  DkCutDirection direction;
  int start;  /* pixels from the canvas's origin */
  int length; /* pixels */
  int gap;    /* pixels */
} DkCut;

/** Removes the band from the source, and tears the two edges alike.  Nothing of the band shows. */
DK_API DkEffect *dk_cut_out_prepare (const DkTearSettings *settings,
                                     DkCut cut,
                                     const DkEffectInputs *inputs,
                                     GError **error);

G_END_DECLS
