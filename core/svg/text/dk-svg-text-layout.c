/* A chunk is a run of characters that starts at an absolute position, or where a path starts or
 * ends.  Each is shaped and anchored by itself.  Until its matrix is made, a cluster's place is
 * along and across the line, which for vertical text is turned a quarter turn. */
#include "geometry/dk-ruler.h"
#include "svg/elements/dk-svg-geometry.h"
#include "svg/text/dk-svg-text.h"

typedef struct
{
  int character;
  int first; /* among the clusters */
  int end;
} Chunk;

typedef DK_ARRAY (Chunk) Chunks;

/* The path of a textPath. */
typedef struct
{
  int span;
  DkRuler ruler;
  double offset;
  bool reversed;
} Guide;

static bool
is_vertical (const DkSvgText *text)
{
  return text->spans.items[0].scope->style.vertical && !text->wraps;
}

static DkPoint
to_line (const DkSvgText *text, double x, double y)
{
  return is_vertical (text) ? (DkPoint) { y, -x } : (DkPoint) { x, y };
}

static bool
starts_chunk (const DkSvgText *text, int character)
{
  const DkSvgPlace *place = &text->places.items[character];

  return !isnan (place->x) || !isnan (place->y) || place->hidden != place[-1].hidden
         || dk_svg_text_get_span (text, character)->path
              != dk_svg_text_get_span (text, character - 1)->path;
}

static void
add_clusters (DkSvgText *text, int first, int end)
{
  int start = text->glyphs.length;

  dk_shape_text (text->reader->fonts, text->characters.items, first, end,
                 text->spans.items[0].scope->style.right_to_left, &text->glyphs);
  for (int i = start; i < text->glyphs.length && !text->clusters.failed; i++)
    {
      const DkGlyph *glyph = &text->glyphs.items[i];

      if (i == start || glyph->character != glyph[-1].character)
        dk_array_push (&text->clusters,
                       (DkSvgCluster) { glyph->character, i,
                                        .spacing = dk_svg_text_get_spacing (text, glyph->character),
                                        .stretch = 1 });
      if (text->clusters.failed)
        return;
      dk_array_last (&text->clusters).end_glyph = i + 1;
      dk_array_last (&text->clusters).advance += glyph->advance;
    }
}

static void
shape_chunks (DkSvgText *text, Chunks *chunks)
{
  for (int first = 0, end = 1; end <= text->characters.length; end++)
    if (end == text->characters.length || starts_chunk (text, end))
      {
        int start = text->clusters.length;

        if (!text->places.items[first].hidden)
          add_clusters (text, first, end);
        dk_array_push (chunks, (Chunk) { first, start, text->clusters.length });
        first = end;
      }
}

static bool
is_in (const DkSvgCluster *cluster, const DkSvgSpan *span)
{
  return cluster->character >= span->first && cluster->character < span->end;
}

/* What an inner span has fitted stays as it is.  Browsers space the last cluster too. */
static void
fit_span (DkSvgText *text, const DkSvgSpan *span, double wanted)
{
  bool stretches = dk_element_has (span->scope->element, "lengthAdjust", "spacingAndGlyphs");
  DkSvgCluster *last = NULL;
  double length = 0;
  double free_length = 0;
  int n_gaps = 0;

  DK_FOR_EACH (DkSvgCluster, cluster, &text->clusters)
    if (is_in (cluster, span))
      {
        const DkSvgPlace *place = &text->places.items[cluster->character];

        length += cluster->advance * cluster->stretch
                  + (last != NULL ? last->spacing + to_line (text, place->dx, place->dy).x : 0);
        free_length += cluster->fitted ? 0 : cluster->advance;
        n_gaps += last != NULL && !(last->fitted && cluster->fitted);
        last = cluster;
      }

  for (DkSvgCluster *cluster = text->clusters.items; last != NULL && cluster <= last; cluster++)
    if (is_in (cluster, span))
      {
        if (stretches && !cluster->fitted && free_length > 0)
          cluster->stretch = dk_max (1 + (wanted - length) / free_length, 0);
        else if (!stretches && n_gaps > 0
                 && !(cluster->fitted && (cluster == last || cluster[1].fitted)))
          cluster->spacing += (wanted - length) / n_gaps;
        cluster->fitted = true;
      }
}

