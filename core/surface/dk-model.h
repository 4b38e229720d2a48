/* What a model holds, and the ready-made ones. */
#pragma once

#include <deckle/dk-surface.h>

#include "base/dk-arena.h"
#include "surface/dk-patch.h"

struct DkModel
{
  DK_ARRAY (DkPatch) patches;
  DkArena arena;
  DkUpAxis up_axis; /* its format's custom */

  /* A ball that holds the surface. */
  DkVector center;
  double radius;
};

typedef enum
{
  DK_MODEL_CONVEX,
  DK_MODEL_SINE,
  DK_MODEL_PLANE,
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
