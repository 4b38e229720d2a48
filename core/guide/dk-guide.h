/* One curve that something is laid along.  Places on it are distances, and heights are to its left,
 * which is up where it runs to the right. */
#pragma once

#include "geometry/dk-ruler.h"

/* A place at which the curve's direction is known. */
typedef struct
{
  double distance;
  double turn; /* radians clockwise since the start */
} DkMilestone;

/* Starts zeroed. */
typedef struct
{
  DkRuler ruler;
  bool closed; /* so that it goes round again past its end; an open one goes straight on */
  bool reversed;
  DK_ARRAY (DkMilestone) milestones;
} DkGuide;

/* Follows one @subpath, whose corners are rounded to @radius as far as there is room.  Refuses one
 * of no length. */
bool dk_guide_init (DkGuide *guide,
                    DkPathView subpath,
                    bool reversed,
                    double radius,
                    GError **error);

/* The same for the first curve of @path. */
bool dk_guide_init_first (DkGuide *guide,
                          const DkPath *path,
                          bool reversed,
                          double radius,
                          GError **error);
void dk_guide_clear (DkGuide *guide);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkGuide, dk_guide_clear)

/* As dk_ruler_place(), at any distance. */
DkMatrix dk_guide_place (const DkGuide *guide, double distance, double middle);
DkPoint dk_guide_locate (const DkGuide *guide, double distance, double height);

/* The length of the curve that runs at @height, up to the place @distance; and the other way round.
 */
double dk_guide_measure_at (const DkGuide *guide, double height, double distance);
double dk_guide_find_at (const DkGuide *guide, double height, double length);

/* Gives the first @most subpaths of @path that have a segment, and returns their number. */
int dk_guide_list_curves (const DkPath *path, DkPathView *curves, int most);
