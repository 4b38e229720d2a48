/* What a model holds, and the ready-made ones. */
#pragma once

#include <deckle/dk-surface.h>

#include "base/dk-arena.h"
#include "surface/dk-shell.h"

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

/* Has patches or polygons, but not both. */
struct DkModel
{
  DK_ARRAY (DkPatch) patches;
  DkArena arena;
  DkShell polygons; /* a missing normal is zero */
  DkFraming framing;
};

typedef enum
{
  DK_MODEL_CONVEX,
  DK_MODEL_SINE,
  DK_MODEL_PLANE,
  DK_MODEL_SPHERE,
  DK_MODEL_TORUS,
  DK_MODEL_VASE,
  DK_MODEL_FILE,
} DkModelKind;

/* dk_model_options describes each member. */
typedef struct
{
  DkModelKind kind;
  int degree_u;
  int degree_v;
} DkModelSettings;

DkModel *dk_model_new (DkUpAxis up_axis);

/* The caller fills in the points.  The result is valid until the next call. */
DkPatch *dk_model_add_patch (DkModel *model, int degree_u, int degree_v, GError **error);

/* Checks and measures the model.  Takes the reference, and returns it or NULL. */
DkModel *dk_model_finish (DkModel *model, GError **error);

DkModel *dk_model_new_preset (const DkModelSettings *settings, GError **error);

/* Appends the control points, patch by patch, and the lines between them. */
void dk_model_list_net (const DkModel *model, DkVectors *points, DkLinks *links);
