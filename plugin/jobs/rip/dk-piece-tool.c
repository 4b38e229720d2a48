#include "jobs/rip/dk-piece-tool.h"

#include "jobs/rip/dk-rip-engine.h"

typedef struct
{
  DkTool tool;
  bool is_on;

  /* Of the latest picture. */
  guint8 *map;
  DkRect area;
  double scale;
  int n_parts;

  /* Of the drag. */
  int part;
  DkPoint pressed;
  GArray *shifts; /* of DkPoint, as they were */
} PieceTool;

/* The piece at @point, from 1, or 0. */
static int
pick (const PieceTool *self, DkPoint point)
{
  DkRect pixel = { (int) floor (point.x * self->scale), (int) floor (point.y * self->scale), 1, 1 };

  if (self->map == NULL || !dk_rect_contains (self->area, pixel))
    return 0;
  return self->map[(pixel.y - self->area.y) * self->area.width + pixel.x - self->area.x];
}

static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  const PieceTool *self = (const PieceTool *) tool;

  if (!self->is_on)
    return NULL;
  return pick (self, pointer->point) > 0 ? "move" : "default";
}

static void
begin (DkTool *tool, const DkPointer *pointer)
{
  PieceTool *self = (PieceTool *) tool;
  g_autoptr (DkJobCall) call = dk_job_call_read (tool->toolbox->job, tool->toolbox->config);

  self->part = pick (self, pointer->point);
  self->pressed = pointer->point;
  g_array_set_size (self->shifts, (guint) self->n_parts);
  for (int i = 0; i < self->n_parts; i++)
    g_array_index (self->shifts, DkPoint, i) = dk_rip_engine_get_shift (call, i + 1, self->n_parts);
}

static void
update (DkTool *tool, const DkPointer *pointer)
{
  const PieceTool *self = (const PieceTool *) tool;
  DkPoint travel = dk_point_subtract (pointer->point, self->pressed);

  if (self->part == 0 || self->part > (int) self->shifts->len)
    return;

  g_autoptr (GArray) shifts = g_array_copy (self->shifts);
  DkPoint *shift = &g_array_index (shifts, DkPoint, self->part - 1);

  *shift = dk_point_add (*shift, (DkPoint) { round (travel.x), round (travel.y) });

  g_autofree char *text =
    dk_point_list_to_text (&(DkPointList) { (const void *) shifts->data, (int) shifts->len }, 1);

  g_object_set (tool->toolbox->config, "shifts", text, NULL);
}

static void
follow_result (DkTool *tool, const DkPreviewRender *render)
{
  PieceTool *self = (PieceTool *) tool;

  g_free (self->map);
  self->area = render->area;
  self->scale = render->request.scale;
  self->n_parts = render->n_parts;
  self->map = g_memdup2 (render->part_map, (gsize) self->area.width * (gsize) self->area.height);
}

static void
clear (DkTool *tool)
{
  g_free (((PieceTool *) tool)->map);
  g_array_unref (((PieceTool *) tool)->shifts);
}

bool *
dk_piece_tool_add (DkToolbox *toolbox)
{
  static const DkToolClass class = { hit_test, begin, update, .follow_result = follow_result,
                                     .clear = clear };
  PieceTool *self = dk_toolbox_add (toolbox, &class, sizeof (PieceTool));

  self->shifts = g_array_new (FALSE, FALSE, sizeof (DkPoint));
  return &self->is_on;
}
