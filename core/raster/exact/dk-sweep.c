/* Seams come from turning each shape into alpha before visibility is known.
 * Here a line sweeps down the cell (Bentley and Ottmann, 1979), keeping the
 * chains that it meets in order from the left.  Each gap between two knows
 * the layers it is inside, and so its final colour; each chain then adds the
 * difference across it, which is nothing where it is hidden.
 *
 * No topology is trusted: any order of the chains gives valid windings, so a
 * rounding mistake costs only the sliver between two chains.
 */
#include "raster/exact/dk-sweep.h"

#include "base/dk-hash.h"
#include "raster/exact/dk-events.h"
#include "raster/exact/dk-strand.h"

enum
{
  /* A profile pays only for a long chain that is compared often. */
  PROFILED_CHAINS = 100, /* in the cell */
  PROFILED_EDGES = 5,
  PROFILED_HEIGHT = 4,

  /* Work is counted in visits to a chain.  The budget is about 0.2 s. */
  CROSSING_WORK = 32,
  MOVES_PER_VISIT = 32,
  BUDGET = 1 << 26,
  MAX_MASK_WORDS = 1 << 22,
};

typedef struct
{
  guint64 key;
  int rule_bits;
  int at_side; /* the winding at the cell's left side */
  int running;
} LayerState;

struct DkSweep
{
  DkAccumulator *accumulator;
  DkGapFills fills;
  DkEvents events;
  DkMeetings meetings;
  DK_ARRAY (DkStrand)
  strands; /* by slot; a used one is likely to be in the cache */
  DK_ARRAY (int) free_slots;
  DK_ARRAY (int) slots;         /* of each chain */
  DK_ARRAY (DkStrand *) active; /* starts with that side */
  DK_ARRAY (LayerState) layers;
  DK_ARRAY (guint64) words;
  DK_ARRAY (DkProfile) profiles;
  DkPoint profile_scale;

  DkPoint side[2];
  guint64 side_hash;
  guint64 n_cells;
  int n_words;
  gint64 work;
};

DkSweep *
dk_sweep_new (DkAccumulator *accumulator)
{
  DkSweep *sweep = g_try_new0 (DkSweep, 1);

  if (sweep != NULL)
    {
      sweep->accumulator = accumulator;
      sweep->fills.accumulator = accumulator;
    }
  return sweep;
}

void
dk_sweep_free (DkSweep *sweep)
{
  dk_array_clear (&sweep->fills.visible);
  dk_array_clear (&sweep->events);
  dk_array_clear (&sweep->meetings.nodes);
  dk_array_clear (&sweep->free_slots);
  dk_array_clear (&sweep->slots);
  dk_array_clear (&sweep->strands);
  dk_array_clear (&sweep->active);
  dk_array_clear (&sweep->layers);
  dk_array_clear (&sweep->words);
  dk_array_clear (&sweep->profiles);
  g_free (sweep);
}

static void
draw_to (DkSweep *sweep, DkStrand *strand, double y)
{
  if (y <= strand->drawn.y)
    return;

  DkPoint point = { dk_strand_advance (strand, y), y };

  if (!dk_gap_fill_equal (&strand->sides[0], &strand->sides[1]))
    dk_accumulator_add (sweep->accumulator, strand->drawn, strand->undrawn, strand->cursor + 1,
                        point, &strand->sides[0], &strand->sides[1]);
  strand->drawn = point;
  strand->undrawn = strand->cursor + 1;
}

static inline void
draw_rest (DkSweep *sweep, const DkStrand *strand)
{
  if (!dk_gap_fill_equal (&strand->sides[0], &strand->sides[1])
      && strand->last->y > strand->drawn.y)
    dk_accumulator_add (sweep->accumulator, strand->drawn, strand->undrawn, strand->last,
                        *strand->last, &strand->sides[0], &strand->sides[1]);
}

