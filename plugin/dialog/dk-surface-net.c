#include "dialog/dk-surface-net.h"

#include "call/dk-call-config.h"
#include "context/dk-resources.h"
#include "jobs/dk-surface-job.h"

#define DEGREES_PER_PIXEL 0.5
#define ZOOM_STEP 1.12

enum
{
  MAX_POINTS = 20000,
};

typedef struct
{
  DkMemo file;
  DkModel *model; /* NULL if there is no net */
  GArray *points; /* of DkControlPoint; one for each grip */

  /* As they were when the drag began. */
  DkModel *dragged;
  DkPoint angles;
} Surface;

static void
add_buttons (DkNetEditor *editor)
{
  GtkWidget *hint = gtk_label_new (_ ("Drag to orbit, scroll to zoom"));

  gtk_widget_set_sensitive (hint, FALSE);
  gtk_label_set_ellipsize (GTK_LABEL (hint), PANGO_ELLIPSIZE_END);
  gtk_box_pack_start (GTK_BOX (editor->toolbar), hint, TRUE, TRUE, 0);
}

/* Polygons have no net, so their file is not read here, where it would hold up the dialog. */
static DkModel *
load_model (DkNetEditor *editor)
{
  g_autoptr (DkJobCall) call = dk_job_call_new (editor->job, editor->config, editor->context);
  const DkSurfaceJobSettings *settings = dk_job_call_get_settings (call);

  g_autoptr (GimpItem) path = NULL;

  g_object_get (editor->config, "file", &call->file, "path", &path, NULL);
  if (settings->model.kind == DK_MODEL_REVOLVE)
    call->paths = dk_resources_get_paths (editor->context, GIMP_PATH (path), NULL);

  g_autofree char *uri = call->file != NULL ? g_file_get_uri (call->file) : g_strdup ("");
  g_autofree char *lower = g_ascii_strdown (uri, -1);

  if (settings->model.kind == DK_MODEL_FILE && *settings->net == '\0'
      && (*uri == '\0' || g_str_has_suffix (lower, ".obj")))
    return NULL;
  return dk_surface_job_get_model (call, &((Surface *) editor->data)->file, NULL, NULL);
}

static void
load (DkNetEditor *editor, const DkJobCall *call)
{
  const DkSurfaceJobSettings *settings = dk_job_call_get_settings (call);
  Surface *surface = editor->data;
  DkFrame frame = dk_surface_job_get_frame (call, editor->context);
  DkMatrix turn = dk_frame_get_matrix (&frame);

  g_clear_pointer (&surface->model, dk_model_unref);
  g_clear_pointer (&surface->points, g_array_unref);
  surface->model = load_model (editor);
  if (surface->model != NULL)
    surface->points = dk_model_project_net (surface->model, &settings->surface, frame.box, NULL);

  bool shown = surface->points != NULL && surface->points->len <= MAX_POINTS;

  dk_net_editor_resize (editor, shown ? (int) surface->points->len : 0);
  for (int i = 0; shown && i < editor->n_grips; i++)
    {
      const DkControlPoint *points = (const void *) surface->points->data;

      editor->grips[i].point = dk_matrix_apply (turn, points[i].point);
      editor->grips[i].kind = points[i].visible ? DK_GRIP_NODE : DK_GRIP_HIDDEN;
      for (int axis = 0; axis < 2; axis++)
        if (points[i].visible && points[i].neighbors[axis] >= 0
            && points[points[i].neighbors[axis]].visible)
          dk_net_editor_add_line (editor, editor->grips[points[i].neighbors[axis]].point,
                                  editor->grips[i].point);
    }
}

/* A saved net names no model, so that loading it under any model keeps it. */
static char *
to_text (DkNetEditor *editor)
{
  const Surface *surface = editor->data;

  return surface->model != NULL ? dk_model_to_net (surface->model, "") : NULL;
}

static bool
is_same_position (const GArray *points, int first, int second)
{
  const double *a = g_array_index (points, DkControlPoint, first).position;
  const double *b = g_array_index (points, DkControlPoint, second).position;

  return a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
}

static bool
begin_drag (DkNetEditor *editor, DkPoint point, GdkModifierType modifiers)
{
  Surface *surface = editor->data;

  /* Patches that share a point keep sharing it. */
  for (int i = 0; i < editor->n_grips; i++)
    for (int j = 0; editor->grips[i].selected && j < editor->n_grips; j++)
      editor->grips[j].selected |= is_same_position (surface->points, i, j);

  g_clear_pointer (&surface->dragged, dk_model_unref);
  if (editor->on_grip)
    surface->dragged = dk_model_ref (surface->model);
  g_object_get (editor->config, "azimuth", &surface->angles.x, "elevation", &surface->angles.y,
                NULL);
  return true;
}

static void
move_points (DkNetEditor *editor, DkPoint shift)
{
  const Surface *surface = editor->data;
  g_autoptr (DkJobCall) call = dk_job_call_new (editor->job, editor->config, editor->context);
  const DkSurfaceSettings *settings =
    &((const DkSurfaceJobSettings *) dk_job_call_get_settings (call))->surface;
  DkFrame frame = dk_surface_job_get_frame (call, editor->context);
  g_autofree gboolean *selected = g_new0 (gboolean, MAX_POINTS);

  for (int i = 0; i < editor->n_grips; i++)
    selected[i] = editor->grips[i].selected;

  g_autoptr (DkModel) moved =
    dk_model_move_points (surface->dragged, settings, frame.box, selected,
                          dk_matrix_apply (dk_matrix_rotation (-frame.angle), shift), NULL);
  g_autofree char *note = dk_surface_job_name_model (editor->config);
  g_autofree char *net = moved != NULL ? dk_model_to_net (moved, note) : NULL;

  if (net != NULL)
    dk_net_editor_set_net (editor, net);
}

static void
drag (DkNetEditor *editor, DkPoint shift)
{
  const Surface *surface = editor->data;
  double turn = DEGREES_PER_PIXEL * editor->viewport->zoom;

  if (surface->dragged != NULL)
    move_points (editor, shift);
  else
    g_object_set (editor->config, "azimuth",
                  round (remainder (surface->angles.x - shift.x * turn, 360)), "elevation",
                  round (CLAMP (surface->angles.y + shift.y * turn, -90, 90)), NULL);
}

static void
scroll (DkNetEditor *editor, int direction)
{
  double zoom = 1;

  g_object_get (editor->config, "zoom", &zoom, NULL);
  zoom = round (100 * zoom * pow (ZOOM_STEP, direction)) / 100;
  g_object_set (editor->config, "zoom", CLAMP (zoom, 0.1, 1000), NULL);
}

static void
clear (DkNetEditor *editor)
{
  Surface *surface = editor->data;

  dk_memo_clear (&surface->file);
  g_clear_pointer (&surface->model, dk_model_unref);
  g_clear_pointer (&surface->dragged, dk_model_unref);
  g_clear_pointer (&surface->points, g_array_unref);
}

const DkNetKind dk_surface_net_kind = {
  sizeof (Surface), add_buttons, load, begin_drag, drag, scroll, NULL, to_text, clear,
};
