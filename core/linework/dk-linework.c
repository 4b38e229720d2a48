#include "linework/dk-linework.h"

#include "base/dk-failure.h"
#include "edge/dk-ink.h"
#include "geometry/dk-path-private.h"
#include "model/dk-welds.h"

/* In pixels. */
#define PIECE_LENGTH 1.5
#define LIFT                                                                                       \
  0.7 /* a line is tested this far off its surface, or a grazing neighbour would hide it */
#define NET_POINT_SIZE 5.0
#define INK_PITCH 36.0

enum
{
  MAX_PIECES = 20000,
  NIB_SIDES = 6,
};

/* In view space. */
typedef struct
{
  DkVector position;
  DkVector normal;
} Spot;

typedef struct Pen Pen;

struct Pen
{
  const DkLinework *linework;
  void (*draw) (Pen *pen, DkPoint from, DkPoint to, bool front);
  DkPath *paths[2]; /* for the back and the front */
  DkInkTexture *roughness;
};

static Spot
get_spot (const DkSpaceVertex *vertex)
{
  return (Spot) { vertex->position, vertex->normal };
}

static Spot
mix_spots (Spot from, Spot to, double t)
{
  return (Spot) { dk_vector_mix (from.position, to.position, t),
                  dk_vector_mix (from.normal, to.normal, t) };
}

static double
get_facing (const DkCamera *camera, Spot spot)
{
  return dk_vector_dot (spot.normal, dk_vector_advance ((DkVector) { 0, 0, 1 }, spot.position,
                                                        -camera->inverse_distance));
}

/* Seen if either side of the surface is, there. */
static bool
is_seen (const DkLinework *linework, Spot spot)
{
  const DkCamera *camera = linework->camera;

  for (int side = -1; side <= 1; side += 2)
    {
      DkVector lifted = dk_vector_advance (spot.position, spot.normal, side * LIFT / camera->scale);

      if (dk_camera_get_clearance (camera, lifted) > 0
          && !dk_occlusion_hides (linework->occlusion, dk_camera_project (camera, lifted),
                                  lifted.z * dk_camera_magnify (camera, lifted)
                                    + LIFT / camera->scale))
        return true;
    }
  return false;
}

/* Rough ink needs short pieces; otherwise those that are seen are joined up. */
static void
trace (Pen *pen, Spot from, Spot to)
{
  const DkLinework *linework = pen->linework;
  const DkCamera *camera = linework->camera;

  if (!dk_camera_clip (camera, &from.position, &to.position))
    return;

  DkPoint ends[] = { dk_camera_project (camera, from.position),
                     dk_camera_project (camera, to.position) };
  int count =
    dk_box_touches (dk_box_around (ends, 2), linework->box)
      ? (int) dk_clamp (ceil (dk_point_distance (ends[0], ends[1]) / PIECE_LENGTH), 1, MAX_PIECES)
      : 0;
  int previous = 0;

  for (int i = 0, start = 0; i <= count; i++)
    {
      Spot middle = mix_spots (from, to, (i + 0.5) / MAX (count, 1));
      int state =
        i < count && is_seen (linework, middle) ? 1 + (get_facing (camera, middle) >= 0) : 0;

      if (state == previous && pen->roughness == NULL)
        continue;
      if (previous > 0)
        pen->draw (pen,
                   dk_camera_project (camera, dk_vector_mix (from.position, to.position,
                                                             (double) start / count)),
                   dk_camera_project (camera, dk_vector_mix (from.position, to.position,
                                                             (double) i / count)),
                   previous == 2);
      start = i;
      previous = state;
    }
}

static void
draw_wire (Pen *pen, DkPoint from, DkPoint to, bool front)
{
  dk_path_move_to (pen->paths[front], from);
  dk_path_line_to (pen->paths[front], to);
}

static void
stroke (const DkLinework *linework, const DkPath *path, DkColor color)
{
  g_autoptr (DkPaint) paint = dk_paint_new_solid (color);
  DkStroke thin = dk_stroke_default ();

  dk_scene_builder_stroke (linework->builder, path, &thin, paint);
}

void
dk_linework_add_wires (const DkLinework *linework)
{
  const DkTriangleMesh *mesh = linework->mesh;
  g_autoptr (DkPath) back = dk_path_new ();
  g_autoptr (DkPath) front = dk_path_new ();
  Pen pen = { linework, draw_wire, { back, front } };

  for (int i = 0; i < mesh->wires.length; i++)
    trace (&pen, get_spot (&mesh->vertices.items[mesh->wires.items[i].from]),
           get_spot (&mesh->vertices.items[mesh->wires.items[i].to]));
  stroke (linework, back, linework->style->back_wire_color);
  stroke (linework, front, linework->style->wire_color);
}

