/* How wide each hatch line must be for the ink to give a tone.
 *
 * A set of lines lies at even steps of some number.  Every second line has a rank of at least 1,
 * every fourth of at least 2, and so on.  A rank is drawn only where its lines are far enough
 * apart, so a darker tone or a closer view adds lines, and never moves one.  This is the nesting of
 * a tonal art map (Praun and others, 2001), as geometry. */
#pragma once

#include <deckle/dk-shading.h>

/* The share of the paper to cover where the surface gets this much @light, from 0 to 1. */
double dk_tone_from_light (const DkHatchStyle *style, double light);

/* The share of the paper that @set, 0 or 1, must cover by itself for all to give @tone. */
double dk_tone_split (const DkHatchStyle *style, double tone, int set);

/* In pixels: the width of a line of @rank, for a set that is to cover @cover, where its lines of
 * rank 0 are @distance apart.  It is 0 where the line is not drawn. */
double dk_tone_get_width (const DkHatchStyle *style, double cover, int rank, double distance);

/* No line of a lower rank is drawn, whatever the tone. */
int dk_tone_get_lowest_rank (const DkHatchStyle *style, double distance);

/* For line @index of those that have at least @lowest. */
int dk_tone_get_rank (gint64 index, int lowest);
