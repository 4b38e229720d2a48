#include "jobs/shape/mark-up/dk-mark-writer.h"

#include "common/dk-refusal.h"
#include "dialog/dk-prompt.h"
#include "image/dk-call-objects.h"
#include "image/dk-items.h"
#include "image/dk-transaction.h"
#include "jobs/shape/dk-magnifiers.h"
#include "jobs/shape/dk-redaction.h"
#include "options/dk-arguments.h"

static bool
is_new (const DkMark *mark)
{
  return mark->call != NULL && mark->layer == NULL;
}

static bool
is_redrawn (const DkMark *mark)
{
  return mark->layer != NULL && mark->is_changed;
}

static bool
is_deleted (const DkMarkChanges *changes, const DkMark *mark)
{
  for (guint i = 0; i < changes->after->len; i++)
    if (((const DkMark *) changes->after->pdata[i])->id == mark->id)
      return false;
  return true;
}

bool
dk_mark_changes_exist (const DkMarkChanges *changes)
{
  const GPtrArray *before = changes->before->marks;

  return before->len != changes->after->len
         || (before->len > 0
             && memcmp (before->pdata, changes->after->pdata, before->len * sizeof (gpointer))
                  != 0);
}

/* The user can work on the image while the window is open. */
static bool
check_layer (const DkMarkChanges *changes, GimpLayer *layer, GError **error)
{
  g_autoptr (GPtrArray) layers = dk_items_list_layers (changes->before->context.image);
  g_autoptr (GObject) config = dk_config_new (changes->job);
  g_auto (DkImageContext) context = { 0 };

  if (!g_ptr_array_find (layers, layer, NULL) || dk_layer_has_any_lock (layer))
    return dk_refuse (
      error, _ ("The layer of a mark has been deleted or locked since this window opened."));
  return dk_mark_layer_reopen (changes->job, layer, &context, config, error);
}

static bool
check_layers (const DkMarkChanges *changes, GPtrArray *replaced, GError **error)
{
  for (guint i = 0; i < changes->before->marks->len; i++)
    {
      const DkMark *mark = changes->before->marks->pdata[i];

      if (mark->layer != NULL && !g_ptr_array_find ((GPtrArray *) changes->after, mark, NULL))
        g_ptr_array_add (replaced, mark->layer);
    }
  for (guint i = 0; i < replaced->len; i++)
    if (!check_layer (changes, replaced->pdata[i], error))
      return false;
  return true;
}

static bool
has_ink_in (const DkMark *mark, DkRect area)
{
  g_auto (DkRenderCache) cache = { 0 };
  g_auto (DkJobRun) run = { mark->call, mark->snapshot, &cache, { .scale = 1, .window = &area } };
  g_auto (DkImage) image = { 0 };

  if (!dk_job_run_prepare (&run, NULL))
    return false;
  area = dk_rect_intersect (area, run.extent);
  if (dk_rect_is_empty (area) || !dk_job_run_render (&run, DK_RENDER_ALONE, area, &image, NULL))
    return false;
  for (gsize i = 0; i < dk_image_get_area (&image); i++)
    if (image.pixels[4 * i + 3] >= 0.5F / 255)
      return true;
  return false;
}

/* The areas that the redaction at @index erases: its own, and what it covers in this visit's
 * lenses. */
static GArray *
list_areas (const GPtrArray *marks, guint index)
{
  const DkMark *redaction = marks->pdata[index];
  DkRect area = dk_rect_around (redaction->placement.box);
  GArray *areas = g_array_new (FALSE, FALSE, sizeof (DkRect));

  if (!dk_mark_is (redaction, DK_SHAPE_REDACT))
    return areas;
  g_array_append_val (areas, area);
  for (guint i = 0; i < index; i++)
    {
      const DkMark *mark = marks->pdata[i];

      if (!dk_mark_is (mark, DK_SHAPE_MAGNIFIER) || !(is_new (mark) || is_redrawn (mark)))
        continue;

      DkMagnifier lens = { NULL, mark->placement.box,
                           dk_shape_engine_get_shape (mark->call)->magnification };
      DkRect shown = dk_magnifier_find_shown (&lens, area);

      if (!dk_rect_is_empty (shown))
        g_array_append_val (areas, shown);
    }
  return areas;
}

static bool
is_covered (const GPtrArray *marks, guint index)
{
  for (guint i = index + 1; i < marks->len; i++)
    {
      g_autoptr (GArray) areas = list_areas (marks, i);

      for (guint k = 0; k < areas->len; k++)
        if (has_ink_in (marks->pdata[index], g_array_index (areas, DkRect, k)))
          return true;
    }
  return false;
}

