/* The lines in which a model's triangles cut each other. */
#pragma once

#include "linework/dk-features.h"

/* Adds their pieces to @features, whose parts must be known.  Where so many triangles lie behind
 * one another that the search would not end, it leaves some out. */
bool dk_crossings_find (DkFeatures *features, const DkSight *sight, GError **error);
