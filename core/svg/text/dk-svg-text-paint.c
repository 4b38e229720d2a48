/* Makes outlines of a text's glyphs and lines, and paints each span's as one shape. */
#include "svg/text/dk-svg-text.h"

#include "svg/elements/dk-svg-paint.h"

typedef struct
{
  const DkSvgText *text;
  DkBox bounds; /* of the whole text */
  int next;     /* the first cluster that is not painted yet */
} Painter;

/* The clusters from `first` up to `end`, which are all directly in `span`. */
typedef struct
{
  const DkSvgSpan *span;
  const DkSvgCluster *first;
  const DkSvgCluster *end;
} Stretch;

static int
compare_clusters (const void *first, const void *second)
{
  const DkSvgCluster *a = first;
  const DkSvgCluster *b = second;

  return a->character != b->character ? a->character - b->character
                                      : a->first_glyph - b->first_glyph;
}

/* From the font's ascent to its descent. */
static DkBox
get_cell (const DkSvgSpan *span, double width)
{
  double size = span->scope->style.font.size;

  return (DkBox) { 0, -span->font->metrics.ascent * size, width,
                   span->font->metrics.descent * size };
}

static void
add_glyph (const DkSvgText *text, const DkGlyph *glyph, DkMatrix matrix)
{
  if (glyph->face == NULL || glyph->id == 0)
    dk_svg_warn (text->reader, _ ("Some characters are in no installed font, and are drawn as "
                                  "boxes or left out."));
  else if (dk_face_has_color (glyph->face))
    dk_svg_warn (text->reader, _ ("Characters of color fonts, such as emoji, are drawn as plain "
                                  "outlines or left out."));
  if (glyph->face != NULL)
    dk_path_add_view (text->reader->path, dk_face_get_outline (glyph->face, glyph->id),
                      dk_matrix_multiply (matrix, glyph->matrix));
}

static void
add_glyphs (const DkSvgText *text, Stretch stretch)
{
  DkBox cell = get_cell (stretch.span, 0);

  dk_path_reset (text->reader->path);
  for (const DkSvgCluster *cluster = stretch.first; cluster < stretch.end; cluster++)
    {
      double pen = 0;

      for (int i = cluster->first_glyph; i < cluster->end_glyph && !cluster->hidden; i++)
        {
          const DkGlyph *glyph = &text->glyphs.items[i];

          add_glyph (text, glyph,
                     dk_matrix_multiply (cluster->matrix,
                                         dk_matrix_translation (pen, glyph->upright
                                                                       ? dk_box_center (cell).y
                                                                       : 0)));
          pen += glyph->advance;
        }
    }
}

/* Adds a band from @top to @bottom along the clusters.  Where they are in line it is one rectangle,
 * so that its stroke does not show their borders. */
static void
add_band (DkPath *path, Stretch stretch, double top, double bottom)
{
  dk_path_reset (path);
  for (const DkSvgCluster *cluster = stretch.first; cluster < stretch.end;)
    {
      const DkSvgCluster *first = cluster++;
      DkBox box = { 0, top, first->advance, bottom };
      DkMatrix inverse;

      if (first->hidden || !dk_matrix_invert (first->matrix, &inverse))
        continue;
      for (; cluster < stretch.end && !cluster->hidden; cluster++)
        {
          DkMatrix step = dk_matrix_multiply (inverse, cluster->matrix);
          double gap = dk_max (step.x0 - box.right, box.left - step.x0 - cluster->advance);

          if (fabs (step.xx - 1) + fabs (step.yx) + fabs (step.y0) > 1e-6
              || gap > fabs (cluster[-1].spacing) + fabs (cluster->spacing) + 1e-6)
            break;
          box = dk_box_union (box, (DkBox) { step.x0, top, step.x0 + cluster->advance, bottom });
        }

      DkPoint corners[] = {
        { box.left, top }, { box.right, top }, { box.right, bottom }, { box.left, bottom }
      };

      for (int i = 0; i < 4; i++)
        corners[i] = dk_point_transform (corners[i], &first->matrix);
      dk_path_add_polygon (path, corners, 4);
    }
}

/* Paints the reader's path.  HTML has only its `color`, and glyphs know no other rule than nonzero.
 */
static DkSvgNode *
paint_path (const Painter *painter, const DkSvgScope *painted_as)
{
  g_autofree DkSvgScope *scope = g_memdup2 (painted_as, sizeof *scope);

  scope->style.fill_rule = scope->style.clip_rule = DK_FILL_RULE_NONZERO;
  if (scope->element->space == DK_NAMESPACE_HTML || dk_element_is (scope->element, "foreignObject"))
    {
      scope->style.paints[DK_SVG_FILL] = (DkSvgPaint) { DK_SVG_PAINT_CURRENT };
      scope->style.paints[DK_SVG_STROKE] = (DkSvgPaint) { DK_SVG_PAINT_NONE };
      scope->style.paint_opacities[DK_SVG_FILL] = 1;
    }
  return dk_svg_paint_shape (scope, &(DkSvgShape) {
                                      dk_svg_tree_keep_path (scope->tree, scope->reader->path),
                                      painter->bounds, 1 });
}

