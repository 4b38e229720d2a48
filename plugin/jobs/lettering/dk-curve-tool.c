#include "jobs/lettering/dk-curve-tool.h"

#include "canvas/dk-tool-drawing.h"
#include "jobs/common/dk-trail.h"
#include "jobs/lettering/dk-lettering-engine.h"

/* In the widget's pixels. */
#define PICK_RADIUS 8.0
#define SNAP_REACH 6.0

/* In the steps of a trail.  A baseline must be far smoother than a pen's line, or letters would
 * stagger. */
enum
{
  SMOOTHING_RADIUS = 30,
  KEPT_SPACING = 24,
};

typedef struct
{
  DkTool tool;
  DkHandleTool *handles;

  /* As the latest picture has them. */
  DkPath *curves; /* may be NULL */
  DkLetteringMetrics metrics;

  bool is_along; /* the layout is a path */
  bool flip;
  DkPoint place; /* the text's offset and baseline shift */

  DkPoint grabbed; /* from the pointer's place by the curve to the text's */
  GArray *trail;   /* of DkPoint; empty unless a curve is being drawn */
} CurveTool;

static bool
is_on_text (const CurveTool *self, DkPoint point)
{
  double reach = PICK_RADIUS / self->tool.toolbox->viewport.zoom;
  DkBox near = dk_box_grow (self->metrics.bounds, reach);

  if (self->curves == NULL || point.x < near.left || point.x > near.right || point.y < near.top
      || point.y > near.bottom)
    return false;

  double height = dk_lettering_locate (self->curves, self->flip, point).y - self->place.y;

  return height > -reach && height < self->metrics.text_size + reach;
}

static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  const CurveTool *self = (const CurveTool *) tool;

  if (!self->is_along || !self->handles->is_on)
    return NULL;
  return is_on_text (self, pointer->point) ? "move" : "crosshair";
}

static void
begin (DkTool *tool, const DkPointer *pointer)
{
  CurveTool *self = (CurveTool *) tool;

  if (is_on_text (self, pointer->point))
    self->grabbed = dk_point_subtract (self->place, dk_lettering_locate (self->curves, self->flip,
                                                                         pointer->point));
  else
    g_array_append_val (self->trail, pointer->point);
}

static void
drag_text (const CurveTool *self, DkPoint point)
{
  DkPoint place =
    dk_point_add (self->grabbed, dk_lettering_locate (self->curves, self->flip, point));

  if (fabs (place.y) * self->tool.toolbox->viewport.zoom < SNAP_REACH)
    place.y = 0;
  g_object_set (self->tool.toolbox->config, "offset", CLAMP (round (place.x), -1e5, 1e5),
                "baseline-shift", CLAMP (round (place.y), -1e5, 1e5), NULL);
}

/* A slip of the hand must not cost the curve that is there. */
static void
update (DkTool *tool, const DkPointer *pointer)
{
  const CurveTool *self = (const CurveTool *) tool;

  if (self->trail->len == 0)
    {
      if (self->curves != NULL)
        drag_text (self, pointer->point);
      return;
    }
  dk_trail_extend (self->trail, tool->toolbox, pointer->point);
  if (self->trail->len < KEPT_SPACING)
    return;

  g_autofree char *text = dk_trail_to_text (self->trail, SMOOTHING_RADIUS, KEPT_SPACING);

  g_object_set (tool->toolbox->config, "path", NULL, "points", text, "place-path", FALSE, "offset",
                0.0, "baseline-shift", 0.0, NULL);
}

static void
end (DkTool *tool)
{
  g_array_set_size (((CurveTool *) tool)->trail, 0);
}

/* The text stays where it is along the curve. */
static void
double_click (DkTool *tool, const DkPointer *pointer)
{
  const CurveTool *self = (const CurveTool *) tool;

  if (self->trail->len == 0)
    g_object_set (tool->toolbox->config, "flip", !self->flip, "offset", 0 - self->place.x, NULL);
}

typedef struct
{
  const DkTool *tool;
  cairo_t *cairo;
} Tracer;

static void
trace_step (DkVerb verb, const DkPoint *points, gpointer data)
{
  const Tracer *tracer = data;
  DkPoint at[3] = { 0 };

  for (int i = 0; verb != DK_VERB_CLOSE && i < (verb == DK_VERB_CUBIC ? 3 : 1); i++)
    at[i] = dk_tool_locate (tracer->tool, points[i]);
  if (verb == DK_VERB_CUBIC)
    cairo_curve_to (tracer->cairo, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
  else if (verb == DK_VERB_CLOSE)
    cairo_close_path (tracer->cairo);
  else
    (verb == DK_VERB_MOVE ? cairo_move_to : cairo_line_to) (tracer->cairo, at[0].x, at[0].y);
}

static void
draw (const DkTool *tool, cairo_t *cairo)
{
  const CurveTool *self = (const CurveTool *) tool;

  if (self->curves == NULL || !self->handles->is_on)
    return;
  dk_path_foreach (self->curves, trace_step, &(Tracer) { tool, cairo });
  dk_tool_stroke (cairo);
}

static void
follow_call (DkTool *tool, const DkJobCall *call)
{
  CurveTool *self = (CurveTool *) tool;
  const DkLetteringSettings *lettering = dk_job_call_get_settings (call);

  self->is_along = lettering->layout == DK_LAYOUT_PATH;
  self->flip = lettering->flip;
  self->place = (DkPoint) { lettering->offset, lettering->baseline_shift };
  self->handles->is_replaced = dk_job_call_get_option_use (call, "path") == DK_OPTION_IN_USE;
}

static void
follow_result (DkTool *tool, const DkPreviewRender *render)
{
  CurveTool *self = (CurveTool *) tool;
  const DkJobCall *call = render->call;

  dk_path_free (self->curves);
  self->curves = dk_lettering_engine_get_curves (call);
  self->metrics = (DkLetteringMetrics) { .bounds = DK_BOX_EMPTY };
  if (self->curves != NULL && self->is_along)
    dk_lettering_measure (dk_job_call_get_settings (call),
                          &(DkShapeInputs) { .paths = (const DkPath *[]) { self->curves },
                                             .n_paths = 1,
                                             .font = call->font },
                          &self->metrics, NULL);
}

static void
clear (DkTool *tool)
{
  CurveTool *self = (CurveTool *) tool;

  dk_path_free (self->curves);
  g_array_unref (self->trail);
}

void
dk_curve_tool_add (DkToolbox *toolbox, DkHandleTool *handles)
{
  static const DkToolClass class = { hit_test,
                                     begin,
                                     update,
                                     end,
                                     double_click,
                                     .draw = draw,
                                     .follow_call = follow_call,
                                     .follow_result = follow_result,
                                     .clear = clear };
  CurveTool *self = dk_toolbox_add (toolbox, &class, sizeof (CurveTool));

  self->handles = handles;
  self->trail = g_array_new (FALSE, FALSE, sizeof (DkPoint));
}
