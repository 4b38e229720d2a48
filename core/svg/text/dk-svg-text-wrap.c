/* Sets a paragraph in lines, as CSS does. */
#include "svg/text/dk-svg-text.h"
#include "text/dk-paragraph.h"

/* How far a line reaches above and below its baseline. */
typedef struct
{
  double above;
  double below;
} Extent;

/* The leading is shared evenly between the two sides. */
static Extent
include_span (Extent extent, const DkSvgSpan *span)
{
  const DkSvgFont *font = &span->scope->style.font;
  const DkFontMetrics *metrics = &span->font->metrics;
  double height =
    dk_length_resolve_or (font->line_height, font->size,
                          (metrics->ascent + metrics->descent + metrics->line_gap) * font->size);
  double above = (height + (metrics->ascent - metrics->descent) * font->size) / 2 - span->shift;

  return (Extent) { dk_max (extent.above, above), dk_max (extent.below, height - above) };
}

static Extent
measure_line (const DkSvgText *text, DkTextLine line)
{
  Extent extent = include_span ((Extent) { -INFINITY, -INFINITY }, &text->spans.items[0]);

  for (int i = line.first; i < line.next; i++)
    extent = include_span (extent, dk_svg_text_get_span (text, i));
  return extent;
}

double
dk_svg_get_text_alignment (const DkSvgStyle *style)
{
  const double shares[] = { [DK_SVG_START] = style->right_to_left,
                            [DK_SVG_CENTER] = 0.5,
                            [DK_SVG_END] = !style->right_to_left,
                            [DK_SVG_LEFT] = 0,
                            [DK_SVG_RIGHT] = 1 };

  return shares[style->text_align];
}

DkPoint
dk_svg_text_wrap (DkSvgText *text, DkPoint room)
{
  const DkSvgScope *scope = text->spans.items[0].scope;
  const DkSvgStyle *style = &scope->style;
  bool wraps = style->white_space != DK_SVG_NO_WRAP && style->white_space != DK_SVG_PRE;
  g_auto (DkParagraph) paragraph = { 0 };
  DkTextLine line = { 0 };
  DkPoint size = { 0, 0 };

  dk_paragraph_init (&paragraph, text->reader->fonts, text->characters.items,
                     text->characters.length);
  for (int i = 0; i < text->characters.length; i++)
    paragraph.advances[i] += dk_svg_text_get_spacing (text, i);
  do
    {
      line = dk_paragraph_take_line (&paragraph, line.next, wraps ? room.x : INFINITY,
                                     style->break_words);

      Extent extent = measure_line (text, line);
      bool was_wrapped =
        line.next < paragraph.length && text->characters.items[line.next - 1].code != '\n';

      size = (DkPoint) { dk_max (size.x, was_wrapped ? dk_max (line.width, room.x) : line.width),
                         size.y + extent.above + extent.below };
      for (int i = size.y > room.y ? line.first : line.end; i < line.next; i++)
        text->places.items[i].hidden = true;
      if (line.first == line.end)
        continue;
      if (size.y > room.y)
        dk_svg_warn (text->reader, _ ("Flowed text that does not fit its frame is left out."));

      /* A line that is too long starts at its own side. */
      text->places.items[line.first].x =
        (room.x - line.width)
        * (line.width > room.x ? style->right_to_left : dk_svg_get_text_alignment (style));
      text->places.items[line.first].y = size.y - extent.below;
    }
  while (line.next < paragraph.length);
  return size;
}
