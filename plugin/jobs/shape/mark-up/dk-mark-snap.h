/* Draws the end of an arrow to the edge of a mark. */
#pragma once

#include "jobs/shape/mark-up/dk-mark.h"

/* Moves @end to @gap outside the @mark, if it lies within @reach of its edge, or on a mark that has
 * no room inside.  The arrow comes from @other.  Returns whether it has moved. */
bool dk_mark_attract (const DkMark *mark, DkPoint other, double reach, double gap, DkPoint *end);
