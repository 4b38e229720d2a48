#include "shape/dk-figure.h"

#include "base/dk-hash.h"
#include "contour/dk-union.h"
#include "edge/dk-hand.h"
#include "geometry/dk-flatten.h"
#include "geometry/dk-stroker.h"
#include "options/dk-options-private.h"
#include "shape/dk-pointers.h"
#include "shape/dk-shape-path.h"

enum
{
  FITTING_ROUNDS = 6,
};

/* Of a line that has no stroke or thickness to go by. */
#define USUAL_LINE_WIDTH 2.0

/* In pixels. */
#define COMBINING_TOLERANCE 0.02

static DkBox
get_stroked_bounds (const DkPath *path, DkStroke stroke, DkBox view)
{
  DkStroker stroker = { 0 };
  DkPolygon polygon = { 0 };
  /* A curve's chords pass a little outside it, and less so when it is larger. */
  const double zoom = 16;
  DkMatrix larger = dk_matrix_scaling (zoom, zoom);
  DkMatrix smaller = dk_matrix_scaling (1 / zoom, 1 / zoom);

  stroke.n_dashes = 0;
  dk_stroker_run (&stroker, dk_path_get_view (path), &stroke, &larger,
                  dk_box_transform (view, &larger), &polygon, NULL);

  DkBox bounds =
    dk_box_transform (dk_box_around (polygon.points.items, polygon.points.length), &smaller);

  dk_polygon_clear (&polygon);
  dk_stroker_clear (&stroker);
  return bounds;
}

/* The stroke stays within @box too, or a selection would cut half of it off. */
static void
fit_shape (const DkShapeSettings *settings, const DkStroke *stroke, DkBox box, DkPath *path)
{
  /* Flattened curves overshoot by less than this, in pixels. */
  const double slack = 0.01;
  DkBox inner = box;

  dk_shape_trace (settings, inner, path);
  for (int round = 0; round < FITTING_ROUNDS && stroke->width > 0; round++)
    {
      DkBox reached = dk_box_union (get_stroked_bounds (path, *stroke, box), box);

      if (dk_box_contains (dk_box_grow (box, slack), reached))
        return;
      inner = (DkBox) { inner.left + box.left - reached.left, inner.top + box.top - reached.top,
                        inner.right + box.right - reached.right,
                        inner.bottom + box.bottom - reached.bottom };
      if (inner.left >= inner.right || inner.top >= inner.bottom)
        return;
      dk_shape_trace (settings, inner, path);
    }
}

/* Whether the shape is a stroke with no inside. */
static bool
is_open (DkShapeKind kind)
{
  return kind == DK_SHAPE_LINE || kind == DK_SHAPE_FREEHAND;
}

static DkPath *
add_path (DkFigure *figure)
{
  g_ptr_array_add (figure->paths, dk_path_new ());
  return figure->paths->pdata[figure->paths->len - 1];
}

/* @room gets what the text goes in or, with @is_label set, beside. */
static bool
trace_ready_made (DkFigure *figure,
                  const DkShapeSettings *settings,
                  DkBox box,
                  DkPath *room,
                  bool *is_label,
                  GError **error)
{
  DkPointList points = { 0 };
  DkPath *path = add_path (figure);

  if (!dk_shape_get_points (settings, &points, error))
    return false;
  *is_label = is_open (settings->kind) || settings->kind == DK_SHAPE_ARROW;
  if (settings->kind == DK_SHAPE_ARROW)
    figure->thickness = points.count > 1 ? dk_pointer_get_thickness (settings, &points)
                                         : dk_shape_get_thickness (settings, box);
  if (settings->kind == DK_SHAPE_FREEHAND)
    dk_path_add_curve_through (room, points.points, points.count);
  else if (points.count > 1)
    dk_pointer_trace_line (&points, room);
  else
    fit_shape (settings, &figure->stroke, box, room);

  if (points.count > 1 && settings->kind == DK_SHAPE_ARROW)
    return dk_pointer_trace_arrow (settings, &figure->stroke, &points, path, error);
  if ((settings->kind == DK_SHAPE_CALLOUT || settings->kind == DK_SHAPE_SPEECH)
      && dk_box_has_area (room->bounds))
    {
      DkPoint usual = { box.left + (box.right - box.left) / 5,
                        box.bottom + (box.bottom - box.top) / 2 };

      dk_pointer_trace_callout (settings, &figure->stroke,
                                dk_path_view_get_extent (dk_path_get_view (room)),
                                points.count > 0 ? points.points[0] : usual, path);
    }
  else
    dk_path_add_path (path, room, dk_matrix_identity ());
  if (settings->kind == DK_SHAPE_ARROW)
    dk_shape_trace (&(DkShapeSettings) { DK_SHAPE_LINE, .rotation = settings->rotation }, box,
                    room);
  return true;
}

/* Replaces the figure's paths with the one that they combine into. */
static bool
combine_paths (DkFigure *figure, DkCombine combine, GError **error)
{
  int count = (int) figure->paths->len;
  g_autofree DkPolygon *polygons = g_new0 (DkPolygon, (gsize) count);
  g_auto (DkPolygon) border = { 0 };
  g_autoptr (DkPath) edge = dk_path_new ();
  DkMatrix identity = dk_matrix_identity ();
  bool done = true;

  for (int i = 0; i < count && done; i++)
    {
      const DkPath *path = figure->paths->pdata[i];

      done = dk_union_check_bounds (path, error);
      if (done)
        dk_flatten (dk_path_get_view (path), &identity, path->bounds, &polygons[i]);
    }
  done = done && dk_union_combine (polygons, count, figure->rule, combine, &border, error);
  for (int i = 0; i < count; i++)
    dk_polygon_clear (&polygons[i]);
  if (!done)
    return false;
  if (border.ends.length == 0)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("Combined in this way, the paths leave nothing to draw."));
  dk_path_add_contours (edge, &border);

  DkPath *fitted = dk_path_new_fitted (edge, COMBINING_TOLERANCE, error);

  if (fitted == NULL)
    return false;
  g_ptr_array_set_size (figure->paths, 0);
  g_ptr_array_add (figure->paths, fitted);
  return true;
}

