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

/* What is found on the way: a binary heap of the heights at which two
 * neighbours cross, or must be compared again.
 */
typedef struct
{
  double y;
  int strand;    /* the left one */
  guint32 stamp; /* stale unless the strand still has it */
} DkMeeting;

typedef DK_ARRAY (DkMeeting) DkMeetings;

static inline void
dk_meetings_push (DkMeetings *heap, DkMeeting meeting)
{
  if (!dk_array_reserve (heap, heap->length + 1))
    return;

  int hole = heap->length++;

  for (; hole > 0 && heap->items[(hole - 1) / 2].y > meeting.y; hole = (hole - 1) / 2)
    heap->items[hole] = heap->items[(hole - 1) / 2];
  heap->items[hole] = meeting;
}

static inline DkMeeting
dk_meetings_pop (DkMeetings *heap)
{
  DkMeeting *items = heap->items;
  DkMeeting first = items[0];
  DkMeeting moved = items[--heap->length];
  int hole = 0;

  for (int child = 1; child < heap->length; child = 2 * hole + 1)
    {
      child += items[child + 1].y < items[child].y;
      if (items[child].y >= moved.y)
        break;
      items[hole] = items[child];
      hole = child;
    }
  items[hole] = moved;
  return first;
}