static inline void
set_left (DkSweep *sweep, DkStrand *strand, const DkGapFill *left, double y)
{
  const DkGapFill *right = &strand->gap.color.fill;

  if (dk_gap_fill_equal (left, right) ? dk_gap_fill_equal (&strand->sides[0], &strand->sides[1])
                                      : dk_gap_fill_equal (left, &strand->sides[0])
                                          && dk_gap_fill_equal (right, &strand->sides[1]))
    return;
  draw_to (sweep, strand, y);
  strand->sides[0] = *left;
  strand->sides[1] = *right;
}

static inline void
compare (DkSweep *sweep, DkStrand *left, DkStrand *right, double y)
{
  bool are_apart = right == NULL || left->right <= right->left;

  left->compared = right;
  dk_meetings_set (&sweep->meetings, left->slot,
                   are_apart ? DK_NO_MEETING
                             : dk_strand_find_meeting (left, right, y, sweep->profile_scale.y));
}

static inline bool
toggles (const LayerState *layer, int before, int after)
{
  return ((before & layer->rule_bits) != 0) != ((after & layer->rule_bits) != 0);
}

static inline void
flip (guint64 *inside, int layer)
{
  inside[(unsigned) layer / 64] ^= (guint64) 1 << ((unsigned) layer % 64);
}

static inline void
copy_words (guint64 *target, const guint64 *source, int count)
{
  if (count <= 2)
    {
      target[0] = source[0];
      target[count - 1] = source[count - 1];
    }
  else
    memcpy (target, source, (gsize) count * sizeof (guint64));
}

/* Swaps @left with its neighbour.  Only the gap between them is new. */
static void
cross (DkSweep *sweep, DkStrand *left, double y)
{
  DkStrand **slot = &sweep->active.items[left->position];
  DkStrand *right = slot[1];
  const DkGap *outer = &slot[-1]->gap;
  const LayerState *layer = &sweep->layers.items[right->layer];
  DkGap middle = { outer->color, left->gap.inside };

  if (left->layer == right->layer)
    {
      left->winding_after = right->winding_after;
      right->winding_after -= left->winding;
    }
  copy_words (middle.inside, outer->inside, sweep->n_words);
  if (toggles (layer, right->winding_after - right->winding, right->winding_after))
    {
      flip (middle.inside, right->layer);
      middle.color.hash ^= layer->key;
      if (right->layer <= middle.color.horizon)
        middle.color =
          dk_gap_fills_find (&sweep->fills, middle.inside, sweep->n_words, middle.color.hash);
    }

  left->gap = right->gap;
  right->gap = middle;
  right->position = left->position++;
  slot[0] = right;
  slot[1] = left;
  set_left (sweep, right, &outer->color.fill, y);
  set_left (sweep, left, &middle.color.fill, y);

  compare (sweep, slot[-1], right, y);
  compare (sweep, slot[0], slot[1], y);
  compare (sweep, left, slot[2], y);
  sweep->work += CROSSING_WORK + sweep->n_words;
}

/* Which of the active chains the events at one height have disturbed. */
typedef struct
{
  int first;
  int n_spared;    /* at the right end */
  guint64 balance; /* zero if no layer's winding has changed beyond them */

  /* Chains start in pairs or more.  Those from the latest point lie side by side. */
  double fan_x;
  int fan_first;
  int fan_end;
} Damage;

/* Readies the layers of the chains from @first to before @end for a walk over them. */
static void
rewind_layers (DkSweep *sweep, int first, int end)
{
  DkStrand **active = sweep->active.items;
  LayerState *layers = sweep->layers.items;

  const guint64 *inside = active[first - 1]->gap.inside;

  for (int i = first; i < end; i++)
    {
      int layer = active[i]->layer;
      int before = first - 1;

      /* Outside a layer, its winding is 0, or as good as that. */
      layers[layer].running = 0;
      if ((inside[(unsigned) layer / 64] >> (unsigned) layer % 64 & 1) == 0)
        continue;
      while (before > 0 && active[before]->layer != layer)
        before--;
      layers[layer].running = before > 0 ? active[before]->winding_after : layers[layer].at_side;
      sweep->work += first - before;
    }
}

