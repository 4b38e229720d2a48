/* How far left and right a long chain reaches in each thin band of its cell.  Two chains can cross
 * only in a band where those overlap, which spares comparing most of their vertices. */
#pragma once

#include "geometry/dk-vector.h"

enum
{
  DK_PROFILE_BANDS = 32,
};

typedef gint8 DkProfileRow __attribute__ ((vector_size (DK_PROFILE_BANDS / 2), aligned (1)));

/* Where the chain is absent, its left is greater than any right. */
typedef struct
{
  gint8 lefts[DK_PROFILE_BANDS];
  gint8 rights[DK_PROFILE_BANDS];
  guint16 edges[DK_PROFILE_BANDS]; /* the first in each band, counted from the chain's start */
} DkProfile;

/* @scale takes the cell to 253 across and to bands down.  The chain has at most 65,536 points. */
static inline void
dk_profile_init (DkProfile *profile, const DkPoint *first, const DkPoint *last, DkPoint scale)
{
  int band = MIN ((int) (first->y * scale.y), DK_PROFILE_BANDS - 1);
  double height = 1 / scale.y;
  double left = first->x;
  double right = left;

  memset (profile->lefts, G_MAXINT8, sizeof profile->lefts);
  memset (profile->rights, G_MININT8, sizeof profile->rights);
  profile->edges[band] = 0;
  for (const DkPoint *edge = first; edge < last; edge++)
    {
      double slope = (edge[1].x - edge[0].x) / (edge[1].y - edge[0].y);

      for (; band + 1 < DK_PROFILE_BANDS && edge[1].y > (band + 1) * height; band++)
        {
          double x = edge[0].x + ((band + 1) * height - edge[0].y) * slope;

          profile->lefts[band] = (gint8) ((int) (dk_min (left, x) * scale.x) - 127);
          profile->rights[band] = (gint8) ((int) (dk_max (right, x) * scale.x) - 127);
          profile->edges[band + 1] = (guint16) (edge - first);
          left = x;
          right = x;
        }
      left = dk_min (left, edge[1].x);
      right = dk_max (right, edge[1].x);
    }
  profile->lefts[band] = (gint8) ((int) (left * scale.x) - 127);
  profile->rights[band] = (gint8) ((int) (right * scale.x) - 127);
}

/* A bit for each band in which @left may reach @right. */
static inline guint32
dk_profile_find_overlaps (const DkProfile *left, const DkProfile *right)
{
  guint32 bands = 0;

  for (int half = 0; half < 2; half++)
    {
      DkProfileRow overlaps =
        ((const DkProfileRow *) left->rights)[half] >= ((const DkProfileRow *) right->lefts)[half];
      guint64 words[2];

      /* The product gathers one bit of each byte into the top byte. */
      memcpy (words, &overlaps, sizeof words);
      for (int i = 0; i < 2; i++)
        bands |=
          (guint32) ((GUINT64_FROM_LE (words[i]) & 0x8040201008040201) * 0x0101010101010101 >> 56)
          << (16 * half + 8 * i);
    }
  return bands;
}
