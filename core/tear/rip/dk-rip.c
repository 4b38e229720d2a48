/* Each loop of the plan is torn once for each of its sides.  A piece is then the intersection of
 * some of those sides, which the renderer finds exactly. */
#include "base/dk-hash.h"
#include "base/dk-parallel.h"
#include "effect/dk-turned-effect.h"
#include "options/dk-options-private.h"
#include "tear/dk-tear-effect.h"
#include "tear/dk-tear-shading.h"
#include "tear/rip/dk-hand-tears.h"
#include "tear/rip/dk-rip-lines.h"

/* In the effect's pixels: how far apart the points are that a piece is measured by. */
#define MEASURING_STEP 2.0

typedef struct
{
  DkTornEdge torn;
  DkSegments edge;
} Side;

typedef struct
{
  int node;
  DkPoint center;
  DkPoint shift;
  double angle;
} Piece;

struct DkRip
{
  DkTearSettings tear;
  DkEffectInputs inputs; /* with none of its pointers */
  DkRipPlan plan;
  Side *sides; /* the inside and the outside of each loop */
  Piece pieces[DK_MAX_PIECES];
  int n_pieces;
};

void
dk_rip_free (DkRip *rip)
{
  if (rip == NULL)
    return;
  for (int i = 0; rip->sides != NULL && i < 2 * rip->plan.loops.length; i++)
    {
      dk_torn_edge_clear (&rip->sides[i].torn);
      dk_segments_clear (&rip->sides[i].edge);
    }
  dk_rip_plan_clear (&rip->plan);
  g_free (rip->sides);
  g_free (rip);
}

/* A loop that is not torn is its own edge, line and print. */
static void
copy_loop (const DkRipLoop *loop, bool outside, DkTornEdge *torn)
{
  dk_polygon_append (&torn->edge, &loop->polygon, (DkPoint) { 0, 0 });
  for (int i = 0; outside && i < torn->edge.ends.length; i++)
    dk_points_reverse (dk_polygon_get_contour (&torn->edge, i).points,
                       dk_polygon_get_contour (&torn->edge, i).count);
  if (outside)
    dk_polygon_add_box (&torn->edge,
                        dk_box_union (torn->clip, dk_box_around (loop->polygon.points.items,
                                                                 loop->polygon.points.length)));
  dk_polygon_append (&torn->line, &torn->edge, (DkPoint) { 0, 0 });
  dk_polygon_append (&torn->print, &torn->edge, (DkPoint) { 0, 0 });
}

static bool
trace_side (void *data, int index, int worker, GError **error)
{
  DkRip *rip = data;
  const DkRipLoop *loop = &rip->plan.loops.items[index / 2];
  DkTornEdge *torn = &rip->sides[index].torn;

  dk_tear_start_edge (torn, &rip->tear, rip->tear.zoom, &rip->inputs);
  torn->clip = dk_box_grow (rip->plan.bounds, rip->plan.clearance);
  if (loop->is_torn)
    {
      dk_track_add_polygon_within (&torn->track, &loop->polygon, loop->view);
      dk_track_set_phases (&torn->track, rip->tear.pitch * rip->tear.zoom);
      if (index % 2 == 1)
        dk_torn_edge_invert (torn);
    }
  else
    copy_loop (loop, index % 2 == 1, torn);
  return (!loop->is_torn || dk_tear_trace_side (torn, error))
         && dk_segments_build (&rip->sides[index].edge, &torn->edge, error);
}

static int
compare_pieces (const void *first, const void *second)
{
  const Piece *a = first;
  const Piece *b = second;
  double order = a->center.x + 2 * a->center.y - b->center.x - 2 * b->center.y;

  return order != 0 ? (order > 0) - (order < 0) : a->node - b->node;
}

/* The mean distance between the centres of neighbours. */
static double
measure_spacing (const DkRip *rip)
{
  DkPoint size = dk_box_size (rip->plan.bounds);
  double sum = 0;

  for (int i = 0; i < rip->n_pieces; i++)
    {
      double nearest = INFINITY;

      for (int k = 0; k < rip->n_pieces; k++)
        if (k != i)
          nearest =
            dk_min (nearest, dk_point_distance (rip->pieces[i].center, rip->pieces[k].center));
      sum += nearest;
    }

  /* A hole can have the same centre as what is round it. */
  return dk_max (sum / rip->n_pieces, dk_min (size.x, size.y) / 2 / rip->n_pieces);
}

