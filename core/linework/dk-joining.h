/* Makes whole strokes of the pieces of lines. */
#pragma once

#include "linework/dk-lines.h"

/* In pixels: ends that are this near are one point, and differ only by rounding. */
#define DK_SAME_POINT 0.01

/* Joins lines of one kind whose ends lie within @reach, the nearest and straightest first. */
bool dk_lines_join (DkLines *lines, double reach, GError **error);
