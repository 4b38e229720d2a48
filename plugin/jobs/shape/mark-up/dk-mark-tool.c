#include "jobs/shape/mark-up/dk-mark-tool.h"

#include "jobs/shape/mark-up/dk-mark-snap.h"
#include "options/dk-arguments.h"

/* In the widget's pixels. */
#define PICK_RADIUS 4.0
#define SNAP_REACH 10.0
#define LEAST_SIZE 4.0 /* of a new mark; a shorter drag was only a click */

/* In pixels of an image that presets are made for: between an arrow and the mark that it points at.
 */
#define SNAP_GAP 3.0

enum
{
  PAUSE = G_USEC_PER_SEC / 2, /* that ends an undo step */
};

static double
get_scale (const DkMarkTool *self)
{
  return dk_snapshot_get_preset_scale (self->tool.toolbox->snapshot);
}

static bool
is_retyped (const DkMarkTool *self, const DkMark *mark)
{
  return !dk_arguments_agree (mark->call->arguments, self->tool.toolbox->config,
                              dk_options_find (dk_shape_get_options (), "text"));
}

/* An older note's text shrank to fit.  Once that text changes, it keeps its size and the note
 * grows. */
static void
fix_text_size (DkMarkTool *self, const DkMark *mark)
{
  const double padding = 0.45; /* ems */
  GObject *config = self->tool.toolbox->config;
  const DkShapeSettings *shape = dk_shape_engine_get_shape (mark->call);

  if (!dk_shape_kind_is_callout (shape->kind) || shape->text_size > 0)
    return;

  double size = dk_shape_engine_get_text_size (mark->call, &mark->placement);

  g_object_set (config, "text-size", size, "text-padding", padding * size, NULL);
}

static DkMark *
follow_arguments (const DkMarkTool *self, const DkMark *mark)
{
  return dk_mark_new_state (mark, self->tool.toolbox->config,
                            mark->call->font == NULL ? &self->style.font : NULL);
}

/* A mark that has grown with its text is moved back from the canvas's sides. */
static void
keep_on_canvas (const DkMarkTool *self, const DkMark *mark)
{
  g_autoptr (DkMark) state = follow_arguments (self, mark);
  DkBox room = dk_box_union (dk_box_from_rect (mark->snapshot->canvas), mark->placement.box);
  DkBox box = state->placement.box;
  DkPoint shift = { fmax (room.left - box.left, fmin (room.right - box.right, 0)),
                    fmax (room.top - box.top, fmin (room.bottom - box.bottom, 0)) };

  if (state->placement.kind == DK_PLACEMENT_BOX && dk_point_length (shift) > 0)
    g_object_set (self->tool.toolbox->config, "x", box.left + shift.x, "y", box.top + shift.y,
                  "width", dk_box_size (box).x, "height", dk_box_size (box).y, NULL);
}

static void
add_mark (DkMarkTool *self)
{
  const DkToolbox *toolbox = self->tool.toolbox;
  DkJobCall *call = dk_job_call_new (toolbox->job, toolbox->config, toolbox->snapshot);

  call->font = g_strdup (self->style.font.description);

  DkMark *mark = dk_mark_new (call, toolbox->snapshot);

  mark->font = self->style.font.resource;
  dk_mark_list_add (&self->list, mark);
  self->awaits_mark = false;
  self->has_new_mark = true;
}

/* Has the selected mark follow the arguments.  One change sets many of them, so this waits until
 * the mark is needed. */
static void
settle (DkMarkTool *self)
{
  const DkToolbox *toolbox = self->tool.toolbox;
  const DkMark *mark = dk_mark_list_get_selected (&self->list);

  if (!self->is_stale)
    return;
  if (self->awaits_mark)
    add_mark (self);
  else if (mark != NULL
           && !dk_arguments_all_agree (mark->call->arguments, toolbox->config,
                                       toolbox->job->engine->sections, NULL))
    {
      if (is_retyped (self, mark))
        {
          fix_text_size (self, mark);
          keep_on_canvas (self, mark);
        }
      dk_mark_list_replace (&self->list, follow_arguments (self, mark));
    }
  self->is_stale = false;
  mark = dk_mark_list_get_selected (&self->list);
  if (mark != NULL)
    self->handles->placement = mark->placement;
}

/* Changes in quick succession are one undo step, as are all those of one drag. */
static void
note_change (DkMarkTool *self)
{
  gint64 now = g_get_monotonic_time ();

  if (self->tool.toolbox->dragging == NULL && now - self->changed > PAUSE)
    dk_mark_list_end_step (&self->list);
  self->changed = now;
}

static void
on_change (DkMarkTool *self)
{
  if (self->is_loading)
    return;
  note_change (self);
  self->is_stale = true;
  dk_toolbox_notify (self->tool.toolbox);
}

