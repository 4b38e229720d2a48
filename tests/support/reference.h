/* A slow renderer that shares no code with the core.  It cuts the picture
 * into strips in which no edges cross, and integrates scanlines in doubles.
 */
#pragma once

#include "support/picture.h"

typedef enum
{
  STEP_FILL,
  STEP_CLIP,
  STEP_GROUP,
  STEP_POP,
  STEP_BLEND,
  STEP_MASKED, /* a blend group in which a STEP_MASK follows */
  STEP_MASK,
} StepKind;

/* One call to a scene builder. */
typedef struct
{
  StepKind kind;
  DkPoint *points;
  int n_points;
  DkFillRule rule;
  DkColor color; /* its alpha is a group's opacity */
  DkBlend blend;
  DkMaskMode mask_mode;
} Step;

/* A GArray of Step. */
typedef GArray Drawing;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Drawing, g_array_unref)

Drawing *drawing_new (void);
void drawing_add (Drawing *drawing,
                  StepKind kind,
                  const DkPoint *points,
                  int n_points,
                  DkFillRule rule,
                  DkColor color);

/* Self-crossing, translucent, clipped and grouped polygons.  With @grid above
 * 0, corners are multiples of it, so that edges and vertices coincide.
 */
Drawing *drawing_new_random (guint32 seed, int size, int n_shapes, double grid);

/* A random tree of groups, clips, masks and blend modes. */
Drawing *drawing_new_nested (guint32 seed, int size, double grid);

DkScene *drawing_to_scene (const Drawing *drawing);
Picture *reference_render (const Drawing *drawing, int width, int height, DkFilter filter);
