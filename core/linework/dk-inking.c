#include "linework/dk-inking.h"

#include "base/dk-failure.h"
#include "edge/dk-pen.h"

/* In pixels. */
#define TOLERANCE 0.02
#define PITCH 36.0

/* In widths of the line. */
#define TAPER_LENGTH 14.0
#define PITCH_WIDTHS 12.0

/* The ripples are so much deeper than the roughness says, since a thin line shows little. */
#define RIPPLE_GAIN 0.9

static DkStrokeStyle
get_style (const DkInking *inking)
{
  double widest = dk_max (inking->widths[DK_LINE_OUTER], inking->widths[DK_LINE_INNER]);

  return (DkStrokeStyle) { .roughness = RIPPLE_GAIN * inking->roughness,
                           .pitch = dk_max (PITCH, PITCH_WIDTHS * widest),
                           .seed = inking->seed };
}

static void
taper (const DkInking *inking, const DkLine *line, DkLinePoint *points, double length)
{
  double width =
    line->kind == DK_LINE_HATCH ? inking->widths[DK_LINE_INNER] / 2 : inking->widths[line->kind];
  double reach = dk_min (TAPER_LENGTH * dk_max (width, 0.5), length / 2);
  double place = 0;

  for (int i = 0; i < line->count; i++)
    {
      place += dk_point_distance (points[MAX (i - 1, 0)].point, points[i].point);

      double from_end =
        dk_min (line->is_free[0] ? place : reach, line->is_free[1] ? length - place : reach);
      double nearness = 1 - dk_clamp (from_end / reach, 0, 1);

      points[i].share *= 1 - inking->taper / 100 * nearness * nearness;
    }
}

/* Hatch lines are too many for the ripples, so their width follows the waver's noise. */
static void
stray (const DkInking *inking, const DkWaver *waver, const DkLine *line, DkLinePoint *points)
{
  /* Far enough for the noise to differ. */
  DkPoint elsewhere = { line->quirk % 4096 * 7.0, line->quirk / 4096 % 4096 * 7.0 };

  for (int i = 0; i < line->count; i++)
    {
      DkPoint shift = dk_waver_get_shift (waver, points[i].point);

      if (line->kind == DK_LINE_HATCH)
        {
          DkPoint own =
            dk_waver_get_shift (waver, dk_point_advance (elsewhere, points[i].point, 1.5));

          shift = dk_point_advance (shift, own, 0.45);
          points[i].share *=
            1 + 0.5 * inking->roughness / 100 * dk_soft_limit ((own.x + own.y) / waver->amplitude);
        }
      points[i].point = dk_point_add (points[i].point, shift);
    }
}

void
dk_inking_shape_lines (const DkInking *inking, DkLines *lines)
{
  DkStrokeStyle style = get_style (inking);
  DkWaver waver = dk_waver_new (&style);

  DK_FOR_EACH (DkLine, line, &lines->lines)
    {
      DkLinePoint *points = dk_lines_get_points (lines, line);

      if (inking->taper > 0 && line->kind != DK_LINE_HIDDEN)
        taper (inking, line, points, dk_lines_measure (lines, line));
      if (waver.amplitude > 0)
        stray (inking, &waver, line, points);
      dk_lines_simplify (lines, line, inking->widths[line->kind], TOLERANCE);
    }
}

void
dk_inking_get_dashes (const DkInking *inking, double dashes[2])
{
  double width = inking->widths[DK_LINE_HIDDEN];

  dashes[0] = 3 + 3.5 * width;
  dashes[1] = 1.5 + 2.5 * width;
}

/* A draughtsman starts and ends a hidden line on a dash. */
static void
fit_dashes (const DkInking *inking, const DkLine *line, double length, double dashes[2])
{
  dk_inking_get_dashes (inking, dashes);

  double period = dashes[0] + dashes[1];
  double last_gap = line->closed ? 0 : dashes[1];
  double stretch = length / (dk_max (round ((length + last_gap) / period), 1) * period - last_gap);

  dashes[0] *= stretch;
  dashes[1] *= stretch;
}

static bool
draw_kind (const DkInking *inking,
           const DkLines *lines,
           DkLineKind kind,
           DkPolygon *ink,
           GError **error)
{
  DkStrokeStyle style = get_style (inking);
  DkStroke stroke = dk_stroke_default ();
  double dashes[2];
  g_autoptr (DkPath) path = dk_path_new ();
  DK_ARRAY (double) shares = { 0 };
  bool done = true;

  style.roughness *= kind != DK_LINE_HATCH;
  stroke.width = inking->widths[kind];
  stroke.cap = kind == DK_LINE_HATCH ? DK_CAP_BUTT : DK_CAP_ROUND;
  stroke.join = kind == DK_LINE_HATCH ? DK_JOIN_BEVEL : DK_JOIN_ROUND;
  stroke.dashes = dashes;
  stroke.n_dashes = kind == DK_LINE_HIDDEN && inking->dashes_hidden ? 2 : 0;

  g_autoptr (DkPen) pen = dk_pen_new (&style, &stroke, ink);

  DK_FOR_EACH (const DkLine, line, &lines->lines)
    {
      if (!done || line->kind != kind)
        continue;
      dk_path_reset (path);
      shares.length = 0;
      for (const DkLinePoint *point = dk_lines_get_points (lines, line);
           point < dk_lines_get_points (lines, line) + line->count; point++)
        {
          (shares.length == 0 ? dk_path_move_to : dk_path_line_to) (path, point->point);
          dk_array_push (&shares, point->share);
        }
      if (line->closed)
        dk_path_close (path);
      fit_dashes (inking, line, dk_lines_measure (lines, line), dashes);
      done = (!shares.failed || dk_fail_memory (error)) && dk_path_check (path, error)
             && dk_pen_draw (pen, dk_path_get_view (path), shares.items, error);
    }
  dk_array_clear (&shares);
  return done;
}

bool
dk_inking_draw (const DkInking *inking,
                const DkLines *lines,
                DkSceneBuilder *builder,
                GError **error)
{
  g_auto (DkPolygon) ink = { 0 };
  g_autoptr (DkPath) path = dk_path_new ();
  g_autoptr (DkPaint) paint = dk_paint_new_solid (inking->color);

  for (DkLineKind kind = 0; kind < DK_LINE_KINDS; kind++)
    if (inking->widths[kind] > 0 && !draw_kind (inking, lines, kind, &ink, error))
      return false;
  dk_path_add_contours (path, &ink);
  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, paint);
  return true;
}
