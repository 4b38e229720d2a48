#include "jobs/warp/dk-warp-net.h"

#include "canvas/dk-net-buttons.h"
#include "common/dk-refusal.h"
#include "jobs/warp/dk-net-edit.h"
#include "jobs/warp/dk-warp-engine.h"
#include "render/dk-job-source.h"

#define LAYER_NOTE "# layer "

enum
{
  CURVE_STEPS = 12, /* for each patch */
};

typedef struct
{
  DkNetTool base;
  DkRect bounds;      /* of the picture that is warped */
  DkNet *net;         /* the last one that was valid, or NULL */
  DkMatrix to_canvas; /* from the net's units, through the warp's place */
  DkMatrix from_canvas;
  bool is_custom;
  bool is_smooth; /* a handle turns the one opposite */
  DkNet *dragged; /* the net when the drag began */
  DkPoint place;  /* that is being pulled */
} Warp;

static DkPoint
get_size (const DkNetTool *tool)
{
  DkRect bounds = ((const Warp *) tool)->bounds;

  return (DkPoint) { bounds.width, bounds.height };
}

static DkPoint
to_canvas (const DkNetTool *tool, DkPoint point)
{
  return dk_matrix_apply (((const Warp *) tool)->to_canvas, point);
}

static DkPoint
from_pixels (const DkNetTool *tool, DkPoint shift)
{
  DkMatrix matrix = ((const Warp *) tool)->from_canvas;

  return dk_point_subtract (dk_matrix_apply (matrix, shift), (DkPoint) { matrix.x0, matrix.y0 });
}

/* Takes @net, which may be NULL. */
static void
set_net (DkNetTool *tool, DkNet *net)
{
  g_autofree char *text = net != NULL ? dk_net_to_text (net) : NULL;

  dk_net_free (net);
  if (text != NULL)
    dk_net_tool_set_net (tool, text);
}

/* The borders of the patches that cross @axis. */
static void
add_curves (DkNetTool *tool, const DkNet *net, DkAxis axis)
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
          DkPoint point = to_canvas (tool, dk_net_evaluate (net, axis == DK_AXIS_X
                                                                   ? (DkPoint) { fixed, running }
                                                                   : (DkPoint) { running, fixed }));

          if (step > 0)
            dk_net_tool_add_line (tool, previous, point);
          previous = point;
        }
    }
}

static void
show_net (DkNetTool *tool, DkNet *net)
{
  static const DkGripKind kinds[] = { DK_GRIP_NODE, DK_GRIP_HANDLE, DK_GRIP_HIDDEN };
  DkNetGrid grid = dk_net_grid_new (net);

  dk_net_tool_resize (tool, grid.count);
  add_curves (tool, net, DK_AXIS_X);
  add_curves (tool, net, DK_AXIS_Y);

  for (int i = 0; i < grid.count; i++)
    {
      int column = i % grid.width;
      int row = i / grid.width;
      DkGrip *grip = &tool->grips[i];

      grip->point = to_canvas (tool, grid.points[i]);
      grip->kind = kinds[grid.width > 1 ? (column % 3 != 0) + (row % 3 != 0) : 0];
      if (grip->kind == DK_GRIP_HANDLE)
        dk_net_tool_add_line (tool, grip->point,
                              to_canvas (tool, grid.points[dk_net_grid_find_node (row) * grid.width
                                                           + dk_net_grid_find_node (column)]));
    }
}

/* Corners that have been dragged into a dent stay, so that they can be dragged out again. */
static void
load (DkNetTool *tool, const DkJobCall *call)
{
  Warp *warp = (Warp *) tool;

  const DkWarpSettings *settings = dk_job_call_get_settings (call);
  DkWarpSettings bend = dk_warp_engine_get_bend (settings);
  DkPoint points[DK_WARP_ELLIPSE_POINTS];
  DkPointList cup;

  warp->bounds = dk_job_call_get_source_bounds (call, tool->tool.toolbox->snapshot);
  warp->to_canvas = dk_matrix_multiply (dk_warp_engine_get_matrix (settings, warp->bounds),
                                        dk_matrix_between_boxes ((DkBox) { 0, 0, 1, 1 },
                                                                 dk_box_from_rect (warp->bounds)));
  dk_matrix_invert (warp->to_canvas, &warp->from_canvas);
  dk_warp_engine_move_cup (&bend, dk_matrix_translation (-warp->bounds.x, -warp->bounds.y), &cup,
                           points);

  /* The points come and go with the custom shape, and can be switched in between. */
  if (warp->is_custom != (settings->preset == DK_WARP_CUSTOM))
    {
      warp->is_custom = !warp->is_custom;
      tool->shows_points = warp->is_custom;
    }

  bool is_unreadable = warp->is_custom && settings->net == NULL;
  DkNet *net = !is_unreadable && !dk_rect_is_empty (warp->bounds)
                 ? dk_warp_to_net (&bend, get_size (tool), TRUE, NULL)
                 : NULL;

  if (net == NULL)
    return;
  dk_net_free (warp->net);
  warp->net = net;
  show_net (tool, net);
}

