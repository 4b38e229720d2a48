#include "sampling/dk-scheme.h"

#include <math.h>

#include "base/dk-hash.h"
#include "options/dk-options-private.h"

typedef struct
{
  float x, y;
} Position;

/* Gives sample @index of a pixel; @key tells pixels apart. */
typedef Position (*Placer) (const DkScheme *scheme, int index, guint64 key);

typedef enum
{
  COUNT_FIXED,
  COUNT_ANY,
  COUNT_SQUARE,
  COUNT_POWER_OF_TWO,
} CountRule;

typedef struct
{
  Placer place;
  CountRule rule;
  int usual;
  int most;
  int period;
  DkShadingRate shading;
  DkResolve resolve;
} SchemeType;

/* The largest float below 1. */
#define LAST_PLACE 0x1.fffffep-1F

static Position
from_sixteenths (const guint8 *pairs, int index)
{
  return (Position) { (float) pairs[2 * (gsize) index] / 16, (float) pairs[2 * index + 1] / 16 };
}

static Position
in_cell (int column, int row, int columns, int rows, Position within)
{
  return (Position) { MIN (((float) column + within.x) / (float) columns, LAST_PLACE),
                      MIN (((float) row + within.y) / (float) rows, LAST_PLACE) };
}

static const Position middle = { 0.5F, 0.5F };

static int
get_side (const DkScheme *scheme)
{
  return (int) lround (sqrt (scheme->count));
}

/* A lattice in which no two samples share a row or a column. */
static Position
place_finest (const DkScheme *scheme, int index, guint64 key)
{
  return in_cell ((index * 19 + 9) % DK_MAX_SAMPLES, index, DK_MAX_SAMPLES, DK_MAX_SAMPLES, middle);
}

static Position
place_grid (const DkScheme *scheme, int index, guint64 key)
{
  int side = get_side (scheme);

  return in_cell (index % side, index / side, side, side, middle);
}

/* Turned so that each sample has a row and a column to itself. */
static Position
place_rotated (const DkScheme *scheme, int index, guint64 key)
{
  int side = get_side (scheme);

  return in_cell (index % side * side + side - 1 - index / side, index, scheme->count,
                  scheme->count, middle);
}

static Position
place_anywhere (const DkScheme *scheme, int index, guint64 key)
{
  guint64 hash = dk_hash (key + (guint64) index);

  return (Position) { dk_hash_to_unit (hash), dk_hash_to_unit (hash << 24) };
}

static Position
place_stratified (const DkScheme *scheme, int index, guint64 key)
{
  int side = get_side (scheme);

  return in_cell (index % side, index / side, side, side, place_anywhere (scheme, index, key));
}

/* Each sample's row is the rank of its hash, which makes a permutation. */
static Position
place_interleaved (const DkScheme *scheme, int index, guint64 key)
{
  int rank = 0;

  for (int other = 0; other < scheme->count; other++)
    rank += dk_hash (~key + (guint64) other) < dk_hash (~key + (guint64) index);
  return in_cell (index, rank, scheme->count, scheme->count, place_anywhere (scheme, -1, key));
}

/* The other three corners belong to the neighbours. */
static Position
place_quincunx (const DkScheme *scheme, int index, guint64 key)
{
  return index == 0 ? middle : (Position) { 0, 0 };
}

/* The standard patterns of Direct3D and Vulkan, for 2, 4, 8 and 16 samples in turn. */
static Position
place_standard (const DkScheme *scheme, int index, guint64 key)
{
  // clang-format off
  static const guint8 pairs[] = {
    12,12, 4,4,
    6,2, 14,6, 2,10, 10,14,
    9,5, 7,11, 13,9, 5,3, 3,13, 1,7, 11,15, 15,1,
    /* The four that CSAA stores come first. */
    11,3, 13,11, 6,14, 3,6, 9,9, 7,5, 5,10, 12,7, 10,13, 8,1, 4,2, 2,12, 0,8, 15,4, 14,15, 1,0,
  };
  // clang-format on

  return from_sixteenths (pairs, scheme->count - 2 + index);
}

