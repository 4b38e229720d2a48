#include "solid/dk-rim.h"

#include "base/dk-failure.h"
#include "solid/dk-constraints.h"

/* The cosine of the least turn that is a corner, rather than a step along a curve. */
#define CORNER 0.885

/* A segment this many times as long as its neighbour is a straight line, and keeps its own normal.
 */
#define STRAIGHT 3.0

/* In pixels.  A crossing beside a point leaves an edge too short to have a direction. */
#define SHORTEST_EDGE 0.03

/* In pixels: how far a spoke passes a ridge, so that its own two segments do not stop it. */
#define OVERSHOOT 0.02

bool
dk_rim_fail_intricate (GError **error)
{
  return dk_fail (
    error, DK_ERROR_LIMIT,
    _ ("The outline has too much detail for a solid. Smooth it, or use a part of it."));
}

void
dk_rim_clear (DkRim *rim)
{
  dk_polygon_clear (&rim->polygon);
  dk_segments_clear (&rim->segments);
  g_clear_pointer (&rim->sides, g_free);
}

static void
trace_loop (const DkTriangulation *mesh,
            const bool *inside,
            bool *done,
            int edge,
            DkPolygon *polygon)
{
  int first = polygon->points.length;

  while (!done[edge])
    {
      DkPoint point = dk_triangulation_get_point (mesh, mesh->edges.items[edge].from);

      if (polygon->points.length == first
          || dk_point_distance (point, dk_array_last (&polygon->points)) > SHORTEST_EDGE)
        dk_array_push (&polygon->points, point);
      done[edge] = true;

      /* Where two parts touch, the loop stays with its own. */
      edge = dk_edge_next (edge);
      while (inside[mesh->edges.items[edge].twin / 3])
        edge = dk_edge_next (mesh->edges.items[edge].twin);
    }
  if (polygon->points.length - first < 3)
    polygon->points.length = first;
  else
    dk_polygon_close (polygon);
}

static bool
unite (const DkPolygon *outline, DkPolygon *border, GError **error)
{
  g_auto (DkTriangulation) mesh = { 0 };

  dk_triangulation_init (&mesh, dk_box_around (outline->points.items, outline->points.length));
  if (!dk_triangulation_add_outline (&mesh, outline, DK_MAX_SOLID_POINTS))
    return dk_rim_fail_intricate (error);

  g_autofree bool *inside = dk_triangulation_find_inside (&mesh);
  g_autofree bool *done = g_try_new0 (bool, (gsize) mesh.edges.length + 1);

  if (inside == NULL || done == NULL)
    return dk_fail_memory (error);
  for (int edge = 0; edge < mesh.edges.length; edge++)
    if (inside[edge / 3] && !inside[mesh.edges.items[edge].twin / 3] && !done[edge])
      trace_loop (&mesh, inside, done, edge, border);
  return true;
}

/* The normal of a circle through three points leans towards that of the shorter side. */
static DkPoint
get_smooth_normal (const DkRim *rim, int before, int after)
{
  double first = dk_point_length (rim->segments.list.items[before].along);
  double second = dk_point_length (rim->segments.list.items[after].along);
  double share = first / (first + second);

  if (first > STRAIGHT * second || second > STRAIGHT * first)
    share = second > first;
  return dk_point_normalize (
    dk_point_mix (rim->sides[before].normal, rim->sides[after].normal, share));
}

static void
join (DkRim *rim, int before, int after)
{
  DkRimSide *first = &rim->sides[before];
  DkRimSide *second = &rim->sides[after];
  double cosine = dk_point_dot (first->normal, second->normal);
  bool is_convex = dk_point_cross (first->normal, second->normal) >= 0;
  DkPoint sum = dk_point_add (first->normal, second->normal);

  second->joint = cosine > CORNER ? DK_JOINT_SMOOTH : is_convex ? DK_JOINT_CONVEX : DK_JOINT_REFLEX;
  first->smooth[1] =
    second->joint == DK_JOINT_SMOOTH ? get_smooth_normal (rim, before, after) : first->normal;
  second->smooth[0] = second->joint == DK_JOINT_SMOOTH ? first->smooth[1] : second->normal;
  first->mitres[1] =
    is_convex ? dk_point_scale (sum, 1 / dk_max (1 + cosine, 1e-3)) : dk_point_normalize (sum);
  second->mitres[0] = first->mitres[1];
  if (second->joint == DK_JOINT_REFLEX)
    {
      first->mitres[1] = first->normal;
      second->mitres[0] = second->normal;
    }
}

bool
dk_rim_init (DkRim *rim, const DkPolygon *outline, GError **error)
{
  if (!unite (outline, &rim->polygon, error)
      || !dk_segments_build (&rim->segments, &rim->polygon, error))
    return false;

  const DkSegment *segments = rim->segments.list.items;
  int count = rim->segments.list.length;

  rim->sides = g_try_new0 (DkRimSide, (gsize) count + 1);
  if (rim->sides == NULL)
    return dk_fail_memory (error);
  for (int i = 0; i < count; i++)
    rim->sides[i].normal =
      dk_point_scale (dk_point_normalize (dk_point_left (segments[i].along)), -1);
  for (int i = 0; i < count; i++)
    join (rim, segments[i].before, i);
  return true;
}

