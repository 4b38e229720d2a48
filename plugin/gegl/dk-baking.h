/* One recipe with one set of values, ready to fill any part of a buffer.  It is
 * shared by the threads that render, and outlives a change of properties. */
#pragma once

#include "common/dk-recipe.h"

typedef struct
{
  const DkRecipe *recipe;
  void *settings;
  DkRenderSettings render;
  GPtrArray *strings; /* owns the text in both */
  DkRegion *region;
  DkSource source; /* without its buffer */
  DkRect extent;

  GMutex lock;
  bool made;
  DkDish dish;
} DkBaking;

DkBaking *dk_baking_new (const DkRecipe *recipe);
void dk_baking_unref (DkBaking *baking);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkBaking, dk_baking_unref)

/* @area is on the canvas.  If anything fails, the pixels pass through as they are. */
void dk_baking_process (DkBaking *baking, GeglBuffer *input, GeglBuffer *output, DkRect area);