/* The pieces move out from the middle as if the picture grew and they did not. */
static void
lay_out (DkRip *rip, const DkRipSettings *settings)
{
  const DkRipNode *nodes = rip->plan.nodes.items;

  for (int i = 0; i < rip->plan.nodes.length; i++)
    if (nodes[i].is_piece)
      rip->pieces[rip->n_pieces++] = (Piece) { i, nodes[i].center };
  qsort (rip->pieces, (gsize) rip->n_pieces, sizeof (Piece), compare_pieces);

  double growth = settings->gap / measure_spacing (rip);

  for (int i = 0; i < rip->n_pieces; i++)
    {
      Piece *piece = &rip->pieces[i];
      DkPoint shift = dk_point_scale (dk_point_subtract (piece->center, nodes[0].center), growth);
      DkRect cells = nodes[piece->node].cells;
      bool is_plug =
        rip->n_pieces == 2
        && dk_rect_equal (cells, dk_rect_intersect (cells, dk_rect_grow (nodes[0].cells, -1)));

      if (is_plug && dk_point_length (shift) < settings->gap / 2)
        shift = dk_point_scale ((DkPoint) { 0.8, 0.6 }, settings->gap);
      piece->shift = (DkPoint) { round (shift.x), round (shift.y) };
      piece->angle =
        settings->turn * (i % 2 == 0 ? -1 : 1)
        * (0.35 + 0.65 * dk_hash_to_unit (dk_hash_position ((guint64) rip->tear.seed, i, 0)));
    }
}

static bool
start_plan (DkRip *rip, const DkEffectInputs *inputs, GError **error)
{
  dk_rip_plan_init (&rip->plan, inputs->bounds, inputs->region,
                    dk_tear_get_clearance (&rip->tear, rip->tear.zoom) + 4);
  return !rip->plan.nodes.failed || dk_fail_memory (error);
}

/* The same for the picture as it was before its height was scaled by @stretch. */
static bool
start_unstretched_plan (DkRip *rip, DkEffectInputs inputs, double stretch, GError **error)
{
  DkBox stretched = dk_box_from_rect (inputs.bounds);

  inputs.bounds.height = (int) dk_clamp (round (inputs.bounds.height / stretch), 1, DK_MAX_CANVAS);

  DkMatrix back = dk_matrix_between_boxes (stretched, dk_box_from_rect (inputs.bounds));
  g_autoptr (DkRegion) region =
    inputs.region != NULL ? dk_region_new_transformed (inputs.region, back, NULL) : NULL;

  inputs.region = region;
  dk_rip_plan_clear (&rip->plan);
  return start_plan (rip, &inputs, error);
}

static bool
tear_by_hand (DkRip *rip,
              const DkRipSettings *settings,
              const DkEffectInputs *inputs,
              GError **error)
{
  const DkPointList *shifts = settings->line_shifts;
  bool is_stretched = settings->stretch != 100;

  if ((is_stretched && !start_unstretched_plan (rip, *inputs, settings->stretch / 100, error))
      || !dk_rip_plan_tear_by_hand (&rip->plan, settings, rip->tear.seed, error))
    return false;

  bool is_shifted = shifts != NULL && shifts->count == 2 * rip->plan.hand_tears.length;

  if (!is_shifted && !is_stretched)
    return true;

  DkRipPlan model = rip->plan;
  bool done =
    start_plan (rip, inputs, error)
    && dk_rip_plan_repeat_tears (&rip->plan, &model, is_shifted ? shifts->points : NULL, error);

  dk_rip_plan_clear (&model);
  return done;
}