/* Adds the names of the marks that are not yet in the image, and that a later redaction touches. */
static void
name_covered_marks (const DkMarkChanges *changes, GString *names)
{
  const GPtrArray *marks = changes->after;

  for (guint i = 0; i < marks->len; i++)
    {
      const DkMark *mark = marks->pdata[i];

      if (!(is_new (mark) || is_redrawn (mark)) || dk_mark_is (mark, DK_SHAPE_MAGNIFIER)
          || !dk_shape_engine_may_hold_secret (mark->call) || !is_covered (marks, i))
        continue;

      g_autofree char *name = changes->job->engine->name_result (mark->call);

      g_string_append (names, names->len > 0 ? ", " : "");
      g_string_append_printf (names, _ ("“%s”"), name);
    }
}

bool
dk_mark_changes_check (const DkMarkChanges *changes, DkConfirm confirm, GError **error)
{
  g_autoptr (GPtrArray) replaced = g_ptr_array_new ();
  g_autoptr (GPtrArray) plain = g_ptr_array_new ();

  if (!check_layers (changes, replaced, error))
    return false;
  for (guint i = 0; i < changes->after->len; i++)
    {
      g_autoptr (GArray) areas = list_areas (changes->after, i);

      for (guint k = 0; k < areas->len; k++)
        if (!dk_redaction_check ((DkRedaction) { changes->before->context.image, NULL,
                                                 g_array_index (areas, DkRect, k) },
                                 replaced, plain, error))
          return false;
    }

  g_autofree char *layers = dk_items_quote_names (plain);
  g_autoptr (GString) names = g_string_new (layers);

  name_covered_marks (changes, names);
  return names->len == 0 || dk_redaction_confirm (names->str, confirm);
}

/* A new mark goes on top of the image, whatever is selected there.  The one question about
 * redactions has been asked. */
static GimpLayer *
write_mark (const DkMarkChanges *changes, const DkMark *mark, GError **error)
{
  const DkJob *job = changes->job;
  g_autoptr (GObject) config = dk_config_new (job);
  g_auto (DkImageContext) context = { 0 };

  if (mark->layer == NULL)
    {
      dk_image_context_init (&context, changes->before->context.image, (GimpDrawable *[]) { NULL });
      dk_snapshot_set_selection (&context.snapshot, (DkSource) { 0 });
    }
  else if (dk_mark_layer_reopen (job, mark->layer, &context, config, error))
    context.confirm = dk_prompt_confirm_alone;
  else
    return NULL;
  dk_arguments_copy (mark->call->arguments, config, job->engine->sections);
  if (mark->font != NULL)
    g_object_set (config, "font", mark->font, NULL);
  return dk_output_deliver (job, config, &context, error);
}

static void
note_area (GArray *areas, GimpLayer *layer)
{
  g_array_append_vals (areas, (DkRect[]) { dk_drawable_get_bounds (GIMP_DRAWABLE (layer)) }, 1);
}

GimpLayer *
dk_mark_changes_write (const DkMarkChanges *changes, GError **error)
{
  GimpImage *image = changes->before->context.image;
  g_autoptr (GArray) areas = g_array_new (FALSE, FALSE, sizeof (DkRect));
  g_auto (DkTransaction) transaction = { image };
  GimpLayer *last = NULL;

  dk_transaction_open (&transaction);
  for (guint i = 0; i < changes->before->marks->len; i++)
    {
      const DkMark *mark = changes->before->marks->pdata[i];

      /* The window has drawn such a lens afresh, and the picture may have changed since its layer
       * was. */
      bool is_live_lens = dk_mark_is (mark, DK_SHAPE_MAGNIFIER) && mark->pixels == NULL;

      if (mark->layer != NULL
          && (is_live_lens || !g_ptr_array_find ((GPtrArray *) changes->after, mark, NULL)))
        note_area (areas, mark->layer);
      if (mark->layer != NULL && is_deleted (changes, mark))
        gimp_image_remove_layer (image, mark->layer);
    }
  for (guint i = 0; i < changes->after->len; i++)
    {
      const DkMark *mark = changes->after->pdata[i];

      if (!is_new (mark) && !is_redrawn (mark))
        continue;
      last = write_mark (changes, mark, error);
      if (last == NULL)
        return NULL;
      if (!dk_mark_is (mark, DK_SHAPE_MAGNIFIER))
        note_area (areas, last);
    }
  dk_magnifiers_redraw (image, areas, changes->job);

  g_autoptr (GPtrArray) layers = dk_items_list_layers (image);

  if (last == NULL && layers->len > 0)
    last = layers->pdata[0];
  gimp_image_set_selected_layers (image, (const GimpLayer *[]) { last, NULL });
  return last;
}
