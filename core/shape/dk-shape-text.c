/* Text is measured once, at one size, and then wrapped for each size and each box that is tried. */
#include "shape/dk-shape-text.h"

#include "base/dk-failure.h"
#include "contour/dk-segments.h"
#include "edge/dk-polyline.h"
#include "geometry/dk-flatten.h"

/* In pixels: smaller text cannot be read. */
#define LEAST_SIZE 5.0

/* An arrow has room beside it for larger text. */
#define LEAST_SIZE_IN_ARROW 11.0

/* In ems: a line of about 35 letters, and the longest word that a box is widened for. */
#define READABLE_WIDTH 18.0
#define WIDEST_WORD 40.0

enum
{
  BISECTIONS = 14,
  SIDE_SAMPLES = 12,
};

/* A step with no text is the first. */
static bool
text_init (DkText *text, const DkShapeSettings *settings, const char *font, GError **error)
{
  const char *words = settings->text != NULL && settings->text[0] != '\0' ? settings->text : "1";

  return dk_text_init (text, words, font, settings->text_bold, settings->text_color, error);
}

/* The size of the lines when they are wrapped to @width. */
static DkPoint
measure (const DkText *text, double width, bool break_words)
{
  DkPoint size = { 0, 0 };

  for (DkTextLine line = { 0 }; line.next < text->paragraph.length;)
    {
      line = dk_paragraph_take_line (&text->paragraph, line.next, width, break_words);
      size = (DkPoint) { dk_max (size.x, line.width), size.y + dk_text_get_leading (text) };
    }
  return size;
}

static bool
fits (const DkText *text, double size, DkPoint room, bool break_words)
{
  DkPoint needed =
    dk_point_scale (measure (text, room.x * DK_TEXT_EM / size, break_words), size / DK_TEXT_EM);

  return needed.x <= room.x * 1.001 && needed.y <= room.y;
}

static double
find_largest_size (const DkText *text, DkPoint room, bool break_words)
{
  double sizes[] = { 0, room.y };

  for (int i = 0; i < BISECTIONS && room.y > 0; i++)
    {
      double size = (sizes[0] + sizes[1]) / 2;

      sizes[!fits (text, size, room, break_words)] = size;
    }
  return sizes[0];
}

/* Adds the lines, centred on the origin, at the size of an EM. */
static bool
trace_lines (const DkText *text, double width, bool break_words, DkSetText *set, GError **error)
{
  const DkFontMetrics *metrics = &text->font->metrics;
  double baseline = DK_TEXT_EM * (metrics->ascent + metrics->line_gap / 2)
                    - measure (text, width, break_words).y / 2;
  DkGlyphs glyphs = { 0 };
  bool done = true;

  for (DkTextLine line = { 0 }; done && line.next < text->paragraph.length;)
    {
      double pen = 0;

      line = dk_paragraph_take_line (&text->paragraph, line.next, width, break_words);
      done = dk_text_shape_line (text, line, &glyphs, error);
      for (int i = 0; i < glyphs.length; i++)
        pen -= glyphs.items[i].advance / 2;
      DK_FOR_EACH (const DkGlyph, glyph, &glyphs)
        {
          dk_set_text_add_glyph (set, text, glyph, (DkPoint) { pen, baseline });
          pen += glyph->advance;
        }
      baseline += dk_text_get_leading (text);
    }
  dk_array_clear (&glyphs);
  return done;
}

static bool
holds_box (const DkSegments *room, DkPoint center, DkPoint half, double margin)
{
  for (int i = -SIDE_SAMPLES / 2; i <= SIDE_SAMPLES / 2; i++)
    for (int side = 0; side < 4; side++)
      {
        double along = 2.0 * i / SIDE_SAMPLES;
        double across = side % 2 == 0 ? 1 : -1;
        DkPoint point = { center.x + half.x * (side < 2 ? along : across),
                          center.y + half.y * (side < 2 ? across : along) };

        if (dk_segments_wind (room, point) == 0
            || isfinite (dk_segments_find_within (room, point, margin).distance))
          return false;
      }
  return true;
}

/* The largest box of the proportions of @most that the room holds about @center. */
static DkPoint
find_box (const DkSegments *room, DkPoint center, DkPoint most, double margin)
{
  double shares[] = { 0, 1 };

  for (int i = 0; i < BISECTIONS - 4; i++)
    {
      double share = (shares[0] + shares[1]) / 2;

      shares[!holds_box (room, center, dk_point_scale (most, share / 2), margin)] = share;
    }
  return dk_point_scale (most, shares[0]);
}

static DkPoint
find_centroid (const DkPolygon *polygon, DkPoint fallback)
{
  DkPoint sum = { 0, 0 };
  double area = 0;

  for (int index = 0; index < polygon->ends.length; index++)
    {
      DkContour contour = dk_polygon_get_contour (polygon, index);

      for (int i = 1; i < contour.count; i++)
        {
          double twice = dk_point_cross (contour.points[i - 1], contour.points[i]);

          sum = dk_point_advance (sum, dk_point_add (contour.points[i - 1], contour.points[i]),
                                  twice / 3);
          area += twice;
        }
    }
  return fabs (area) > 1e-6 ? dk_point_scale (sum, 1 / area) : fallback;
}

typedef struct
{
  DkPoint center;
  DkPoint box;
  double size;
  bool breaks_words;
} Layout;