/* Carpenter's mask of 8 x 4, or its like. */
static Position
place_mask (const DkScheme *scheme, int index, guint64 key)
{
  int rows = 1 << (__builtin_ctz ((unsigned) scheme->count) / 2);
  int columns = scheme->count / rows;

  return in_cell (index % columns, index / columns, columns, rows, middle);
}

static Position
place_in_pairs (const DkScheme *scheme, int index, guint64 key)
{
  return in_cell (index % 2, index / 2, 2, scheme->count / 2, middle);
}

/* The rotated grid of 16, with four that are far apart first. */
static Position
place_enhanced (const DkScheme *scheme, int index, guint64 key)
{
  static const int order[] = { 1, 7, 14, 8, 0, 2, 3, 4, 5, 6, 9, 10, 11, 12, 13, 15 };

  return place_rotated (scheme, order[index], key);
}

static const SchemeType scheme_types[] = {
  [DK_SAMPLING_EXACT] = { place_finest, COUNT_FIXED, DK_MAX_SAMPLES, 0, 1, DK_SHADE_PER_PIXEL },
  [DK_SAMPLING_NONE] = { place_grid, COUNT_FIXED, 1, 0, 1, DK_SHADE_PER_PIXEL },
  [DK_SAMPLING_GRID] = { place_grid, COUNT_SQUARE, 16, DK_MOST_SAMPLES, 1 },
  [DK_SAMPLING_RGSS] = { place_rotated, COUNT_SQUARE, 4, DK_MOST_SAMPLES, 1 },
  [DK_SAMPLING_STOCHASTIC] = { place_anywhere, COUNT_ANY, 16, DK_MOST_SAMPLES, 0 },
  [DK_SAMPLING_STRATIFIED] = { place_stratified, COUNT_SQUARE, 16, DK_MOST_SAMPLES, 0 },
  [DK_SAMPLING_INTERLEAVED] = { place_interleaved, COUNT_ANY, 8, DK_MAX_SAMPLES, 4 },
  [DK_SAMPLING_QUINCUNX] = { place_quincunx, COUNT_FIXED, 2, 0, 1, DK_SHADE_PER_PIXEL,
                             DK_RESOLVE_BY_TENT },
  [DK_SAMPLING_MSAA] = { place_standard, COUNT_POWER_OF_TWO, 4, 16, 1, DK_SHADE_PER_PIXEL },
  [DK_SAMPLING_A_BUFFER] = { place_mask, COUNT_POWER_OF_TWO, 32, DK_MAX_SAMPLES, 1,
                             DK_SHADE_PER_FRAGMENT },
  [DK_SAMPLING_4XS] = { place_in_pairs, COUNT_FIXED, 4, 0, 1, DK_SHADE_PER_ROW,
                        DK_RESOLVE_BY_ROWS },
  [DK_SAMPLING_6XS] = { place_in_pairs, COUNT_FIXED, 6, 0, 1, DK_SHADE_PER_ROW,
                        DK_RESOLVE_BY_ROWS },
  [DK_SAMPLING_CSAA] = { place_standard, COUNT_FIXED, 16, 0, 1, DK_SHADE_PER_PIXEL,
                         DK_RESOLVE_BY_STORED },
  [DK_SAMPLING_EQAA] = { place_enhanced, COUNT_FIXED, 16, DK_MAX_SAMPLES, 1, DK_SHADE_PER_PIXEL,
                         DK_RESOLVE_BY_STORED },
  [DK_SAMPLING_CUSTOM] = { place_rotated, COUNT_FIXED, 9, DK_MOST_SAMPLES, 1 },
  [DK_SAMPLING_TRANSPARENCY_ADAPTIVE] = { place_standard, COUNT_POWER_OF_TWO, 4, 16, 1,
                                          DK_SHADE_ADAPTIVELY },
};

static int
choose_count (const SchemeType *type, int wanted)
{
  if (wanted == 0 || type->rule == COUNT_FIXED)
    return type->usual;

  wanted = MIN (wanted, type->most);
  if (type->rule == COUNT_POWER_OF_TWO)
    return 1 << MAX (1, lround (log2 (wanted)));

  int side = (int) lround (sqrt (wanted));

  return type->rule == COUNT_SQUARE ? side * side : wanted;
}

static void
add_position (DkSamples *samples, Position position)
{
  samples->x[samples->count] = position.x;
  samples->y[samples->count++] = position.y;
}