DkRip *
dk_rip_new (const DkRipSettings *settings,
            const DkTearSettings *tear,
            const DkPath *const *paths,
            int n_paths,
            const DkEffectInputs *inputs,
            GError **error)
{
  g_return_val_if_fail (settings != NULL && tear != NULL && inputs != NULL, NULL);

  if (!dk_options_check (dk_rip_get_options (), settings, error)
      || !dk_effect_inputs_check (inputs, error) || !dk_tear_check (tear, tear->zoom, error))
    return NULL;

  g_autoptr (DkRip) rip = g_new0 (DkRip, 1);

  rip->tear = dk_tear_complete_settings (tear, inputs->bounds);
  rip->inputs =
    (DkEffectInputs) { inputs->bounds, inputs->scale, .cancellable = inputs->cancellable };
  if (!start_plan (rip, inputs, error))
    return NULL;
  if (n_paths > 0
        ? !dk_rip_plan_follow_paths (&rip->plan, paths, n_paths, inputs->cancellable, error)
        : !tear_by_hand (rip, settings, inputs, error))
    return NULL;

  rip->sides = g_new0 (Side, 2 * (gsize) rip->plan.loops.length);
  if (!dk_parallel_run (2 * rip->plan.loops.length,
                        dk_parallel_count_workers (dk_effect_inputs_get_render (inputs).threads),
                        trace_side, rip, inputs->cancellable, error))
    return NULL;
  rip->inputs.cancellable = NULL;
  lay_out (rip, settings);
  return g_steal_pointer (&rip);
}

int
dk_rip_count_pieces (const DkRip *rip)
{
  g_return_val_if_fail (rip != NULL, 0);
  return rip->n_pieces;
}

DkPointList
dk_rip_get_line (const DkRip *rip, int line)
{
  g_return_val_if_fail (rip != NULL && line >= 0, (DkPointList) { 0 });

  if (line >= rip->plan.hand_tears.length)
    return (DkPointList) { 0 };

  const DkHandTear *tear = &rip->plan.hand_tears.items[line];

  return (DkPointList) { tear->points + tear->first, tear->last - tear->first + 1 };
}

DkPoint
dk_rip_get_shift (const DkRip *rip, int piece)
{
  g_return_val_if_fail (rip != NULL && piece >= 0 && piece < rip->n_pieces, (DkPoint) { 0 });
  return rip->pieces[piece].shift;
}

/* The sides that a piece lies inside. */
typedef struct
{
  const Side *list[DK_MAX_PIECES];
  int count;
  DkBox bounds; /* the picture's */
  double slack;
} Sides;

/* Whether @point is within the slack of the piece, leaving side @skipped out of account. */
static bool
is_on_piece (const Sides *sides, int skipped, DkPoint point)
{
  if (!dk_box_contains (dk_box_grow (sides->bounds, sides->slack), dk_box_around (&point, 1)))
    return false;
  for (int i = 0; i < sides->count; i++)
    if (i != skipped && dk_segments_wind (&sides->list[i]->edge, point) % 2 == 0
        && isinf (dk_segments_find_within (&sides->list[i]->edge, point, sides->slack).distance))
      return false;
  return true;
}

/* Grows @box to hold what side @index, or the picture's own side if that is -1, has of the piece's
 * border between two points. */
static DkBox
include_border (const Sides *sides,
                int index,
                DkPoint from,
                DkPoint to,
                const DkMatrix *matrix,
                DkBox box)
{
  int steps = dk_line_clip (&from, &to, dk_box_grow (sides->bounds, sides->slack))
                ? (int) ceil (dk_point_distance (from, to) / sides->slack)
                : 0;

  for (int i = 0; i < steps; i++)
    {
      DkPoint point = dk_point_mix (from, to, (double) i / steps);
      DkPoint turned = dk_point_transform (point, matrix);

      if (!dk_box_contains (dk_box_grow (box, sides->slack / 2), dk_box_around (&turned, 1))
          && is_on_piece (sides, index, point))
        box = dk_box_include (box, turned);
    }
  return box;
}

/* A box round the piece's sheet, moved by @matrix. */
static DkBox
measure_piece (const Sides *sides, DkMatrix matrix)
{
  DkBox bounds = sides->bounds;
  DkPoint corners[] = { { bounds.left, bounds.top },
                        { bounds.right, bounds.top },
                        { bounds.right, bounds.bottom },
                        { bounds.left, bounds.bottom } };
  DkBox box = DK_BOX_EMPTY;

  for (int i = 0; i < 4; i++)
    if (is_on_piece (sides, -1, corners[i]))
      box = dk_box_include (box, dk_point_transform (corners[i], &matrix));
  for (int i = 0; i < sides->count; i++)
    for (int k = 0; k < sides->list[i]->edge.list.length; k++)
      {
        const DkSegment *segment = &sides->list[i]->edge.list.items[k];

        box = include_border (sides, i, segment->from, dk_point_add (segment->from, segment->along),
                              &matrix, box);
      }
  return dk_box_grow (box, 1.5 * sides->slack);
}

