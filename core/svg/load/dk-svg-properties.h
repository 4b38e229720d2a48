/* The CSS properties and presentation attributes that are read, and how. */
#pragma once

#include "svg/load/dk-svg-reader.h"

typedef struct DkSvgProperty DkSvgProperty;

/* What a value is read against. */
typedef struct
{
  DkSvgReader *reader;
  const DkSvgProperty *property;
  const DkElement *element;
  const DkSvgStyle *parent;
  const DkSvgStyle *style; /* so far */
  DkCssUnits units;
} DkSvgValueSource;

/* @value starts as the member's present one.  It is kept if this succeeds and takes all of @text.
 */
typedef bool DkSvgValueReader (const char **text, const DkSvgValueSource *source, void *value);

enum
{
  DK_SVG_EARLY = 1, /* other values depend on it */
  DK_SVG_CSS_ONLY = 2,
  DK_SVG_ATTRIBUTE_ONLY = 4,

  /* These are drawn only for a block, and so are reported on the page's root or within a line. */
  DK_SVG_FRAMES_BOX = 8,
  DK_SVG_PLACES_BOX = 16,
};

struct DkSvgProperty
{
  const char *name;
  DkSvgValueReader *read;
  gsize offset; /* in a DkSvgStyle */
  gsize size;
  const char *initial; /* NULL if the member's zero bytes, or another row, give it */
  unsigned flags;
  const char *keywords;
};

/* A row with no name ends it. */
extern const DkSvgProperty dk_svg_properties[];

DkSvgValueReader dk_svg_read_keyword, dk_svg_read_opacity, dk_svg_read_miter_limit,
  dk_svg_read_length, dk_svg_read_size, dk_svg_read_spacing, dk_svg_read_sides,
  dk_svg_read_position, dk_svg_read_current_color, dk_svg_read_color, dk_svg_read_paint,
  dk_svg_read_dashes, dk_svg_read_paint_order, dk_svg_read_link, dk_svg_read_markers,
  dk_svg_read_effects, dk_svg_read_transform, dk_svg_read_path_data, dk_svg_read_text,
  dk_svg_read_move;

DkSvgValueReader dk_svg_read_background, dk_svg_read_layers, dk_svg_read_border, dk_svg_read_radii,
  dk_svg_read_pair, dk_svg_read_ratio, dk_svg_read_animation;

DkSvgValueReader dk_svg_read_font, dk_svg_read_font_size, dk_svg_read_font_weight,
  dk_svg_read_font_slant, dk_svg_read_font_stretch, dk_svg_read_font_families,
  dk_svg_read_line_height, dk_svg_read_baseline_shift, dk_svg_read_decorations;
