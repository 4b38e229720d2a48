/* Editing a warp.  A preset shows as the net that fits it, and the first change makes that the
 * custom one. */
#include "dialog/dk-net-editor.h"

#include "warp/dk-envelope.h"
#include "warp/dk-net-edit.h"

enum
{
  CURVE_STEPS = 12, /* for each patch */
  SLIDER_WIDTH = 90,
};

typedef struct
{
  DkNet *net; /* NULL while the text is wrong */
  GtkWidget *smooth;

  DkNet *grabbed;
  DkPoint place; /* that is being pulled */
} Warp;

static DkPoint
get_size (const DkNetEditor *editor)
{
  return (DkPoint) { editor->stage->pixels.bounds.width, editor->stage->pixels.bounds.height };
}

static DkPoint
to_canvas (const DkNetEditor *editor, DkPoint point)
{
  DkRect bounds = editor->stage->pixels.bounds;

  return (DkPoint) { bounds.x + point.x * bounds.width, bounds.y + point.y * bounds.height };
}

static DkPoint
from_pixels (const DkNetEditor *editor, DkPoint shift)
{
  return (DkPoint) { shift.x / get_size (editor).x, shift.y / get_size (editor).y };
}

/* Takes @net, which may be NULL. */
static void
commit (DkNetEditor *editor, DkNet *net)
{
  g_autofree char *text = net != NULL ? dk_net_to_text (net) : NULL;

  g_free (net);
  if (text != NULL)
    dk_net_editor_set_net (editor, text);
}

static void
add_curves (DkNetEditor *editor, const DkNet *net, int axis)
{
  int steps = CURVE_STEPS * MAX (net->counts[!axis], 1);

  for (int line = 0; line <= MAX (net->counts[axis], 1); line++)
    for (int i = 1; i <= 2 * steps; i++)
      {
        int step = i / 2;
        double fixed = net->counts[axis] > 0 ? net->knots[axis][line] : line;
        double running = (double) step / steps;

        dk_array_push (&editor->lines,
                       to_canvas (editor,
                                  dk_net_evaluate (net, axis == 0 ? (DkPoint) { fixed, running }
                                                                  : (DkPoint) { running, fixed })));
      }
}

static void
show_net (DkNetEditor *editor, const DkNet *net)
{
  int width = dk_net_get_width (net);

  add_curves (editor, net, 0);
  add_curves (editor, net, 1);
  for (int i = 0; i < editor->grips.length; i++)
    {
      int off_node = net->counts[0] > 0 ? (i % width % 3 != 0) + (i / width % 3 != 0) : 0;
      DkGrip *grip = &editor->grips.items[i];

      grip->point = to_canvas (editor, net->points[i]);
      grip->kind = (DkGripKind[]) { DK_GRIP_NODE, DK_GRIP_HANDLE, DK_GRIP_HIDDEN }[off_node];
      if (grip->kind == DK_GRIP_HANDLE)
        {
          dk_array_push (&editor->lines, grip->point);
          dk_array_push (&editor->lines,
                         to_canvas (editor, net->points[(i / width + 1) / 3 * 3 * width
                                                        + (i % width + 1) / 3 * 3]));
        }
    }
}

/* Corners that have been dragged into a dent stay, so that they can be dragged out again. */
static void
load (DkNetEditor *editor, const DkOrder *order)
{
  Warp *warp = editor->data;
  g_auto (DkEnvelope) envelope = { 0 };

  if (editor->stage->layer == NULL
      || !dk_envelope_init (&envelope, dk_order_get_settings (order), get_size (editor), NULL))
    return;

  g_free (warp->net);
  warp->net =
    envelope.net != NULL ? g_steal_pointer (&envelope.net) : dk_envelope_to_net (&envelope);
  if (dk_net_editor_resize (editor, dk_net_count_points (warp->net)))
    show_net (editor, warp->net);
}

/* Four corners become patches first. */
static DkNet *
as_patches (const DkNetEditor *editor)
{
  const Warp *warp = editor->data;

  return warp->net->counts[0] > 0
           ? dk_net_copy (warp->net)
           : dk_envelope_to_net (&(DkEnvelope) { .size = get_size (editor), .net = warp->net });
}

static void
split_widest (DkNetEditor *editor, int axis)
{
  g_autoptr (DkNet) net =
    ((const Warp *) editor->data)->net != NULL ? as_patches (editor) : dk_net_new (1, 1);
  const double *knots = net->knots[axis];
  int widest = 0;

  for (int i = 1; i < net->counts[axis]; i++)
    if (knots[i + 1] - knots[i] > knots[widest + 1] - knots[widest] + 1e-9)
      widest = i;
  commit (editor, dk_net_split (net, axis, (knots[widest] + knots[widest + 1]) / 2));
}

