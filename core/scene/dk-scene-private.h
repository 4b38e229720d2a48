/* What a scene holds.  Nesting is resolved while building, so that it is a
 * flat list in which each item names its clip and its group.
 */
#pragma once

#include <deckle/dk-scene.h>

#include "base/dk-arena.h"
#include "geometry/dk-path-private.h"
#include "paint/dk-blend.h"
#include "paint/dk-paint-private.h"
#include "scene/dk-mesh.h"

enum
{
  DK_NO_CLIP = -1,
  DK_ROOT_GROUP = 0,
};

/* A fill, a stroke, a mesh, or (with neither paint nor mesh) a clip. */
typedef struct
{
  DkPathView outline;
  DkBox bounds; /* in the scene's coordinates */
  const DkMatrix *matrix;
  const DkStroke *stroke;
  DkPaint *paint;
  DkMesh *mesh;
  DkFillRule rule;
  int clip; /* an earlier item */
  int group;
} DkItem;

typedef struct
{
  int parent;
  int depth;
  float opacity;
  DkBlend blend;
  bool masked;  /* shows nothing where its mask, a group inside it, has nothing */
  bool is_mask; /* fades its parent, and adds nothing */
  DkMaskMode mask_mode;
  int n_items; /* that are drawn directly in it */
} DkGroup;

struct DkScene
{
  DK_ARRAY (DkItem) items; /* back to front */
  DK_ARRAY (DkGroup) groups;
  DkArena arena;
  float brightest; /* straight, in linear light */
};

static inline bool
dk_item_is_clip (const DkItem *item)
{
  return item->paint == NULL && item->mesh == NULL;
}

/* Starts a mask, which must be the last thing in a group from dk_scene_builder_push_blend(). */
void dk_scene_builder_push_mask_group (DkSceneBuilder *builder, DkMaskMode mode);

/* Clips to the area that stroking @path would paint. */
void dk_scene_builder_push_stroke_clip (DkSceneBuilder *builder,
                                        const DkPath *path,
                                        const DkStroke *stroke);

/* Takes over @mesh, whose triangles hide one another by depth. */
void dk_scene_builder_add_mesh (DkSceneBuilder *builder, DkMesh *mesh);

/* The transform that now applies. */
DkMatrix dk_scene_builder_get_matrix (const DkSceneBuilder *builder);

/* Lets a producer report its own faults as the builder does. */
void dk_scene_builder_take_error (DkSceneBuilder *builder, GError *error);
bool dk_scene_builder_failed (const DkSceneBuilder *builder);

/* Holds everything that is drawn, with room to spare round curves and miters. */
DkBox dk_scene_get_bounds (const DkScene *scene);
