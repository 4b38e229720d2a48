/* Takes out of a drawing what a draughtsman would not draw.  No two points of a line may be more
 * than DK_LONGEST_STEP apart. */
#pragma once

#include "linework/dk-lines.h"

/* In pixels. */
#define DK_LONGEST_STEP 1.5

/* Where lines run along each other, keeps the one of the first kind, or else the longest. */
bool dk_lines_remove_doubles (DkLines *lines, GError **error);

/* Finds which ends are free, and drops the lines that have one and are under @shortest. */
bool dk_lines_remove_specks (DkLines *lines, double shortest, GError **error);
