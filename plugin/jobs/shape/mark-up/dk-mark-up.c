#include "jobs/shape/mark-up/dk-mark-up.h"

#include "common/dk-refusal.h"
#include "dialog/dk-editor.h"
#include "dialog/dk-prompt.h"
#include "dk-procedure.h"
#include "image/dk-scratch.h"
#include "jobs/shape/mark-up/dk-mark-panel.h"
#include "jobs/shape/mark-up/dk-mark-writer.h"

#define PROCEDURE "plug-in-deckle-mark-up"

enum
{
  PANEL_WIDTH = 250,
};

typedef struct
{
  DkMarkedImage image;
  DkMarkChanges changes;
  DkCanvas *canvas;
  DkMarkTool *tool;
  DkMarkPanel panel;
  DkDialogWindow window;

  guint painter;
  gint64 asked; /* when the picture went out of date */
} Visit;

static const char *
get_message (const Visit *visit, bool *is_fault)
{
  const GPtrArray *marks = visit->tool->list.marks;

  for (guint i = 0; i < marks->len; i++)
    {
      const GError *error = dk_mark_picture_get_error (&visit->tool->picture, marks->pdata[i]);

      /* An arrow has no length as its drag begins. */
      *is_fault = error != NULL && visit->canvas->toolbox.dragging == NULL;
      if (*is_fault)
        return error->message;
    }
  if (visit->image.n_fixed == 0)
    return NULL;
  return _ (
    "A mark that is locked, turned or painted on, or whose font is missing, cannot be changed "
    "here. Use Filters > Deckle > Edit for it.");
}

static void
show_focus (const Visit *visit)
{
  const DkMark *mark = dk_mark_list_get_selected (&visit->tool->list);

  dk_canvas_show_focus (visit->canvas, mark != NULL ? dk_box_center (mark->placement.box)
                                                    : visit->canvas->toolbox.viewport.center);
}

static gboolean
paint (gpointer data)
{
  Visit *visit = data;
  const DkMarkPicture *picture = &visit->tool->picture;
  bool is_fault = false;
  double scale = 1;

  if (visit->canvas->seeks_focus)
    show_focus (visit);

  DkRect window = dk_canvas_get_window (visit->canvas, &scale);

  dk_mark_tool_update (visit->tool, window, scale);
  dk_mark_panel_follow_tool (&visit->panel);
  dk_canvas_show_message (visit->canvas, get_message (visit, &is_fault));
  gtk_widget_set_sensitive (visit->window.ok, !is_fault);
  dk_canvas_show (visit->canvas, (DkCanvasPicture) { picture->surface, picture->area, scale },
                  picture->base->bounds);
  g_debug ("picture after %d ms", (int) ((g_get_monotonic_time () - visit->asked) / 1000));
  visit->painter = 0;
  return G_SOURCE_REMOVE;
}

/* The picture is made before GTK next draws the window. */
static void
on_canvas_changed (void *data)
{
  Visit *visit = data;

  if (visit->painter != 0)
    return;
  visit->asked = g_get_monotonic_time ();
  visit->painter = g_idle_add_full (G_PRIORITY_HIGH_IDLE, paint, visit, NULL);
}

static void
on_pressed (bool is_down, void *data)
{
  if (is_down)
    dk_mark_list_end_step (&((Visit *) data)->tool->list);
}

static gboolean
on_key (Visit *visit, GdkEventKey *event)
{
  bool deletes = event->keyval == GDK_KEY_Delete || event->keyval == GDK_KEY_KP_Delete
                 || event->keyval == GDK_KEY_BackSpace;

  if (deletes)
    dk_mark_tool_delete (visit->tool);
  return deletes;
}

static void
undo (void *data)
{
  dk_mark_tool_undo (((Visit *) data)->tool);
}

static void
redo (void *data)
{
  dk_mark_tool_redo (((Visit *) data)->tool);
}