static void
fit_spans (DkSvgText *text)
{
  for (int i = text->spans.length - 1; i >= 0; i--)
    {
      const DkSvgScope *scope = text->spans.items[i].scope;
      double wanted =
        dk_svg_resolve (scope,
                        dk_svg_parse_length (scope, dk_element_get (scope->element, "textLength"),
                                             DK_LENGTH_AUTO),
                        is_vertical (text) ? DK_SVG_DOWN : DK_SVG_ACROSS);

      if (wanted >= 0 && dk_svg_charge (text->reader, text->clusters.length / 64.0))
        fit_span (text, &text->spans.items[i], wanted);
    }
}

/* How far the alphabetic baseline lies below the line. */
static double
get_baseline (const DkSvgText *text, const DkSvgCluster *cluster)
{
  const DkSvgSpan *span = dk_svg_text_get_span (text, cluster->character);
  const DkSvgStyle *style = &span->scope->style;
  const DkFontMetrics *metrics = &span->font->metrics;
  double central = (metrics->ascent - metrics->descent) / 2;
  const double heights[] = {
    [DK_SVG_BASELINE_AUTO] = is_vertical (text) ? central : 0,
    [DK_SVG_BASELINE_MIDDLE] = metrics->x_height / 2,
    [DK_SVG_BASELINE_CENTRAL] = central,
    [DK_SVG_BASELINE_HANGING] = 0.8 * metrics->ascent,
    [DK_SVG_BASELINE_MATHEMATICAL] = 0.5 * metrics->ascent,
    [DK_SVG_BASELINE_TOP] = metrics->ascent,
    [DK_SVG_BASELINE_BOTTOM] = -metrics->descent,
  };
  int baseline = style->alignment_baseline != DK_SVG_BASELINE_AUTO ? style->alignment_baseline
                                                                   : style->dominant_baseline;

  return span->shift + (text->wraps ? 0 : style->font.size * heights[baseline]);
}

static void
read_guide (const DkSvgText *text, int index, Guide *guide)
{
  const DkSvgScope *scope = text->spans.items[index].scope;
  const char *data = dk_element_get (scope->element, "path");
  const DkElement *element = data == NULL
                               ? dk_svg_find_kind (text->reader, dk_svg_get_href (scope->element),
                                                   "path|rect|circle|ellipse|line|polyline|polygon")
                               : NULL;
  g_autoptr (DkSvgScope) target = element != NULL ? dk_svg_scope_refer (scope, element) : NULL;
  DkSvgGeometry geometry =
    target != NULL ? dk_svg_read_geometry (target) : dk_svg_read_path_geometry (scope, data);
  DkLength offset =
    dk_svg_parse_length (scope, dk_element_get (scope->element, "startOffset"), (DkLength) { 0 });
  double stated = element != NULL ? dk_svg_get_number (element, "pathLength", 0) : 0;

  dk_ruler_clear (&guide->ruler);
  *guide = (Guide) { index, .reversed = dk_element_has (scope->element, "side", "right") };
  if (dk_svg_charge (text->reader, geometry.area.path.n_verbs))
    dk_ruler_init (&guide->ruler, geometry.area.path,
                   target != NULL ? dk_svg_get_transform (target, NULL) : dk_matrix_identity ());
  if (stated > 0)
    offset.pixels *= guide->ruler.length / stated;
  guide->offset = dk_length_resolve (offset, guide->ruler.length);
}

/* From the line to user space, where the cluster's middle meets the path. */
static bool
follow_guide (const Guide *guide, const DkSvgCluster *cluster, DkMatrix *matrix)
{
  double middle = cluster->pen.x + cluster->advance * cluster->stretch / 2;

  return dk_ruler_place (&guide->ruler, guide->offset + middle, guide->reversed, middle, matrix);
}

