/* Points lie along the spokes, in rings.  The rings and the ridges become edges, so that no
 * triangle cuts across a crease.  They only guide the triangulation: whatever becomes of them, the
 * face is covered once, and the solid is closed. */
#include "solid/dk-face.h"

#include "base/dk-failure.h"
#include "solid/dk-constraints.h"
#include "solid/dk-spokes.h"

/* As a share of their depth: how far apart a balloon's spokes are. */
#define BALLOON_SPACING 0.36

/* In pixels: how far apart two corners that touch are drawn. */
#define PINCH_GAP 0.0027

enum
{
  MOST_RINGS = 12,
};

/* A line to be, between two of the points. */
typedef struct
{
  DkLink link;
  bool is_ring;
} Guide;

typedef struct
{
  const DkFacePlan *plan;
  double rings[MOST_RINGS]; /* shares of the bevel or, in a balloon, of each spoke; the last is 1 */
  int n_rings;

  DkPoints points;
  DK_ARRAY (double) depths;
  DK_ARRAY (double) snaps;
  DK_ARRAY (Guide) guides;
  DkSpokes spokes;
  DkTriangulation mesh;
} Builder;

static void
builder_clear (Builder *builder)
{
  dk_array_clear (&builder->points);
  dk_array_clear (&builder->depths);
  dk_array_clear (&builder->snaps);
  dk_array_clear (&builder->guides);
  dk_array_clear (&builder->spokes);
  dk_triangulation_clear (&builder->mesh);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Builder, builder_clear)

void
dk_face_clear (DkFace *face)
{
  dk_array_clear (&face->points);
  dk_array_clear (&face->triangles);
  dk_array_clear (&face->border);
}

/* Rings lie at even steps round a quarter circle. */
static void
plan_rings (Builder *builder)
{
  const DkFacePlan *plan = builder->plan;
  double radius = 0;

  for (int i = 0; i < builder->spokes.length; i++)
    radius = dk_max (radius, builder->spokes.items[i].spoke.depth);
  radius = plan->profile == DK_PROFILE_INFLATE ? radius : plan->bevel;

  double needed = ceil (G_PI / 2 * sqrt (radius / (16 * plan->tolerance)));

  builder->n_rings =
    plan->profile == DK_PROFILE_CHISEL ? 1 : (int) dk_clamp (needed, 2, MOST_RINGS);
  for (int i = 1; i < builder->n_rings; i++)
    builder->rings[i - 1] = 1 - cos (G_PI / 2 * i / builder->n_rings);
  builder->rings[builder->n_rings - 1] = 1;
}

static int
add_point (Builder *builder, DkPoint point, double depth, double snap)
{
  dk_array_push (&builder->points, point);
  dk_array_push (&builder->depths, depth);
  dk_array_push (&builder->snaps, snap);
  return builder->points.length - 1;
}

static void
add_guide (Builder *builder, int from, int to, bool is_ring)
{
  dk_array_push (&builder->guides, (Guide) { { from, to }, is_ring });
}

/* The points of one spoke. */
typedef struct
{
  const DkSpoke *spoke;
  int rings[MOST_RINGS];
  int n_rings; /* that it crosses before its end */
  int end;
} Row;

static Row
add_row (Builder *builder, const DkRimSpoke *own)
{
  const DkSpoke *spoke = &own->spoke;
  double snap = builder->plan->tolerance;
  Row row = { spoke };

  for (; row.n_rings + 1 < builder->n_rings; row.n_rings++)
    {
      double depth = builder->rings[row.n_rings] * builder->plan->bevel;

      if (depth >= spoke->depth)
        break;
      row.rings[row.n_rings] = add_point (builder, dk_spoke_get_point (spoke, depth), depth, snap);
    }
  row.end = add_point (builder, dk_spoke_get_point (spoke, spoke->depth), spoke->depth, snap);
  if (own->is_crease)
    add_guide (builder, add_point (builder, spoke->foot, 0, snap), row.end, false);
  return row;
}

