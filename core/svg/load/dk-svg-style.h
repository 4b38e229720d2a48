/* The values that the cascade gives an element.  A member that is an int holds the index of one of
 * its property's keywords. */
#pragma once

#include <deckle/dk-paint.h>

#include "markup/dk-css-value.h"
#include "markup/dk-xml.h"
#include "svg/load/dk-svg-palette.h"

/* In the order of DkBlend. */
#define DK_SVG_BLEND_MODES                                                                         \
  "normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light "    \
  "difference exclusion hue saturation color luminosity"

/* A value with URLs in it, which start from the document of @base. */
typedef struct
{
  const char *text; /* NULL for none */
  const DkElement *base;
} DkSvgLink;

typedef enum
{
  DK_SVG_PAINT_NONE,
  DK_SVG_PAINT_CURRENT,
  DK_SVG_PAINT_CONTEXT_FILL,
  DK_SVG_PAINT_CONTEXT_STROKE,
  DK_SVG_PAINT_COLOR,
} DkSvgPaintKind;

/* With a server, the rest is what to use if that is missing. */
typedef struct
{
  DkSvgPaintKind kind;
  DkColor color;
  DkSvgLink server;
} DkSvgPaint;

typedef struct
{
  const DkLength *lengths;
  int count;
} DkSvgDashes;

typedef struct
{
  DkMatrix matrix;
  const char *relative; /* the text, if it has percentages */
} DkSvgTransform;

/* What the `font` shorthand sets. */
typedef struct
{
  double size;
  DkLength line_height; /* a share of the size */
  const char *families;
  int weight;
  int slant;
  int stretch;
  int small_caps;
} DkSvgFont;

typedef struct
{
  DkSvgPaint color;
  const char *layers; /* as they were written, or NULL */
} DkSvgBackground;

typedef struct
{
  DkLength width;
  int style;
  DkSvgPaint color;
} DkSvgBorder;

typedef struct DkSvgVariable DkSvgVariable;

enum
{
  DK_SVG_NO_BORDER,
  DK_SVG_SOLID,
  DK_SVG_DASHED,
  DK_SVG_DOTTED
};

enum
{
  DK_SVG_STATIC,
  DK_SVG_RELATIVE,
  DK_SVG_ABSOLUTE
};

enum
{
  DK_SVG_ANIMATION_NAME,
  DK_SVG_ANIMATION_COUNT,
  DK_SVG_ANIMATION_DIRECTION,
  DK_SVG_ANIMATION_FILL,
};

enum
{
  DK_SVG_FILL,
  DK_SVG_STROKE,
  DK_SVG_MARKERS
};

enum
{
  DK_SVG_INLINE,
  DK_SVG_HIDDEN,
  DK_SVG_BLOCK,
  DK_SVG_INLINE_BLOCK,
  DK_SVG_TABLE,
  DK_SVG_FLEX,
  DK_SVG_LIST_ITEM
};

enum
{
  DK_SVG_VIEW_BOX,
  DK_SVG_FILL_BOX,
  DK_SVG_STROKE_BOX
};

enum
{
  DK_SVG_START,
  DK_SVG_CENTER,
  DK_SVG_END,
  DK_SVG_LEFT,
  DK_SVG_RIGHT
};

enum
{
  DK_SVG_COLLAPSE,
  DK_SVG_NO_WRAP,
  DK_SVG_PRE_LINE,
  DK_SVG_PRE,
  DK_SVG_PRE_WRAP
};

enum
{
  DK_SVG_UNDERLINE,
  DK_SVG_OVERLINE,
  DK_SVG_LINE_THROUGH
};

enum
{
  DK_SVG_TOP_SIDE,
  DK_SVG_RIGHT_SIDE,
  DK_SVG_BOTTOM_SIDE,
  DK_SVG_LEFT_SIDE
};

enum
{
  DK_SVG_BASELINE_AUTO,
  DK_SVG_BASELINE_ALPHABETIC,
  DK_SVG_BASELINE_MIDDLE,
  DK_SVG_BASELINE_CENTRAL,
  DK_SVG_BASELINE_HANGING,
  DK_SVG_BASELINE_MATHEMATICAL,
  DK_SVG_BASELINE_TOP,
  DK_SVG_BASELINE_BOTTOM,
};

typedef struct
{
  int keyword; /* 1 for sub, and 2 for super */
  DkLength length;
} DkSvgBaselineShift;

typedef struct
{
  /* Inherited. */
  const DkSvgVariable *variables;
  double root_font_size;
  DkColor color;
  DkSvgPaint paints[2]; /* fill and stroke */
  double paint_opacities[2];
  int fill_rule;
  int clip_rule;
  DkLength stroke_width;
  int cap;
  int join;
  double miter_limit;
  DkSvgDashes dashes;
  DkLength dash_offset;
  DkSvgLink markers[3];
  int paint_order[3];
  int invisible;
  int linear_colors;
  int linear_filters;
  int pixelated;
  DkSvgFont font;
  int no_kerning;
  int no_ligatures;
  const char *font_features;
  const char *font_variations;
  int no_optical_size;
  const char *language;
  DkLength letter_spacing;
  DkLength word_spacing;
  int anchor;
  int text_align;
  int text_case;
  int right_to_left;
  int vertical;
  int orientation;
  int white_space;
  int break_words;
  int dominant_baseline;
  int list_style;

  /* The element's own, from here on. */
  int display;
  double opacity;
  int blend;
  int isolated;
  int clips_overflow;
  const char *animation[4]; /* lists, each of which may be that of the shorthand */
  const char *moves[3];     /* `translate`, `rotate` and `scale` as transforms, or NULL */
  DkSvgTransform transform;
  DkLength transform_origin[2];
  int transform_box;
  DkSvgLink clip_path;
  DkSvgLink mask;
  DkSvgLink filter;
  int mask_type; /* a DkMaskMode */
  int mask_mode; /* the same, or 2 to leave it to the mask */
  DkSvgPaint stop_color;
  double stop_opacity;
  DkSvgPaint flood_color;
  double flood_opacity;
  DkSvgPaint lighting_color;
  DkSvgBackground background;
  int non_scaling_stroke;
  DkSvgBaselineShift baseline_shift;
  int alignment_baseline;
  int decorations; /* a bit for each */
  int bidi;
  DkLength x, y, width, height, cx, cy, r, rx, ry;
  const char *path_data;
  DkLength min_size[2];
  DkLength max_size[2];
  double aspect_ratio; /* 0 for none */
  int position;
  DkLength insets[4];
  DkSvgBorder borders[4];
  DkLength radii[4][2]; /* clockwise from the top left */
  DkLength gaps[2];     /* between rows, and between columns */
  DkLength margin[4];
  DkLength padding[4];
  int align_items;
  int justify_content;
  int flex_column;
  int border_box;
} DkSvgStyle;

/* A paint's colour, which is clear unless it has one. */
static inline DkColor
dk_svg_style_get_color (DkSvgPalette *palette,
                        const DkSvgStyle *style,
                        const DkSvgPaint *paint,
                        double opacity)
{
  DkColor color = paint->kind == DK_SVG_PAINT_CURRENT ? style->color : paint->color;

  color.alpha *= (float) opacity;
  return palette != NULL ? dk_svg_palette_use (palette, color) : color;
}
