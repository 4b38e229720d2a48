/* Cuts a face into triangles. */
#pragma once

#include "model/dk-triangle-mesh.h"

enum
{
  DK_MAX_FACE_CORNERS = 1000,
};

/* The face's corners are the @count vertices from @first on. */
void dk_triangulate (DkTriangleMesh *mesh, int first, int count);
