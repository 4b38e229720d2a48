#include "solid/dk-spokes.h"

#include "geometry/dk-space.h"

/* In radians: the widest step of the fan round a reflex corner. */
#define WIDEST_STEP 0.3

/* In pixels: spokes that lie no further apart than this have no ridge to miss between them. */
#define CLOSE 2.0

enum
{
  MOST_HALVINGS = 14,
};

typedef struct
{
  DkSpokes *spokes;
  const DkRim *rim;
  const DkSpokePlan *plan;
  bool is_fan;
} Caster;

static DkVector
get_end (const DkSpoke *spoke)
{
  DkPoint end = dk_spoke_get_point (spoke, spoke->depth);

  return (DkVector) { end.x, end.y, spoke->depth };
}

/* How far the end of @middle lies from the line between the other two's. */
static double
get_miss (const DkSpoke *first, const DkSpoke *middle, const DkSpoke *last)
{
  DkVector along = dk_vector_subtract (get_end (last), get_end (first));
  DkVector away = dk_vector_subtract (get_end (middle), get_end (first));
  double t = dk_clamp (dk_vector_dot (away, along) / dk_vector_dot (along, along), 0, 1);

  return dk_vector_length (dk_vector_advance (away, along, -t));
}

/* Appends the spokes after @first, up to @last. */
static void
cast_between (const Caster *caster, const DkSpoke *first, const DkSpoke *last, int halvings)
{
  const DkSpokePlan *plan = caster->plan;
  double apart = dk_max (dk_point_distance (first->foot, last->foot),
                         dk_vector_distance (get_end (first), get_end (last)));
  double depth = (first->depth + last->depth) / 2;

  /* A spoke can be stopped by something that its neighbours pass, if they are a depth apart. */
  bool is_wide = apart > dk_max (depth * (plan->spacing > 0 ? plan->spacing : 1), CLOSE);
  bool is_level = first->depth == plan->limit && last->depth == plan->limit && !caster->is_fan;

  if (halvings < MOST_HALVINGS
      && (is_wide
          || (plan->spacing == 0 && apart > 4 * plan->tolerance
              && !(is_level && 3 * apart < depth))))
    {
      DkPoint way = dk_point_mix (first->way, last->way, 0.5);
      DkSpoke middle =
        dk_rim_cast_spoke (caster->rim, dk_point_mix (first->foot, last->foot, 0.5),
                           caster->is_fan ? dk_point_normalize (way) : way, plan->limit);

      /* Where the depth jumps, halving would never bring the ends together. */
      bool jumps = halvings > 2
                   && dk_point_distance (first->foot, last->foot)
                          + depth * dk_point_distance (first->way, last->way)
                        < (plan->spacing > 0 ? 0.5 * plan->spacing * depth : plan->tolerance);

      if (!jumps && (is_wide || get_miss (first, &middle, last) > plan->tolerance / 2))
        {
          cast_between (caster, first, &middle, halvings + 1);
          cast_between (caster, &middle, last, halvings + 1);
          return;
        }
    }
  dk_array_push (caster->spokes, (DkRimSpoke) { *last });
}

/* Keeps, from index @kept on, the spokes after @first and up to @last that the ridge needs (Douglas
 * and Peucker, 1973).  Returns the index after them. */
static int
thin_out (DkRimSpoke *spokes, DkSpoke start, int first, int last, int kept, double tolerance)
{
  DkSpoke end = spokes[last].spoke;
  int worst = -1;
  double most = tolerance;

  for (int i = first + 1; i < last; i++)
    {
      double miss = get_miss (&start, &spokes[i].spoke, &end);

      worst = miss > most ? i : worst;
      most = dk_max (miss, most);
    }
  if (worst < 0)
    {
      spokes[kept] = spokes[last];
      return kept + 1;
    }

  DkSpoke middle = spokes[worst].spoke;

  kept = thin_out (spokes, start, first, worst, kept, tolerance);
  return thin_out (spokes, middle, worst, last, kept, tolerance);
}

static void
cast_to (const Caster *caster, DkPoint foot, DkPoint way)
{
  DkSpokes *spokes = caster->spokes;
  int first = spokes->length - 1;

  if (spokes->failed)
    return;

  DkSpoke start = spokes->items[first].spoke;
  DkSpoke end = dk_rim_cast_spoke (caster->rim, foot, way, caster->plan->limit);

  cast_between (caster, &start, &end, 0);
  if (caster->plan->spacing == 0 && !spokes->failed)
    spokes->length = thin_out (spokes->items, start, first, spokes->length - 1, first + 1,
                               caster->plan->tolerance);
}

static void
cast_fan (Caster *caster, DkPoint foot, DkPoint from, DkPoint to)
{
  double angle = -fabs (dk_point_get_turn (from, to));
  int count = (int) ceil (
    -angle / dk_max (WIDEST_STEP, sqrt (8 * caster->plan->tolerance / caster->plan->limit)));

  caster->is_fan = true;
  for (int i = 1; i < count; i++)
    cast_to (caster, foot,
             dk_point_advance (dk_point_scale (from, cos (angle * i / count)), dk_point_left (from),
                               -sin (angle * i / count)));
  cast_to (caster, foot, to);
  caster->is_fan = false;
}

void
dk_spokes_cast (DkSpokes *spokes, const DkRim *rim, const DkSpokePlan *plan)
{
  const DkSegment *segments = rim->segments.list.items;
  Caster caster = { spokes, rim, plan };

  for (int i = 0; i < rim->segments.list.length && !spokes->failed; i++)
    {
      const DkRimSide *side = &rim->sides[i];
      const DkRimSide *next = &rim->sides[segments[i].after];
      DkPoint end = segments[segments[i].after].from;

      if (segments[i].before >= i)
        dk_array_push (spokes, (DkRimSpoke) { dk_rim_cast_spoke (rim, segments[i].from,
                                                                 side->mitres[0], plan->limit),
                                              true });
      cast_to (&caster, end, side->mitres[1]);
      if (next->joint == DK_JOINT_REFLEX)
        cast_fan (&caster, end, side->normal, next->normal);
      if (!spokes->failed)
        dk_array_last (spokes).is_crease = next->joint == DK_JOINT_CONVEX;
    }
}
