#include "dialog/dk-line-editor.h"

#include "common/dk-point-list.h"
#include "dialog/dk-marks.h"

/* In the widget's pixels.  Points this far apart leave out the hand's tremor. */
#define POINT_SPACING 12.0
#define CLOSING_DISTANCE 16.0

typedef struct
{
  GObject *config;
  DkPreview *preview;
  DkViewport *viewport;
  GArray *points; /* of the line that is being drawn; the last follows the pointer */
} Editor;

static void
editor_free (gpointer data)
{
  g_array_unref (((Editor *) data)->points);
  g_free (data);
}

static void
add_line (const Editor *editor, const GArray *points, cairo_t *cairo)
{
  cairo_new_sub_path (cairo);
  for (guint i = 0; points != NULL && i < points->len; i++)
    {
      DkPoint at = dk_viewport_to_widget (editor->viewport, g_array_index (points, DkPoint, i));

      cairo_line_to (cairo, at.x, at.y);
    }
}

/* While a line is drawn the picture is whole, so the earlier lines show too. */
static gboolean
on_draw (Editor *editor, cairo_t *cairo)
{
  g_autofree char *text = NULL;

  if (editor->points->len == 0)
    return FALSE;
  g_object_get (editor->config, "lines", &text, NULL);

  g_auto (GStrv) lines = g_strsplit (text, ";", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_autoptr (GArray) points = dk_point_list_parse (*line, "", NULL);

      add_line (editor, points, cairo);
    }
  add_line (editor, editor->points, cairo);
  dk_marks_stroke (cairo);
  return FALSE;
}

static gboolean
on_press (Editor *editor, GdkEventButton *event)
{
  DkPoint at = dk_viewport_to_canvas (editor->viewport, (DkPoint) { event->x, event->y });

  if (event->button != GDK_BUTTON_PRIMARY)
    return FALSE;
  g_array_set_size (editor->points, 0);
  g_array_append_vals (editor->points, (DkPoint[]) { at, at }, 2);
  return TRUE;
}

static gboolean
on_motion (Editor *editor, GdkEventMotion *event)
{
  GArray *points = editor->points;
  DkPoint at = dk_viewport_to_canvas (editor->viewport, (DkPoint) { event->x, event->y });
  bool is_straight = (event->state & GDK_SHIFT_MASK) != 0;

  dk_marks_set_cursor (editor->viewport->area, "crosshair");
  if (points->len == 0)
    return FALSE;
  if (is_straight)
    g_array_set_size (points, 2);
  g_array_index (points, DkPoint, points->len - 1) = at;
  if (!is_straight
      && dk_point_distance_to (g_array_index (points, DkPoint, points->len - 2), at)
             * editor->viewport->zoom
           > POINT_SPACING)
    g_array_append_val (points, at);
  dk_preview_show_original (editor->preview, true);
  gtk_widget_queue_draw (editor->viewport->area);
  return TRUE;
}

/* A line that ends where it began is a hole, and one that goes nowhere is only a click. */
static gboolean
on_release (Editor *editor, GdkEventButton *event)
{
  GArray *points = editor->points;
  g_autofree char *old = NULL;

  if (points->len == 0 || event->button != GDK_BUTTON_PRIMARY)
    return FALSE;

  DkPoint *last = &g_array_index (points, DkPoint, points->len - 1);
  bool returns =
    dk_point_distance_to (g_array_index (points, DkPoint, 0), *last) * editor->viewport->zoom
    < CLOSING_DISTANCE;

  if (returns)
    *last = g_array_index (points, DkPoint, 0);
  g_object_get (editor->config, "lines", &old, NULL);

  g_autofree char *line = dk_point_list_to_text ((const void *) points->data, (int) points->len);
  g_autofree char *lines = g_strconcat (old, old[0] != '\0' ? ";" : "", line, NULL);

  if (!returns || points->len > 5)
    g_object_set (editor->config, "lines", lines, NULL);
  g_array_set_size (points, 0);
  dk_preview_show_original (editor->preview, false);
  gtk_widget_queue_draw (editor->viewport->area);
  return FALSE;
}

static void
clear_lines (Editor *editor)
{
  g_object_set (editor->config, "lines", "", NULL);
}

static gboolean
has_text (GBinding *binding, const GValue *text, GValue *result, gpointer data)
{
  g_value_set_boolean (result, g_strcmp0 (g_value_get_string (text), "") > 0);
  return TRUE;
}

void
dk_line_editor_add (GObject *config, DkPreview *preview)
{
  Editor *editor = g_new (Editor, 1);
  GtkWidget *area = dk_preview_get_viewport (preview)->area;
  GtkWidget *button = gtk_button_new_with_label (_ ("Clear lines"));
  GtkWidget *hint =
    g_object_new (GTK_TYPE_LABEL, "label", _ ("Draw across the picture to rip it there."),
                  "ellipsize", PANGO_ELLIPSIZE_END, "margin-end", 8, NULL);

  *editor = (Editor) { config, preview, dk_preview_get_viewport (preview),
                       g_array_new (FALSE, FALSE, sizeof (DkPoint)) };
  g_object_set_data_full (G_OBJECT (area), "line-editor", editor, editor_free);
  gtk_widget_set_tooltip_text (hint, _ ("Shift draws a straight line. A line that ends where it "
                                        "began tears out a hole"));
  gtk_box_pack_start (GTK_BOX (dk_preview_get_toolbar (preview)), hint, FALSE, FALSE, 0);
  dk_preview_add_button (preview, button, _ ("Removes all the lines that you have drawn"),
                         G_CALLBACK (clear_lines), editor, GTK_PACK_START);
  g_object_bind_property_full (config, "lines", button, "sensitive", G_BINDING_SYNC_CREATE,
                               has_text, NULL, NULL, NULL);

  g_signal_connect_swapped (area, "draw", G_CALLBACK (on_draw), editor);
  g_signal_connect_swapped (area, "button-press-event", G_CALLBACK (on_press), editor);
  g_signal_connect_swapped (area, "motion-notify-event", G_CALLBACK (on_motion), editor);
  g_signal_connect_swapped (area, "button-release-event", G_CALLBACK (on_release), editor);
}
