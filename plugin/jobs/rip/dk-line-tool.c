#include "jobs/rip/dk-line-tool.h"

#include "canvas/dk-tool-drawing.h"
#include "jobs/rip/dk-rip-engine.h"

/* In the widget's pixels.  Points this far apart leave out the hand's tremor. */
#define POINT_SPACING 12.0
#define CLOSING_DISTANCE 16.0
#define PICK_DISTANCE 7.0
#define END_RADIUS 4.0

enum
{
  FEWEST_ROUND_HOLE = 6, /* points; a line that comes back sooner is only a click */
};

/* A line under the pointer. */
typedef struct
{
  int line; /* -1 for none */
  int end;  /* the index of the point, if the pointer is on an end; otherwise -1 */
  int n_lines;
} Pick;

typedef struct
{
  DkTool tool;
  const bool *is_off;
  GArray *points; /* of the line that is being drawn; the last follows the pointer */
  bool has_moved;
  GPtrArray *chosen; /* the lines that Deckle has chosen for the latest picture, or NULL */

  Pick held;
  DkPoint pressed;
  DkJobCall *before; /* as the drag of that line began */
} LineTool;

static DkJobCall *
read_call (const DkTool *tool)
{
  return dk_job_call_read (tool->toolbox->job, tool->toolbox->config);
}

static bool
has_drawn_lines (const DkJobCall *call)
{
  return dk_rip_engine_get_lines (call) != NULL && dk_rip_engine_get_lines (call)->len > 0;
}

/* May be NULL. */
static const GPtrArray *
list_lines (const DkTool *tool, const DkJobCall *call)
{
  return has_drawn_lines (call) ? dk_rip_engine_get_lines (call)
                                : ((const LineTool *) tool)->chosen;
}

static double
measure_to_segment (DkPoint point, DkPoint from, DkPoint to)
{
  DkPoint along = dk_point_subtract (to, from);
  double share = dk_point_dot (dk_point_subtract (point, from), along)
                 / fmax (dk_point_dot (along, along), 1e-9);

  return dk_point_distance (point, dk_point_mix (from, to, CLAMP (share, 0, 1)));
}

static bool
is_hole (const DkPointList *line)
{
  return dk_point_distance (line->points[0], line->points[line->count - 1]) == 0;
}

static Pick
pick (const DkTool *tool, DkPoint point)
{
  g_autoptr (DkJobCall) call = read_call (tool);
  const GPtrArray *lines = list_lines (tool, call);
  double reach = PICK_DISTANCE / tool->toolbox->viewport.zoom;

  for (int i = 0; lines != NULL && i < (int) lines->len; i++)
    {
      const DkPointList *line = lines->pdata[i];

      for (int end = 0; end < line->count && !is_hole (line); end += line->count - 1)
        if (dk_point_distance (point, line->points[end]) < reach)
          return (Pick) { i, end, (int) lines->len };
      for (int k = 1; k < line->count; k++)
        if (measure_to_segment (point, line->points[k - 1], line->points[k]) < reach)
          return (Pick) { i, -1, (int) lines->len };
    }
  return (Pick) { -1, -1 };
}

/* Gives the arguments the lines from before the drag, with the held one replaced by @line or, with
 * NULL, removed. */
static void
replace_held (const LineTool *self, DkPointList *line)
{
  const GPtrArray *old = dk_rip_engine_get_lines (self->before);
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();

  for (int i = 0; i < (int) old->len; i++)
    if (i != self->held.line || line != NULL)
      g_ptr_array_add (lines, i != self->held.line ? old->pdata[i] : line);

  g_autofree char *text = dk_rip_lines_to_text (lines, 1);

  g_object_set (self->tool.toolbox->config, "lines", text, NULL);
}

/* Dragging an end swings the line about its other end. */
static void
drag_held (const LineTool *self, DkPoint shift)
{
  const DkPointList *old = dk_rip_engine_get_lines (self->before)->pdata[self->held.line];
  g_autofree DkPoint *points = g_new (DkPoint, (gsize) old->count);

  for (int i = 0; i < old->count; i++)
    {
      double share = self->held.end < 0 ? 1 : 1 - abs (i - self->held.end) / (old->count - 1.0);

      points[i] = dk_point_advance (old->points[i], shift, share);
    }
  replace_held (self, &(DkPointList) { points, old->count });
}

static void
drag_chosen (const LineTool *self, DkPoint shift)
{
  const DkPointList *old = dk_rip_engine_get_line_shifts (self->before);
  int count = 2 * self->held.n_lines;
  g_autofree DkPoint *shifts = g_new0 (DkPoint, (gsize) count);

  for (int i = 0; i < count; i++)
    {
      bool is_held =
        i / 2 == self->held.line && (self->held.end < 0 || (self->held.end > 0) == (i % 2 == 1));

      if (old != NULL && old->count == count)
        shifts[i] = old->points[i];
      if (is_held)
        shifts[i] = dk_point_add (shifts[i], (DkPoint) { round (shift.x), round (shift.y) });
    }

  g_autofree char *text = dk_point_list_to_text (&(DkPointList) { shifts, count }, 1);

  g_object_set (self->tool.toolbox->config, "line-shifts", text, NULL);
}

static DkPointList
get_line (const LineTool *self)
{
  return (DkPointList) { (const void *) self->points->data, (int) self->points->len };
}

