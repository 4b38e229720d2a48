#include "dialog/dk-warp-net.h"

#include "dialog/dk-net-edit.h"
#include "jobs/dk-job-source.h"
#include "jobs/dk-warp-job.h"

enum
{
  CURVE_STEPS = 12, /* for each patch */
  SLIDER_WIDTH = 90,
};

typedef struct
{
  DkRect bounds;      /* of the picture that is warped */
  DkNet *net;         /* the last one that was valid, or NULL */
  DkMatrix to_canvas; /* from the net's units, through the warp's place */
  DkMatrix from_canvas;
  bool is_custom;
  GtkWidget *smooth_button;
  DkNet *dragged; /* the net when the drag began */
  DkPoint place;  /* that is being pulled */
} Warp;

static DkPoint
get_size (const DkNetEditor *editor)
{
  DkRect bounds = ((const Warp *) editor->data)->bounds;

  return (DkPoint) { bounds.width, bounds.height };
}

static DkPoint
to_canvas (const DkNetEditor *editor, DkPoint point)
{
  return dk_matrix_apply (((const Warp *) editor->data)->to_canvas, point);
}

static DkPoint
from_pixels (const DkNetEditor *editor, DkPoint shift)
{
  DkMatrix matrix = ((const Warp *) editor->data)->from_canvas;

  return dk_point_minus (dk_matrix_apply (matrix, shift), (DkPoint) { matrix.x0, matrix.y0 });
}

/* Takes @net, which may be NULL. */
static void
set_net (DkNetEditor *editor, DkNet *net)
{
  g_autofree char *text = net != NULL ? dk_net_to_text (net) : NULL;

  dk_net_free (net);
  if (text != NULL)
    dk_net_editor_set_net (editor, text);
}

/* The borders of the patches that cross @axis. */
static void
add_curves (DkNetEditor *editor, const DkNet *net, DkAxis axis)
{
  int n_patches = dk_net_count_patches (net, axis);
  int steps =
    CURVE_STEPS * MAX (dk_net_count_patches (net, axis == DK_AXIS_X ? DK_AXIS_Y : DK_AXIS_X), 1);

  for (int line = 0; line <= MAX (n_patches, 1); line++)
    {
      double fixed = n_patches > 0 ? dk_net_get_place (net, axis, 3 * line) : line;
      DkPoint previous = { 0, 0 };

      for (int step = 0; step <= steps; step++)
        {
          double running = (double) step / steps;
          DkPoint point =
            to_canvas (editor,
                       dk_net_evaluate (net, axis == DK_AXIS_X ? (DkPoint) { fixed, running }
                                                               : (DkPoint) { running, fixed }));

          if (step > 0)
            dk_net_editor_add_line (editor, previous, point);
          previous = point;
        }
    }
}

static void
show_net (DkNetEditor *editor, DkNet *net)
{
  static const DkGripKind kinds[] = { DK_GRIP_NODE, DK_GRIP_HANDLE, DK_GRIP_HIDDEN };
  DkNetGrid grid = dk_net_grid_new (net);

  dk_net_editor_resize (editor, grid.count);
  add_curves (editor, net, DK_AXIS_X);
  add_curves (editor, net, DK_AXIS_Y);

  for (int i = 0; i < grid.count; i++)
    {
      int column = i % grid.width;
      int row = i / grid.width;
      DkGrip *grip = &editor->grips[i];

      grip->point = to_canvas (editor, grid.points[i]);
      grip->kind = kinds[grid.width > 1 ? (column % 3 != 0) + (row % 3 != 0) : 0];
      if (grip->kind == DK_GRIP_HANDLE)
        dk_net_editor_add_line (editor, grip->point,
                                to_canvas (editor,
                                           grid.points[dk_net_grid_find_node (row) * grid.width
                                                       + dk_net_grid_find_node (column)]));
    }
}

/* Corners that have been dragged into a dent stay, so that they can be dragged out again. */
static void
load (DkNetEditor *editor, const DkJobCall *call)
{
  Warp *warp = editor->data;

  const DkWarpSettings *settings = dk_job_call_get_settings (call);
  DkWarpSettings bend = dk_warp_job_get_bend (settings);

  warp->bounds = dk_job_call_get_source_bounds (call, editor->context);
  warp->to_canvas = dk_matrix_multiply (dk_warp_job_get_placement (settings, warp->bounds),
                                        dk_matrix_between_boxes ((DkBox) { 0, 0, 1, 1 },
                                                                 dk_box_from_rect (warp->bounds)));
  dk_matrix_invert (warp->to_canvas, &warp->from_canvas);

  /* The points come and go with the custom shape, and can be switched in between. */
  if (warp->is_custom != (settings->preset == DK_WARP_CUSTOM))
    {
      warp->is_custom = !warp->is_custom;
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (editor->points_button), warp->is_custom);
    }

  DkNet *net =
    editor->context->layer != NULL ? dk_warp_to_net (&bend, get_size (editor), TRUE, NULL) : NULL;

  if (net == NULL)
    return;
  dk_net_free (warp->net);
  warp->net = net;
  show_net (editor, net);
}

/* A copy of the net in which four corners have become patches. */
static DkNet *
copy_as_patches (const DkNetEditor *editor)
{
  const Warp *warp = editor->data;
  g_autofree char *text = warp->net != NULL ? dk_net_to_text (warp->net) : NULL;
  DkWarpSettings settings = dk_warp_settings_default ();

  settings.preset = DK_WARP_CUSTOM;
  settings.net = text;
  return warp->net != NULL ? dk_warp_to_net (&settings, get_size (editor), FALSE, NULL) : NULL;
}