/* A copy of the net in which four corners have become patches. */
static DkNet *
copy_as_patches (const DkNetTool *tool)
{
  const Warp *warp = (const Warp *) tool;
  DkWarpSettings settings = dk_warp_settings_default ();

  settings.preset = DK_WARP_CUSTOM;
  settings.net = warp->net;
  return warp->net != NULL ? dk_warp_to_net (&settings, get_size (tool), FALSE, NULL) : NULL;
}

static void
split_widest (DkNetTool *tool, DkAxis axis)
{
  g_autoptr (DkNet) net = copy_as_patches (tool);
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
  set_net (tool, dk_net_split (net, axis, middle));
}

static void
add_column (DkNetTool *tool)
{
  split_widest (tool, DK_AXIS_X);
}

static void
add_row (DkNetTool *tool)
{
  split_widest (tool, DK_AXIS_Y);
}

static void
use_corners (DkNetTool *tool)
{
  dk_net_tool_set_net (tool, "corners\n0 0\n1 0\n1 1\n0 1\n");
}

static void
split_at (DkNetTool *tool, DkPoint place)
{
  g_autoptr (DkNet) patches = copy_as_patches (tool);
  g_autoptr (DkNet) columns = patches != NULL ? dk_net_split (patches, DK_AXIS_X, place.x) : NULL;

  if (patches != NULL)
    set_net (tool, dk_net_split (columns != NULL ? columns : patches, DK_AXIS_Y, place.y));
}

static bool
begin_drag (DkNetTool *tool, const DkPointer *pointer)
{
  Warp *warp = (Warp *) tool;

  if (warp->net == NULL || !tool->shows_points)
    return false;
  if (!tool->on_grip
      && !dk_net_find_place (warp->net, dk_matrix_apply (warp->from_canvas, pointer->point),
                             &warp->place))
    return false;
  if (!tool->on_grip && pointer->control)
    split_at (tool, warp->place);

  dk_net_free (warp->dragged);
  warp->dragged = dk_net_copy (warp->net);
  return true;
}

static bool *
list_selected (const DkNetTool *tool, DkNet *net)
{
  int count = dk_net_grid_new (net).count;
  bool *selected = g_new0 (bool, (gsize) count);

  for (int i = 0; i < MIN (tool->n_grips, count); i++)
    selected[i] = tool->grips[i].selected;
  return selected;
}

static void
transform (DkNetTool *tool, DkMatrix matrix)
{
  const Warp *warp = (const Warp *) tool;
  DkNet *net = dk_net_copy (warp->net);
  g_autofree bool *selected = list_selected (tool, net);

  dk_net_transform_nodes (net, selected,
                          dk_matrix_multiply (warp->from_canvas,
                                              dk_matrix_multiply (matrix, warp->to_canvas)));
  set_net (tool, net);
}

static void
drag (DkNetTool *tool, DkPoint shift)
{
  const Warp *warp = (const Warp *) tool;
  DkNet *net = dk_net_copy (warp->dragged);
  g_autofree bool *selected = list_selected (tool, net);

  if (tool->on_grip)
    dk_net_move_points (net, selected, from_pixels (tool, shift), warp->is_smooth, get_size (tool));
  else
    dk_net_pull (net, warp->place, from_pixels (tool, shift));
  set_net (tool, net);
}

/* Takes @net, and returns it with all of its points moved. */
static DkNet *
transform_net (DkNet *net, DkMatrix matrix)
{
  DkNetGrid grid = dk_net_grid_new (net);

  for (int i = 0; i < grid.count; i++)
    grid.points[i] = dk_matrix_apply (matrix, grid.points[i]);
  return net;
}

static DkMatrix
from_bounds (DkRect bounds)
{
  return dk_matrix_between_boxes (dk_box_from_rect (bounds), (DkBox) { 0, 0, 1, 1 });
}

/* A saved net has the warp's place in its points, and says in a comment where its layer lay. */
static char *
to_text (const DkNetTool *tool)
{
  const Warp *warp = (const Warp *) tool;

  if (warp->net == NULL)
    return NULL;

  DkRect own = dk_snapshot_to_image (tool->tool.toolbox->snapshot, warp->bounds);
  g_autoptr (DkNet) placed =
    transform_net (dk_net_copy (warp->net),
                   dk_matrix_multiply (from_bounds (warp->bounds), warp->to_canvas));
  g_autofree char *text = dk_net_to_text (placed);

  return g_strdup_printf ("%s" LAYER_NOTE "%d %d %d %d\n", text, own.x, own.y, own.width,
                          own.height);
}

