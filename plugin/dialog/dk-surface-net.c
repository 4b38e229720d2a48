/* Editing a surface: a drag moves control points at their own depth, or else orbits. */
#include "dialog/dk-net-editor.h"

#include "formats/dk-model-file.h"
#include "host/dk-order.h"
#include "jobs/dk-surface-job.h"
#include "surface/dk-camera.h"

#define DEGREES_PER_PIXEL 0.5
#define ZOOM_STEP 1.12

enum
{
  MAX_POINTS = 20000,
};

typedef struct
{
  DkMemo file;
  DkModel *model;
  char *note; /* names the model that the net began as */
  DkCamera camera;
  DkVectors points;
  DkLinks links;

  /* As they were when the drag began. */
  char *grabbed;
  DkPoint angles;
} Surface;

static void
furnish (DkNetEditor *editor)
{
  GtkWidget *hint = gtk_label_new (_ ("Drag to orbit, scroll to zoom"));

  gtk_widget_set_sensitive (hint, FALSE);
  gtk_label_set_ellipsize (GTK_LABEL (hint), PANGO_ELLIPSIZE_END);
  gtk_box_pack_start (GTK_BOX (editor->toolbar), hint, TRUE, TRUE, 0);
}

/* Polygons have no net, so their file is not read here, where it would hold up the dialog. */
static DkModel *
load_model (DkNetEditor *editor, DkOrder *order)
{
  Surface *surface = editor->data;
  const DkSurfaceJobSettings *settings = dk_order_get_settings (order);
  const DkModelSettings *model = &settings->model;

  g_object_get (editor->config, "file", &order->file, NULL);

  g_autofree char *uri = model->kind == DK_MODEL_FILE && order->file != NULL
                           ? g_file_get_uri (order->file)
                           : g_strdup ("");
  g_autofree char *lower = g_ascii_strdown (uri, -1);

  g_free (surface->note);
  surface->note = g_strdup_printf ("for-%d-%d-%d-%x", model->kind, model->degree_u, model->degree_v,
                                   g_str_hash (uri));
  if (strstr (settings->net, " for-") != NULL && strstr (settings->net, surface->note) == NULL)
    {
      g_object_set (editor->config, "net", "", NULL);
      return NULL;
    }
  if (model->kind == DK_MODEL_FILE && *settings->net == '\0'
      && (*uri == '\0' || g_str_has_suffix (lower, ".obj")))
    return NULL;
  return dk_surface_job_get_model (order, &surface->file, NULL, NULL);
}

static void
load (DkNetEditor *editor, const DkOrder *given)
{
  Surface *surface = editor->data;
  g_autoptr (DkOrder) order = dk_order_new (editor->job, editor->config, editor->stage);
  const DkSurfaceJobSettings *settings = dk_order_get_settings (order);

  dk_model_unref (surface->model);
  surface->model = load_model (editor, order);
  surface->points.length = 0;
  surface->links.length = 0;
  if (surface->model != NULL)
    {
      surface->camera =
        dk_camera_new (surface->model, &settings->surface, dk_box_from_rect (editor->stage->frame));
      dk_model_list_net (surface->model, &surface->points, &surface->links);
    }
  if (!dk_net_editor_resize (editor,
                             surface->points.length <= MAX_POINTS ? surface->points.length : 0)
      || editor->grips.length == 0)
    return;

  for (int i = 0; i < editor->grips.length; i++)
    {
      DkVector viewed = dk_camera_view (&surface->camera, surface->points.items[i]);

      editor->grips.items[i].point = dk_camera_project (&surface->camera, viewed);
      editor->grips.items[i].kind =
        dk_camera_get_clearance (&surface->camera, viewed) > 0 ? DK_GRIP_NODE : DK_GRIP_HIDDEN;
    }
  for (int i = 0; i < surface->links.length; i++)
    {
      DkGrip ends[] = { editor->grips.items[surface->links.items[i].from],
                        editor->grips.items[surface->links.items[i].to] };

      for (int end = 0; end < 2 && ends[0].kind != DK_GRIP_HIDDEN && ends[1].kind != DK_GRIP_HIDDEN;
           end++)
        dk_array_push (&editor->lines, ends[end].point);
    }
}

/* A saved net belongs to no model, so that loading it never resets it. */
static char *
write_net (DkNetEditor *editor)
{
  const Surface *surface = editor->data;

  return surface->model != NULL ? dk_model_to_net (surface->model, "") : NULL;
}

/* Patches that share a point keep sharing it. */
static bool
grab (DkNetEditor *editor, DkPoint point, GdkModifierType modifiers)
{
  Surface *surface = editor->data;
  DkGrip *grips = editor->grips.items;

  for (int i = 0; i < editor->grips.length; i++)
    for (int j = 0; grips[i].selected && j < editor->grips.length; j++)
      grips[j].selected |=
        dk_vector_compare (surface->points.items[i], surface->points.items[j]) == 0;

  g_free (surface->grabbed);
  surface->grabbed = editor->on_grip ? write_net (editor) : NULL;
  g_object_get (editor->config, "azimuth", &surface->angles.x, "elevation", &surface->angles.y,
                NULL);
  return true;
}

static void
drag (DkNetEditor *editor, DkPoint shift)
{
  const Surface *surface = editor->data;
  g_autoptr (DkModel) model =
    surface->grabbed != NULL ? dk_model_parse_net (surface->grabbed, NULL) : NULL;
  double turn = DEGREES_PER_PIXEL * editor->viewport->zoom;

  if (model == NULL)
    {
      g_object_set (editor->config, "azimuth",
                    round (remainder (surface->angles.x - shift.x * turn, 360)), "elevation",
                    round (dk_clamp (surface->angles.y + shift.y * turn, -90, 90)), NULL);
      return;
    }

  for (int i = 0, index = 0; i < model->patches.length; i++)
    {
      const DkPatch *patch = &model->patches.items[i];

      for (int k = 0; k < dk_patch_count_points (patch) && index < editor->grips.length;
           k++, index++)
        if (editor->grips.items[index].selected)
          patch->points[k] = dk_camera_drag (&surface->camera, patch->points[k], shift);
    }

  g_autofree char *net = dk_model_to_net (model, surface->note);

  dk_net_editor_set_net (editor, net);
}

static void
scroll (DkNetEditor *editor, int direction)
{
  double zoom = 1;

  g_object_get (editor->config, "zoom", &zoom, NULL);
  g_object_set (editor->config, "zoom",
                dk_clamp (round (100 * zoom * pow (ZOOM_STEP, direction)) / 100, 0.1, 1000), NULL);
}

static void
clear (DkNetEditor *editor)
{
  Surface *surface = editor->data;

  dk_memo_clear (&surface->file);
  dk_model_unref (surface->model);
  dk_array_clear (&surface->points);
  dk_array_clear (&surface->links);
  g_free (surface->note);
  g_free (surface->grabbed);
}

const DkNetKind dk_surface_net_kind = {
  sizeof (Surface), furnish, load, grab, drag, scroll, write_net, clear,
};
