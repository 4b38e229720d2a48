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

  DK_MAX_TRIANGLES = 8000000,
  DK_MAX_STL_TRIANGLES = 4000000, /* that are written, which take a gigabyte */
  DK_MAX_CONTOUR_POINTS = 8000000,
  DK_MAX_SOLID_POINTS = 1000000, /* of the outline that is extruded */
  DK_MAX_PIECES = 200,
  DK_MAX_DEGREE = 100,
  DK_MAX_PATCHES = 250000,
  DK_MAX_TEXELS = 1 << 27,
  DK_MAX_FILE_MEGABYTES = 256, /* unpacked too */
  DK_MAX_ELEMENTS = 5000000,
  DK_MAX_COPIES = 2000000,     /* of elements, through references to them */
  DK_MAX_CHARACTERS = 1000000, /* of text that a document draws */
  DK_MAX_ENTITY_MEGABYTES = 32,
  DK_MAX_LINK_DEPTH = 16,
  DK_MAX_FILTER_AREA = 1 << 26, /* pixels */
  DK_MAX_FILTER_RADIUS = 10000, /* pixels */
  DK_MAX_FILTER_PASSES = 2000,  /* over the page, which counts as at least a million pixels */
};