/* A ring that only the deeper spoke crosses ends on the ridge between the two. */
static void
join_rows (Builder *builder, const Row *deep, const Row *shallow)
{
  DkPoint low = dk_spoke_get_point (shallow->spoke, shallow->spoke->depth);
  DkPoint high = dk_spoke_get_point (deep->spoke, deep->spoke->depth);
  int ridge = shallow->end;

  for (int i = 0; i < deep->n_rings; i++)
    {
      double depth = builder->rings[i] * builder->plan->bevel;
      int other = shallow->rings[i];

      if (i >= shallow->n_rings)
        {
          double share =
            (depth - shallow->spoke->depth) / (deep->spoke->depth - shallow->spoke->depth);

          other =
            add_point (builder, dk_point_mix (low, high, share), depth, builder->plan->tolerance);
          add_guide (builder, ridge, other, false);
          ridge = other;
        }
      add_guide (builder, deep->rings[i], other, true);
    }
  add_guide (builder, ridge, deep->end, false);
}

static void
plan_bevel (Builder *builder)
{
  Row last = { 0 };

  for (int i = 0; i < builder->spokes.length; i++)
    {
      Row row = add_row (builder, &builder->spokes.items[i]);

      if (last.spoke != NULL && !builder->spokes.items[i].is_first)
        join_rows (builder, row.n_rings > last.n_rings ? &row : &last,
                   row.n_rings > last.n_rings ? &last : &row);
      last = row;
    }
}

/* Points that would crowd each other, where spokes meet, become one.  The outer rings lie almost
 * above each other, so a triangle that skipped one would leave a notch. */
static void
plan_balloon (Builder *builder)
{
  for (int i = 0; i < builder->spokes.length; i++)
    {
      const DkSpoke *spoke = &builder->spokes.items[i].spoke;

      for (int ring = 0; ring < builder->n_rings; ring++)
        {
          double depth = builder->rings[ring] * spoke->depth;
          double gap = depth - (ring > 0 ? builder->rings[ring - 1] * spoke->depth : 0);
          int point = add_point (builder, dk_spoke_get_point (spoke, depth), depth,
                                 dk_max (0.6 * gap, builder->plan->tolerance));

          if (!builder->spokes.items[i].is_first && builder->rings[ring] < 0.3)
            add_guide (builder, point - builder->n_rings, point, true);
        }
    }
}

/* A balloon needs the feet of its spokes on its border. */
static void
list_feet (const DkSpokes *spokes, DkPolygon *polygon)
{
  for (int i = 0; i < spokes->length; i++)
    {
      dk_array_push (&polygon->points, spokes->items[i].spoke.foot);
      if (i + 1 == spokes->length || spokes->items[i + 1].is_first)
        dk_polygon_close (polygon);
    }
}

/* Gives the corners round the start of the outer @edge a point of their own, a little inside. */
static void
part_corner (DkFace *face,
             const DkTriangulation *mesh,
             const bool *inside,
             const int *places,
             int edge)
{
  const int *corners = face->triangles.items[places[edge / 3]].corners;
  DkPoint own = face->points.items[corners[edge % 3]].point;
  DkPoint across = dk_point_mix (face->points.items[corners[(edge + 1) % 3]].point,
                                 face->points.items[corners[(edge + 2) % 3]].point, 0.5);

  dk_array_push (&face->points,
                 (DkFacePoint) {
                   dk_point_advance (own, dk_point_normalize (dk_point_subtract (across, own)),
                                     PINCH_GAP) });
  for (; inside[edge / 3] && !face->points.failed; edge = dk_triangulation_turn (mesh, edge))
    face->triangles.items[places[edge / 3]].corners[edge % 3] = face->points.length - 1;
}

