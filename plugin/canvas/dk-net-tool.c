#include "canvas/dk-net-tool.h"

#include "options/dk-arguments.h"

/* In the widget's pixels. */
#define PICK_RADIUS 7.0
#define GRIP_RADIUS 3.5
#define BOX_MARGIN 16.0
#define FEW_GRIPS 32
#define ROOM_FOR_GRIP 500.0 /* square pixels */

static bool
shows_points (const DkNetTool *net)
{
  return net->shows_points && !net->tool.toolbox->is_playing;
}

void
dk_net_tool_set_net (const DkNetTool *net, const char *text)
{
  const DkToolbox *toolbox = net->tool.toolbox;

  g_object_freeze_notify (toolbox->config);
  g_object_set (toolbox->config, "net", text, NULL);
  if (net->kind->enabling_words != NULL)
    dk_arguments_set_words (toolbox->config, toolbox->job->engine->sections,
                            net->kind->enabling_words);
  g_object_thaw_notify (toolbox->config);
}

void
dk_net_tool_resize (DkNetTool *net, int count)
{
  g_array_set_size (net->lines, 0);
  if (count == net->n_grips)
    return;
  g_free (net->grips);
  net->grips = g_new0 (DkGrip, (gsize) count);
  net->n_grips = count;
}

void
dk_net_tool_add_line (DkNetTool *net, DkPoint from, DkPoint to)
{
  g_array_append_vals (net->lines, (DkPoint[]) { from, to }, 2);
}

/* Whether grips of the full size would hide the picture. */
static bool
is_crowded (const DkNetTool *net)
{
  DkBox box = DK_BOX_EMPTY;

  for (int i = 0; i < net->n_grips; i++)
    box = dk_box_include (box, dk_tool_locate (&net->tool, net->grips[i].point));
  return net->n_grips > FEW_GRIPS
         && dk_box_size (box).x * dk_box_size (box).y < net->n_grips * ROOM_FOR_GRIP;
}

static void
draw_grip (const DkNetTool *net, const DkGrip *grip, bool crowded, cairo_t *cairo)
{
  DkPoint at = dk_tool_locate (&net->tool, grip->point);
  double radius = crowded && !grip->selected ? GRIP_RADIUS - 2 : GRIP_RADIUS;

  if (grip->kind == DK_GRIP_NODE)
    cairo_rectangle (cairo, floor (at.x) + 0.5 - ceil (radius), floor (at.y) + 0.5 - ceil (radius),
                     2 * ceil (radius), 2 * ceil (radius));
  else if (grip->kind == DK_GRIP_HANDLE)
    cairo_arc (cairo, at.x, at.y, radius, 0, 2 * G_PI);

  cairo_set_source_rgb (cairo, 0, grip->selected ? 0.85 : 0, 0);
  cairo_fill_preserve (cairo);
  cairo_set_source_rgb (cairo, 1, 1, 1);
  cairo_stroke (cairo);
}

static void
draw (const DkTool *tool, cairo_t *cairo)
{
  const DkNetTool *net = (const DkNetTool *) tool;
  DkPoint band[] = { dk_tool_locate (&net->tool, net->pressed),
                     dk_tool_locate (&net->tool, net->pointer) };

  if (!shows_points (net))
    return;

  for (guint i = 0; i < net->lines->len; i++)
    {
      DkPoint at = dk_tool_locate (&net->tool, g_array_index (net->lines, DkPoint, i));

      (i % 2 == 0 ? cairo_move_to : cairo_line_to) (cairo, at.x, at.y);
    }
  if (net->is_selecting)
    cairo_rectangle (cairo, band[0].x, band[0].y, band[1].x - band[0].x, band[1].y - band[0].y);

  /* Dark on light, to show on any picture. */
  cairo_set_source_rgba (cairo, 1, 1, 1, 0.5);
  cairo_set_line_width (cairo, 2.5);
  cairo_stroke_preserve (cairo);
  cairo_set_source_rgba (cairo, 0, 0, 0, 0.8);
  cairo_set_line_width (cairo, 1);
  cairo_stroke (cairo);

  bool crowded = is_crowded (net);

  for (int selected = 0; selected < 2; selected++)
    for (int i = 0; i < net->n_grips; i++)
      if (net->grips[i].selected == selected)
        draw_grip (net, &net->grips[i], crowded, cairo);
}

static DkGrip *
pick (const DkNetTool *net, DkPoint point)
{
  double least = PICK_RADIUS / net->tool.toolbox->viewport.zoom;
  DkGrip *nearest = NULL;

  for (int i = 0; shows_points (net) && i < net->n_grips; i++)
    {
      double distance = dk_point_distance (net->grips[i].point, point);

      if (net->grips[i].kind != DK_GRIP_HIDDEN && distance < least)
        {
          least = distance;
          nearest = &net->grips[i];
        }
    }
  return nearest;
}