/* Tries boxes from tall to wide.  With a given size the widest that will do is taken. */
static Layout
choose_layout (const DkText *text,
               const DkSegments *room,
               DkPoint center,
               DkPoint whole,
               double margin,
               double given)
{
  static const double shapes[] = { 0.35, 0.6, 0.8, 1, 1.3, 1.8, 2.6, 4, 7 };
  Layout best = { center };

  for (int pass = 0; pass < 2 && best.size < (given > 0 ? given : LEAST_SIZE); pass++)
    for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
      {
        DkPoint inner = { whole.x - 2 * margin, whole.y - 2 * margin };
        DkPoint box = find_box (room, center,
                                (DkPoint) { inner.x * dk_min (shapes[i], 1),
                                            inner.y * dk_min (1 / shapes[i], 1) },
                                margin);
        double size = given > 0 ? given * (box.x > 0 && fits (text, given, box, pass == 1))
                                : find_largest_size (text, box, pass == 1);

        if (size > 0 && size >= best.size)
          best = (Layout) { center, box, size, pass == 1 };
      }
  return best;
}

bool
dk_shape_text_fit (const DkShapeSettings *settings,
                   const char *font,
                   const DkPath *room,
                   double margin,
                   DkSetText *set,
                   GError **error)
{
  const DkPath *path = set->path;
  g_auto (DkText) text = { 0 };
  g_auto (DkPolygon) polygon = { 0 };
  g_auto (DkSegments) edge = { 0 };
  DkMatrix identity = dk_matrix_identity ();
  DkBox bounds = dk_path_view_get_extent (dk_path_get_view (room));
  DkPoint whole = dk_box_size (bounds);

  dk_flatten (dk_path_get_view (room), &identity, bounds, &polygon);
  if (!text_init (&text, settings, font, error) || !dk_segments_build (&edge, &polygon, error))
    return false;
  if (text.paragraph.length == 0)
    return true;

  /* Text of a given size needs no air round it to be allowed, and a corner of its box has no ink.
   */
  bool is_boxed = settings->kind == DK_SHAPE_RECTANGLE || settings->kind == DK_SHAPE_CALLOUT;
  double air = dk_min (whole.x, whole.y)
               * (settings->text_size > 0 ? 0.02
                  : is_boxed              ? 0.14
                                          : 0.02);
  Layout layout = choose_layout (&text, &edge, find_centroid (&polygon, dk_box_center (bounds)),
                                 whole, margin + air + settings->text_padding, settings->text_size);

  if (layout.size < (settings->text_size > 0            ? settings->text_size
                     : settings->kind == DK_SHAPE_ARROW ? LEAST_SIZE_IN_ARROW
                                                        : LEAST_SIZE))
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The text is too long to fit in the shape. Shorten it, make the shape "
                       "larger, or make the text smaller."));
  if (!trace_lines (&text, layout.box.x * DK_TEXT_EM / layout.size, layout.breaks_words, set,
                    error))
    return false;

  set->size = layout.size;

  /* Figures have no descenders, so they are centred by their ink. */
  double lift = settings->kind == DK_SHAPE_STEP && path->points.length > 0
                  ? dk_box_center (dk_path_view_get_extent (dk_path_get_view (path))).y
                  : 0;

  dk_set_text_move (set, (DkMatrix) { layout.size / DK_TEXT_EM, 0, 0, layout.size / DK_TEXT_EM,
                                      layout.center.x,
                                      layout.center.y - lift * layout.size / DK_TEXT_EM });
  return true;
}

bool
dk_shape_text_label (const DkShapeSettings *settings,
                     const char *font,
                     const DkPath *spine,
                     double width,
                     DkSetText *set,
                     GError **error)
{
  g_auto (DkText) text = { 0 };
  g_auto (DkPolyline) line = { 0 };
  double size = settings->text_size > 0 ? settings->text_size : 12 + 1.2 * width;

  if (!text_init (&text, settings, font, error)
      || !dk_polyline_init (&line, dk_path_get_view (spine), INFINITY, error))
    return false;
  if (line.points.length < 2)
    return true;

  double wrap = dk_max (line.length * DK_TEXT_EM / size, 8 * DK_TEXT_EM);
  DkPoint half = dk_point_scale (measure (&text, wrap, false), size / DK_TEXT_EM / 2);
  DkPoint normal =
    dk_point_left (dk_polyline_get_direction (&line, dk_polyline_find (&line, line.length / 2)));
  double distance = width / 2 + size / 5 + half.x * fabs (normal.x) + half.y * fabs (normal.y);
  DkPoint center = dk_point_advance (dk_polyline_get_point (&line, line.length / 2), normal,
                                     normal.y > 0 ? -distance : distance);

  set->size = size;
  if (!trace_lines (&text, wrap, false, set, error))
    return false;
  dk_set_text_move (set,
                    (DkMatrix) { size / DK_TEXT_EM, 0, 0, size / DK_TEXT_EM, center.x, center.y });
  return true;
}

DkPoint
dk_shape_text_measure (const DkShapeSettings *settings, const char *font, double least_width)
{
  g_auto (DkText) text = { 0 };

  if (!text_init (&text, settings, font, NULL))
    return (DkPoint) { 0, 0 };

  /* A long text gets longer lines, so that its block stays wider than it is tall. */
  DkPoint unwrapped = measure (&text, INFINITY, false);
  double width =
    dk_max (dk_max (least_width * DK_TEXT_EM / settings->text_size, READABLE_WIDTH * DK_TEXT_EM),
            sqrt (2 * unwrapped.x * dk_text_get_leading (&text)));
  DkPoint size = measure (&text, width, false);

  if (size.x > dk_max (width, WIDEST_WORD * DK_TEXT_EM))
    size = measure (&text, dk_max (width, WIDEST_WORD * DK_TEXT_EM), true);
  return dk_point_scale (size, settings->text_size / DK_TEXT_EM);
}
