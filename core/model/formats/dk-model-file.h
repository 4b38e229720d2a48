/* Models as text: .bpt, Newell, OBJ and STL.  docs/formats.md describes them. */
#pragma once

#include "base/dk-scanner.h"
#include "model/dk-model.h"

/* The text itself tells which format it is in.  @source names it in messages. */
DkModel *dk_model_parse (const char *source, const char *text, GError **error);

/* The text of an OBJ file with y up, for a @mesh that has this @up_axis. */
char *dk_triangle_mesh_to_obj (const DkTriangleMesh *mesh, DkUpAxis up_axis);

/* In STL's text form, with z up. */
char *dk_triangle_mesh_to_stl (const DkTriangleMesh *mesh, DkUpAxis up_axis);
