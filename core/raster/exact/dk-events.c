#include "raster/exact/dk-events.h"

enum
{
  FEW_EVENTS = 40,
  DIGITS = 4,
};

static guint64
pack (double y, DkEventKind kind, int index)
{
  return (guint64) (gint64) (y * DK_CELL_Y_SCALE) << 32 | (guint64) kind << DK_EVENT_INDEX_BITS
         | (guint64) index;
}

static void
sort_by_insertion (guint64 *events, int count)
{
  for (int i = 1; i < count; i++)
    {
      guint64 event = events[i];
      int hole = i;

      for (; hole > 0 && events[hole - 1] > event; hole--)
        events[hole] = events[hole - 1];
      events[hole] = event;
    }
}

/* By the bytes of y alone: the sort is stable, and the rest is in order already. */
static void
sort_by_radix (guint64 *events, guint64 *spare, int count)
{
  int starts[DIGITS][256] = { 0 };

  for (int i = 0; i < count; i++)
    for (int digit = 0; digit < DIGITS; digit++)
      starts[digit][(guint8) (events[i] >> (32 + 8 * digit))]++;

  for (int digit = 0; digit < DIGITS; digit++)
    {
      const guint64 *source = digit % 2 == 0 ? events : spare;
      guint64 *target = digit % 2 == 0 ? spare : events;

      for (int value = 0, total = 0; value < 256; value++)
        {
          total += starts[digit][value];
          starts[digit][value] = total - starts[digit][value];
        }
      for (int i = 0; i < count; i++)
        target[starts[digit][(guint8) (source[i] >> (32 + 8 * digit))]++] = source[i];
    }
}

bool
dk_events_collect (DkEvents *events, const DkCell *cell)
{
  const DkPoint *points = cell->points.items;
  int count = 0;

  if (!dk_array_reserve (events, 2 * (2 * (gint64) cell->chains.length + cell->steps.length)))
    return false;

  for (int i = 0; i < cell->chains.length; i++)
    if (points[cell->chains.items[i].last].y < cell->height)
      events->items[count++] = pack (points[cell->chains.items[i].last].y, DK_EVENT_END, i);
  for (int i = 0; i < cell->steps.length; i++)
    events->items[count++] = pack (cell->steps.items[i].y, DK_EVENT_STEP, i);
  for (int i = 0; i < cell->chains.length; i++)
    events->items[count++] = pack (points[cell->chains.items[i].first].y, DK_EVENT_START, i);

  events->length = count;
  if (count <= FEW_EVENTS)
    sort_by_insertion (events->items, count);
  else
    sort_by_radix (events->items, events->items + count, count);
  return true;
}

bool
dk_meetings_reset (DkMeetings *meetings, int n_slots)
{
  guint first_leaf = 1U << g_bit_storage ((gulong) n_slots);

  if (n_slots >= 1 << DK_MEETING_SLOT_BITS
      || !dk_array_reserve (&meetings->nodes, 2 * (gint64) first_leaf))
    return false;
  memset (meetings->nodes.items, 0xff, 2 * sizeof (guint64) * first_leaf);
  meetings->first_leaf = first_leaf;
  meetings->root = first_leaf;
  meetings->n_slots = 1;
  return true;
}
