/* The parts that several jobs' settings share.  docs/reference.md describes each member. */
#pragma once

#include <deckle/dk-numbers.h>
#include <deckle/dk-options.h>
#include <deckle/dk-stroke.h>

G_BEGIN_DECLS

/** A shadow under a result. */
typedef struct
{
  double blur;    /* pixels */
  double offset;  /* pixels, across or down, whichever is more */
  double angle;   /* degrees clockwise from the right */
  double opacity; /* percent */
  DkColor color;
} DkShadowStyle;

/** A solid shadow that a shape sweeps behind it. */
typedef struct
{
  double length; /* pixels; 0 for none */
  double angle;  /* degrees clockwise from the right */
  DkColor color;
} DkLongShadow;

typedef enum
{
  DK_FILL_COLOR,
  DK_FILL_LINEAR,
  DK_FILL_RADIAL,
  DK_FILL_PATTERN,
  DK_FILL_ACROSS, /* for an outline: a gradient from the line's inner side to its outer one */
  DK_FILL_LAYER,  /* for a shape: a texture, as a pattern is */
  DK_FILL_HATCH,  /* for a shape: lines in the fill's colour, at its angle */
  DK_FILL_CROSS_HATCH,
} DkFillType;

/** What an area is painted with.  The effect's inputs have the gradient or the texture. */
typedef struct
{
  DkFillType type;
  DkColor color;
  double angle;         /* degrees clockwise */
  double scale;         /* percent, of a texture */
  double hatch_spacing; /* pixels */
  double hatch_width;   /* pixels */
} DkFillStyle;

typedef enum
{
  DK_MARKER_NONE,
  DK_MARKER_ARROW,
  DK_MARKER_DOT,
  DK_MARKER_BAR,
  DK_MARKER_DIAMOND,
} DkMarker;

/** A stroke that may taper, waver and end in markers. */
typedef struct
{
  double width;    /* pixels; 0 for no stroke */
  DkFillType type; /* a gradient or a pattern is the fill's, with its angle and scale */
  DkColor color;

  DkCap cap;
  DkJoin join;
  double miter_limit;         /* stroke widths */
  const DkNumberList *dashes; /* pixels, on and off in turn; NULL for none */
  double dash_offset;         /* pixels */
  DkMarker start_marker;
  DkMarker end_marker;

  double taper; /* percent of the width that is lost by the end or, if negative, the start */
  gboolean taper_both;
  double roughness; /* percent of the width */
  double pitch;     /* pixels */
  double wobble;    /* percent: how loosely the shape is sketched */
  int seed;         /* any number from 0 */
} DkStrokeStyle;

G_END_DECLS
