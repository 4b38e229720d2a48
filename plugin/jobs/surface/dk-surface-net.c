#include "jobs/surface/dk-surface-net.h"

#include "image/dk-resources.h"
#include "jobs/common/dk-orbit-tool.h"
#include "jobs/surface/dk-surface-engine.h"

enum
{
  MAX_POINTS = 20000,
};

typedef struct
{
  DkNetTool base;
  DkImageContext *context;
  DkModelCache file;
  DkModel *model; /* NULL if there is no net */
  GArray *points; /* of DkControlPoint; one for each grip */

  /* The model and the view as they were when the drag began. */
  DkModel *dragged;
  DkPoint angles;
} Surface;

static bool
holds_polygons (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *lower = g_ascii_strdown (uri, -1);

  return g_str_has_suffix (lower, ".obj") || g_str_has_suffix (lower, ".stl");
}

/* Polygons have no net, so their file is not read here, where it would hold up the dialog. */
static DkModel *
load_model (Surface *surface)
{
  const DkToolbox *toolbox = surface->base.tool.toolbox;
  g_autoptr (DkJobCall) call = dk_job_call_new (toolbox->job, toolbox->config, toolbox->snapshot);
  const DkSurfaceJobSettings *settings = dk_job_call_get_settings (call);
  DkModelKind kind = settings->source.model.kind;
  g_autoptr (GimpPath) path = NULL;

  if (call->fault != NULL)
    return NULL;
  if (kind == DK_MODEL_FILE && settings->source.net == NULL)
    {
      g_object_get (toolbox->config, "file", &call->file, NULL);
      if (call->file == NULL || holds_polygons (call->file))
        return NULL;
    }
  if (kind == DK_MODEL_REVOLVE)
    {
      g_object_get (toolbox->config, "path", &path, NULL);
      call->paths = dk_resources_get_paths (surface->context, path, NULL);
    }
  return dk_model_cache_get (&surface->file, call, NULL, NULL);
}

static void
load (DkNetTool *tool, const DkJobCall *call)
{
  const DkSurfaceJobSettings *settings = dk_job_call_get_settings (call);
  Surface *surface = (Surface *) tool;
  DkPlacement placement = dk_model_source_get_placement (call, tool->tool.toolbox->snapshot);
  DkMatrix turn = dk_placement_get_matrix (&placement);

  g_clear_pointer (&surface->model, dk_model_unref);
  g_clear_pointer (&surface->points, g_array_unref);
  surface->model = load_model (surface);
  if (surface->model != NULL)
    surface->points =
      dk_model_project_net (surface->model, &settings->surface, placement.box, NULL);

  bool shown = surface->points != NULL && surface->points->len <= MAX_POINTS;

  dk_net_tool_resize (tool, shown ? (int) surface->points->len : 0);
  for (int i = 0; shown && i < tool->n_grips; i++)
    {
      const DkControlPoint *points = (const void *) surface->points->data;

      tool->grips[i].point = dk_matrix_apply (turn, points[i].point);
      tool->grips[i].kind = points[i].visible ? DK_GRIP_NODE : DK_GRIP_HIDDEN;
      for (int axis = 0; axis < 2; axis++)
        if (points[i].visible && points[i].neighbors[axis] >= 0
            && points[points[i].neighbors[axis]].visible)
          dk_net_tool_add_line (tool, tool->grips[points[i].neighbors[axis]].point,
                                tool->grips[i].point);
    }
}

/* A saved net names no model, so that loading it under any model keeps it. */
static char *
to_text (const DkNetTool *tool)
{
  const Surface *surface = (const Surface *) tool;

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
begin_drag (DkNetTool *tool, const DkPointer *pointer)
{
  Surface *surface = (Surface *) tool;

  /* Patches that share a point keep sharing it. */
  for (int i = 0; i < tool->n_grips; i++)
    for (int j = 0; tool->grips[i].selected && j < tool->n_grips; j++)
      tool->grips[j].selected |= is_same_position (surface->points, i, j);

  g_clear_pointer (&surface->dragged, dk_model_unref);
  if (tool->on_grip)
    surface->dragged = dk_model_ref (surface->model);
  surface->angles = dk_orbit_get_angles (tool->tool.toolbox);
  return true;
}

static void
move_points (DkNetTool *tool, DkPoint shift)
{
  const Surface *surface = (const Surface *) tool;
  g_autoptr (DkJobCall) call = dk_job_call_new (tool->tool.toolbox->job, tool->tool.toolbox->config,
                                                tool->tool.toolbox->snapshot);
  const DkSurfaceSettings *settings =
    &((const DkSurfaceJobSettings *) dk_job_call_get_settings (call))->surface;
  DkPlacement placement = dk_model_source_get_placement (call, tool->tool.toolbox->snapshot);
  g_autofree gboolean *selected = g_new0 (gboolean, MAX_POINTS);

  for (int i = 0; i < tool->n_grips; i++)
    selected[i] = tool->grips[i].selected;

  g_autoptr (DkModel) moved =
    dk_model_move_points (surface->dragged, settings, placement.box, selected,
                          dk_matrix_apply (dk_matrix_rotation (-placement.angle), shift), NULL);
  g_autofree char *note = dk_surface_engine_name_model (tool->tool.toolbox->config);
  g_autofree char *net = moved != NULL ? dk_model_to_net (moved, note) : NULL;

  if (net != NULL)
    dk_net_tool_set_net (tool, net);
}

static void
drag (DkNetTool *tool, DkPoint shift)
{
  const Surface *surface = (const Surface *) tool;

  if (surface->dragged != NULL)
    move_points (tool, shift);
  else
    dk_orbit_turn (tool->tool.toolbox, surface->angles, shift);
}

static void
scroll (DkNetTool *tool, int direction)
{
  dk_orbit_zoom (tool->tool.toolbox, direction);
}

static void
clear (DkNetTool *tool)
{
  Surface *surface = (Surface *) tool;

  dk_model_cache_clear (&surface->file);
  g_clear_pointer (&surface->model, dk_model_unref);
  g_clear_pointer (&surface->dragged, dk_model_unref);
  g_clear_pointer (&surface->points, g_array_unref);
}

DkNetTool *
dk_surface_net_add (DkToolbox *toolbox, DkImageContext *context)
{
  static const DkNetKind kind = { sizeof (Surface), load,  begin_drag,      drag,
                                  to_text,          clear, .scroll = scroll };
  Surface *surface = dk_net_tool_add (toolbox, &kind, NULL);

  surface->context = context;
  return &surface->base;
}
