#include "jobs/shape/mark-up/dk-mark.h"

DkMark *
dk_mark_new (DkJobCall *call, const DkSnapshot *snapshot)
{
  DkMark *mark = g_rc_box_new (DkMark);

  *mark = (DkMark) { .call = call, .snapshot = snapshot, .blending = DK_BLENDING_NORMAL };
  if (call != NULL)
    {
      mark->placement = dk_shape_engine_place (call, snapshot);
      mark->blending.multiplies = dk_mark_is (mark, DK_SHAPE_HIGHLIGHT);
    }
  return mark;
}

DkMark *
dk_mark_new_state (const DkMark *mark, GObject *arguments, const DkMarkFont *font)
{
  const DkJobCall *old = mark->call;
  DkJobCall *call = dk_job_call_new (old->job, arguments, mark->snapshot);

  call->paths = old->paths != NULL ? g_ptr_array_ref (old->paths) : NULL;
  call->stops = old->stops != NULL ? g_array_ref (old->stops) : NULL;
  call->texture = old->texture != NULL ? dk_texture_ref (old->texture) : NULL;
  call->pattern = old->pattern != NULL ? dk_texture_ref (old->pattern) : NULL;
  call->font = g_strdup (font != NULL ? font->description : old->font);

  DkMark *state = dk_mark_new (call, mark->snapshot);

  state->id = mark->id;
  state->font = font != NULL ? font->resource : mark->font;
  state->layer = mark->layer;
  state->is_changed = true;
  state->blending = mark->blending;
  return state;
}

DkMark *
dk_mark_ref (const DkMark *mark)
{
  return g_rc_box_acquire ((DkMark *) mark);
}

static void
clear (gpointer mark)
{
  g_clear_pointer (&((DkMark *) mark)->call, dk_job_call_free);
}

void
dk_mark_unref (DkMark *mark)
{
  g_rc_box_release_full (mark, clear);
}

int
dk_mark_get_step_number (const DkMark *mark)
{
  const guint64 most = 1000000;
  guint64 number = 0;

  if (!dk_mark_is (mark, DK_SHAPE_STEP))
    return 0;

  const char *text = dk_shape_engine_get_shape (mark->call)->text;

  if (text[0] == '\0')
    return 1;
  return g_ascii_string_to_unsigned (text, 10, 1, most, &number, NULL) ? (int) number : 0;
}
