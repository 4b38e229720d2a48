#include "dialog/dk-net-editor.h"

#include <libgimp/gimpui.h>

/* In the widget's pixels. */
#define PICK_RADIUS 7.0
#define GRIP_RADIUS 3.5

/* In the canvas's. */
#define LONG_NUDGE 10.0

static bool
shows_points (const DkNetEditor *editor)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (editor->points_button))
         && !dk_preview_is_playing (editor->preview);
}

bool
dk_net_editor_resize (DkNetEditor *editor, int count)
{
  bool same = count == editor->grips.length;

  editor->lines.length = 0;
  if (!dk_array_resize (&editor->grips, count))
    return false;
  for (int i = 0; i < count && !same; i++)
    editor->grips.items[i].selected = false;
  return true;
}

void
dk_net_editor_reload (DkNetEditor *editor, const DkOrder *order)
{
  editor->kind->load (editor, order);
  gtk_widget_queue_draw (editor->viewport->area);
}

static void
draw_grip (const DkNetEditor *editor, const DkGrip *grip, cairo_t *cairo)
{
  DkPoint at = dk_viewport_to_widget (editor->viewport, grip->point);
  double radius = editor->grips.length > 400 && !grip->selected ? GRIP_RADIUS - 2 : GRIP_RADIUS;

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

static gboolean
on_draw (DkNetEditor *editor, cairo_t *cairo)
{
  DkPoint band[] = { dk_viewport_to_widget (editor->viewport, editor->pressed),
                     dk_viewport_to_widget (editor->viewport, editor->pointer) };

  if (!shows_points (editor))
    return FALSE;

  for (int i = 0; i < editor->lines.length; i++)
    {
      DkPoint at = dk_viewport_to_widget (editor->viewport, editor->lines.items[i]);

      (i % 2 == 0 ? cairo_move_to : cairo_line_to) (cairo, at.x, at.y);
    }
  if (editor->banding)
    cairo_rectangle (cairo, band[0].x, band[0].y, band[1].x - band[0].x, band[1].y - band[0].y);

  /* Dark on light, to show on any picture. */
  cairo_set_source_rgba (cairo, 1, 1, 1, 0.5);
  cairo_set_line_width (cairo, 2.5);
  cairo_stroke_preserve (cairo);
  cairo_set_source_rgba (cairo, 0, 0, 0, 0.8);
  cairo_set_line_width (cairo, 1);
  cairo_stroke (cairo);

  for (int selected = 0; selected < 2; selected++)
    for (int i = 0; i < editor->grips.length; i++)
      if (editor->grips.items[i].selected == selected)
        draw_grip (editor, &editor->grips.items[i], cairo);
  return FALSE;
}

static DkGrip *
pick (const DkNetEditor *editor, DkPoint point)
{
  double least = PICK_RADIUS / editor->viewport->zoom;
  DkGrip *nearest = NULL;

  for (DkGrip *grip = editor->grips.items;
       shows_points (editor) && grip < editor->grips.items + editor->grips.length; grip++)
    if (grip->kind != DK_GRIP_HIDDEN && dk_point_distance (grip->point, point) < least)
      {
        least = dk_point_distance (grip->point, point);
        nearest = grip;
      }
  return nearest;
}

static gboolean
on_press (DkNetEditor *editor, GdkEventButton *event)
{
  DkPoint point = dk_viewport_to_canvas (editor->viewport, (DkPoint) { event->x, event->y });
  DkGrip *grip = pick (editor, point);
  bool adding = (event->state & GDK_SHIFT_MASK) != 0;

  if (event->button != GDK_BUTTON_PRIMARY)
    return FALSE;
  if (event->type != GDK_BUTTON_PRESS || dk_preview_is_playing (editor->preview))
    return TRUE;

  bool selected = grip != NULL && !(adding && grip->selected);
  bool keeps_others = adding || (grip != NULL && grip->selected);

  for (int i = 0; !keeps_others && i < editor->grips.length; i++)
    editor->grips.items[i].selected = false;
  if (grip != NULL)
    grip->selected = selected;

  editor->pressed = point;
  editor->pointer = point;
  editor->on_grip = grip != NULL;
  editor->dragging = (grip != NULL || !adding) && editor->kind->grab (editor, point, event->state);
  editor->banding = !editor->dragging;
  gtk_widget_grab_focus (editor->viewport->area);
  gtk_widget_queue_draw (editor->viewport->area);
  return TRUE;
}

static gboolean
on_motion (DkNetEditor *editor, GdkEventMotion *event)
{
  editor->pointer = dk_viewport_to_canvas (editor->viewport, (DkPoint) { event->x, event->y });
  if (editor->dragging)
    {
      dk_preview_set_draft (editor->preview, true);
      editor->kind->drag (editor, dk_point_subtract (editor->pointer, editor->pressed));
    }
  else if (editor->banding)
    gtk_widget_queue_draw (editor->viewport->area);
  return editor->dragging || editor->banding;
}

static gboolean
on_release (DkNetEditor *editor, GdkEventButton *event)
{
  DkBox band = dk_box_include (dk_box_around (&editor->pressed, 1), editor->pointer);

  for (DkGrip *grip = editor->grips.items;
       editor->banding && grip < editor->grips.items + editor->grips.length; grip++)
    grip->selected |=
      grip->kind == DK_GRIP_NODE && dk_box_contains (band, dk_box_around (&grip->point, 1));

  editor->dragging = false;
  editor->banding = false;
  editor->changed = false;
  dk_preview_set_draft (editor->preview, false);
  gtk_widget_queue_draw (editor->viewport->area);
  return FALSE;
}

/* With Ctrl, the wheel zooms the view instead. */
static gboolean
on_scroll (DkNetEditor *editor, GdkEventScroll *event)
{
  if (editor->kind->scroll == NULL || (event->state & GDK_CONTROL_MASK) != 0)
    return FALSE;

  if (event->direction <= GDK_SCROLL_DOWN && !dk_preview_is_playing (editor->preview))
    editor->kind->scroll (editor, event->direction == GDK_SCROLL_UP ? 1 : -1);
  return TRUE;
}

static gboolean
on_key (DkNetEditor *editor, GdkEventKey *event)
{
  guint key = gdk_keyval_to_lower (event->keyval);
  DkPoint direction = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                        (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  bool shifted = (event->state & GDK_SHIFT_MASK) != 0;

  if (editor->dragging)
    return FALSE;
  if ((event->state & GDK_CONTROL_MASK) != 0 && (key == GDK_KEY_z || key == GDK_KEY_y))
    {
      (key == GDK_KEY_z && !shifted ? dk_net_history_undo : dk_net_history_redo) (editor);
      return TRUE;
    }

  editor->on_grip = false;
  for (int i = 0; i < editor->grips.length; i++)
    editor->on_grip |= editor->grips.items[i].selected;
  if (!editor->on_grip || !shows_points (editor) || dk_point_length (direction) == 0)
    return FALSE;

  if (editor->kind->grab (editor, editor->pressed, 0))
    editor->kind->drag (editor, dk_point_scale (direction, shifted ? LONG_NUDGE : 1));
  return TRUE;
}

GtkWidget *
dk_net_editor_add_button (DkNetEditor *editor,
                          GtkWidget *button,
                          const char *tip,
                          void (*action) (DkNetEditor *editor))
{
  gtk_button_set_relief (GTK_BUTTON (button), GTK_RELIEF_NONE);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_set_tooltip_text (button, tip);
  if (action != NULL)
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (action), editor);
  gtk_box_pack_start (GTK_BOX (editor->toolbar), button, FALSE, FALSE, 0);
  return button;
}

static void
redraw (DkNetEditor *editor)
{
  gtk_widget_queue_draw (editor->viewport->area);
}

DkNetEditor *
dk_net_editor_new (const DkNetKind *kind,
                   const DkJob *job,
                   GObject *config,
                   DkStage *stage,
                   DkPreview *preview)
{
  DkNetEditor *editor = g_new (DkNetEditor, 1);
  GtkWidget *area = dk_preview_get_viewport (preview)->area;
  GtkWidget *column = dk_preview_get_widget (preview);

  *editor = (DkNetEditor) { kind,
                            g_malloc0 (kind->data_size),
                            job,
                            config,
                            stage,
                            preview,
                            dk_preview_get_viewport (preview),
                            gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0) };
  editor->points_button =
    dk_net_editor_add_button (editor, gtk_check_button_new_with_label (_ ("Points")),
                              _ ("Shows the control points, to drag or to nudge with the arrow "
                                 "keys. Shift selects several"),
                              redraw);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (editor->points_button), TRUE);
  dk_preview_allow_drafts (preview);
  kind->furnish (editor);
  dk_net_history_furnish (editor);
  gtk_box_pack_start (GTK_BOX (column), editor->toolbar, FALSE, FALSE, 0);

  gtk_widget_set_can_focus (area, TRUE);
  g_signal_connect_swapped (area, "draw", G_CALLBACK (on_draw), editor);
  g_signal_connect_swapped (area, "button-press-event", G_CALLBACK (on_press), editor);
  g_signal_connect_swapped (area, "motion-notify-event", G_CALLBACK (on_motion), editor);
  g_signal_connect_swapped (area, "button-release-event", G_CALLBACK (on_release), editor);
  g_signal_connect_swapped (area, "scroll-event", G_CALLBACK (on_scroll), editor);
  g_signal_connect_swapped (area, "key-press-event", G_CALLBACK (on_key), editor);
  return editor;
}

void
dk_net_editor_free (DkNetEditor *editor)
{
  editor->kind->clear (editor);
  dk_net_history_clear (editor);
  dk_array_clear (&editor->grips);
  dk_array_clear (&editor->lines);
  g_free (editor->data);
  g_free (editor);
}
