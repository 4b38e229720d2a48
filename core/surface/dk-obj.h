/* Reading Wavefront OBJ files. */
#pragma once

#include "base/dk-scanner.h"
#include "surface/dk-triangle-mesh.h"

bool dk_obj_read (DkScanner *scanner, DkTriangleMesh *mesh, GError **error);