/* Returns false if the @text has no such comment. */
static bool
read_layer_note (const char *text, DkBox *box)
{
  const char *note = strstr (text, LAYER_NOTE);
  g_autofree char *line = note != NULL ? g_strndup (note + strlen (LAYER_NOTE),
                                                    strcspn (note + strlen (LAYER_NOTE), "\r\n"))
                                       : NULL;
  g_autofree DkPointList *list = line != NULL ? dk_point_list_parse (line, "", NULL) : NULL;

  if (list == NULL || list->count != 2 || fmin (list->points[1].x, list->points[1].y) < 1)
    return false;
  *box = (DkBox) { list->points[0].x, list->points[0].y, list->points[0].x + list->points[1].x,
                   list->points[0].y + list->points[1].y };
  return true;
}

/* The net goes to the same place in the image, whatever this layer's size and place. */
static void
from_text (const DkNetTool *tool, const char *text)
{
  const Warp *warp = (const Warp *) tool;
  DkRect own = dk_snapshot_to_image (tool->tool.toolbox->snapshot, warp->bounds);
  g_autoptr (DkNet) net = dk_net_parse (text, NULL);
  DkBox other;

  if (net == NULL || !read_layer_note (text, &other))
    {
      dk_net_tool_set_net (tool, text);
      return;
    }

  g_autofree char *moved = dk_net_to_text (
    transform_net (net,
                   dk_matrix_multiply (from_bounds (own),
                                       dk_matrix_between_boxes ((DkBox) { 0, 0, 1, 1 }, other))));

  g_object_set (tool->tool.toolbox->config, "offset-x", 0.0, "offset-y", 0.0, "scale", 100.0,
                "stretch", 100.0, "rotation", 0.0, NULL);
  dk_net_tool_set_net (tool, moved);
}

static void
clear (DkNetTool *tool)
{
  dk_net_free (((Warp *) tool)->net);
  dk_net_free (((Warp *) tool)->dragged);
}

DkNetTool *
dk_warp_net_add (DkToolbox *toolbox, DkHandleTool *handles)
{
  static const DkNetKind kind = { sizeof (Warp),
                                  load,
                                  begin_drag,
                                  drag,
                                  to_text,
                                  clear,
                                  .transform = transform,
                                  .from_text = from_text,
                                  .enabling_words = "preset=custom" };
  Warp *warp = dk_net_tool_add (toolbox, &kind, handles);

  warp->is_smooth = true;
  return &warp->base;
}

static void
on_opacity (GtkRange *slider, DkToolbox *toolbox)
{
  toolbox->opacity = gtk_range_get_value (slider);
  dk_toolbox_notify (toolbox);
}

static GtkWidget *
make_opacity_slider (DkToolbox *toolbox)
{
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.05);

  gtk_range_set_value (GTK_RANGE (slider), 1);
  gtk_scale_set_draw_value (GTK_SCALE (slider), FALSE);
  gtk_widget_set_tooltip_text (slider,
                               _ ("Fades the layer in the preview, to see what lies under it"));
  g_signal_connect (slider, "value-changed", G_CALLBACK (on_opacity), toolbox);
  return slider;
}

static GtkWidget *
make_button (DkNetTool *tool, const char *label, const char *tip, void (*action) (DkNetTool *tool))
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_widget_set_tooltip_text (button, tip);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (action), tool);
  return button;
}

void
dk_warp_net_add_page (DkEditor *editor, DkNetTool *tool)
{
  DkCanvas *canvas = editor->canvas;
  DkForm *form = dk_editor_add_page (editor, N_ ("Net"));
  GtkWidget *points = dk_net_buttons_add_switch (canvas, tool);
  GtkWidget *for_points[] = {
    make_button (tool, _ ("Add a column"),
                 _ ("Splits the widest column. Ctrl-click on the layer splits there"), add_column),
    make_button (tool, _ ("Add a row"),
                 _ ("Splits the tallest row. Ctrl-click on the layer splits there"), add_row),
    dk_canvas_new_switch (canvas, _ ("Smooth"),
                          _ ("A handle turns the one opposite. Without this, a node can be sharp"),
                          &((Warp *) tool)->is_smooth),
  };

  dk_form_add_widget (form, NULL,
                      make_button (tool, _ ("Four corners"),
                                   _ ("Starts afresh from four corners in perspective"),
                                   use_corners));
  for (gsize i = 0; i < G_N_ELEMENTS (for_points); i++)
    {
      g_object_bind_property (points, "active", for_points[i], "sensitive", G_BINDING_SYNC_CREATE);
      dk_form_add_widget (form, NULL, for_points[i]);
    }
  dk_form_add_widget (form, _ ("Overlay"), make_opacity_slider (&canvas->toolbox));
  dk_form_add_widget (form, _ ("Net"), dk_net_buttons_new (canvas, tool));
}
