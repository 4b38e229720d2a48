/* An element at one place where it is drawn, with its style and its coordinates there. */
#pragma once

#include "svg/load/dk-svg-reader.h"

typedef struct DkSvgScope DkSvgScope;
typedef struct DkSvgContext DkSvgContext;

/* The `use` or the marked shape that context-fill and context-stroke refer to. */
struct DkSvgContext
{
  const DkSvgScope *scope;
  DkSvgContext *outer;
  DkBox bounds;
  bool bounds_used;
};

struct DkSvgScope
{
  DkSvgReader *reader;
  DkSvgTree *tree;
  const DkElement *element;
  const DkSvgScope *parent; /* NULL for an element that was referred to */
  DkSvgContext *context;
  DkPoint page;
  DkPoint viewport; /* what percentages refer to */
  DkMatrix to_page;
  int depth;
  bool in_clip;
  DkSvgStyle style;
};

typedef enum
{
  DK_SVG_ACROSS,
  DK_SVG_DOWN,
  DK_SVG_DIAGONAL,
} DkSvgAxis;

enum
{
  DK_SVG_MAX_TEMPLATES = 32,
};

/* An element, and those that it takes missing attributes from through href. */
typedef struct
{
  const DkElement *elements[DK_SVG_MAX_TEMPLATES];
  int count;
} DkSvgTemplates;

/* For an element that inherits from @parent.  NULL once reading has failed. */
DkSvgScope *dk_svg_scope_enter (const DkSvgScope *parent, const DkElement *element);

/* For a gradient, mask or the like, which inherits from its own ancestors.  Also NULL, with a
 * warning, if @element is being read already. */
DkSvgScope *dk_svg_scope_refer (const DkSvgScope *user, const DkElement *element);
void dk_svg_scope_leave (DkSvgScope *scope);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkSvgScope, dk_svg_scope_leave)

void dk_svg_warn_of_cycle (DkSvgReader *reader, const DkElement *element);

/* The element at @url if it has one of @names, which have bars between them or are NULL for any.
 * Otherwise warns. */
const DkElement *dk_svg_find_kind (DkSvgReader *reader, DkSvgLink url, const char *names);

/* From here on, @scope's coordinates are those that @matrix takes to its present ones. */
void dk_svg_scope_transform (DkSvgScope *scope, DkMatrix matrix);

DkCssUnits dk_svg_get_units (const DkSvgScope *scope);
double dk_svg_resolve (const DkSvgScope *scope, DkLength length, DkSvgAxis axis);
DkPoint dk_svg_resolve_point (const DkSvgScope *scope, DkLength x, DkLength y);

/* What is missing gives @fallback, and so does what is invalid, with a warning. */
DkLength dk_svg_parse_length (const DkSvgScope *scope, const char *text, DkLength fallback);
double dk_svg_get_number (const DkElement *element, const char *name, double fallback);

/* The index of the attribute's value among @keywords, or 0 if it is none of them. */
int dk_svg_get_keyword (const DkElement *element, const char *name, const char *keywords);

/* The box that the element's x, y, width and height give.  @size stands in for "auto". */
DkBox dk_svg_get_box (const DkSvgScope *scope, DkPoint size);

/* Returns false unless @text is a valid viewBox. */
bool dk_svg_parse_view_box (const char *text, DkBox *box);

/* Takes @view_box into @viewport, by the preserveAspectRatio in @aspect, which may be NULL. */
DkMatrix dk_svg_fit (DkBox view_box, DkBox viewport, const char *aspect);

/* Follows href for as long as it leads to one of @names. */
DkSvgTemplates dk_svg_get_templates (const DkSvgScope *scope, const char *names);
const char *dk_svg_templates_get (const DkSvgTemplates *templates, const char *name);

/* Whether the attribute @name says that lengths are shares of the bounding box. */
bool dk_svg_templates_use_bounds (const DkSvgTemplates *templates, const char *name, bool fallback);

/* The first that has a child called @name or, if that is NULL, any element as a child. */
const DkElement *dk_svg_templates_find_content (const DkSvgTemplates *templates, const char *name);

/* x, y, width and height, as shares of @bounds or, if that is NULL, as lengths.  @fallback is in
 * shares. */
DkBox dk_svg_templates_get_region (const DkSvgTemplates *templates,
                                   const DkSvgScope *scope,
                                   const DkBox *bounds,
                                   DkBox fallback);
