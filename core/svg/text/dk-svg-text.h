/* The characters of one text element or paragraph, from their spans to their outlines. */
#pragma once

#include "svg/elements/dk-svg-elements.h"
#include "text/dk-shaper.h"

enum
{
  DK_SVG_NO_SPAN = -1,
};

/* An element's characters.  A span comes before those inside it. */
typedef struct
{
  DkSvgScope *scope;
  int parent;
  int first;
  int end;
  int path; /* the span of the textPath that it is on */
  DkFont *font;
  double shift; /* of its baseline, downward */
  gunichar embedding;
} DkSvgSpan;

/* What the position lists say of one character.  An x or y that they leave out is NaN. */
typedef struct
{
  double x, y, dx, dy, angle;
  int span;
  bool hidden;
} DkSvgPlace;

/* Glyphs that are moved as one.  The line runs along x, even in vertical text. */
typedef struct
{
  int character;
  int first_glyph;
  int end_glyph;
  double advance;
  double spacing; /* after it */
  double stretch;
  bool fitted; /* to a textLength */
  bool hidden;
  DkPoint pen;
  DkMatrix matrix; /* from its start on its own baseline to user space */
} DkSvgCluster;

typedef struct
{
  DkSvgReader *reader;
  bool wraps; /* its lines are found, and not given by position lists */
  bool after_space;
  DK_ARRAY (DkSvgSpan) spans;
  DK_ARRAY (DkCharacter) characters;
  DK_ARRAY (DkSvgPlace) places;
  DkGlyphs glyphs;
  DK_ARRAY (DkSvgCluster) clusters;
} DkSvgText;

/* dk-svg-text.c.  @scope is that of the first span, and stays the caller's. */
void dk_svg_text_init (DkSvgText *text, DkSvgScope *scope, bool wraps);
void dk_svg_text_clear (DkSvgText *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkSvgText, dk_svg_text_clear)

/* Appends the content of the elements from @first up to @end.  Returns false on failure. */
bool dk_svg_text_collect (DkSvgText *text, const DkElement *first, const DkElement *end);

static inline const DkSvgSpan *
dk_svg_text_get_span (const DkSvgText *text, int character)
{
  return &text->spans.items[text->places.items[character].span];
}

/* Whether an HTML element is out of the flow, at an absolute position. */
bool dk_svg_is_pinned (const DkSvgScope *scope);

/* The letter and word spacing after a character. */
double dk_svg_text_get_spacing (const DkSvgText *text, int character);

/* dk-svg-text-layout.c: shapes the characters, and places their clusters. */
void dk_svg_text_lay_out (DkSvgText *text);

/* dk-svg-text-paint.c */
DkSvgNode *dk_svg_text_paint (DkSvgText *text);

/* dk-svg-text-wrap.c.  Sets the characters' places, from the origin, and returns the size that
 * they need.  Lines that would end below @room are hidden. */
DkPoint dk_svg_text_wrap (DkSvgText *text, DkPoint room);

/* From 0 for the left to 1 for the right. */
double dk_svg_get_text_alignment (const DkSvgStyle *style);