/* Recomputes the gaps from the left, after chains have started or ended. */
static void
walk (DkSweep *sweep, double y, Damage damage)
{
  DkStrand **active = sweep->active.items;
  LayerState *layers = sweep->layers.items;
  guint64 *inside = sweep->words.items;
  int count = sweep->active.length;
  int end = damage.balance == 0 ? MIN (count - damage.n_spared + 1, count) : count;
  bool left_changed = active[0]->gap.color.hash != sweep->side_hash;

  copy_words (inside, active[damage.first - 1]->gap.inside, sweep->n_words);
  if (left_changed)
    {
      active[0]->gap.color =
        dk_gap_fills_find (&sweep->fills, inside, sweep->n_words, sweep->side_hash);
      set_left (sweep, active[0], &(DkGapFill) { DK_TRANSPARENT, DK_FLAT }, y);
    }
  active[count] = NULL;
  rewind_layers (sweep, damage.first, end);

  guint64 hash = active[damage.first - 1]->gap.color.hash;

  for (int i = damage.first; i < end; i++)
    {
      DkStrand *strand = active[i];
      LayerState *layer = &layers[strand->layer];
      bool new_neighbor = active[i - 1]->compared != strand || strand->gap.color.hash == 0;

      strand->position = i;
      layer->running += strand->winding;
      strand->winding_after = layer->running;
      if (toggles (layer, layer->running - strand->winding, layer->running))
        {
          flip (inside, strand->layer);
          hash ^= layer->key;
        }

      bool changed = strand->gap.color.hash != hash;

      if (changed)
        {
          copy_words (strand->gap.inside, inside, sweep->n_words);
          strand->gap.color = active[i - 1]->gap.color;
          strand->gap.color.hash = hash;
          if (strand->layer <= strand->gap.color.horizon)
            strand->gap.color = dk_gap_fills_find (&sweep->fills, inside, sweep->n_words, hash);
          sweep->work += sweep->n_words;
        }
      if (changed || left_changed || new_neighbor)
        set_left (sweep, strand, &active[i - 1]->gap.color.fill, y);
      if (new_neighbor)
        compare (sweep, active[i - 1], strand, y);
      left_changed = changed;
    }
  if (active[count - 1]->position != count - 1)
    for (int i = end; i < count; i++)
      active[i]->position = i;
  compare (sweep, active[count - 1], NULL, y);
  sweep->work += count;
}

/* Crossings pass masks from strand to strand, so a used strand keeps the one that it ended with. */
static DkStrand *
take_strand (DkSweep *sweep)
{
  if (sweep->free_slots.length > 0)
    return &sweep->strands.items[sweep->free_slots.items[--sweep->free_slots.length]];

  int slot = sweep->strands.length++;
  DkStrand *strand = &sweep->strands.items[slot];

  strand->slot = slot;
  strand->gap.inside = sweep->words.items + (gssize) (slot + 1) * sweep->n_words;
  dk_meetings_add_slot (&sweep->meetings, slot);
  return strand;
}

static DkStrand *
init_strand (DkSweep *sweep, const DkPoint *first, const DkPoint *last)
{
  DkStrand *strand = take_strand (sweep);

  strand->gap.color.hash = 0;
  strand->compared = NULL;
  strand->first = first;
  strand->profile = NULL;
  strand->cursor = first;
  strand->last = last;
  strand->left = first->x;
  strand->right = first->x;
  strand->sides[0] = (DkGapFill) { DK_TRANSPARENT, DK_FLAT };
  strand->sides[1] = strand->sides[0];
  strand->drawn = *first;
  strand->undrawn = first + 1;
  for (const DkPoint *point = first + 1; point <= last; point++)
    {
      strand->left = dk_min (strand->left, point->x);
      strand->right = dk_max (strand->right, point->x);
    }
  return strand;
}