/* Has the arguments and the handles follow the selected mark. */
static void
load (DkMarkTool *self)
{
  DkToolbox *toolbox = self->tool.toolbox;
  const DkMark *mark = dk_mark_list_get_selected (&self->list);
  g_autoptr (GObject) blank = dk_job_new_arguments (toolbox->job);

  self->is_loading = true;
  dk_arguments_copy (mark != NULL ? mark->call->arguments : blank, toolbox->config,
                     toolbox->job->engine->sections);
  self->is_loading = false;
  self->handles->placement = mark != NULL ? mark->placement : (DkPlacement) { DK_PLACEMENT_NONE };
  dk_toolbox_notify (toolbox);
}

static void
select_mark (DkMarkTool *self, const DkMark *mark)
{
  int id = mark != NULL ? mark->id : 0;

  settle (self);
  dk_mark_list_end_step (&self->list);
  self->list.selected = id;
  load (self);
}

static bool
holds (const DkMark *mark, DkPoint point)
{
  DkPoint half = dk_point_scale (dk_box_size (mark->placement.box), 0.5);
  DkPoint own = dk_matrix_apply (dk_matrix_rotation (-mark->placement.angle),
                                 dk_point_subtract (point, dk_box_center (mark->placement.box)));

  return mark->placement.kind == DK_PLACEMENT_BOX && fabs (own.x) <= half.x
         && fabs (own.y) <= half.y;
}

/* The highest mark that has ink there or, with none, whose box holds the point. */
static const DkMark *
pick (const DkMarkTool *self, DkPoint point)
{
  const GPtrArray *marks = self->list.marks;
  DkBox near =
    dk_box_grow (dk_box_around (&point, 1), PICK_RADIUS / self->tool.toolbox->viewport.zoom);
  const DkMark *holder = NULL;

  for (guint i = marks->len; i-- > 0;)
    {
      const DkMark *mark = marks->pdata[i];

      if (mark->call != NULL && dk_mark_picture_covers (&self->picture, mark, near))
        return mark;
      if (mark->call != NULL && holder == NULL && holds (mark, point))
        holder = mark;
    }
  return holder;
}

/* The selected mark's own handles come first, but steps are often set close together. */
static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  const DkMarkTool *self = (const DkMarkTool *) tool;
  DkHandleKind handle = dk_handle_tool_pick (self->handles, pointer->at).kind;
  bool keeps_drawing = self->kind == DK_MARK_STEP || self->kind == DK_MARK_PEN;

  if (handle != DK_HANDLE_NONE && handle != DK_HANDLE_MOVE && !keeps_drawing)
    return NULL;
  if (self->kind != DK_MARK_NONE)
    return "crosshair";
  if (pick (self, pointer->point) != NULL)
    return "move";
  return self->list.selected != 0 ? "default" : NULL;
}

static void
start_mark (DkMarkTool *self, const DkPointer *pointer)
{
  const DkToolbox *toolbox = self->tool.toolbox;
  g_autofree char *number = g_strdup_printf ("%d", dk_mark_list_get_next_number (&self->list));

  self->is_loading = true;
  dk_house_style_start_mark (&self->style, self->kind, toolbox->job, get_scale (self),
                             toolbox->config);
  if (self->kind == DK_MARK_STEP)
    g_object_set (toolbox->config, "text", number, NULL);

  /* No two marks should wobble alike. */
  if (self->style.sketch)
    g_object_set (toolbox->config, "seed", (int) self->list.marks->len, NULL);
  self->is_loading = false;
  self->awaits_mark = true;
  dk_drawing_tool_begin (self->drawing, pointer);
}

static void
begin (DkTool *tool, const DkPointer *pointer)
{
  DkMarkTool *self = (DkMarkTool *) tool;

  select_mark (self, self->kind == DK_MARK_NONE ? pick (self, pointer->point) : NULL);
  if (self->kind != DK_MARK_NONE)
    start_mark (self, pointer);
  else if (self->list.selected != 0)
    dk_handle_tool_start_drag (self->handles, self->handles->placement,
                               (DkHandle) { DK_HANDLE_MOVE }, pointer->point);
}

static void
follow_double_click (DkTool *tool)
{
  const DkMarkTool *self = (const DkMarkTool *) tool;

  if (self->kind == DK_MARK_NONE && self->list.selected != 0 && self->type_text != NULL)
    self->type_text (self->data);
}

static bool
is_too_small (const DkMarkTool *self, const DkMark *mark)
{
  DkPoint size =
    dk_point_scale (dk_box_size (mark->placement.box), self->tool.toolbox->viewport.zoom);

  return !dk_mark_is (mark, DK_SHAPE_FREEHAND) && !dk_mark_is (mark, DK_SHAPE_STEP)
         && fmax (size.x, size.y) < LEAST_SIZE;
}

