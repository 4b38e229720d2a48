/* Many small blocks that are freed together.  A zeroed struct is an empty arena. */
#pragma once

#include <glib.h>

typedef struct DkArenaChunk DkArenaChunk;

typedef struct
{
  DkArenaChunk *chunks;
  char *next;
  gsize room;
  gsize total;
} DkArena;

/* These two functions return NULL when memory runs out.  Blocks are aligned for doubles. */
void *dk_arena_allocate (DkArena *arena, gsize size);
void *dk_arena_copy (DkArena *arena, const void *data, gsize size);

void dk_arena_clear (DkArena *arena);
