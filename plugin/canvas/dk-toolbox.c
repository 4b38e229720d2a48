#include "canvas/dk-toolbox.h"

static void
tool_free (gpointer data)
{
  DkTool *tool = data;

  if (tool->class->clear != NULL)
    tool->class->clear (tool);
  g_free (tool);
}

void
dk_toolbox_init (DkToolbox *toolbox, const DkJob *job, GObject *config, const DkSnapshot *snapshot)
{
  *toolbox = (DkToolbox) { .job = job,
                           .config = config,
                           .snapshot = snapshot,
                           .viewport = dk_viewport_new (snapshot->canvas,
                                                        dk_snapshot_get_whole_canvas (snapshot)),
                           .tools = g_ptr_array_new_with_free_func (tool_free),
                           .opacity = 1 };
  toolbox->viewport.turn =
    dk_matrix_reverse (dk_facing_get_matrix (snapshot->facing, (DkRect) { 0 }));
}

void
dk_toolbox_clear (DkToolbox *toolbox)
{
  g_clear_pointer (&toolbox->tools, g_ptr_array_unref);
}

void *
dk_toolbox_add (DkToolbox *toolbox, const DkToolClass *class, gsize size)
{
  DkTool *tool = g_malloc0 (size);

  *tool = (DkTool) { class, toolbox };
  g_ptr_array_add (toolbox->tools, tool);
  return tool;
}

void
dk_toolbox_notify (DkToolbox *toolbox)
{
  if (toolbox->changed != NULL)
    toolbox->changed (toolbox->data);
}

static DkTool *
find_tool (const DkToolbox *toolbox, const DkPointer *pointer)
{
  for (guint i = 0; i < toolbox->tools->len; i++)
    {
      DkTool *tool = toolbox->tools->pdata[i];

      if (tool->class->hit_test (tool, pointer) != NULL)
        return tool;
    }
  return NULL;
}

const char *
dk_toolbox_hit_test (const DkToolbox *toolbox, const DkPointer *pointer)
{
  const DkTool *tool = find_tool (toolbox, pointer);

  return tool != NULL ? tool->class->hit_test (tool, pointer) : "default";
}

bool
dk_toolbox_press (DkToolbox *toolbox, const DkPointer *pointer)
{
  DkTool *tool = find_tool (toolbox, pointer);

  /* The tool may hand the drag on as it begins. */
  toolbox->dragging = tool;
  if (tool != NULL && tool->class->begin != NULL)
    tool->class->begin (tool, pointer);
  dk_toolbox_notify (toolbox);
  return tool != NULL;
}

void
dk_toolbox_double_click (DkToolbox *toolbox, const DkPointer *pointer)
{
  DkTool *tool = toolbox->dragging;

  if (tool != NULL && tool->class->double_click != NULL)
    tool->class->double_click (tool, pointer);
  for (guint i = 0; i < toolbox->tools->len; i++)
    {
      DkTool *other = toolbox->tools->pdata[i];

      if (other->class->follow_double_click != NULL)
        other->class->follow_double_click (other);
    }
  dk_toolbox_notify (toolbox);
}

bool
dk_toolbox_move (DkToolbox *toolbox, const DkPointer *pointer)
{
  DkTool *tool = toolbox->dragging;

  if (tool == NULL)
    return false;
  if (tool->class->update != NULL)
    tool->class->update (tool, pointer);
  dk_toolbox_notify (toolbox);
  return true;
}

void
dk_toolbox_release (DkToolbox *toolbox)
{
  DkTool *dragged = g_steal_pointer (&toolbox->dragging);

  if (dragged == NULL)
    return;
  if (dragged->class->end != NULL)
    dragged->class->end (dragged);
  for (guint i = 0; i < toolbox->tools->len; i++)
    {
      DkTool *tool = toolbox->tools->pdata[i];

      if (tool->class->follow_drag != NULL)
        tool->class->follow_drag (tool);
    }
  dk_toolbox_notify (toolbox);
}

bool
dk_toolbox_key (DkToolbox *toolbox, DkPoint step)
{
  bool is_used = toolbox->dragging != NULL;

  for (guint i = toolbox->tools->len; !is_used && i-- > 0;)
    {
      DkTool *tool = toolbox->tools->pdata[i];

      is_used = tool->class->key != NULL && tool->class->key (tool, step);
    }
  dk_toolbox_notify (toolbox);
  return is_used;
}

bool
dk_toolbox_scroll (DkToolbox *toolbox, int direction)
{
  for (guint i = 0; i < toolbox->tools->len; i++)
    {
      DkTool *tool = toolbox->tools->pdata[i];

      if (tool->class->scroll != NULL && tool->class->scroll (tool, direction))
        return true;
    }
  return false;
}

void
dk_toolbox_draw (const DkToolbox *toolbox, cairo_t *cairo)
{
  for (guint i = 0; i < toolbox->tools->len; i++)
    {
      DkTool *tool = toolbox->tools->pdata[i];

      cairo_new_path (cairo);
      if (tool->class->draw != NULL)
        tool->class->draw (tool, cairo);
    }
}

void
dk_toolbox_follow_call (DkToolbox *toolbox, const DkJobCall *call)
{
  for (guint i = 0; i < toolbox->tools->len; i++)
    {
      DkTool *tool = toolbox->tools->pdata[i];

      if (tool->class->follow_call != NULL)
        tool->class->follow_call (tool, call);
    }
  dk_toolbox_notify (toolbox);
}

void
dk_toolbox_follow_result (DkToolbox *toolbox, const DkPreviewRender *render)
{
  for (guint i = 0; i < toolbox->tools->len; i++)
    {
      DkTool *tool = toolbox->tools->pdata[i];

      if (tool->class->follow_result != NULL)
        tool->class->follow_result (tool, render);
    }
  dk_toolbox_notify (toolbox);
}

bool
dk_toolbox_wants_original (const DkToolbox *toolbox)
{
  for (guint i = 0; i < toolbox->tools->len; i++)
    {
      DkTool *tool = toolbox->tools->pdata[i];

      if (tool->class->wants_original != NULL && tool->class->wants_original (tool))
        return true;
    }
  return false;
}

bool
dk_toolbox_wants_draft (const DkToolbox *toolbox)
{
  const DkTool *tool = toolbox->dragging;

  return tool != NULL && tool->class->wants_draft != NULL && tool->class->wants_draft (tool);
}
