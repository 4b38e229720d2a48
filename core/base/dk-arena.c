#include "base/dk-arena.h"

enum
{
  SMALLEST_CHUNK = 16 << 10,
  LARGEST_CHUNK = 4 << 20,
};

struct DkArenaChunk
{
  DkArenaChunk *previous;
  double data[];
};

void *
dk_arena_allocate (DkArena *arena, gsize size)
{
  size = (size + sizeof (double) - 1) & ~(sizeof (double) - 1);
  if (size > arena->room || arena->next == NULL)
    {
      gsize usual = CLAMP (arena->total, (gsize) SMALLEST_CHUNK, (gsize) LARGEST_CHUNK);
      gsize room = MAX (size, usual);
      DkArenaChunk *chunk = g_try_malloc (sizeof (DkArenaChunk) + room);

      if (chunk == NULL)
        return NULL;
      chunk->previous = arena->chunks;
      *arena = (DkArena) { chunk, (char *) chunk->data, room, arena->total + room };
    }
  arena->next += size;
  arena->room -= size;
  return arena->next - size;
}

void *
dk_arena_copy (DkArena *arena, const void *data, gsize size)
{
  void *copy = dk_arena_allocate (arena, size);

  if (copy != NULL && size > 0)
    memcpy (copy, data, size);
  return copy;
}

void
dk_arena_clear (DkArena *arena)
{
  while (arena->chunks != NULL)
    {
      DkArenaChunk *previous = arena->chunks->previous;

      g_free (arena->chunks);
      arena->chunks = previous;
    }
  *arena = (DkArena) { 0 };
}