/* Adds the piece, which lies within @box.  The picture's own sides stay straight. */
static bool
add_piece (const Sides *sides,
           DkBox box,
           const DkMatteEffect *effect,
           DkMatte *matte,
           GError **error)
{
  const DkTornEdge *near[DK_MAX_PIECES];
  int n_near = 0;
  g_auto (DkPolygon) fibers = { 0 };
  g_auto (DkPolygon) picture = { 0 };

  for (int i = 0; i < sides->count; i++)
    {
      const DkTornEdge *torn = &sides->list[i]->torn;

      if (i > 0
          && !dk_segments_may_be_near (&sides->list[i]->edge, dk_box_center (box),
                                       dk_point_length (dk_box_size (box)) / 2))
        continue;
      near[n_near++] = torn;
      for (int k = 0; k < torn->fibers.ends.length; k++)
        if (is_on_piece (sides, i, dk_polygon_get_contour (&torn->fibers, k).points[0]))
          dk_polygon_add_contour (&fibers, dk_polygon_get_contour (&torn->fibers, k));
    }
  dk_polygon_add_box (&picture, sides->bounds);
  dk_matte_push_clip (matte, &picture, DK_FILL_RULE_NONZERO, box);
  return dk_tear_shading_add_piece (effect->data, near, n_near, &fibers, box, matte, error);
}

DkEffect *
dk_rip_prepare (const DkRip *rip, int piece, const DkEffectInputs *inputs, GError **error)
{
  g_return_val_if_fail (rip != NULL && inputs != NULL && piece >= 0 && piece < rip->n_pieces, NULL);

  DkEffectInputs own = { rip->inputs.bounds, rip->inputs.scale, inputs->window,
                         .render = inputs->render, .cancellable = inputs->cancellable };
  const Piece *placed = &rip->pieces[piece];
  Sides sides = { .bounds = rip->plan.bounds, .slack = MEASURING_STEP / own.scale };

  if (!dk_effect_inputs_check (&own, error))
    return NULL;
  for (const DkRipNode *node = &rip->plan.nodes.items[placed->node]; node->parent >= 0;
       node = &rip->plan.nodes.items[node->parent])
    sides.list[sides.count++] = &rip->sides[2 * node->loop + node->outside];

  DkMatteEffect *self = dk_tear_effect_new (&rip->tear, rip->tear.zoom, &own);
  g_autoptr (DkEffect) effect = &self->base;
  g_auto (DkMatte) matte = { 0 };
  double overhang = dk_tear_get_overhang (&rip->tear, rip->tear.zoom);
  DkBox sheet = measure_piece (&sides, dk_matrix_identity ());
  DkMatrix turn =
    dk_matrix_multiply (dk_matrix_translation (placed->center.x, placed->center.y),
                        dk_matrix_multiply (dk_matrix_rotation (placed->angle),
                                            dk_matrix_translation (-placed->center.x,
                                                                   -placed->center.y)));

  /* A tear deeper than the piece is wide can leave nothing of it. */
  if (!dk_box_has_area (sheet))
    {
      dk_tear_fail_too_deep (error);
      return NULL;
    }
  dk_matte_init (&matte);
  if (placed->angle != 0)
    matte.matrix = turn;

  /* Where the polygons are cut off is kept so far out that it does not count as an edge. */
  if (!add_piece (&sides,
                  dk_box_grow (sheet,
                               rip->plan.clearance
                                 + (dk_shadows_get_margin (&self->shadows) + 48) / own.scale),
                  self, &matte, error))
    return NULL;

  matte.bounds = placed->angle != 0
                   ? dk_box_grow (measure_piece (&sides, turn), overhang)
                   : dk_box_intersect (dk_box_grow (sheet, overhang), sides.bounds);

  DkRect extent = dk_matte_effect_measure_matte (self, &matte, &own);

  if (placed->angle != 0)
    self->source = extent;
  if (!dk_matte_effect_finish (self, &matte, extent, &own, error))
    return NULL;
  return placed->angle != 0
           ? dk_turned_effect_new ((DkMatteEffect *) g_steal_pointer (&effect), turn, &own)
           : g_steal_pointer (&effect);
}