static void
add_column (DkNetEditor *editor)
{
  split_widest (editor, 0);
}

static void
add_row (DkNetEditor *editor)
{
  split_widest (editor, 1);
}

static void
use_corners (DkNetEditor *editor)
{
  commit (editor, dk_net_new (0, 0));
}

static bool
grab (DkNetEditor *editor, DkPoint point, GdkModifierType modifiers)
{
  Warp *warp = editor->data;

  if (warp->net == NULL
      || (!editor->on_grip
          && !dk_net_find_place (
            warp->net,
            from_pixels (editor, dk_point_subtract (point, to_canvas (editor, (DkPoint) { 0, 0 }))),
            &warp->place)))
    return false;

  if (!editor->on_grip && (modifiers & GDK_CONTROL_MASK) != 0)
    {
      g_autoptr (DkNet) patches = as_patches (editor);
      g_autoptr (DkNet) columns = dk_net_split (patches, 0, warp->place.x);

      commit (editor, dk_net_split (columns != NULL ? columns : patches, 1, warp->place.y));
    }
  g_free (warp->grabbed);
  warp->grabbed = dk_net_copy (warp->net);
  return true;
}

static void
drag (DkNetEditor *editor, DkPoint shift)
{
  const Warp *warp = editor->data;
  DkNet *net = dk_net_copy (warp->grabbed);
  g_autofree bool *selected = g_new0 (bool, (gsize) dk_net_count_points (net));

  for (int i = 0; i < MIN (editor->grips.length, dk_net_count_points (net)); i++)
    selected[i] = editor->grips.items[i].selected;

  if (editor->on_grip)
    dk_net_move_points (net, selected, from_pixels (editor, shift),
                        gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (warp->smooth)),
                        get_size (editor));
  else
    dk_net_pull (net, warp->place, from_pixels (editor, shift));
  commit (editor, net);
}

static void
on_opacity (GtkRange *slider, DkNetEditor *editor)
{
  dk_preview_set_opacity (editor->preview, gtk_range_get_value (slider));
}

static void
furnish (DkNetEditor *editor)
{
  Warp *warp = editor->data;
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.05);

  warp->smooth = dk_net_editor_add_button (editor, gtk_check_button_new_with_label (_ ("Smooth")),
                                           _ ("A handle turns the one opposite. Without this, a "
                                              "node can be sharp"),
                                           NULL);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (warp->smooth), TRUE);
  dk_net_editor_add_button (editor, gtk_button_new_with_label (_ ("+ Column")),
                            _ ("Splits the widest column. Ctrl-click on the layer splits there"),
                            add_column);
  dk_net_editor_add_button (editor, gtk_button_new_with_label (_ ("+ Row")),
                            _ ("Splits the tallest row. Ctrl-click on the layer splits there"),
                            add_row);
  dk_net_editor_add_button (editor, gtk_button_new_with_label (_ ("Corners")),
                            _ ("Starts afresh from four corners in perspective"), use_corners);

  gtk_range_set_value (GTK_RANGE (slider), 1);
  gtk_scale_set_draw_value (GTK_SCALE (slider), FALSE);
  gtk_widget_set_size_request (slider, SLIDER_WIDTH, -1);
  gtk_widget_set_tooltip_text (slider, _ ("Fades the layer in the preview, to see what lies under "
                                          "it"));
  g_signal_connect (slider, "value-changed", G_CALLBACK (on_opacity), editor);
  gtk_box_pack_end (GTK_BOX (editor->viewport->zoom_bar), slider, FALSE, FALSE, 0);
  gtk_box_pack_end (GTK_BOX (editor->viewport->zoom_bar), gtk_label_new (_ ("Overlay")), FALSE,
                    FALSE, 0);
}

static char *
write_net (DkNetEditor *editor)
{
  const Warp *warp = editor->data;

  return warp->net != NULL ? dk_net_to_text (warp->net) : NULL;
}

static void
clear (DkNetEditor *editor)
{
  g_free (((Warp *) editor->data)->net);
  g_free (((Warp *) editor->data)->grabbed);
}

const DkNetKind dk_warp_net_kind = {
  sizeof (Warp), furnish, load, grab, drag, NULL, write_net, clear,
};