static void
start_chain (DkSweep *sweep, const DkCell *cell, int index, Damage *damage)
{
  const DkChain *chain = &cell->chains.items[index];
  DkStrand *strand =
    init_strand (sweep, cell->points.items + chain->first, cell->points.items + chain->last);
  DkStrand **active = sweep->active.items;
  bool joins_fan = damage->fan_end > 0 && strand->first->x == damage->fan_x;
  int low = joins_fan ? damage->fan_first : 1;

  if (cell->chains.length >= PROFILED_CHAINS && chain->last - chain->first >= PROFILED_EDGES
      && chain->last - chain->first <= G_MAXUINT16
      && strand->last->y - strand->first->y >= PROFILED_HEIGHT)
    {
      DkProfile *profile = &sweep->profiles.items[strand->slot];

      dk_profile_init (profile, strand->first, strand->last, sweep->profile_scale);
      strand->profile = profile;
    }
  sweep->slots.items[index] = strand->slot;
  strand->layer = chain->layer;
  strand->winding = chain->winding;
  for (int high = joins_fan ? damage->fan_end : sweep->active.length; low < high;)
    {
      int middle = (low + high) / 2;

      if (dk_strand_starts_before (strand->cursor, active[middle]))
        high = middle;
      else
        low = middle + 1;
    }
  damage->fan_x = strand->first->x;
  damage->fan_first = joins_fan ? damage->fan_first : low;
  damage->fan_end = joins_fan ? damage->fan_end + 1 : low + 1;
  damage->first = MIN (damage->first, low);
  damage->n_spared = MIN (damage->n_spared, sweep->active.length - low);
  damage->balance += sweep->layers.items[chain->layer].key * (guint64) chain->winding;
  sweep->work += (sweep->active.length - low) / MOVES_PER_VISIT;
  memmove (active + low + 1, active + low,
           (gsize) (sweep->active.length++ - low) * sizeof (DkStrand *));
  active[low] = strand;
}

static void
take_step (DkSweep *sweep, const DkStep *step, Damage *damage)
{
  LayerState *layer = &sweep->layers.items[step->layer];

  if (toggles (layer, layer->at_side, layer->at_side + step->winding))
    {
      flip (sweep->active.items[0]->gap.inside, step->layer);
      sweep->side_hash ^= layer->key;
    }
  layer->at_side += step->winding;
  damage->first = 1;
  damage->balance += layer->key * (guint64) step->winding;
}

/* Removes the holes that ended chains have left. */
static void
compact_active (DkSweep *sweep, Damage damage)
{
  DkStrand **active = sweep->active.items;
  int end = sweep->active.length - damage.n_spared;
  int kept = damage.first;

  for (int i = kept; i < end; i++)
    {
      active[kept] = active[i];
      kept += active[i] != NULL;
    }
  memmove (active + kept, active + end, (gsize) damage.n_spared * sizeof (DkStrand *));
  sweep->active.length = kept + damage.n_spared;
}

/* Handles all the events at @y, from @next on.  Returns the first that is left. */
static int
take_events (DkSweep *sweep, const DkCell *cell, int next, double y)
{
  const guint64 *events = sweep->events.items;
  DkStrand **active = sweep->active.items;
  Damage damage = { sweep->active.length, sweep->active.length - 1 };

  for (; next < sweep->events.length && dk_event_get_y (events[next]) == y
         && dk_event_get_kind (events[next]) == DK_EVENT_END;
       next++)
    {
      DkStrand *strand =
        &sweep->strands.items[sweep->slots.items[dk_event_get_index (events[next])]];

      draw_rest (sweep, strand);
      damage.first = MIN (damage.first, strand->position);
      damage.n_spared = MIN (damage.n_spared, sweep->active.length - 1 - strand->position);
      damage.balance -= sweep->layers.items[strand->layer].key * (guint64) strand->winding;
      active[strand->position] = NULL;
      dk_meetings_set (&sweep->meetings, strand->slot, DK_NO_MEETING);
      sweep->free_slots.items[sweep->free_slots.length++] = strand->slot;
    }

  if (damage.first < sweep->active.length)
    compact_active (sweep, damage);

  /* Starting very many chains at one height can use up the budget by itself. */
  for (; next < sweep->events.length && dk_event_get_y (events[next]) == y && sweep->work <= BUDGET;
       next++)
    {
      int index = dk_event_get_index (events[next]);

      if (dk_event_get_kind (events[next]) == DK_EVENT_STEP)
        take_step (sweep, &cell->steps.items[index], &damage);
      else
        start_chain (sweep, cell, index, &damage);
    }
  walk (sweep, y, damage);
  return next;
}

