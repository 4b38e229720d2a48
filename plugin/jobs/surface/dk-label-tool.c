#include "jobs/surface/dk-label-tool.h"

typedef struct
{
  DkTool tool;
  bool is_on;
  DkLabelPlace place;
  DkMatrix to_box; /* from the canvas, for a picture that is turned */

  /* As they were when the drag began. */
  DkPoint pressed;
  DkPoint values;
  DkPoint rates;
  bool has_moved;
} Label;

static void
follow_result (DkTool *tool, const DkPreviewRender *render)
{
  Label *label = (Label *) tool;
  const GPtrArray *lines = render->measurements.lines;
  const DkPointList *border = lines != NULL && lines->len > 0 ? lines->pdata[0] : NULL;

  label->place.n_points = border != NULL ? border->count : 0;
  if (border == NULL)
    return;
  memcpy (label->place.border, border->points, (gsize) border->count * sizeof (DkPoint));
  label->place.turning = dk_measurements_get (&render->measurements, "label-turning");
  label->place.rising = dk_measurements_get (&render->measurements, "label-rising");
  dk_matrix_invert (dk_placement_get_matrix (&render->placement), &label->to_box);
}

static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  const Label *label = (const Label *) tool;
  DkPoint point = dk_matrix_apply (label->to_box, pointer->point);
  bool is_inside = false;

  for (int i = 0; i < label->place.n_points; i++)
    {
      DkPoint from = label->place.border[i];
      DkPoint to = label->place.border[(i + 1) % label->place.n_points];

      is_inside ^= (from.y > point.y) != (to.y > point.y)
                   && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y);
    }
  return is_inside && label->is_on && !tool->toolbox->is_playing ? "move" : NULL;
}

static void
begin (DkTool *tool, const DkPointer *pointer)
{
  Label *label = (Label *) tool;

  label->pressed = dk_matrix_apply (label->to_box, pointer->point);
  label->rates = (DkPoint) { label->place.turning, label->place.rising };
  label->has_moved = false;
  g_object_get (tool->toolbox->config, "label-turn", &label->values.x, "label-height",
                &label->values.y, NULL);
}

static void
update (DkTool *tool, const DkPointer *pointer)
{
  Label *label = (Label *) tool;
  DkPoint shift =
    dk_point_subtract (dk_matrix_apply (label->to_box, pointer->point), label->pressed);
  double turn = remainder (label->values.x + shift.x / label->rates.x, 360);
  double height = CLAMP (label->values.y - shift.y / label->rates.y, 0, 100);

  label->has_moved = true;
  g_object_set (tool->toolbox->config, "label-turn", round (turn), "label-height",
                round (2 * height) / 2, NULL);
}

static bool
wants_draft (const DkTool *tool)
{
  return ((const Label *) tool)->has_moved;
}

bool *
dk_label_tool_add (DkToolbox *toolbox)
{
  static const DkToolClass class = { hit_test, begin, update, .follow_result = follow_result,
                                     .wants_draft = wants_draft };
  Label *label = dk_toolbox_add (toolbox, &class, sizeof (Label));

  label->is_on = true;
  return &label->is_on;
}
