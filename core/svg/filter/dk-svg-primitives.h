/* Makes a filter's steps from its primitives, or from a CSS function.  A result is a step's index.
 */
#pragma once

#include "svg/elements/dk-svg-elements.h"
#include "svg/filter/dk-svg-filter.h"

typedef struct
{
  DK_ARRAY (DkSvgStep) steps; /* the first draws the filtered element */
  DkSvgTree *tree;
  DkBox whole;   /* the filter's region */
  DkMatrix unit; /* takes the primitives' numbers to user space */

  /* For the primitive that is being read. */
  DkSvgScope *scope;
  int inputs[2];
  DkBox region;
  bool linear;

  const DkSvgScope *user;
  const DkSvgNode *content;
  GHashTable *results;
  int previous;
} DkSvgFilterBuilder;

typedef int DkSvgPrimitive (DkSvgFilterBuilder *builder);

void dk_svg_filter_builder_init (DkSvgFilterBuilder *builder,
                                 const DkSvgScope *user,
                                 const DkSvgNode *content,
                                 DkBox region);

/* Clears @builder.  The node draws the step @result. */
DkSvgNode *dk_svg_filter_builder_finish (DkSvgFilterBuilder *builder, int result);

/* Gives @step the primitive's region and colour space, and a copy of @settings. */
int dk_svg_add_step (DkSvgFilterBuilder *builder, DkSvgStep step, const void *settings, gsize size);

/* Draws @node, or with NULL nothing. */
int dk_svg_add_drawing (DkSvgFilterBuilder *builder, const DkSvgNode *node);

/* The result that @element's attribute @name refers to. */
int dk_svg_get_input (DkSvgFilterBuilder *builder, const DkElement *element, const char *name);

/* One number for both axes, or one for each. */
DkPoint dk_svg_get_pair (const DkElement *element, const char *name, double fallback);

/* An array of doubles, which is empty if @text is NULL or invalid. */
GArray *dk_svg_parse_numbers (DkSvgReader *reader, const char *text);

/* Straight, in the primitive's colour space. */
DkRgba dk_svg_convert_color (const DkSvgFilterBuilder *builder, DkColor color);

/* dk-svg-filter.c */
DkSvgNode *dk_svg_apply_filter_element (const DkSvgScope *user,
                                        const DkElement *element,
                                        DkSvgNode *node,
                                        DkBox bounds);

/* dk-svg-color.c.  A matrix has a column for each of R, G, B and A, and one that is added. */
typedef struct
{
  DkRgba columns[5];
} DkSvgColorMatrix;

DkSvgPrimitive dk_svg_read_color_matrix, dk_svg_read_transfer, dk_svg_read_flood;
DkSvgColorMatrix dk_svg_saturate (double amount);
DkSvgColorMatrix dk_svg_rotate_hue (double degrees);

int dk_svg_add_color_matrix (DkSvgFilterBuilder *builder, int input, DkSvgColorMatrix matrix);

/* The input's shape in one straight @color. */
int dk_svg_add_silhouette (DkSvgFilterBuilder *builder, int input, DkRgba color);

/* dk-svg-composite.c */
DkSvgPrimitive dk_svg_read_blend, dk_svg_read_composite, dk_svg_read_merge;
int dk_svg_add_blend (DkSvgFilterBuilder *builder, int front, int back, DkBlend mode);

/* dk-svg-spatial.c */
DkSvgPrimitive dk_svg_read_offset, dk_svg_read_blur, dk_svg_read_drop_shadow,
  dk_svg_read_morphology, dk_svg_read_tile, dk_svg_read_displacement;

int dk_svg_add_blur (DkSvgFilterBuilder *builder, int input, DkPoint deviation);
int dk_svg_add_shadow (DkSvgFilterBuilder *builder,
                       int input,
                       DkPoint offset,
                       DkPoint deviation,
                       DkColor color);

/* A file for each. */
DkSvgPrimitive dk_svg_read_convolution, dk_svg_read_lighting, dk_svg_read_turbulence;
