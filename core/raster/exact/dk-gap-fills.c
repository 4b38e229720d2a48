#include "raster/exact/dk-gap-fills.h"

static bool
passes_clips (const DkLayer *layers, const guint64 *inside, int clip)
{
  while (clip != DK_NO_CLIP && (inside[clip / 64] >> (clip % 64) & 1) != 0)
    clip = layers[clip].clip;
  return clip == DK_NO_CLIP;
}

DkGapColor
dk_gap_fills_compute (DkGapFills *fills, const guint64 *inside, int n_words, guint64 hash)
{
  const DkLayer *layers = fills->accumulator->compositor->cell->layers.items;
  int horizon = G_MAXINT;
  float transmitted = 1;
  int count = 0;

  for (int word = 0; word < n_words && horizon == G_MAXINT; word++)
    for (guint64 bits = inside[word]; bits != 0 && horizon == G_MAXINT; bits &= bits - 1)
      {
        int index = 64 * word + __builtin_ctzll (bits);

        if (layers[index].kind == DK_LAYER_CLIP
            || !passes_clips (layers, inside, layers[index].clip))
          continue;
        fills->visible.items[count++] = (DkStackEntry) { index, NULL };
        if (layers[index].kind == DK_LAYER_SOLID && layers[index].group == DK_ROOT_GROUP)
          transmitted *= 1 - layers[index].color[DK_ALPHA];
        if (layers[index].hides || transmitted < DK_NEGLIGIBLE_LIGHT)
          horizon = index;
      }
  return (DkGapColor) { dk_accumulator_get_fill (fills->accumulator, fills->visible.items, count),
                        hash, horizon };
}