static void
build (Visit *visit, GObject *arguments, GObject *settings)
{
  DkCanvas *canvas = dk_canvas_new (visit->changes.job, arguments, &visit->image.context.snapshot);

  visit->canvas = canvas;
  visit->tool = dk_mark_tool_add (&canvas->toolbox, visit->image.marks, &visit->image.base);
  dk_handle_tool_snap_to_guides (visit->tool->handles, visit->image.context.image);
  visit->panel = (DkMarkPanel) { visit->tool, settings, &visit->image.context };
  dk_mark_panel_init (&visit->panel);
  visit->window = (DkDialogWindow) { .title = _ ("Mark Up"),
                                     .help_id = PROCEDURE,
                                     .canvas = canvas,
                                     .panel_width = PANEL_WIDTH,
                                     .toolbar = visit->panel.toolbar,
                                     .undo = undo,
                                     .redo = redo,
                                     .data = visit };
  dk_window_build (&visit->window);
  dk_mark_panel_fill (&visit->panel, &visit->window);
  canvas->changed = on_canvas_changed;
  canvas->changed_data = visit;
  canvas->pressed = on_pressed;
  canvas->pressed_data = visit;
  g_signal_connect_swapped (canvas->area, "key-press-event", G_CALLBACK (on_key), visit);
}

/* The marks stay, for their changes to be written. */
static void
take_down (Visit *visit)
{
  visit->canvas->changed = NULL;
  visit->canvas->toolbox.changed = NULL;
  g_clear_handle_id (&visit->painter, g_source_remove);
  dk_mark_panel_clear (&visit->panel);
  gtk_widget_destroy (visit->window.dialog);
  gdk_display_flush (gdk_display_get_default ());
}

/* Returns whether the window should close.  After a refusal it stays, and no mark is lost. */
static bool
accept_answer (Visit *visit, bool confirmed)
{
  g_autoptr (GError) error = NULL;

  dk_mark_tool_update (visit->tool, visit->tool->picture.area, visit->tool->picture.scale);
  visit->changes.after = visit->tool->list.marks;
  if (!dk_mark_changes_exist (&visit->changes))
    return true;
  if (!confirmed)
    return dk_prompt_confirm (visit->window.dialog, _ ("Discard your changes to the marks?"),
                              _ ("The image stays as it was."), _ ("_Discard"));
  if (dk_mark_changes_check (&visit->changes, dk_prompt_confirm_alone, &error))
    return true;
  if (error != NULL)
    dk_prompt_tell (visit->window.dialog, error->message);
  return false;
}

static GimpLayer *
run (const DkJob *job, GObject *settings, GimpImage *image, GError **error)
{
  g_autoptr (GObject) arguments = dk_job_new_arguments (job);
  Visit visit = { .changes = { job, &visit.image } };
  bool confirmed;

  gimp_ui_init ("deckle");
  dk_scratch_postpone_deletion ();
  dk_marked_image_read (&visit.image, job, image);
  build (&visit, arguments, settings);
  do
    confirmed = dk_window_run (&visit.window);
  while (!accept_answer (&visit, confirmed));
  dk_window_hide (&visit.window);
  take_down (&visit);
  dk_scratch_delete_postponed ();
  visit.changes.after = visit.tool->list.marks;

  GimpLayer *layer = confirmed ? dk_mark_changes_write (&visit.changes, error) : NULL;

  dk_canvas_free (visit.canvas);
  dk_marked_image_clear (&visit.image);
  return layer;
}

static void
add_settings (GimpProcedure *procedure)
{
  const DkOptionTable *table = dk_house_style_get_options ();

  for (int i = 0; i < table->n_rows; i++)
    dk_procedure_add_option (procedure, &table->rows[i]);
}

const DkFrontEnd dk_mark_up = {
  .procedure = PROCEDURE,
  .menu_label = N_ ("_Mark Up…"),
  .blurb = N_ ("Add boxes, arrows, steps and notes, or redact"),
  .help = N_ ("Opens a window in which all of the image’s marks are drawn and changed. Scripts "
              "draw marks with Shape."),
  .add_settings = add_settings,
  .run = run,
};