/* Returns how far the anchor moves the chunk. */
static double
advance_pen (DkSvgText *text, Chunk chunk, DkPoint *pen)
{
  static const double shares[] = { 0, 0.5, 1 };
  const DkSvgStyle *style = &dk_svg_text_get_span (text, chunk.character)->scope->style;
  double share = text->spans.items[0].scope->style.right_to_left ? 1 - shares[style->anchor]
                                                                 : shares[style->anchor];
  DkPoint extent = { INFINITY, -INFINITY };
  double start = NAN;

  for (int i = chunk.first; i < chunk.end; i++)
    {
      DkSvgCluster *cluster = &text->clusters.items[i];
      const DkSvgPlace *place = &text->places.items[cluster->character];

      cluster->pen = *pen = dk_point_add (*pen, to_line (text, place->dx, place->dy));
      start = i == chunk.first ? pen->x : start;
      extent = (DkPoint) { dk_min (extent.x, pen->x),
                           dk_max (extent.y, pen->x + cluster->advance * cluster->stretch) };
      pen->x += cluster->advance * cluster->stretch + cluster->spacing;
    }
  return text->wraps || share == 0 ? 0 : start - extent.x - share * (extent.y - extent.x);
}

static void
place_chunk (DkSvgText *text, Chunk chunk, const Guide *guide, DkPoint *pen)
{
  DkMatrix to_user = dk_matrix_rotation (is_vertical (text) ? 90 : 0);
  double shift = advance_pen (text, chunk, pen);

  for (int i = chunk.first; i < chunk.end; i++)
    {
      DkSvgCluster *cluster = &text->clusters.items[i];
      DkMatrix turn = dk_matrix_rotation (fmod (text->places.items[cluster->character].angle, 360));

      cluster->pen.x += shift;
      cluster->hidden = guide != NULL && !follow_guide (guide, cluster, &to_user);
      cluster->matrix = dk_matrix_multiply (
        dk_matrix_multiply (to_user,
                            dk_matrix_translation (cluster->pen.x,
                                                   cluster->pen.y + get_baseline (text, cluster))),
        dk_matrix_multiply (turn, dk_matrix_scaling (cluster->stretch, 1)));
    }
}

/* Text after a path goes on from where the last glyph on it ends. */
static DkPoint
leave_path (const DkSvgText *text, int end)
{
  while (end-- > 0)
    if (!text->clusters.items[end].hidden)
      {
        DkPoint point = dk_matrix_apply (text->clusters.items[end].matrix,
                                         (DkPoint) { text->clusters.items[end].advance, 0 });

        return to_line (text, point.x, point.y);
      }
  return (DkPoint) { 0, 0 };
}

void
dk_svg_text_lay_out (DkSvgText *text)
{
  Guide guide = { DK_SVG_NO_SPAN };
  Chunks chunks = { 0 };
  DkPoint pen = { 0, 0 };
  int previous_path = DK_SVG_NO_SPAN;

  shape_chunks (text, &chunks);
  text->reader->tree->failed |= chunks.failed || text->glyphs.failed || text->clusters.failed;
  fit_spans (text);
  for (int i = 0; i < chunks.length; i++)
    {
      const DkSvgPlace *place = &text->places.items[chunks.items[i].character];
      DkPoint given = to_line (text, place->x, place->y);
      int path = text->spans.items[place->span].path;

      if (path != previous_path)
        pen =
          path != DK_SVG_NO_SPAN ? (DkPoint) { 0, 0 } : leave_path (text, chunks.items[i].first);
      if (path != DK_SVG_NO_SPAN && path != guide.span)
        read_guide (text, path, &guide);
      if (!isnan (given.x))
        pen.x = given.x;
      if (!isnan (given.y) && path == DK_SVG_NO_SPAN)
        pen.y = given.y;
      place_chunk (text, chunks.items[i], path != DK_SVG_NO_SPAN ? &guide : NULL, &pen);
      previous_path = path;
    }
  dk_ruler_clear (&guide.ruler);
  dk_array_clear (&chunks);
}
