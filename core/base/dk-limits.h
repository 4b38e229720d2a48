/* The limits on input.  docs/limits.md states them for users. */
#pragma once

#include <deckle/dk-matrix.h>

/* Products of two coordinates, and of a coordinate and a transform, stay finite. */
#define DK_MAX_COORDINATE 1e100

enum
{
  DK_MAX_NESTING = 1024,
  DK_MAX_GROUP_DEPTH = 128,
  DK_MAX_SHAPES = 10000000,
  DK_MAX_SEGMENTS = 100000000, /* in one scene, after flattening */
  DK_MAX_CURVE_STEPS = 250000, /* in one stroked curve */
  DK_MAX_DASHES = 1000000,     /* visible ones, in one stroke */
  DK_MAX_SVG_DASHES = 2000000, /* in all, since cairo walks those off the page too */
  DK_MAX_TRIANGLES = 8000000,
  DK_MAX_CONTOUR_POINTS = 8000000,
  DK_MAX_DEGREE = 100,
  DK_MAX_PATCHES = 250000,
  DK_MAX_TEXELS = 1 << 27,
  DK_MAX_FILE_MEGABYTES = 256, /* unpacked too */
};