static bool
take_paths (DkFigure *figure,
            const DkShapeSettings *settings,
            const DkShapeInputs *inputs,
            GError **error)
{
  for (int i = 0; i < inputs->n_paths; i++)
    {
      if (!dk_path_check (inputs->paths[i], error))
        return false;
      dk_path_add_path (add_path (figure), inputs->paths[i], dk_matrix_identity ());
    }
  return settings->combine == DK_COMBINE_NONE || inputs->n_paths == 0
         || combine_paths (figure, settings->combine, error);
}

static bool
trace (DkFigure *figure,
       const DkShapeSettings *settings,
       const DkShapeInputs *inputs,
       GError **error)
{
  g_autoptr (DkPath) room = dk_path_new ();
  bool has_text =
    settings->kind == DK_SHAPE_STEP || (settings->text != NULL && settings->text[0] != '\0');
  bool is_label = false;

  if (settings->kind == DK_SHAPE_PATH && !take_paths (figure, settings, inputs, error))
    return false;
  for (guint i = 0; has_text && i < figure->paths->len; i++)
    {
      dk_path_add_path (room, figure->paths->pdata[i], dk_matrix_identity ());
      is_label =
        !settings->fill && room->verbs.length > 0 && dk_array_last (&room->verbs) != DK_VERB_CLOSE;
    }
  if (settings->kind != DK_SHAPE_PATH
      && !trace_ready_made (figure, settings, inputs->box, room, &is_label, error))
    return false;
  if (!has_text || room->points.length == 0)
    return true;
  if (!dk_path_check (room, error) || !dk_union_check_bounds (room, error))
    return false;
  if (settings->kind == DK_SHAPE_ARROW
      && dk_shape_text_fit (settings, inputs->font, figure->paths->pdata[0],
                            figure->stroke.width / 2, &figure->text, NULL))
    return true;
  return is_label ? dk_shape_text_label (settings, inputs->font, room,
                                         dk_max (figure->stroke.width, settings->thickness),
                                         &figure->text, error)
                  : dk_shape_text_fit (settings, inputs->font, room, figure->stroke.width / 2,
                                       &figure->text, error);
}

static bool
check_visible (const DkShapeSettings *settings, GError **error)
{
  bool has_text = settings->text != NULL && settings->text[0] != '\0';

  return settings->fill || settings->stroke_style.width > 0 || has_text
         || dk_fail (error, DK_ERROR_INVALID,
                     _ ("There is nothing to draw. Turn the fill on, or give the stroke a width."));
}

/* An arrow tapers as a shape, and a closed shape has no ends to mark. */
static DkStrokeStyle
get_pen_style (const DkShapeSettings *settings)
{
  DkStrokeStyle style = settings->stroke_style;

  if (settings->kind == DK_SHAPE_ARROW)
    style.taper = 0;
  if (settings->kind != DK_SHAPE_PATH && !is_open (settings->kind))
    {
      style.start_marker = DK_MARKER_NONE;
      style.end_marker = DK_MARKER_NONE;
    }
  return style;
}

bool
dk_figure_init (DkFigure *figure,
                const DkShapeSettings *given,
                const DkShapeInputs *inputs,
                GError **error)
{
  DkShapeSettings settings = *given;
  DkStrokeStyle style = get_pen_style (given);

  if (settings.kind == DK_SHAPE_CALLOUT || settings.kind == DK_SHAPE_SPEECH
      || settings.kind == DK_SHAPE_STEP)
    settings.rotation = 0;
  *figure =
    (DkFigure) { g_ptr_array_new_with_free_func ((GDestroyNotify) dk_path_free),
                 settings.fill && !is_open (settings.kind),
                 settings.kind == DK_SHAPE_ARROW ? DK_FILL_RULE_NONZERO : settings.fill_rule,
                 { style.width, style.cap, style.join, style.miter_limit, figure->dashes, 0,
                   style.dash_offset },
                 .text.path = dk_path_new () };
  if (!dk_options_check (dk_shape_get_options (), &settings, error)
      || !dk_number_list_copy (style.dashes, _ ("Dashes"), figure->dashes, DK_MAX_DASH_LENGTHS,
                               &figure->stroke.n_dashes, error)
      || !dk_stroke_check (&figure->stroke, error) || !check_visible (&settings, error))
    return false;
  figure->thickness = settings.thickness > 0 ? settings.thickness : USUAL_LINE_WIDTH;
  if (is_open (settings.kind) && figure->stroke.width == 0)
    figure->stroke.width = figure->thickness;
  if (!trace (figure, &settings, inputs, error))
    return false;

  for (guint i = 0; dk_pen_is_needed (&style) && i < figure->paths->len; i++)
    {
      if (!dk_hand_draw (&style, &figure->stroke, figure->paths->pdata[i], &figure->ink, error))
        return false;

      /* No two paths should wobble alike. */
      if (style.wobble > 0)
        style.seed = (int) (dk_hash ((guint64) style.seed) % G_MAXINT);
    }
  if (dk_pen_is_needed (&style))
    figure->stroke.width = 0;
  return true;
}

void
dk_figure_clear (DkFigure *figure)
{
  g_clear_pointer (&figure->paths, g_ptr_array_unref);
  dk_set_text_clear (&figure->text);
  dk_polygon_clear (&figure->ink);
}