static bool
start_cell (DkSweep *sweep, const DkCell *cell)
{
  int n_chains = cell->chains.length;

  sweep->n_words = cell->layers.length / 64 + 1;
  sweep->work = 0;
  sweep->strands.length = 0;
  sweep->free_slots.length = 0;
  sweep->profile_scale =
    (DkPoint) { 253.0 / cell->width, (double) DK_PROFILE_BANDS / cell->height };
  if ((gint64) sweep->n_words * (n_chains + 2) > MAX_MASK_WORDS
      || !dk_array_reserve (&sweep->words, (gint64) sweep->n_words * (n_chains + 2))
      || !dk_array_reserve (&sweep->strands, n_chains + 1)
      || !dk_array_reserve (&sweep->active, n_chains + 2)
      || !dk_array_reserve (&sweep->profiles, n_chains + 1)
      || !dk_array_reserve (&sweep->free_slots, n_chains)
      || !dk_array_reserve (&sweep->slots, n_chains)
      || !dk_meetings_reset (&sweep->meetings, n_chains + 1)
      || !dk_array_reserve (&sweep->layers, cell->layers.length)
      || !dk_array_reserve (&sweep->fills.visible, cell->layers.length)
      || !dk_events_collect (&sweep->events, cell))
    return false;

  sweep->side[0] = (DkPoint) { 0, 0 };
  sweep->side[1] = (DkPoint) { 0, cell->height };
  sweep->side_hash = dk_hash (~sweep->n_cells++);
  sweep->active.items[0] = init_strand (sweep, &sweep->side[0], &sweep->side[1]);
  sweep->active.items[0]->right = -INFINITY;
  sweep->active.length = 1;
  memset (sweep->active.items[0]->gap.inside, 0, (gsize) sweep->n_words * sizeof (guint64));

  for (int i = 0; i < cell->layers.length; i++)
    {
      sweep->layers.items[i] =
        (LayerState) { .key = dk_hash ((guint64) i), .rule_bits = cell->layers.items[i].rule_bits };
      take_step (sweep, &(DkStep) { 0, i, cell->layers.items[i].backdrop }, &(Damage) { 0 });
    }
  return true;
}

/* A hopeless cell is given up early: the budget grows as the line descends. */
static bool
within_budget (const DkSweep *sweep, double progress)
{
  return (double) sweep->work <= BUDGET * (0.25 + 0.75 * progress)
         && !sweep->accumulator->overflowed;
}

static bool
sweep_cell (DkSweep *sweep, const DkCell *cell)
{
  double per_y = 1.0 / cell->height;
  double reached = 0;

  if (sweep->accumulator->overflowed || !start_cell (sweep, cell))
    return false;

  for (int next = take_events (sweep, cell, 0, 0);;)
    {
      double y =
        next < sweep->events.length ? dk_event_get_y (sweep->events.items[next]) : cell->height;

      guint64 beyond = dk_meeting_new (y + 0x1p-35, 0);

      while (dk_meetings_get_first (&sweep->meetings) < beyond)
        {
          DkStrand *left =
            &sweep->strands.items[dk_meeting_get_slot (dk_meetings_get_first (&sweep->meetings))];

          reached = dk_clamp (left->meeting, reached, y);
          if (!within_budget (sweep, reached * per_y))
            return false;
          if (left->crosses)
            cross (sweep, left, reached);
          else
            compare (sweep, left, left->compared, reached);
        }
      if (!within_budget (sweep, y * per_y))
        return false;
      if (next == sweep->events.length)
        return true;
      next = take_events (sweep, cell, next, y);
    }
}

bool
dk_sweep_run (DkSweep *sweep)
{
  const DkCell *cell = sweep->accumulator->compositor->cell;

  dk_accumulator_start (sweep->accumulator);
  if (!sweep_cell (sweep, cell))
    {
      dk_accumulator_discard (sweep->accumulator);
      return false;
    }
  for (int i = 0; i < sweep->active.length; i++)
    draw_rest (sweep, sweep->active.items[i]);

  return true;
}
