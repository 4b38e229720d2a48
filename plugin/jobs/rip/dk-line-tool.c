#include "jobs/rip/dk-line-tool.h"

#include "canvas/dk-tool-drawing.h"
#include "jobs/rip/dk-rip-engine.h"

/* In the widget's pixels.  Points this far apart leave out the hand's tremor. */
#define POINT_SPACING 12.0
#define CLOSING_DISTANCE 16.0

enum
{
  FEWEST_ROUND_HOLE = 6, /* points; a line that comes back sooner is only a click */
};

typedef struct
{
  DkTool tool;
  GArray *points; /* of the line that is being drawn; the last follows the pointer */
  bool has_moved;
} LineTool;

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

/* While a line is drawn the picture is whole, so the earlier lines show too. */
static void
draw (const DkTool *tool, cairo_t *cairo)
{
  DkPointList line = get_line ((const LineTool *) tool);

  if (line.count == 0)
    return;

  g_autoptr (DkJobCall) call = dk_job_call_read (tool->toolbox->job, tool->toolbox->config);
  const GPtrArray *earlier = dk_rip_engine_get_lines (call);

  for (guint i = 0; earlier != NULL && i < earlier->len; i++)
    add_line (tool, earlier->pdata[i], cairo);
  add_line (tool, &line, cairo);
  dk_tool_stroke (cairo);
}

static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  return "crosshair";
}

static void
begin (DkTool *tool, const DkPointer *pointer)
{
  g_array_append_vals (((LineTool *) tool)->points, (DkPoint[]) { pointer->point, pointer->point },
                       2);
}

/* With Shift the line is straight. */
static void
update (DkTool *tool, const DkPointer *pointer)
{
  LineTool *self = (LineTool *) tool;
  GArray *points = self->points;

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

static void
clear (DkTool *tool)
{
  g_array_unref (((LineTool *) tool)->points);
}

void
dk_line_tool_add (DkToolbox *toolbox)
{
  static const DkToolClass class = { hit_test,      begin,        update,
                                     end,           .draw = draw, .wants_original = wants_original,
                                     .clear = clear };
  LineTool *self = dk_toolbox_add (toolbox, &class, sizeof (LineTool));

  self->points = g_array_new (FALSE, FALSE, sizeof (DkPoint));
}