static bool
take_triangles (DkFace *face, const DkTriangulation *mesh)
{
  g_autofree bool *inside = dk_triangulation_find_inside (mesh);
  g_autofree bool *is_outer = g_try_new0 (bool, (gsize) mesh->nodes.length + 1);
  g_autofree int *places = g_try_new0 (int, (gsize) mesh->edges.length / 3 + 1);
  const DkHalfEdge *edges = mesh->edges.items;

  if (inside == NULL || is_outer == NULL || places == NULL)
    return false;
  for (int edge = 0; edge < mesh->edges.length; edge += 3)
    {
      places[edge / 3] = face->triangles.length;
      if (inside[edge / 3])
        dk_array_push (&face->triangles, (DkTriangle) { { edges[edge].from, edges[edge + 1].from,
                                                          edges[edge + 2].from } });
    }
  for (int edge = 0; edge < mesh->edges.length && !face->triangles.failed; edge++)
    {
      if (!inside[edge / 3] || inside[edges[edge].twin / 3])
        continue;
      if (is_outer[edges[edge].from])
        part_corner (face, mesh, inside, places, edge);
      is_outer[edges[edge].from] = true;
      face->points.items[edges[edge].from].depth = 0;
      dk_array_push (&face->border, 3 * places[edge / 3] + edge % 3);
    }
  return !(face->points.failed || face->triangles.failed || face->border.failed);
}

static bool
add_inner_points (Builder *builder, DkFace *face)
{
  DkTriangulation *mesh = &builder->mesh;
  g_autofree int *nodes = g_try_new0 (int, (gsize) builder->points.length + 1);

  if (nodes == NULL || builder->points.failed || builder->depths.failed || builder->snaps.failed
      || builder->guides.failed)
    return false;
  dk_triangulation_add_points (mesh, builder->points.items, builder->snaps.items,
                               builder->points.length, nodes);

  /* The ridges matter most, so a ring gives way to them. */
  for (int pass = 0; pass < 2; pass++)
    for (int i = 0;
         i < builder->guides.length && !g_cancellable_is_cancelled (builder->plan->cancellable);
         i++)
      {
        Guide guide = builder->guides.items[i];

        if (guide.is_ring == pass)
          dk_triangulation_add_guide (mesh, nodes[guide.link.from], nodes[guide.link.to],
                                      (guide.is_ring ? 0.5 : 2) * builder->plan->tolerance);
      }

  if (dk_triangulation_failed (mesh) || !dk_array_resize (&face->points, mesh->nodes.length))
    return false;
  for (int i = 0; i < mesh->nodes.length; i++)
    face->points.items[i] = (DkFacePoint) { dk_triangulation_get_point (mesh, i) };
  for (int i = 0; i < builder->points.length; i++)
    face->points.items[nodes[i]].depth =
      dk_max (face->points.items[nodes[i]].depth, builder->depths.items[i]);
  return true;
}

bool
dk_face_init (DkFace *face, const DkRim *rim, const DkFacePlan *plan, GError **error)
{
  g_auto (Builder) builder = { plan };
  g_auto (DkPolygon) feet = { 0 };
  DkBox box = rim->segments.boxes.items[1];
  bool is_balloon = plan->profile == DK_PROFILE_INFLATE;
  DkSpokePlan spokes = { is_balloon ? dk_max (dk_box_size (box).x, dk_box_size (box).y)
                                    : plan->bevel,
                         plan->tolerance, is_balloon ? BALLOON_SPACING : 0 };

  if (spokes.limit > 0)
    dk_spokes_cast (&builder.spokes, rim, &spokes);
  if (g_cancellable_set_error_if_cancelled (plan->cancellable, error))
    return false;
  plan_rings (&builder);
  if ((gint64) builder.spokes.length * builder.n_rings > DK_MAX_TRIANGLES / 2)
    return dk_rim_fail_intricate (error);
  if (is_balloon)
    {
      plan_balloon (&builder);
      list_feet (&builder.spokes, &feet);
    }
  else
    plan_bevel (&builder);

  dk_triangulation_init (&builder.mesh, box);
  if (!dk_triangulation_add_outline (&builder.mesh, is_balloon ? &feet : &rim->polygon,
                                     DK_MAX_TRIANGLES / 4))
    return dk_rim_fail_intricate (error);
  if (g_cancellable_set_error_if_cancelled (plan->cancellable, error))
    return false;
  if (builder.spokes.failed || dk_polygon_failed (&feet) || !add_inner_points (&builder, face))
    return dk_fail_memory (error);
  return !g_cancellable_set_error_if_cancelled (plan->cancellable, error)
         && (take_triangles (face, &builder.mesh) || dk_fail_memory (error));
}