/* Half the nib at each end.  Each side of a rough line reads the texture at a place of its own. */
static void
draw_ink (Pen *pen, DkPoint from, DkPoint to, bool front)
{
  DkPoint ends[] = { dk_point_precedes (from, to) ? from : to,
                     dk_point_precedes (from, to) ? to : from };
  DkPoint tangent = dk_point_normalize (dk_point_subtract (ends[1], ends[0]));
  DkPoint corners[2 * NIB_SIDES + 2];

  for (int end = 0; end < 2; end++)
    {
      double radius = pen->linework->style->ink_width / 2;
      DkPoint drift = { 0, 0 };

      if (pen->roughness != NULL)
        {
          radius = dk_max (radius + dk_ink_texture_look_up (pen->roughness, ends[end], tangent),
                           radius / 4);
          drift.x =
            dk_ink_texture_look_up (pen->roughness, dk_point_add (ends[end], (DkPoint) { 999, 0 }),
                                    (DkPoint) { 1, 0 });
          drift.y =
            dk_ink_texture_look_up (pen->roughness, dk_point_add (ends[end], (DkPoint) { 0, 999 }),
                                    (DkPoint) { 1, 0 });
        }
      for (int i = 0; i <= NIB_SIDES; i++)
        corners[end * (NIB_SIDES + 1) + i] =
          dk_point_advance (dk_point_add (ends[end], drift),
                            dk_matrix_apply (dk_matrix_rotation (90 + 180 * end
                                                                 + 180.0 * i / NIB_SIDES),
                                             tangent),
                            radius);
    }
  dk_path_add_polygon (pen->paths[0], corners, G_N_ELEMENTS (corners));
}

/* Where the smooth normal turns from the eye, rather than along the facets' jagged edges. */
static void
trace_silhouette (Pen *pen, int first)
{
  const DkLinework *linework = pen->linework;
  Spot spots[3];
  Spot crossings[2];
  double facing[3];
  int count = 0;

  for (int i = 0; i < 3; i++)
    {
      spots[i] = get_spot (dk_triangle_mesh_get_vertex (linework->mesh, first, i));
      facing[i] = get_facing (linework->camera, spots[i]);
    }
  for (int i = 0; i < 3; i++)
    if ((facing[i] > 0) != (facing[(i + 1) % 3] > 0) && count < 2)
      crossings[count++] =
        mix_spots (spots[i], spots[(i + 1) % 3], facing[i] / (facing[i] - facing[(i + 1) % 3]));
  if (count == 2)
    trace (pen, crossings[0], crossings[1]);
}

/* A side is inked if it is a border or a crease, or if one of its faces turns away and the other
 * does not. */
static void
trace_side (Pen *pen, int side, int twin)
{
  const DkLinework *linework = pen->linework;
  Spot ends[] = { get_spot (dk_triangle_mesh_get_vertex (linework->mesh, side, 0)),
                  get_spot (dk_triangle_mesh_get_vertex (linework->mesh, side, 1)) };
  Spot own = mix_spots (ends[0], ends[1], 0.5);
  Spot other = mix_spots (get_spot (dk_triangle_mesh_get_vertex (linework->mesh, twin, 0)),
                          get_spot (dk_triangle_mesh_get_vertex (linework->mesh, twin, 1)), 0.5);
  double agreement =
    dk_vector_dot (dk_vector_normalize (own.normal), dk_vector_normalize (other.normal));

  if (side != twin
      && (agreement > 0.999
          || (agreement >= cos (linework->crease_angle * DK_RADIANS_PER_DEGREE)
              && get_facing (linework->camera, own) * get_facing (linework->camera, other) > 0)))
    return;

  ends[0].normal = dk_vector_normalize (dk_vector_add (own.normal, other.normal));
  ends[1].normal = ends[0].normal;
  trace (pen, ends[0], ends[1]);
}

bool
dk_linework_add_ink (const DkLinework *linework, GError **error)
{
  const DkLineStyle *style = linework->style;
  DkInk ink = { style->ink_width * style->ink_roughness / 110,
                INK_PITCH * dk_max (1, style->ink_width / 3), style->seed, 1 };
  g_autofree DkInkTexture *roughness = ink.depth > 0 ? dk_ink_texture_new (&ink) : NULL;
  g_autoptr (DkPath) path = dk_path_new ();
  g_autoptr (DkPaint) paint = dk_paint_new_solid (style->ink_color);
  g_auto (DkWelds) welds = { 0 };
  Pen pen = { linework, draw_ink, { path }, roughness };

  if (!dk_welds_find (&welds, linework->mesh, error))
    return false;

  for (int first = 0; first < welds.count; first += 3)
    trace_silhouette (&pen, first);
  for (int first = 0, count = 0; first < welds.count; first += count)
    {
      count = dk_welds_count_run (&welds, first);
      trace_side (&pen, welds.sides[first].corner, welds.sides[first + count - 1].corner);
    }
  dk_scene_builder_fill (linework->builder, path, DK_FILL_RULE_NONZERO, paint);
  return true;
}

void
dk_linework_add_net (const DkLinework *linework, const DkModel *model)
{
  const DkCamera *camera = linework->camera;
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
        draw_wire (&(Pen) { .paths = { lines } }, dk_camera_project (camera, ends[0]),
                   dk_camera_project (camera, ends[1]), false);
    }

  stroke (linework, lines, black);
  dk_scene_builder_fill (linework->builder, squares, DK_FILL_RULE_NONZERO, paint);
  dk_array_clear (&points);
  dk_array_clear (&links);
}
