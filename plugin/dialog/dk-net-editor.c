#include "dialog/dk-net-editor.h"

#include <libgimp/gimpui.h>

#include "call/dk-call-config.h"
#include "dialog/dk-net-file.h"

/* In the widget's pixels. */
#define PICK_RADIUS 7.0
#define GRIP_RADIUS 3.5
#define FRAME_MARGIN 16.0
#define FEW_GRIPS 32
#define ROOM_FOR_GRIP 500.0 /* square pixels */

static bool
shows_points (const DkNetEditor *editor)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (editor->points_button))
         && !dk_preview_is_playing (editor->preview);
}

void
dk_net_editor_resize (DkNetEditor *editor, int count)
{
  g_array_set_size (editor->lines, 0);
  if (count == editor->n_grips)
    return;
  g_free (editor->grips);
  editor->grips = g_new0 (DkGrip, (gsize) count);
  editor->n_grips = count;
}

void
dk_net_editor_add_line (DkNetEditor *editor, DkPoint from, DkPoint to)
{
  g_array_append_vals (editor->lines, (DkPoint[]) { from, to }, 2);
}

void
dk_net_editor_set_net (DkNetEditor *editor, const char *net)
{
  g_object_set (editor->config, "net", net,
                dk_config_has (editor->config, "preset") ? "preset" : NULL, "custom", NULL);
}

static void
on_frame_change (DkMatrix matrix, void *data)
{
  DkNetEditor *editor = data;

  editor->kind->transform (editor, matrix);
}

/* While the points show, the handles are round the selected nodes, if there are several. */
static void
redraw (DkNetEditor *editor)
{
  double margin = FRAME_MARGIN / editor->viewport->zoom;
  DkBox box = { INFINITY, INFINITY, -INFINITY, -INFINITY };
  int count = 0;

  for (const DkGrip *grip = editor->grips; grip < editor->grips + editor->n_grips; grip++)
    if (grip->selected && grip->kind == DK_GRIP_NODE)
      {
        box = dk_box_with_point (box, grip->point);
        count++;
      }
  if (editor->kind->transform != NULL)
    dk_handles_lend (editor->handles,
                     (DkFrame) { count > 1 ? DK_FRAME_BOX : DK_FRAME_NONE,
                                 { box.left - margin, box.top - margin, box.right + margin,
                                   box.bottom + margin } },
                     shows_points (editor) ? on_frame_change : NULL, editor);
  gtk_widget_queue_draw (editor->viewport->area);
}

void
dk_net_editor_reload (DkNetEditor *editor, const DkJobCall *call)
{
  editor->kind->load (editor, call);
  redraw (editor);
}

/* Whether grips of the full size would hide the picture. */
static bool
is_crowded (const DkNetEditor *editor)
{
  DkPoint least = { INFINITY, INFINITY };
  DkPoint most = { -INFINITY, -INFINITY };

  for (int i = 0; i < editor->n_grips; i++)
    {
      DkPoint at = dk_viewport_to_widget (editor->viewport, editor->grips[i].point);

      least = (DkPoint) { fmin (least.x, at.x), fmin (least.y, at.y) };
      most = (DkPoint) { fmax (most.x, at.x), fmax (most.y, at.y) };
    }
  return editor->n_grips > FEW_GRIPS
         && (most.x - least.x) * (most.y - least.y) < editor->n_grips * ROOM_FOR_GRIP;
}