static void
split_widest (DkNetEditor *editor, DkAxis axis)
{
  g_autoptr (DkNet) net = copy_as_patches (editor);
  double widest = 0;
  double middle = 0;

  if (net == NULL)
    return;
  for (int i = 0; i < dk_net_count_patches (net, axis); i++)
    {
      double start = dk_net_get_place (net, axis, 3 * i);
      double width = dk_net_get_place (net, axis, 3 * i + 3) - start;

      if (width > widest + 1e-9)
        {
          widest = width;
          middle = start + width / 2;
        }
    }
  set_net (editor, dk_net_split (net, axis, middle));
}

static void
add_column (DkNetEditor *editor)
{
  split_widest (editor, DK_AXIS_X);
}

static void
add_row (DkNetEditor *editor)
{
  split_widest (editor, DK_AXIS_Y);
}

static void
use_corners (DkNetEditor *editor)
{
  dk_net_editor_set_net (editor, "corners\n0 0\n1 0\n1 1\n0 1\n");
}

static void
split_at (DkNetEditor *editor, DkPoint place)
{
  g_autoptr (DkNet) patches = copy_as_patches (editor);
  g_autoptr (DkNet) columns = patches != NULL ? dk_net_split (patches, DK_AXIS_X, place.x) : NULL;

  if (patches != NULL)
    set_net (editor, dk_net_split (columns != NULL ? columns : patches, DK_AXIS_Y, place.y));
}

static bool
begin_drag (DkNetEditor *editor, DkPoint point, GdkModifierType modifiers)
{
  Warp *warp = editor->data;

  if (warp->net == NULL
      || !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (editor->points_button)))
    return false;
  if (!editor->on_grip
      && !dk_net_find_place (warp->net, dk_matrix_apply (warp->from_canvas, point), &warp->place))
    return false;
  if (!editor->on_grip && (modifiers & GDK_CONTROL_MASK) != 0)
    split_at (editor, warp->place);

  dk_net_free (warp->dragged);
  warp->dragged = dk_net_copy (warp->net);
  return true;
}

static bool *
list_selected (const DkNetEditor *editor, DkNet *net)
{
  int count = dk_net_grid_new (net).count;
  bool *selected = g_new0 (bool, (gsize) count);

  for (int i = 0; i < MIN (editor->n_grips, count); i++)
    selected[i] = editor->grips[i].selected;
  return selected;
}

static void
transform (DkNetEditor *editor, DkMatrix matrix)
{
  const Warp *warp = editor->data;
  DkNet *net = dk_net_copy (warp->net);
  g_autofree bool *selected = list_selected (editor, net);

  dk_net_transform_nodes (net, selected,
                          dk_matrix_multiply (warp->from_canvas,
                                              dk_matrix_multiply (matrix, warp->to_canvas)));
  set_net (editor, net);
}

static void
drag (DkNetEditor *editor, DkPoint shift)
{
  const Warp *warp = editor->data;
  DkNet *net = dk_net_copy (warp->dragged);
  g_autofree bool *selected = list_selected (editor, net);

  if (editor->on_grip)
    dk_net_move_points (net, selected, from_pixels (editor, shift),
                        gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (warp->smooth_button)),
                        get_size (editor));
  else
    dk_net_pull (net, warp->place, from_pixels (editor, shift));
  set_net (editor, net);
}

static void
on_opacity (GtkRange *slider, DkNetEditor *editor)
{
  dk_preview_set_opacity (editor->preview, gtk_range_get_value (slider));
}

static void
enable_with_points (DkNetEditor *editor, GtkWidget *button)
{
  g_object_bind_property (editor->points_button, "active", button, "sensitive",
                          G_BINDING_SYNC_CREATE);
}

static void
add_buttons (DkNetEditor *editor)
{
  Warp *warp = editor->data;
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.05);

  warp->smooth_button =
    dk_net_editor_add_button (editor, gtk_check_button_new_with_label (_ ("Smooth")),
                              _ ("A handle turns the one opposite. Without this, a "
                                 "node can be sharp"),
                              NULL);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (warp->smooth_button), TRUE);
  enable_with_points (editor, warp->smooth_button);
  enable_with_points (editor,
                      dk_net_editor_add_button (editor, gtk_button_new_with_label (_ ("+ Column")),
                                                _ ("Splits the widest column. Ctrl-click on the "
                                                   "layer splits there"),
                                                add_column));
  enable_with_points (editor,
                      dk_net_editor_add_button (editor, gtk_button_new_with_label (_ ("+ Row")),
                                                _ ("Splits the tallest row. Ctrl-click on the "
                                                   "layer splits there"),
                                                add_row));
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
to_text (DkNetEditor *editor)
{
  const Warp *warp = editor->data;

  return warp->net != NULL ? dk_net_to_text (warp->net) : NULL;
}

static void
clear (DkNetEditor *editor)
{
  dk_net_free (((Warp *) editor->data)->net);
  dk_net_free (((Warp *) editor->data)->dragged);
}

const DkNetKind dk_warp_net_kind = {
  sizeof (Warp), add_buttons, load, begin_drag, drag, NULL, transform, to_text, clear,
};