/* A line has the paint of the element that asks for it, or of the text if that is further out. */
static DkSvgNode *
paint_line (const Painter *painter, Stretch stretch, int line)
{
  const DkSvgScope *root = painter->text->spans.items[0].scope;
  const DkSvgScope *scope = stretch.span->scope;
  const DkFontMetrics *metrics = &stretch.span->font->metrics;
  const double middles[] = { metrics->underline_depth, -metrics->ascent, -metrics->strike_height };
  double size = scope->style.font.size;

  while (scope != NULL && (scope->style.decorations & 1 << line) == 0)
    scope = scope->parent;
  if (scope == NULL || stretch.span->scope->style.invisible)
    return NULL;
  add_band (painter->text->reader->path, stretch,
            (middles[line] - metrics->line_thickness / 2) * size,
            (middles[line] + metrics->line_thickness / 2) * size);
  return paint_path (painter, scope->depth < root->depth ? root : scope);
}

static void
paint_backgrounds (const DkSvgText *text, Stretch stretch, const DkSvgSpan *span, DkSvgList *list)
{
  const DkSvgScope *scope = span->scope;
  DkColor color =
    dk_svg_style_get_color (scope->reader->palette, &scope->style, &scope->style.background, 1);
  DkBox cell = get_cell (span, 0);

  if (span->parent == DK_SVG_NO_SPAN || scope->element->space != DK_NAMESPACE_HTML)
    return;
  paint_backgrounds (text, stretch, &text->spans.items[span->parent], list);
  if (color.alpha == 0 || scope->style.invisible)
    return;
  add_band (text->reader->path, stretch, cell.top, cell.bottom);
  dk_svg_list_add (list, dk_svg_shape_new (scope->tree,
                                           dk_svg_tree_keep_path (scope->tree, text->reader->path),
                                           dk_paint_new_solid (color)));
}

static void
paint_stretch (const Painter *painter, Stretch stretch, DkSvgList *list)
{
  paint_backgrounds (painter->text, stretch, stretch.span, list);
  dk_svg_list_add (list, paint_line (painter, stretch, DK_SVG_UNDERLINE));
  dk_svg_list_add (list, paint_line (painter, stretch, DK_SVG_OVERLINE));
  add_glyphs (painter->text, stretch);
  dk_svg_list_add (list, paint_path (painter, stretch.span->scope));
  dk_svg_list_add (list, paint_line (painter, stretch, DK_SVG_LINE_THROUGH));
}

static DkSvgNode *
paint_span (Painter *painter, const DkSvgSpan *span)
{
  const DkSvgText *text = painter->text;
  const DkSvgCluster *clusters = text->clusters.items;
  DkSvgList list = { 0 };

  while (painter->next < text->clusters.length && clusters[painter->next].character < span->end
         && dk_svg_charge (text->reader, 0))
    {
      const DkSvgCluster *first = &clusters[painter->next];
      const DkSvgSpan *inner = dk_svg_text_get_span (text, first->character);

      while (inner != span && &text->spans.items[inner->parent] != span)
        inner = &text->spans.items[inner->parent];
      if (inner != span)
        {
          dk_svg_list_add (&list, dk_svg_apply_effects (inner->scope, paint_span (painter, inner)));
          continue;
        }
      while (painter->next < text->clusters.length
             && dk_svg_text_get_span (text, clusters[painter->next].character) == span)
        painter->next++;
      paint_stretch (painter, (Stretch) { span, first, &clusters[painter->next] }, &list);
    }
  return dk_svg_list_finish (span->scope->tree, &list);
}

DkSvgNode *
dk_svg_text_paint (DkSvgText *text)
{
  Painter painter = { text, DK_BOX_EMPTY };

  dk_svg_text_lay_out (text);
  if (text->clusters.length == 0)
    return NULL;
  qsort (text->clusters.items, (gsize) text->clusters.length, sizeof (DkSvgCluster),
         compare_clusters);
  for (const DkSvgCluster *cluster = text->clusters.items;
       cluster < text->clusters.items + text->clusters.length; cluster++)
    if (!cluster->hidden)
      painter.bounds =
        dk_box_union (painter.bounds,
                      dk_box_transform (get_cell (dk_svg_text_get_span (text, cluster->character),
                                                  cluster->advance),
                                        &cluster->matrix));
  return paint_span (&painter, &text->spans.items[0]);
}
