/* The two queues of the exact sweep. */
#pragma once

#include "raster/dk-cell.h"

/* What is known beforehand, sorted once.  An event is packed into 64 bits:
 * its y, then its kind, then the index of its chain or step.
 */
typedef DK_ARRAY (guint64) DkEvents;

typedef enum
{
  DK_EVENT_END,
  DK_EVENT_STEP,
  DK_EVENT_START,
} DkEventKind;

enum
{
  DK_EVENT_INDEX_BITS = 30,
};

static inline double
dk_event_get_y (guint64 event)
{
  return (double) (gint32) (event >> 32) / DK_CELL_Y_SCALE;
}

static inline DkEventKind
dk_event_get_kind (guint64 event)
{
  return (DkEventKind) ((guint32) event >> DK_EVENT_INDEX_BITS);
}

static inline int
dk_event_get_index (guint64 event)
{
  return (int) (event & ((1U << DK_EVENT_INDEX_BITS) - 1));
}

/* Lists the events of @cell, in order of y and kind. */
bool dk_events_collect (DkEvents *events, const DkCell *cell);

/* What is found on the way: for each slot, the height at which its chain next meets its right
 * neighbour.  A tournament tree gives the least, without the unpredictable branches of a heap.
 * A node is a height in fixed point, and then its slot.
 */
typedef struct
{
  DK_ARRAY (guint64) nodes;
  guint first_leaf;
  guint root;  /* of the smallest subtree that holds all slots used so far */
  int n_slots; /* under that root */
} DkMeetings;

enum
{
  DK_MEETING_SLOT_BITS = 22,
};

#define DK_NO_MEETING G_MAXUINT64

/* Empties @meetings, with room for @n_slots. */
bool dk_meetings_reset (DkMeetings *meetings, int n_slots);

/* Heights run to 128, which leaves 35 bits for the fraction. */
static inline guint64
dk_meeting_new (double y, int slot)
{
  return (guint64) (gint64) (y * 0x1p35) << DK_MEETING_SLOT_BITS | (guint64) slot;
}

static inline int
dk_meeting_get_slot (guint64 meeting)
{
  return (int) (meeting & ((1U << DK_MEETING_SLOT_BITS) - 1));
}

static inline guint64
dk_meetings_get_first (const DkMeetings *meetings)
{
  return meetings->nodes.items[meetings->root];
}

/* Slots must first be used in order. */
static inline void
dk_meetings_add_slot (DkMeetings *meetings, int slot)
{
  if (slot < meetings->n_slots)
    return;
  meetings->nodes.items[meetings->root / 2] = dk_meetings_get_first (meetings);
  meetings->root /= 2;
  meetings->n_slots *= 2;
}

static inline void
dk_meetings_set (DkMeetings *meetings, int slot, guint64 meeting)
{
  guint64 *nodes = meetings->nodes.items;
  gsize root = meetings->root;
  gsize node = meetings->first_leaf + (guint) slot;

  if (nodes[node] == meeting)
    return;
  for (; node > root; node /= 2)
    {
      nodes[node] = meeting;
      meeting = MIN (meeting, nodes[node ^ 1]);
    }
  nodes[root] = meeting;
}
