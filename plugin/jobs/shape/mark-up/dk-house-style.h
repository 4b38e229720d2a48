/* The kinds of mark, and the one style that all of them take. */
#pragma once

#include "jobs/shape/mark-up/dk-mark.h"

typedef enum
{
  DK_MARK_NONE, /* the Select tool's */
  DK_MARK_BOX,
  DK_MARK_ARROW,
  DK_MARK_STEP,
  DK_MARK_NOTE,
  DK_MARK_HIGHLIGHT,
  DK_MARK_MAGNIFIER,
  DK_MARK_PEN,
  DK_MARK_REDACTION,
  DK_N_MARK_KINDS,
} DkMarkKind;

typedef struct
{
  DkColor color; /* in sRGB */
  double weight; /* a line's width in pixels, in an image that presets are made for */
  DkMarkFont font;
  gboolean sketch;
} DkHouseStyle;

/* In the order of the options. */
typedef enum
{
  DK_STYLE_COLOR = 1 << 0,
  DK_STYLE_WEIGHT = 1 << 1,
  DK_STYLE_FONT = 1 << 2,
  DK_STYLE_SKETCH = 1 << 3,
  DK_STYLE_ALL = DK_STYLE_COLOR | DK_STYLE_WEIGHT | DK_STYLE_FONT | DK_STYLE_SKETCH,
} DkStyleParts;

/* Describes the members of a DkHouseStyle. */
const DkOptionTable *dk_house_style_get_options (void);

/* Gives a shape's @arguments these @parts of the style.  @scale is that of the image's presets. */
void dk_house_style_apply (const DkHouseStyle *style,
                           DkStyleParts parts,
                           const DkJob *job,
                           double scale,
                           GObject *arguments);

/* Makes @arguments those of a new mark, which is still to be placed. */
void dk_house_style_start_mark (const DkHouseStyle *style,
                                DkMarkKind kind,
                                const DkJob *job,
                                double scale,
                                GObject *arguments);