static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  return tool->toolbox->is_playing ? NULL : "default";
}

static void
begin (DkTool *tool, const DkPointer *pointer)
{
  DkNetTool *net = (DkNetTool *) tool;
  DkGrip *grip = pick (net, pointer->point);
  bool was_selected = grip != NULL && grip->selected;
  bool keeps_others = pointer->shift || was_selected;

  for (int i = 0; !keeps_others && i < net->n_grips; i++)
    net->grips[i].selected = false;
  if (grip != NULL)
    grip->selected = !(pointer->shift && was_selected);

  net->pressed = pointer->point;
  net->pointer = pointer->point;
  net->on_grip = grip != NULL;
  net->has_moved = false;
  net->is_selecting = (grip == NULL && pointer->shift) || !net->kind->begin_drag (net, pointer);
}

static void
update (DkTool *tool, const DkPointer *pointer)
{
  DkNetTool *net = (DkNetTool *) tool;

  net->pointer = pointer->point;
  net->has_moved = true;
  if (!net->is_selecting)
    net->kind->drag (net, dk_point_subtract (net->pointer, net->pressed));
}

static void
end (DkTool *tool)
{
  DkNetTool *net = (DkNetTool *) tool;

  for (int i = 0; net->is_selecting && shows_points (net) && i < net->n_grips; i++)
    {
      DkPoint from_start = dk_point_subtract (net->grips[i].point, net->pressed);
      DkPoint from_end = dk_point_subtract (net->grips[i].point, net->pointer);
      bool is_inside = from_start.x * from_end.x <= 0 && from_start.y * from_end.y <= 0;

      net->grips[i].selected |= is_inside && net->grips[i].kind == DK_GRIP_NODE;
    }
  net->is_selecting = false;
}

static bool
key (DkTool *tool, DkPoint step)
{
  DkNetTool *net = (DkNetTool *) tool;

  net->on_grip = false;
  for (int i = 0; i < net->n_grips; i++)
    net->on_grip |= net->grips[i].selected;
  if (!net->on_grip || !shows_points (net))
    return false;
  if (net->kind->begin_drag (net, &(DkPointer) { .point = net->pressed }))
    net->kind->drag (net, step);
  return true;
}

static bool
scroll (DkTool *tool, int direction)
{
  DkNetTool *net = (DkNetTool *) tool;

  if (net->kind->scroll != NULL && !tool->toolbox->is_playing)
    net->kind->scroll (net, direction);
  return net->kind->scroll != NULL;
}

static void
follow_call (DkTool *tool, const DkJobCall *call)
{
  DkNetTool *net = (DkNetTool *) tool;

  net->kind->load (net, call);
}

static bool
wants_draft (const DkTool *tool)
{
  const DkNetTool *net = (const DkNetTool *) tool;

  return net->has_moved && !net->is_selecting;
}

static void
clear (DkTool *tool)
{
  DkNetTool *net = (DkNetTool *) tool;

  net->kind->clear (net);
  g_free (net->grips);
  g_array_unref (net->lines);
}

/* While the points show, the handles lie round the selected nodes, if there are several. */
static bool
place_selected (const DkTool *tool, DkPlacement *placement)
{
  const DkNetTool *net = (const DkNetTool *) tool;
  DkBox box = DK_BOX_EMPTY;
  int count = 0;

  if (!shows_points (net))
    return false;
  for (const DkGrip *grip = net->grips; grip < net->grips + net->n_grips; grip++)
    if (grip->selected && grip->kind == DK_GRIP_NODE)
      {
        box = dk_box_include (box, grip->point);
        count++;
      }
  *placement = (DkPlacement) { count > 1 ? DK_PLACEMENT_BOX : DK_PLACEMENT_NONE,
                               dk_box_grow (box, BOX_MARGIN / tool->toolbox->viewport.zoom) };
  return true;
}

static void
transform_selected (DkTool *tool, DkMatrix matrix)
{
  DkNetTool *net = (DkNetTool *) tool;

  net->kind->transform (net, matrix);
}

void *
dk_net_tool_add (DkToolbox *toolbox, const DkNetKind *kind, DkHandleTool *handles)
{
  static const DkToolClass class = { hit_test,
                                     begin,
                                     update,
                                     end,
                                     .key = key,
                                     .scroll = scroll,
                                     .draw = draw,
                                     .follow_call = follow_call,
                                     .wants_draft = wants_draft,
                                     .clear = clear };
  DkNetTool *net = dk_toolbox_add (toolbox, &class, kind->size);

  net->kind = kind;
  net->lines = g_array_new (FALSE, FALSE, sizeof (DkPoint));
  toolbox->allows_drafts = true;
  if (handles != NULL)
    handles->target = (DkHandleTarget) { place_selected, transform_selected, &net->tool };
  return net;
}
