/* Which smooth loops part a picture into which pieces.
 *
 * Each loop splits one piece into what is inside it and what is not, so the pieces are the leaves
 * of a binary tree, and add up to the picture however the loops are then torn.  A coarse grid
 * tells what each piece holds. */
#pragma once

#include <deckle/dk-rip.h>

#include "geometry/dk-polygon.h"

typedef struct
{
  DkPolygon polygon; /* clockwise round the inside */
  DkBox view;        /* the part of it that can show */
  bool is_torn;      /* otherwise it passes between parts that are already apart */
} DkRipLoop;

typedef struct
{
  int parent; /* -1 for the whole picture */
  int loop;
  bool outside;
  bool is_piece;

  DkRect cells; /* round those that it holds */
  int weight;   /* how many of them have some picture */
  DkPoint center;
} DkRipNode;

enum
{
  DK_TEAR_POINTS = 97,
};

/* A line that a hand would make across one piece.  Beyond its points it runs straight on. */
typedef struct
{
  int node;
  DkPoint points[DK_TEAR_POINTS];
  DkPoint heading;
  int first; /* these two points bound the stretch that crosses the piece */
  int last;
} DkHandTear;

typedef struct
{
  DK_ARRAY (DkHandTear) hand_tears;
  DK_ARRAY (DkRipLoop) loops;
  DK_ARRAY (DkRipNode) nodes;

  DkBox bounds;
  double clearance; /* between a view and the part of its loop that is no tear */
  int columns;
  int rows;
  int *owners;       /* for each cell, a node */
  bool *has_picture; /* for each cell */
} DkRipPlan;

void dk_rip_plan_init (DkRipPlan *plan, DkRect bounds, const DkRegion *region, double clearance);
void dk_rip_plan_clear (DkRipPlan *plan);

static inline DkPoint
dk_rip_plan_get_cell_center (const DkRipPlan *plan, double column, double row)
{
  DkPoint size = dk_box_size (plan->bounds);

  return (DkPoint) { plan->bounds.left + (column + 0.5) * size.x / plan->columns,
                     plan->bounds.top + (row + 0.5) * size.y / plan->rows };
}

/* The piece that holds @point, or -1 beyond the picture. */
int dk_rip_plan_find_owner (const DkRipPlan *plan, DkPoint point);

/* Takes @loop's memory, and splits piece @only or, if that is -1, every piece that has some
 * picture on both sides.  The halves are the last nodes.  Returns how many were split, or -1. */
int dk_rip_plan_split (DkRipPlan *plan, DkRipLoop *loop, int only, GError **error);

/* Makes a piece of each part of a piece that does not touch the rest. */
bool dk_rip_plan_separate (DkRipPlan *plan, GError **error);
