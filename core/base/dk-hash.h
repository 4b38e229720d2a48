/* Randomness as a function of seed and position, so that it never depends
 * on tiling or threads.
 */
#pragma once

#include <glib.h>

/* The SplitMix64 output function (Steele, Lea and Flood, 2014). */
static inline guint64
dk_hash (guint64 value)
{
  value += 0x9e3779b97f4a7c15U;
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
  value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
  return value ^ (value >> 31);
}

static inline guint64
dk_hash_position (guint64 seed, int x, int y)
{
  return dk_hash (seed ^ ((guint64) (guint32) x << 32 | (guint32) y));
}

/* A hash as a number in [0, 1) that a float holds exactly. */
static inline float
dk_hash_to_unit (guint64 hash)
{
  return (float) (hash >> 40) * 0x1p-24F;
}

/* Steps @hash on, and returns a number from -1 to 1 that is likelier near 0. */
static inline double
dk_hash_draw_signed (guint64 *hash)
{
  *hash = dk_hash (*hash);
  return dk_hash_to_unit (*hash) + dk_hash_to_unit (*hash << 24) - 1;
}
