/* Makes outlines of a text's glyphs and lines, and paints each span's as one shape. */
#include "svg/elements/dk-svg-paint.h"
#include "svg/load/dk-svg-cascade.h"
#include "svg/load/dk-svg-properties.h"
#include "svg/text/dk-svg-text.h"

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

/* For a font that has no mark of its own for what it lacks. */
static void
add_empty_box (DkPath *path, DkMatrix matrix)
{
  const DkBox outer = { 0.08, -0.72, 0.52, 0 };
  g_autoptr (DkPath) frame = dk_path_new ();
  DkBox inner = dk_box_grow (outer, -0.05);

  dk_path_add_rectangle (frame, outer, 0);
  dk_path_add_polygon (frame,
                       (DkPoint[]) { { inner.left, inner.top },
                                     { inner.left, inner.bottom },
                                     { inner.right, inner.bottom },
                                     { inner.right, inner.top } },
                       4);
  dk_path_add_path (path, frame, matrix);
}

static bool
is_html (const DkSvgScope *scope)
{
  return scope->element->space == DK_NAMESPACE_HTML
         || dk_element_is (scope->element, "foreignObject");
}

/* Returns false if @glyph is only an outline.  Its colours take the place of the fill. */
static bool
add_color_glyph (const DkSvgScope *scope, const DkGlyph *glyph, DkMatrix matrix, DkSvgList *list)
{
  const DkSvgStyle *style = &scope->style;
  DkSvgPaint fill =
    is_html (scope) ? (DkSvgPaint) { DK_SVG_PAINT_CURRENT } : style->paints[DK_SVG_FILL];
  DkColor color = glyph->face->has_color
                    ? dk_svg_style_get_color (scope->reader->palette, style, &fill, 1)
                    : (DkColor) { 0 };
  DkColorGlyph *colored =
    scope->in_clip ? NULL : dk_face_get_color_glyph (glyph->face, glyph->id, color);
  double opacity = (is_html (scope) ? 1 : style->paint_opacities[DK_SVG_FILL])
                   * (fill.server.text != NULL ? 1 : color.alpha);

  if (colored != NULL && !style->invisible && opacity > 0)
    dk_svg_list_add (list,
                     dk_svg_node_composite (scope->tree,
                                            dk_svg_node_transform (scope->tree,
                                                                   dk_svg_glyph_new (scope->tree,
                                                                                     colored),
                                                                   matrix),
                                            opacity, DK_BLEND_NORMAL));
  return colored != NULL;
}

/* An outline goes into the reader's path, and any other glyph into @colored. */
static void
add_glyph (const DkSvgText *text, const DkGlyph *glyph, DkMatrix matrix, DkSvgList *colored)
{
  const DkCharacter *character = &text->characters.items[glyph->character];
  bool is_missing = dk_glyph_is_missing (glyph, character->code);
  DkPathView outline =
    glyph->face != NULL ? dk_face_get_outline (glyph->face, glyph->id) : (DkPathView) { 0 };
  DkMatrix placement =
    dk_matrix_multiply (matrix, glyph->face != NULL
                                  ? glyph->matrix
                                  : dk_matrix_scaling (character->size, character->size));

  if (is_missing)
    dk_svg_warn (text->reader,
                 _ ("Some characters are in no installed font, and are drawn as boxes."));
  if (is_missing && outline.n_points == 0)
    add_empty_box (text->reader->path, placement);
  else if (glyph->face != NULL
           && !add_color_glyph (dk_svg_text_get_span (text, glyph->character)->scope, glyph,
                                placement, colored))
    dk_path_add_view (text->reader->path, outline, placement);
}

static void
add_glyphs (const DkSvgText *text, Stretch stretch, DkSvgList *colored)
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
                                                                       : 0)),
                     colored);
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
  if (is_html (scope))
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
  DkColor color = dk_svg_style_get_color (scope->reader->palette, &scope->style,
                                          &scope->style.background.color, 1);
  DkBox cell = get_cell (span, 0);

  if (span->parent == DK_SVG_NO_SPAN || scope->element->space != DK_NAMESPACE_HTML)
    return;
  paint_backgrounds (text, stretch, &text->spans.items[span->parent], list);
  dk_svg_warn_of_properties (scope->reader, scope->element, DK_SVG_FRAMES_BOX | DK_SVG_PLACES_BOX);
  if (scope->style.background.layers != NULL && strchr (scope->style.background.layers, '(') != NULL
      && color.alpha == 0)
    dk_svg_warn_of_value (scope->reader, "background", scope->style.background.layers);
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
  const DkSvgScope *scope = stretch.span->scope;
  DkSvgList colored = { 0 };

  if (stretch.span->font->missing != NULL
      && scope->style.font.families != dk_svg_get_initial_style (scope->reader)->font.families)
    dk_svg_warn (scope->reader, _ ("The font “%s” is not installed, so another one is used."),
                 stretch.span->font->missing);
  paint_backgrounds (painter->text, stretch, stretch.span, list);
  dk_svg_list_add (list, paint_line (painter, stretch, DK_SVG_UNDERLINE));
  dk_svg_list_add (list, paint_line (painter, stretch, DK_SVG_OVERLINE));
  add_glyphs (painter->text, stretch, &colored);
  dk_svg_list_add (list, paint_path (painter, scope));
  dk_svg_list_add (list, dk_svg_list_finish (scope->tree, &colored));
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
  DK_FOR_EACH (const DkSvgCluster, cluster, &text->clusters)
    if (!cluster->hidden)
      painter.bounds =
        dk_box_union (painter.bounds,
                      dk_box_transform (get_cell (dk_svg_text_get_span (text, cluster->character),
                                                  cluster->advance),
                                        &cluster->matrix));
  return paint_span (&painter, &text->spans.items[0]);
}
