/* What a model holds. */
#pragma once

#include <deckle/dk-model.h>

#include "base/dk-arena.h"
#include "base/dk-link-scope.h"
#include "model/dk-polygons.h"

/* How a model is put in view. */
typedef struct
{
  DkVector center; /* of a ball that holds the surface */
  double radius;
  double net_radius;
  DkUpAxis up_axis; /* its format's custom */
  bool
    any_size; /* so its heights count from its centre, by its radius, rather than from -50 to 50 */
} DkFraming;

/* A picture that lies on a model. */
typedef struct
{
  const DkTexture *texture; /* NULL for none */
  DkMatrix matrix;          /* from a corner's place to the picture's unit square */
  bool clamps;
} DkMap;

typedef struct
{
  DkMap color;
  DkMap opacity; /* only its alpha counts */
} DkSkin;

/* Has patches, polygons or a solid. */
struct DkModel
{
  DK_ARRAY (DkPatch) patches;
  DkArena arena;
  DkPolygons polygons;
  DkTriangleMesh solid; /* closed, and ready to draw */
  DkMatrix to_canvas;   /* of a revolved path: from x and y to where that was drawn */
  DkRect face_area;     /* of the canvas, that the solid's texture stands for */
  DkFraming framing;
  bool has_flat_face;      /* at its front */
  bool has_trim;           /* or sides: parts that have the second colour */
  bool has_finishes;       /* from a file */
  DK_ARRAY (DkSkin) skins; /* that the finishes name */
  GPtrArray *textures;     /* of those */
  GPtrArray *warnings;     /* NULL ends it */
  DkLinkScope links;
};

static inline bool
dk_model_is_solid (const DkModel *model)
{
  return model->solid.triangles.length > 0;
}

/* Adds a warning, unless the model has it or has many. */
void dk_model_warn (DkModel *model, const char *format, ...) G_GNUC_PRINTF (2, 3);

DkModel *dk_model_new (DkUpAxis up_axis);

/* The caller fills in the points.  The result is valid until the next call. */
DkPatch *dk_model_add_patch (DkModel *model, int degree_u, int degree_v, GError **error);

/* Checks and measures the model.  Takes the reference, and returns it or NULL. */
DkModel *dk_model_finish (DkModel *model, GError **error);

/* Appends the control points, patch by patch, and the lines between them. */
void dk_model_list_net (const DkModel *model, DkVectors *points, DkLinks *links);