static void
draw_grip (const DkNetEditor *editor, const DkGrip *grip, bool crowded, cairo_t *cairo)
{
  DkPoint at = dk_viewport_to_widget (editor->viewport, grip->point);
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

static gboolean
on_draw (DkNetEditor *editor, cairo_t *cairo)
{
  DkPoint band[] = { dk_viewport_to_widget (editor->viewport, editor->pressed),
                     dk_viewport_to_widget (editor->viewport, editor->pointer) };

  if (!shows_points (editor))
    return FALSE;

  for (guint i = 0; i < editor->lines->len; i++)
    {
      DkPoint at =
        dk_viewport_to_widget (editor->viewport, g_array_index (editor->lines, DkPoint, i));

      (i % 2 == 0 ? cairo_move_to : cairo_line_to) (cairo, at.x, at.y);
    }
  if (editor->selecting)
    cairo_rectangle (cairo, band[0].x, band[0].y, band[1].x - band[0].x, band[1].y - band[0].y);

  /* Dark on light, to show on any picture. */
  cairo_set_source_rgba (cairo, 1, 1, 1, 0.5);
  cairo_set_line_width (cairo, 2.5);
  cairo_stroke_preserve (cairo);
  cairo_set_source_rgba (cairo, 0, 0, 0, 0.8);
  cairo_set_line_width (cairo, 1);
  cairo_stroke (cairo);

  bool crowded = is_crowded (editor);

  for (int selected = 0; selected < 2; selected++)
    for (int i = 0; i < editor->n_grips; i++)
      if (editor->grips[i].selected == selected)
        draw_grip (editor, &editor->grips[i], crowded, cairo);
  return FALSE;
}

static DkGrip *
pick (const DkNetEditor *editor, DkPoint point)
{
  double least = PICK_RADIUS / editor->viewport->zoom;
  DkGrip *nearest = NULL;

  for (int i = 0; shows_points (editor) && i < editor->n_grips; i++)
    {
      double distance = dk_point_distance_to (editor->grips[i].point, point);

      if (editor->grips[i].kind != DK_GRIP_HIDDEN && distance < least)
        {
          least = distance;
          nearest = &editor->grips[i];
        }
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

  for (int i = 0; !keeps_others && i < editor->n_grips; i++)
    editor->grips[i].selected = false;
  if (grip != NULL)
    grip->selected = selected;

  editor->pressed = point;
  editor->pointer = point;
  editor->on_grip = grip != NULL;
  editor->dragging =
    (grip != NULL || !adding) && editor->kind->begin_drag (editor, point, event->state);
  editor->selecting = !editor->dragging && shows_points (editor);
  redraw (editor);
  return TRUE;
}

static gboolean
on_motion (DkNetEditor *editor, GdkEventMotion *event)
{
  editor->pointer = dk_viewport_to_canvas (editor->viewport, (DkPoint) { event->x, event->y });
  if (editor->dragging)
    {
      dk_preview_set_draft (editor->preview, true);
      editor->kind->drag (editor, dk_point_minus (editor->pointer, editor->pressed));
    }
  else if (editor->selecting)
    gtk_widget_queue_draw (editor->viewport->area);
  return editor->dragging || editor->selecting;
}

static gboolean
on_release (DkNetEditor *editor, GdkEventButton *event)
{
  for (int i = 0; editor->selecting && i < editor->n_grips; i++)
    {
      DkPoint from_start = dk_point_minus (editor->grips[i].point, editor->pressed);
      DkPoint from_end = dk_point_minus (editor->grips[i].point, editor->pointer);

      if (editor->grips[i].kind == DK_GRIP_NODE && from_start.x * from_end.x <= 0
          && from_start.y * from_end.y <= 0)
        editor->grips[i].selected = true;
    }

  editor->dragging = false;
  editor->selecting = false;

  dk_preview_set_draft (editor->preview, false);
  redraw (editor);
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
  DkPoint direction = dk_viewport_get_nudge (event);

  if (editor->dragging)
    return FALSE;

  editor->on_grip = false;
  for (int i = 0; i < editor->n_grips; i++)
    editor->on_grip |= editor->grips[i].selected;
  if (!editor->on_grip || !shows_points (editor) || (direction.x == 0 && direction.y == 0))
    return FALSE;

  if (editor->kind->begin_drag (editor, editor->pressed, 0))
    editor->kind->drag (editor, direction);
  return TRUE;
}

GtkWidget *
dk_net_editor_add_button (DkNetEditor *editor,
                          GtkWidget *button,
                          const char *tip,
                          void (*action) (DkNetEditor *editor))
{
  dk_preview_add_button (editor->preview, button, tip, G_CALLBACK (action), editor, GTK_PACK_START);
  return button;
}

static void
reset (DkNetEditor *editor)
{
  dk_net_editor_set_net (editor, "");
}

static void
load (DkNetEditor *editor)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = dk_net_file_load (editor->toolbar, &error);

  if (text != NULL)
    dk_net_editor_set_net (editor, text);
  else if (error != NULL)
    dk_preview_show_message (editor->preview, error->message);
}

static void
save (DkNetEditor *editor)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = editor->kind->to_text (editor);

  if (text != NULL)
    dk_net_file_save (editor->toolbar, text, &error);
  if (error != NULL)
    dk_preview_show_message (editor->preview, error->message);
}

static void
add_net_buttons (DkNetEditor *editor)
{
  static const struct
  {
    const char *icon;
    const char *tip;
    void (*action) (DkNetEditor *editor);
  } buttons[] = {
    { GIMP_ICON_DOCUMENT_SAVE, N_ ("Save the net"), save },
    { GIMP_ICON_DOCUMENT_OPEN, N_ ("Load a net"), load },
    { GIMP_ICON_RESET, N_ ("Reset the net"), reset },

  };

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      GtkWidget *button = gtk_button_new_from_icon_name (buttons[i].icon, GTK_ICON_SIZE_MENU);

      dk_preview_add_button (editor->preview, button, _ (buttons[i].tip),
                             G_CALLBACK (buttons[i].action), editor, GTK_PACK_END);
    }
}

DkNetEditor *
dk_net_editor_new (const DkNetKind *kind,
                   const DkJob *job,
                   GObject *config,
                   DkImageContext *context,
                   DkPreview *preview,
                   DkHandles *handles)
{
  DkNetEditor *editor = g_new (DkNetEditor, 1);
  GtkWidget *area = dk_preview_get_viewport (preview)->area;

  *editor = (DkNetEditor) { kind,
                            g_malloc0 (kind->data_size),
                            job,
                            config,
                            context,
                            preview,
                            dk_preview_get_viewport (preview),
                            dk_preview_get_toolbar (preview),
                            handles };

  editor->lines = g_array_new (FALSE, FALSE, sizeof (DkPoint));
  editor->points_button =
    dk_net_editor_add_button (editor, gtk_check_button_new_with_label (_ ("Points")),
                              _ ("Shows the control points, to drag or to nudge with the arrow "
                                 "keys. Shift selects several"),
                              redraw);
  dk_preview_allow_drafts (preview);
  kind->add_buttons (editor);
  add_net_buttons (editor);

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

  g_free (editor->grips);
  g_array_unref (editor->lines);
  g_free (editor->data);
  g_free (editor);
}