static void
follow_drag (DkTool *tool)
{
  DkMarkTool *self = (DkMarkTool *) tool;

  settle (self);

  const DkMark *mark = self->has_new_mark ? dk_mark_list_get_selected (&self->list) : NULL;
  bool takes_text = self->kind == DK_MARK_NOTE || (self->kind == DK_MARK_BOX && self->style.sketch);

  if (mark != NULL && is_too_small (self, mark))
    dk_mark_list_drop_step (&self->list);
  else if (mark != NULL && takes_text && self->type_text != NULL)
    self->type_text (self->data);
  self->awaits_mark = false;
  self->has_new_mark = false;
  dk_mark_list_end_step (&self->list);
  if (dk_mark_list_get_selected (&self->list) == NULL)
    select_mark (self, NULL);
}

static bool
attract (const DkTool *tool, DkPoint other, DkPoint *end)
{
  const DkMarkTool *self = (const DkMarkTool *) tool;

  for (guint i = self->list.marks->len; i-- > 0;)
    if (dk_mark_attract (self->list.marks->pdata[i], other,
                         SNAP_REACH / tool->toolbox->viewport.zoom, SNAP_GAP * get_scale (self),
                         end))
      return true;
  return false;
}

static void
clear (DkTool *tool)
{
  DkMarkTool *self = (DkMarkTool *) tool;

  g_signal_handlers_disconnect_by_data (tool->toolbox->config, self);
  dk_mark_picture_clear (&self->picture);
  dk_mark_list_clear (&self->list);
}

DkMarkTool *
dk_mark_tool_add (DkToolbox *toolbox, const GPtrArray *marks, const DkSource *base)
{
  static const DkToolClass class = { hit_test, begin, .follow_double_click = follow_double_click,
                                     .follow_drag = follow_drag, .clear = clear };
  DkMarkTool *self = dk_toolbox_add (toolbox, &class, sizeof (DkMarkTool));

  self->drawing = dk_drawing_tool_add (toolbox);
  self->handles = dk_handle_tool_add (toolbox, DK_MOVE_BY_INSIDE);
  self->drawing->handles = self->handles;
  self->handles->attractor = (DkAttractor) { attract, &self->tool };
  dk_mark_list_init (&self->list, marks);
  dk_mark_picture_init (&self->picture, base);
  g_signal_connect_swapped (toolbox->config, "notify", G_CALLBACK (on_change), self);
  return self;
}

void
dk_mark_tool_update (DkMarkTool *tool, DkRect window, double scale)
{
  settle (tool);
  dk_mark_picture_update (&tool->picture, tool->list.marks, window, scale);
}

void
dk_mark_tool_choose (DkMarkTool *tool, DkMarkKind kind)
{
  tool->kind = kind;
  if (kind != DK_MARK_NONE && tool->tool.toolbox->dragging == NULL)
    select_mark (tool, NULL);
}

static void
restyle_mark (DkMarkTool *self, const DkMark *mark, DkStyleParts parts)
{
  const DkJob *job = self->tool.toolbox->job;
  g_autoptr (GObject) arguments = dk_job_new_arguments (job);

  dk_arguments_copy (mark->call->arguments, arguments, job->engine->sections);
  dk_house_style_apply (&self->style, parts, job, get_scale (self), arguments);
  dk_mark_list_replace (&self->list,
                        dk_mark_new_state (mark, arguments,
                                           parts & DK_STYLE_FONT ? &self->style.font : NULL));
}

void
dk_mark_tool_restyle (DkMarkTool *tool, DkStyleParts parts)
{
  settle (tool);
  if (dk_mark_list_get_selected (&tool->list) == NULL)
    return;
  note_change (tool);
  restyle_mark (tool, dk_mark_list_get_selected (&tool->list), parts);
  load (tool);
}

static void
restyle_all (DkMarkTool *self)
{
  for (guint i = 0; i < self->list.marks->len; i++)
    if (((const DkMark *) self->list.marks->pdata[i])->call != NULL)
      restyle_mark (self, self->list.marks->pdata[i], DK_STYLE_ALL);
}

/* A command is an undo step of its own, and waits for no drag. */
static bool
begin_command (DkMarkTool *self)
{
  if (self->tool.toolbox->dragging != NULL)
    return false;
  settle (self);
  dk_mark_list_end_step (&self->list);
  return true;
}

static void
end_command (DkMarkTool *self)
{
  select_mark (self, dk_mark_list_get_selected (&self->list));
}

static void
run_command (DkMarkTool *self, void (*command) (DkMarkList *list))
{
  if (!begin_command (self))
    return;
  command (&self->list);
  end_command (self);
}

void
dk_mark_tool_restyle_all (DkMarkTool *tool)
{
  if (!begin_command (tool))
    return;
  restyle_all (tool);
  end_command (tool);
}

void
dk_mark_tool_delete (DkMarkTool *tool)
{
  run_command (tool, dk_mark_list_remove_selected);
}

void
dk_mark_tool_undo (DkMarkTool *tool)
{
  run_command (tool, dk_mark_list_undo);
}

void
dk_mark_tool_redo (DkMarkTool *tool)
{
  run_command (tool, dk_mark_list_redo);
}
