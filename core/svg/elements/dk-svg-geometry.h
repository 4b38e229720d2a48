/* The outlines of paths and basic shapes. */
#pragma once

#include "svg/elements/dk-svg-scope.h"

typedef DK_ARRAY (int) DkSvgJoints;

typedef struct
{
  DkSvgArea area;
  DkBox bounds;      /* of the curves themselves */
  const int *joints; /* in order, the steps that end at no vertex, such as those inside an arc */
  int n_joints;
} DkSvgGeometry;

/* Appends as much of @text as is valid, and returns whether that was all.  @joints may be NULL. */
bool dk_svg_parse_path_data (const char *text, DkPath *path, DkSvgJoints *joints);

/* The geometry of path data, which is remembered for @scope's element. */
DkSvgGeometry dk_svg_read_path_geometry (const DkSvgScope *scope, const char *data);

/* For any shape, or an empty one for any other element. */
DkSvgGeometry dk_svg_read_geometry (const DkSvgScope *scope);

/* The markers of @scope's element, on the vertices of @geometry. */
DkSvgNode *dk_svg_place_markers (const DkSvgScope *scope, const DkSvgGeometry *geometry);