static void
place_samples (const DkScheme *scheme, int x, int y, int pass, DkSamples *samples)
{
  guint64 key = dk_hash_position (scheme->seed, x, y);

  samples->count = 0;
  for (int i = pass * DK_MAX_SAMPLES; i < MIN (scheme->count, (pass + 1) * DK_MAX_SAMPLES); i++)
    add_position (samples, scheme_types[scheme->sampling].place (scheme, i, key));
}

static void
stagger (DkScheme *scheme)
{
  static const guint8 diagonal_pairs[] = { 4, 2, 12, 6, 4, 10, 12, 14 };
  DkSamples *patterns = scheme->patterns;

  if (scheme->sampling == DK_SAMPLING_4XS)
    {
      for (patterns->count = 0; patterns->count < scheme->count;)
        add_position (patterns, from_sixteenths (diagonal_pairs, patterns->count));
      return;
    }

  scheme->period = 2;
  for (int i = 0; i < scheme->count; i++)
    add_position (&patterns[1], (Position) { patterns->y[i], patterns->x[i] });
  patterns[2] = patterns[1];
  patterns[3] = patterns[0];
}

/* No positions at all leave the scheme's own. */
static bool
read_positions (DkScheme *scheme, const DkNumberList *positions, GError **error)
{
  double numbers[DK_MOST_SAMPLES][2];
  int count = 0;

  if (!dk_number_list_copy (positions, _ ("Positions"), numbers[0],
                            2 * scheme_types[scheme->sampling].most, &count, error))
    return false;
  if (count % 2 == 1)
    return dk_fail (error, DK_ERROR_FORMAT,
                    _ ("“%s” has an x with no y. Give the numbers in pairs."), _ ("Positions"));
  if (count == 0)
    return true;

  scheme->count = count / 2;
  memset (scheme->patterns, 0, sizeof scheme->patterns);
  for (int i = 0; i < scheme->count; i++)
    {
      if (fmin (numbers[i][0], numbers[i][1]) < 0 || fmax (numbers[i][0], numbers[i][1]) >= 1)
        return dk_fail (error, DK_ERROR_FORMAT,
                        _ ("“Positions”: position %d lies outside the pixel. Use numbers "
                           "from 0 to below 1, with a point for decimals."),
                        i + 1);
      add_position (&scheme->patterns[i / DK_MAX_SAMPLES],
                    in_cell (0, 0, 1, 1,
                             (Position) { (float) numbers[i][0], (float) numbers[i][1] }));
    }
  return true;
}

bool
dk_scheme_init (DkScheme *scheme, const DkRenderSettings *settings, GError **error)
{
  DkSampling sampling = settings->sampling;
  const SchemeType *type = &scheme_types[sampling];

  *scheme = (DkScheme) {
    .sampling = sampling,
    .shading = type->shading,
    .resolve = type->resolve,
    .count = choose_count (type, settings->samples),
    .period = sampling == DK_SAMPLING_STRATIFIED && !settings->jitter ? 1 : type->period,
    .row_length = 2,
    .depth_weighting = settings->depth_weighting,
    .seed = dk_hash ((guint64) settings->seed),
  };

  for (int i = 0; i < DK_MAX_PATTERNS && scheme->period > 0; i++)
    place_samples (scheme, scheme->period > 1 ? i : 0, 0, scheme->period > 1 ? 0 : i,
                   &scheme->patterns[i]);
  if (settings->stagger && type->resolve == DK_RESOLVE_BY_ROWS)
    stagger (scheme);
  if ((sampling == DK_SAMPLING_CUSTOM || sampling == DK_SAMPLING_EQAA)
      && !read_positions (scheme, settings->sample_positions, error))
    return false;

  scheme->n_passes = (scheme->count + DK_MAX_SAMPLES - 1) / DK_MAX_SAMPLES;
  return true;
}

const DkSamples *
dk_scheme_get_samples (const DkScheme *scheme, int x, int y, int pass, DkSamples *room)
{
  int period = scheme->period;

  if (period > 0)
    return &scheme->patterns[pass + (y & (period - 1)) * period + (x & (period - 1))];

  place_samples (scheme, x, y, pass, room);
  return room;
}