/* Ends @spoke where a disc round its point, with its depth as the radius, first meets the segment.
 */
static void
shorten (DkSpoke *spoke, const DkSegment *segment, DkPoint normal)
{
  DkPoint away = dk_point_subtract (spoke->foot, segment->from);
  double approach = 1 - dk_point_dot (spoke->way, normal);
  double gap = dk_point_dot (away, normal) + OVERSHOOT;

  if (gap >= 0 && gap < approach * spoke->depth)
    {
      double t = dk_point_dot (dk_point_advance (away, spoke->way, gap / approach), segment->along)
                 * segment->inverse_square;

      spoke->depth = t >= 0 && t <= 1 ? gap / approach : spoke->depth;
    }

  /* The segment's other end is the start of the next. */
  double half = dk_point_dot (spoke->way, away) + OVERSHOOT;
  double rest = dk_point_dot (away, away) - OVERSHOOT * OVERSHOOT;
  double square = half * half - (dk_point_dot (spoke->way, spoke->way) - 1) * rest;

  if (rest > 0 && half < 0 && square >= 0)
    spoke->depth = dk_min (spoke->depth, rest / (sqrt (square) - half));
}

/* The discs on the way sweep out a cone from the foot, which may be wider than the last disc. */
static bool
may_meet (const DkSpoke *spoke, DkBox box)
{
  DkPoint end = dk_spoke_get_point (spoke, spoke->depth);
  DkPoint away = { dk_max (dk_max (box.left - end.x, end.x - box.right), 0),
                   dk_max (dk_max (box.top - end.y, end.y - box.bottom), 0) };
  double radius = spoke->depth * dk_max (dk_point_dot (spoke->way, spoke->way), 1);

  return dk_point_dot (away, away) <= radius * radius
         && dk_box_touches (box,
                            dk_box_include (dk_box_grow (dk_box_around (&end, 1), spoke->depth),
                                            spoke->foot));
}

DkSpoke
dk_rim_cast_spoke (const DkRim *rim, DkPoint foot, DkPoint way, double limit)
{
  const DkSegments *segments = &rim->segments;
  const DkBox *boxes = segments->boxes.items;
  DkSpoke spoke = { foot, way, limit };
  int stack[64] = { 1 };

  for (int count = 1; count > 0;)
    {
      int node = stack[--count];
      int first = (node - segments->n_leaves) * DK_SEGMENTS_PER_LEAF;

      if (!may_meet (&spoke, boxes[node]))
        continue;
      if (node < segments->n_leaves)
        {
          /* What lies round the foot shortens the spoke most, so it comes first. */
          bool is_second_near = dk_box_contains (boxes[2 * node + 1], dk_box_around (&foot, 1));

          stack[count++] = 2 * node + !is_second_near;
          stack[count++] = 2 * node + is_second_near;
          continue;
        }
      for (int i = first; i < MIN (first + DK_SEGMENTS_PER_LEAF, segments->list.length); i++)
        shorten (&spoke, &segments->list.items[i], rim->sides[i].normal);
    }
  return spoke;
}

/* From 0 to 1 between the spokes at the ends of a segment, which may meet short of @point. */
static double
find_share (const DkRim *rim, int index, DkPoint point)
{
  const DkSegment *segment = &rim->segments.list.items[index];
  const DkRimSide *side = &rim->sides[index];
  DkPoint away = dk_point_subtract (point, segment->from);
  double depth = dk_point_dot (away, side->normal);
  double start = depth * dk_point_dot (side->mitres[0], segment->along) * segment->inverse_square;
  double end = 1 + depth * dk_point_dot (side->mitres[1], segment->along) * segment->inverse_square;
  double place = dk_point_dot (away, segment->along) * segment->inverse_square;

  return (place - (start + end) / 2) / dk_max (fabs (end - start), 0.05) + 0.5;
}

DkPoint
dk_rim_find_inward (const DkRim *rim, int segment, DkPoint point, DkPoint beside)
{
  const DkSegment *list = rim->segments.list.items;
  double share = find_share (rim, segment, point);
  bool goes_on = share > 0.5;

  for (int steps = 0; steps < 24 && (goes_on ? share >= 1 : share <= 0); steps++)
    {
      int next = goes_on ? list[segment].after : list[segment].before;
      int later = goes_on ? next : segment;
      int joint = rim->sides[later].joint;
      double next_share = find_share (rim, next, point);

      if (joint == DK_JOINT_CONVEX)
        break;
      if (joint == DK_JOINT_REFLEX && dk_point_distance (point, list[later].from) < SHORTEST_EDGE)
        {
          point = beside;
          next_share = find_share (rim, next, point);
          share = find_share (rim, segment, point);
          if (goes_on ? share < 1 : share > 0)
            return rim->sides[segment].normal;
        }
      if (joint == DK_JOINT_REFLEX && (goes_on ? next_share <= 0 : next_share >= 1))
        return dk_point_normalize (dk_point_subtract (point, list[later].from));
      segment = next;
      share = next_share;
    }
  return dk_point_normalize (dk_point_mix (rim->sides[segment].smooth[0],
                                           rim->sides[segment].smooth[1], dk_clamp (share, 0, 1)));
}