static void
add_line (const DkTool *tool, const DkPointList *line, cairo_t *cairo)
{
  cairo_new_sub_path (cairo);
  for (int i = 0; i < line->count; i++)
    {
      DkPoint at = dk_tool_locate (tool, line->points[i]);

      cairo_line_to (cairo, at.x, at.y);
    }
}

static void
draw (const DkTool *tool, cairo_t *cairo)
{
  const LineTool *self = (const LineTool *) tool;
  DkPointList drawn = get_line (self);
  g_autoptr (DkJobCall) call = read_call (tool);
  const GPtrArray *lines = *self->is_off ? NULL : list_lines (tool, call);

  for (guint i = 0; lines != NULL && i < lines->len; i++)
    add_line (tool, lines->pdata[i], cairo);
  add_line (tool, &drawn, cairo);
  dk_tool_stroke (cairo);
  for (guint i = 0; lines != NULL && i < lines->len; i++)
    {
      const DkPointList *line = lines->pdata[i];

      for (int end = 0; end < line->count && !is_hole (line); end += line->count - 1)
        dk_tool_draw_disc (cairo, dk_tool_locate (tool, line->points[end]), END_RADIUS);
    }
}

static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  return pick (tool, pointer->point).line >= 0 ? "move" : "crosshair";
}

static void
begin (DkTool *tool, const DkPointer *pointer)
{
  LineTool *self = (LineTool *) tool;

  self->held = pick (tool, pointer->point);
  self->pressed = pointer->point;
  if (self->held.line >= 0)
    self->before = read_call (tool);
  else
    g_array_append_vals (self->points, (DkPoint[]) { pointer->point, pointer->point }, 2);
}

/* Removes the line. */
static void
double_click (DkTool *tool, const DkPointer *pointer)
{
  LineTool *self = (LineTool *) tool;

  if (self->before != NULL && has_drawn_lines (self->before))
    replace_held (self, NULL);
  g_clear_pointer (&self->before, dk_job_call_free);
}

/* With Shift the line is straight. */
static void
update (DkTool *tool, const DkPointer *pointer)
{
  LineTool *self = (LineTool *) tool;
  GArray *points = self->points;

  if (self->before != NULL && has_drawn_lines (self->before))
    drag_held (self, dk_point_subtract (pointer->point, self->pressed));
  else if (self->before != NULL)
    drag_chosen (self, dk_point_subtract (pointer->point, self->pressed));
  if (points->len == 0)
    return;
  if (pointer->shift)
    g_array_set_size (points, 2);

  DkPoint previous = g_array_index (points, DkPoint, points->len - 2);

  self->has_moved = true;
  g_array_index (points, DkPoint, points->len - 1) = pointer->point;
  if (!pointer->shift
      && dk_point_distance (dk_tool_locate (tool, previous), pointer->at) > POINT_SPACING)
    g_array_append_val (points, pointer->point);
}

/* A line that ends where it began is a hole. */
static void
end (DkTool *tool)
{
  LineTool *self = (LineTool *) tool;
  DkPointList line = get_line (self);

  g_clear_pointer (&self->before, dk_job_call_free);
  if (line.count == 0)
    return;

  DkPoint *last = &g_array_index (self->points, DkPoint, line.count - 1);
  bool returns =
    dk_point_distance (line.points[0], *last) * tool->toolbox->viewport.zoom < CLOSING_DISTANCE;
  g_autofree char *old = NULL;

  if (returns)
    *last = line.points[0];
  g_object_get (tool->toolbox->config, "lines", &old, NULL);

  g_autofree char *text = dk_point_list_to_text (&line, 1);
  g_autofree char *lines = g_strconcat (old, old[0] != '\0' ? ";" : "", text, NULL);

  g_array_set_size (self->points, 0);
  self->has_moved = false;
  if (!returns || line.count >= FEWEST_ROUND_HOLE)
    g_object_set (tool->toolbox->config, "lines", lines, NULL);
}

static bool
wants_original (const DkTool *tool)
{
  return ((const LineTool *) tool)->has_moved;
}

/* After a refusal the lines stay, so that they can be dragged back. */
static void
follow_result (DkTool *tool, const DkPreviewRender *render)
{
  LineTool *self = (LineTool *) tool;

  if (render->measurements.values == NULL)
    return;
  g_clear_pointer (&self->chosen, g_ptr_array_unref);
  if (render->measurements.lines != NULL)
    self->chosen = g_ptr_array_ref (render->measurements.lines);
}

static void
clear (DkTool *tool)
{
  g_array_unref (((LineTool *) tool)->points);
  g_clear_pointer (&((LineTool *) tool)->chosen, g_ptr_array_unref);
  g_clear_pointer (&((LineTool *) tool)->before, dk_job_call_free);
}

void
dk_line_tool_add (DkToolbox *toolbox, const bool *is_off)
{
  static const DkToolClass class = { hit_test,
                                     begin,
                                     update,
                                     end,
                                     double_click,
                                     .draw = draw,
                                     .wants_original = wants_original,
                                     .follow_result = follow_result,
                                     .clear = clear };
  LineTool *self = dk_toolbox_add (toolbox, &class, sizeof (LineTool));

  self->is_off = is_off;
  self->points = g_array_new (FALSE, FALSE, sizeof (DkPoint));
}
