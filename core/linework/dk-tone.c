#include "linework/dk-tone.h"

#include "geometry/dk-vector.h"

/* As shares of the darkest tone. */
#define CROSSING_FROM 0.4
#define LIGHTEST 0.05
#define LIGHTEST_FROM_PEN 0.3 /* fewer lines would be taken for edges */

/* In ranks: a rank fades in over so narrow a band, or a flat face would often have two widths. */
#define FADE 0.25

enum
{
  HIGHEST_RANK = 60,
};

static double
get_darkest (const DkHatchStyle *style)
{
  return style->darkness / 100;
}

double
dk_tone_from_light (const DkHatchStyle *style, double light)
{
  return get_darkest (style) * dk_clamp (1 - 100 * light / style->reach, 0, 1);
}

/* The second set comes in only where it is dark.  The paper that the two leave bare is the product
 * of what each leaves. */
double
dk_tone_split (const DkHatchStyle *style, double tone, int set)
{
  double second = style->kind == DK_HATCHING_CROSS
                    ? 0.7 * dk_max (tone - CROSSING_FROM * get_darkest (style), 0)
                    : 0;

  return set == 1 ? second : 1 - (1 - tone) / (1 - second);
}

/* The rank whose lines would be 0.71 of @spacing apart.  Those that are drawn are then from 0.71 to
 * 1.41 of it apart. */
static double
get_threshold (double spacing, double distance)
{
  return dk_clamp (log2 (spacing / distance) - 0.5, -HIGHEST_RANK, HIGHEST_RANK);
}

double
dk_tone_get_width (const DkHatchStyle *style, double cover, int rank, double distance)
{
  double strength = cover / dk_tone_split (style, get_darkest (style), 0);

  if (!(strength > dk_max (LIGHTEST, LIGHTEST_FROM_PEN * (1 - style->swell / 100))))
    return 0;

  double spacing = style->spacing * pow (dk_min (strength, 1), style->swell / 100 - 1);
  double threshold = get_threshold (spacing, distance);
  double fading = round (threshold);
  double presence = dk_clamp (0.5 + (fading - threshold) / FADE, 0, 1);

  /* One whole line and one fading line share each double step. */
  double width = cover * spacing * exp2 (fading + 0.5 - threshold) / (1 + presence);

  if (rank == fading)
    return presence * width;
  return rank > fading ? width : 0;
}

int
dk_tone_get_lowest_rank (const DkHatchStyle *style, double distance)
{
  return (int) ceil (get_threshold (style->spacing, distance) - FADE / 2);
}

int
dk_tone_get_rank (gint64 index, int lowest)
{
  return index == 0 ? HIGHEST_RANK : lowest + __builtin_ctzll ((guint64) index);
}
