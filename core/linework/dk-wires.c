#include "linework/dk-wires.h"

#include "geometry/dk-path-private.h"

/* In pixels. */
#define STEP 1.5
#define LIFT 0.7
#define NET_POINT_SIZE 5.0

/* The tracer tells stretches apart by their kinds, which here stand for the surface's sides. */
#define ON_FRONT DK_LINE_OUTER
#define ON_BACK DK_LINE_INNER

typedef struct
{
  const DkSight *sight;
  const DkSpaceVertex *ends[2];
  bool hides;
} Wire;

static DkVerdict
judge (const void *data, DkVector position, double t)
{
  const Wire *wire = data;
  DkVector normal = dk_vector_mix (wire->ends[0]->normal, wire->ends[1]->normal, t);

  if (wire->hides && !dk_sight_sees_beside (wire->sight, position, normal, LIFT))
    return (DkVerdict) { DK_LINE_NONE };
  return (DkVerdict) { dk_vector_dot (normal, dk_camera_get_eye (wire->sight->camera, position))
                           >= 0
                         ? ON_FRONT
                         : ON_BACK };
}

static void
add_segment (DkPath *path, DkPoint from, DkPoint to)
{
  dk_path_move_to (path, from);
  dk_path_line_to (path, to);
}

static void
stroke (DkSceneBuilder *builder, const DkPath *path, DkColor color)
{
  g_autoptr (DkPaint) paint = dk_paint_new_solid (color);
  DkStroke thin = dk_stroke_default ();

  dk_scene_builder_stroke (builder, path, &thin, paint);
}

void
dk_wires_add (DkSceneBuilder *builder, const DkSight *sight, const DkLineStyle *style, bool hides)
{
  const DkTriangleMesh *mesh = sight->mesh;
  g_autoptr (DkPath) back = dk_path_new ();
  g_autoptr (DkPath) front = dk_path_new ();
  g_auto (DkLines) seen = { 0 };

  DK_FOR_EACH (const DkLink, link, &mesh->wires)
    {
      Wire wire = { sight,
                    { &mesh->vertices.items[link->from], &mesh->vertices.items[link->to] },
                    hides };

      seen.points.length = 0;
      seen.lines.length = 0;
      dk_sight_trace (sight, &(DkTracer) { judge, &wire, STEP }, wire.ends[0]->position,
                      wire.ends[1]->position, &seen);
      DK_FOR_EACH (const DkLine, line, &seen.lines)
        add_segment (line->kind == ON_FRONT ? front : back,
                     dk_lines_get_points (&seen, line)[0].point,
                     dk_lines_get_points (&seen, line)[line->count - 1].point);
    }
  stroke (builder, back, style->back_wire_color);
  stroke (builder, front, style->wire_color);
}

void
dk_wires_add_net (DkSceneBuilder *builder, const DkCamera *camera, const DkModel *model)
{
  const DkColor black = { 0, 0, 0, 1 };
  g_autoptr (DkPath) lines = dk_path_new ();
  g_autoptr (DkPath) squares = dk_path_new ();
  g_autoptr (DkPaint) paint = dk_paint_new_solid (black);
  DkVectors points = { 0 };
  DkLinks links = { 0 };

  dk_model_list_net (model, &points, &links);
  for (int i = 0; i < points.length; i++)
    {
      points.items[i] = dk_camera_view (camera, points.items[i]);

      DkPoint center = dk_camera_project (camera, points.items[i]);

      if (dk_camera_get_clearance (camera, points.items[i]) > 0)
        dk_path_add_rectangle (squares,
                               dk_box_grow (dk_box_around (&center, 1), NET_POINT_SIZE / 2), 0);
    }
  for (int i = 0; i < links.length && !points.failed; i++)
    {
      DkVector ends[] = { points.items[links.items[i].from], points.items[links.items[i].to] };

      if (dk_camera_clip (camera, &ends[0], &ends[1]))
        add_segment (lines, dk_camera_project (camera, ends[0]),
                     dk_camera_project (camera, ends[1]));
    }

  stroke (builder, lines, black);
  dk_scene_builder_fill (builder, squares, DK_FILL_RULE_NONZERO, paint);
  dk_array_clear (&points);
  dk_array_clear (&links);
}
