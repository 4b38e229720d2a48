#include "jobs/shape/mark-up/dk-mark-list.h"

#include "options/dk-arguments.h"

static GPtrArray *
copy_marks (const GPtrArray *marks)
{
  GPtrArray *copy = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_mark_unref);

  for (guint i = 0; i < marks->len; i++)
    g_ptr_array_add (copy, dk_mark_ref (marks->pdata[i]));
  return copy;
}

void
dk_mark_list_init (DkMarkList *list, const GPtrArray *image)
{
  *list = (DkMarkList) { copy_marks (image) };
  for (guint i = 0; i < list->marks->len; i++)
    ((DkMark *) list->marks->pdata[i])->id = ++list->last_id;
}

void
dk_mark_list_clear (DkMarkList *list)
{
  g_clear_pointer (&list->marks, g_ptr_array_unref);
  g_queue_clear_full (&list->undo, (GDestroyNotify) g_ptr_array_unref);
  g_queue_clear_full (&list->redo, (GDestroyNotify) g_ptr_array_unref);
}

/* The index of the mark that has this @id, or -1. */
static int
find (const DkMarkList *list, int id)
{
  for (guint i = 0; i < list->marks->len; i++)
    if (((const DkMark *) list->marks->pdata[i])->id == id)
      return (int) i;
  return -1;
}

DkMark *
dk_mark_list_get_selected (const DkMarkList *list)
{
  int index = find (list, list->selected);

  return index >= 0 ? list->marks->pdata[index] : NULL;
}

static void
begin_change (DkMarkList *list)
{
  if (!list->is_within_step)
    g_queue_push_head (&list->undo, copy_marks (list->marks));
  list->is_within_step = true;
  g_queue_clear_full (&list->redo, (GDestroyNotify) g_ptr_array_unref);
}

void
dk_mark_list_add (DkMarkList *list, DkMark *mark)
{
  begin_change (list);
  mark->id = ++list->last_id;
  list->selected = mark->id;
  g_ptr_array_add (list->marks, mark);
}

void
dk_mark_list_replace (DkMarkList *list, DkMark *state)
{
  int index = find (list, state->id);

  g_return_if_fail (index >= 0);
  begin_change (list);
  dk_mark_unref (list->marks->pdata[index]);
  list->marks->pdata[index] = state;
}

static void
renumber (DkMarkList *list, const DkMark *step, int number)
{
  const DkJob *job = step->call->job;
  g_autoptr (GObject) arguments = dk_job_new_arguments (job);
  g_autofree char *text = g_strdup_printf ("%d", number);

  dk_arguments_copy (step->call->arguments, arguments, job->engine->sections);
  g_object_set (arguments, "text", text, NULL);
  dk_mark_list_replace (list, dk_mark_new_state (step, arguments, NULL));
}

static bool
has_number (const DkMarkList *list, int number)
{
  for (guint i = 0; i < list->marks->len; i++)
    if (dk_mark_get_step_number (list->marks->pdata[i]) == number)
      return true;
  return false;
}

void
dk_mark_list_remove_selected (DkMarkList *list)
{
  int index = find (list, list->selected);

  if (index < 0)
    return;

  int gone = dk_mark_get_step_number (list->marks->pdata[index]);

  begin_change (list);
  g_ptr_array_remove_index (list->marks, (guint) index);
  list->selected = 0;
  if (gone == 0 || has_number (list, gone))
    return;
  for (guint i = 0; i < list->marks->len; i++)
    {
      int number = dk_mark_get_step_number (list->marks->pdata[i]);

      if (number > gone)
        renumber (list, list->marks->pdata[i], number - 1);
    }
}

void
dk_mark_list_end_step (DkMarkList *list)
{
  list->is_within_step = false;
}

static void
restore (DkMarkList *list, GQueue *from, GQueue *to)
{
  dk_mark_list_end_step (list);
  if (from->length == 0)
    return;
  g_queue_push_head (to, list->marks);
  list->marks = g_queue_pop_head (from);
}

void
dk_mark_list_drop_step (DkMarkList *list)
{
  if (list->is_within_step)
    {
      dk_mark_list_undo (list);
      g_ptr_array_unref (g_queue_pop_head (&list->redo));
    }
}

void
dk_mark_list_undo (DkMarkList *list)
{
  restore (list, &list->undo, &list->redo);
}

void
dk_mark_list_redo (DkMarkList *list)
{
  restore (list, &list->redo, &list->undo);
}

int
dk_mark_list_get_next_number (const DkMarkList *list)
{
  int highest = 0;

  for (guint i = 0; i < list->marks->len; i++)
    highest = MAX (highest, dk_mark_get_step_number (list->marks->pdata[i]));
  return highest + 1;
}
