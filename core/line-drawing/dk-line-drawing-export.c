/* A drawing's lines as curves, for a path or an SVG file. */
#include "base/dk-failure.h"
#include "base/dk-scanner.h"
#include "contour/dk-fit.h"
#include "line-drawing/dk-tracing.h"

/* In pixels.  The rest of the 0.2 is for the simplifying and the rounding. */
#define FITTING_TOLERANCE 0.12

static bool
add_line (DkPath *path,
          const DkLines *lines,
          const DkLine *line,
          GCancellable *cancellable,
          GError **error)
{
  g_autofree DkPoint *points = g_try_new (DkPoint, (gsize) line->count);

  if (points == NULL)
    return dk_fail_memory (error);
  for (int i = 0; i < line->count; i++)
    points[i] = dk_lines_get_points (lines, line)[i].point;
  if (!dk_path_add_fitted_line (path, (DkContour) { points, line->count }, line->closed,
                                FITTING_TOLERANCE))
    return dk_fail_memory (error);
  return dk_path_check (path, error) && !g_cancellable_set_error_if_cancelled (cancellable, error);
}

DkPath *
dk_line_drawing_to_path (const DkModel *model,
                         const DkLineDrawingSettings *settings,
                         DkBox box,
                         GCancellable *cancellable,
                         GError **error)
{
  g_return_val_if_fail (model != NULL && settings != NULL, NULL);

  g_autoptr (DkPath) path = dk_path_new ();
  g_auto (DkTracing) tracing = { 0 };
  const DkLines *lines = &tracing.lines;

  if (!dk_tracing_init (&tracing, model, settings, box, 1, cancellable, error))
    return NULL;
  DK_FOR_EACH (const DkLine, line, &lines->lines)
    if (line->kind != DK_LINE_HIDDEN && tracing.inking.widths[line->kind] > 0
        && !add_line (path, lines, line, cancellable, error))
      return NULL;
  return g_steal_pointer (&path);
}

static void
append_number (GString *text, double number, const char *end)
{
  dk_text_append_number (text, round (100 * number) / 100, end);
}

static void
append_color (GString *text, const char *property, DkColor color)
{
  g_string_append_printf (text, " %s=\"#%02lx%02lx%02lx\"", property,
                          lround (255 * dk_clamp (color.red, 0, 1)),
                          lround (255 * dk_clamp (color.green, 0, 1)),
                          lround (255 * dk_clamp (color.blue, 0, 1)));
  if (color.alpha < 1)
    {
      g_string_append_printf (text, " %s-opacity=\"", property);
      append_number (text, color.alpha, "\"");
    }
}

static double
get_mean_share (const DkLines *lines, const DkLine *line)
{
  const DkLinePoint *points = dk_lines_get_points (lines, line);
  double sum = 0;

  for (int i = 1; i < line->count; i++)
    sum += dk_point_distance (points[i - 1].point, points[i].point)
           * (points[i - 1].share + points[i].share) / 2;
  return sum / dk_max (dk_lines_measure (lines, line), 1e-9);
}

static void
open_group (GString *text, const DkInking *inking, DkLineKind kind)
{
  static const char *const names[] = { "outer", "inner", "hidden", "hatch" };

  g_string_append_printf (
    text, "  <g id=\"%s\" inkscape:groupmode=\"layer\" inkscape:label=\"%s\" fill=\"none\"",
    names[kind], names[kind]);
  append_color (text, "stroke", inking->color);
  g_string_append (text, " stroke-linecap=\"round\" stroke-linejoin=\"round\" stroke-width=\"");
  append_number (text, inking->widths[kind], "\"");
  if (kind == DK_LINE_HIDDEN && inking->dashes_hidden)
    {
      double dashes[2];

      dk_inking_get_dashes (inking, dashes);
      g_string_append (text, " stroke-dasharray=\"");
      append_number (text, dashes[0], " ");
      append_number (text, dashes[1], "\"");
    }
  g_string_append (text, ">\n");
}

/* A stroke of SVG has one width, so each hatch line gets its mean. */
static bool
append_group (GString *text,
              const DkTracing *tracing,
              DkLineKind kind,
              DkMatrix matrix,
              GCancellable *cancellable,
              GError **error)
{
  const DkLines *lines = &tracing->lines;
  g_autoptr (DkPath) path = dk_path_new ();

  open_group (text, &tracing->inking, kind);
  DK_FOR_EACH (const DkLine, line, &lines->lines)
    {
      if (line->kind != kind || tracing->inking.widths[kind] == 0)
        continue;
      dk_path_reset (path);
      if (!add_line (path, lines, line, cancellable, error))
        return false;
      dk_path_transform (path, &matrix);
      g_string_append (text, "    <path ");
      if (kind == DK_LINE_HATCH)
        append_number (g_string_append (text, "stroke-width=\""), get_mean_share (lines, line),
                       "\" ");

      g_autofree char *steps = dk_path_to_text (path, 0.01);

      g_string_append_printf (text, "d=\"%s\"/>\n", steps);
    }
  g_string_append (text, "  </g>\n");
  return true;
}

static void
append_head (GString *text, const DkLineDrawingSettings *settings, DkBox page)
{
  DkPoint size = dk_box_size (page);

  g_string_append (text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                         "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                         "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" width=\"");
  append_number (text, size.x, "\" height=\"");
  append_number (text, size.y, "\" viewBox=\"");
  append_number (text, page.left, " ");
  append_number (text, page.top, " ");
  append_number (text, size.x, " ");
  append_number (text, size.y, "\">\n");
  if (!settings->paper)
    return;

  /* Light ink would not show without its paper. */
  g_string_append (text, "  <rect id=\"paper\" x=\"");
  append_number (text, page.left, "\" y=\"");
  append_number (text, page.top, "\" width=\"100%\" height=\"100%\"");
  append_color (text, "fill", settings->paper_color);
  g_string_append (text, "/>\n");
}

char *
dk_line_drawing_to_svg (const DkModel *model,
                        const DkLineDrawingSettings *settings,
                        DkBox box,
                        DkMatrix matrix,
                        DkBox page,
                        GCancellable *cancellable,
                        GError **error)
{
  g_return_val_if_fail (model != NULL && settings != NULL, NULL);

  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (DkTracing) tracing = { 0 };

  if (!dk_tracing_init (&tracing, model, settings, box, 1, cancellable, error))
    return NULL;
  append_head (text, settings, page);
  for (int kind = DK_LINE_KINDS - 1; kind >= 0; kind--)
    if (!append_group (text, &tracing, (DkLineKind) kind, matrix, cancellable, error))
      return NULL;
  g_string_append (text, "</svg>\n");
  return g_string_free (g_steal_pointer (&text), FALSE);
}
