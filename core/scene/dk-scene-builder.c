/* Everything is validated here, so that rendering meets no bad numbers. */
#include "base/dk-failure.h"
#include "geometry/dk-stroker.h"
#include "scene/dk-scene-private.h"

typedef struct
{
  const DkMatrix *matrix;
  int clip;
  int group;

  /* An opaque group gets no DkGroup unless something blends within it.  If the innermost group
   * is such a one, these say where it began: in `saved`, and in the scene's two lists. */
  int pending_level; /* 0 if there is none */
  int pending_item;
  int pending_group;

  bool awaits_mask; /* the latest push was dk_scene_builder_push_masked() */
  bool pops_twice;  /* it was a mask, whose pop also ends the group that it fades */
} State;

struct DkSceneBuilder
{
  DkScene *scene;
  State state;
  DK_ARRAY (State) saved;
  GError *error;
};

static const DkMatrix identity = { .xx = 1, .yy = 1 };

DkSceneBuilder *
dk_scene_builder_new (void)
{
  DkSceneBuilder *builder = g_new0 (DkSceneBuilder, 1);

  builder->scene = g_atomic_rc_box_new0 (DkScene);
  builder->scene->brightest = 1;
  builder->state = (State) { &identity, DK_NO_CLIP, DK_ROOT_GROUP };
  dk_array_push (&builder->scene->groups, (DkGroup) { .opacity = 1 });
  if (builder->scene->groups.failed)
    dk_fail_memory (&builder->error);
  return builder;
}

void
dk_scene_builder_free (DkSceneBuilder *builder)
{
  if (builder == NULL)
    return;
  g_clear_pointer (&builder->scene, dk_scene_unref);
  g_clear_error (&builder->error);
  dk_array_clear (&builder->saved);
  g_free (builder);
}

void
dk_scene_builder_take_error (DkSceneBuilder *builder, GError *error)
{
  if (builder->error == NULL)
    builder->error = error;
  else
    g_error_free (error);
}

bool
dk_scene_builder_failed (const DkSceneBuilder *builder)
{
  return builder->error != NULL;
}

DkMatrix
dk_scene_builder_get_matrix (const DkSceneBuilder *builder)
{
  return *builder->state.matrix;
}

static void *
keep (DkSceneBuilder *builder, const void *data, gsize size)
{
  void *copy = dk_arena_copy (&builder->scene->arena, data, size);

  if (copy == NULL && builder->error == NULL)
    dk_fail_memory (&builder->error);
  return copy;
}

/* @item's bounds come in its own coordinates. */
static bool
add_item (DkSceneBuilder *builder, DkItem item)
{
  DkScene *scene = builder->scene;

  if (builder->error != NULL)
    return false;
  if (scene->items.length == DK_MAX_SHAPES)
    return dk_fail (&builder->error, DK_ERROR_LIMIT, _ ("The picture has more than %d shapes."),
                    DK_MAX_SHAPES);

  item.matrix = builder->state.matrix;
  item.clip = builder->state.clip;
  item.group = builder->state.group;
  item.bounds = dk_box_transform (item.bounds, item.matrix);
  if (item.bounds.left <= item.bounds.right
      && !dk_box_contains (dk_box_grow ((DkBox) { 0 }, DK_MAX_COORDINATE), item.bounds))
    return dk_fail (&builder->error, DK_ERROR_LIMIT, _ ("A shape reaches beyond 1e100."));
  if (item.clip != DK_NO_CLIP)
    item.bounds = dk_box_intersect (item.bounds, scene->items.items[item.clip].bounds);

  scene->groups.items[item.group].n_items += !dk_item_is_clip (&item);
  dk_array_push (&scene->items, item);
  return !scene->items.failed || dk_fail_memory (&builder->error);
}

static void
add_path (DkSceneBuilder *builder, const DkPath *path, DkItem item)
{
  if (builder->error != NULL || !dk_path_check (path, &builder->error))
    return;
  if (item.paint != NULL && !item.paint->valid)
    {
      dk_fail (&builder->error, DK_ERROR_INVALID, _ ("A color or gradient has an invalid number."));
      return;
    }

  item.bounds =
    dk_box_grow (path->bounds, item.stroke != NULL ? dk_stroke_get_reach (item.stroke) : 0);
  item.outline = dk_path_get_view (path);
  item.outline.verbs = keep (builder, item.outline.verbs, (gsize) item.outline.n_verbs);
  item.outline.points =
    keep (builder, item.outline.points, (gsize) item.outline.n_points * sizeof (DkPoint));
  if (add_item (builder, item) && item.paint != NULL)
    {
      dk_paint_ref (item.paint);
      builder->scene->brightest = MAX (builder->scene->brightest, item.paint->brightest);
    }
}

void
dk_scene_builder_fill (DkSceneBuilder *builder, const DkPath *path, DkFillRule rule, DkPaint *paint)
{
  g_return_if_fail (builder != NULL && builder->scene != NULL && path != NULL && paint != NULL);

  add_path (builder, path, (DkItem) { .paint = paint, .rule = rule });
}

static void
add_stroke (DkSceneBuilder *builder, const DkPath *path, const DkStroke *stroke, DkPaint *paint)
{
  DkStroke copy = *stroke;

  if (builder->error != NULL || !dk_stroke_check (stroke, &builder->error))
    return;
  copy.dashes = keep (builder, stroke->dashes, (gsize) stroke->n_dashes * sizeof (double));
  add_path (builder, path,
            (DkItem) { .paint = paint, .stroke = keep (builder, &copy, sizeof copy) });
}

void
dk_scene_builder_stroke (DkSceneBuilder *builder,
                         const DkPath *path,
                         const DkStroke *stroke,
                         DkPaint *paint)
{
  g_return_if_fail (builder != NULL && builder->scene != NULL && path != NULL && stroke != NULL
                    && paint != NULL);

  add_stroke (builder, path, stroke, paint);
}

static bool
check_mesh (const DkMesh *mesh, DkBox *bounds, GError **error)
{
  if (mesh->vertices.failed || mesh->triangles.failed || mesh->wholes.failed)
    return dk_fail_memory (error);
  for (int i = 0; i < mesh->vertices.length; i++)
    {
      const DkVertex *vertex = &mesh->vertices.items[i];

      if (!dk_is_coordinate (vertex->point.x) || !dk_is_coordinate (vertex->point.y)
          || !dk_is_coordinate (vertex->nearness))
        return dk_fail (error, DK_ERROR_INVALID,
                        _ ("A triangle has a coordinate that is not a number or is beyond 1e100."));
      *bounds = dk_box_include (*bounds, vertex->point);
    }
  return true;
}

void
dk_scene_builder_add_mesh (DkSceneBuilder *builder, DkMesh *mesh)
{
  DkItem item = { .mesh = mesh, .bounds = DK_BOX_EMPTY };

  builder->scene->brightest = MAX (builder->scene->brightest, mesh->brightest);

  if (builder->error != NULL || !check_mesh (mesh, &item.bounds, &builder->error)
      || !add_item (builder, item))
    dk_mesh_free (mesh);
}

static bool
save_state (DkSceneBuilder *builder)
{
  if (builder->error != NULL)
    return false;
  if (builder->saved.length == DK_MAX_NESTING)
    return dk_fail (&builder->error, DK_ERROR_LIMIT, _ ("The picture is nested more than %d deep."),
                    DK_MAX_NESTING);
  dk_array_push (&builder->saved, builder->state);
  builder->state.awaits_mask = false;
  builder->state.pops_twice = false;
  return !builder->saved.failed || dk_fail_memory (&builder->error);
}

void
dk_scene_builder_push_transform (DkSceneBuilder *builder, DkMatrix matrix)
{
  g_return_if_fail (builder != NULL && builder->scene != NULL);

  if (!save_state (builder))
    return;
  matrix = dk_matrix_multiply (*builder->state.matrix, matrix);
  if (!dk_matrix_is_valid (&matrix))
    {
      dk_fail (&builder->error, DK_ERROR_INVALID,
               _ ("A transform has a value that is not a number or is beyond 1e100."));
      return;
    }

  const DkMatrix *kept = keep (builder, &matrix, sizeof matrix);

  builder->state.matrix = kept != NULL ? kept : &identity;
}

void
dk_scene_builder_push_clip (DkSceneBuilder *builder, const DkPath *path, DkFillRule rule)
{
  g_return_if_fail (builder != NULL && builder->scene != NULL && path != NULL);

  save_state (builder);
  add_path (builder, path, (DkItem) { .rule = rule });
  builder->state.clip = builder->scene->items.length - 1;
}

void
dk_scene_builder_push_stroke_clip (DkSceneBuilder *builder,
                                   const DkPath *path,
                                   const DkStroke *stroke)
{
  save_state (builder);
  add_stroke (builder, path, stroke, NULL);
  builder->state.clip = builder->scene->items.length - 1;
}

static bool
check_depth (DkSceneBuilder *builder, int depth)
{
  return depth <= DK_MAX_GROUP_DEPTH
         || dk_fail (&builder->error, DK_ERROR_LIMIT,
                     _ ("The picture has groups more than %d deep."), DK_MAX_GROUP_DEPTH);
}

/* Gives the pending opaque group its DkGroup after all, round what it holds so far. */
static bool
insert_pending_group (DkSceneBuilder *builder)
{
  DkScene *scene = builder->scene;
  State state = builder->state;
  int inserted = state.pending_group;

  if (!dk_array_resize (&scene->groups, scene->groups.length + 1))
    return dk_fail_memory (&builder->error);

  DkGroup *groups = scene->groups.items;

  for (int i = scene->groups.length - 1; i > inserted; i--)
    {
      groups[i] = groups[i - 1];
      groups[i].parent = groups[i].parent == state.group ? inserted : groups[i].parent + 1;
      if (!check_depth (builder, ++groups[i].depth))
        return false;
    }
  groups[inserted] = (DkGroup) { state.group, groups[state.group].depth + 1, 1 };

  for (int i = state.pending_item; i < scene->items.length; i++)
    scene->items.items[i].group =
      scene->items.items[i].group == state.group ? inserted : scene->items.items[i].group + 1;
  for (int i = state.pending_level; i <= builder->saved.length; i++)
    {
      State *inner = i < builder->saved.length ? &builder->saved.items[i] : &builder->state;

      inner->group = inserted;
      inner->pending_level = 0;
    }
  return true;
}

void
dk_scene_builder_push_blend (DkSceneBuilder *builder, double opacity, DkBlend blend)
{
  g_return_if_fail (builder != NULL && builder->scene != NULL
                    && (unsigned) blend <= DK_BLEND_LUMINOSITY);

  DkScene *scene = builder->scene;

  if (builder->error != NULL
      || (blend != DK_BLEND_NORMAL && builder->state.pending_level > 0
          && !insert_pending_group (builder)))
    return;

  int parent = builder->state.group;
  int depth = scene->groups.items[parent].depth + 1;

  if (!save_state (builder) || !check_depth (builder, depth))
    return;
  if (isnan (opacity))
    dk_fail (&builder->error, DK_ERROR_INVALID, _ ("A group’s opacity is not a number."));
  else if (!dk_array_reserve (&scene->groups, scene->groups.length + 1))
    dk_fail_memory (&builder->error);
  else
    {
      builder->state.group = scene->groups.length;
      builder->state.pending_level = 0;
      dk_array_push (&scene->groups,
                     (DkGroup) { parent, depth, (float) dk_clamp (opacity, 0, 1), blend });
    }
}

void
dk_scene_builder_push_mask_group (DkSceneBuilder *builder, DkMaskMode mode)
{
  dk_scene_builder_push_blend (builder, 1, DK_BLEND_NORMAL);
  if (builder->error != NULL)
    return;

  DkGroup *mask = &dk_array_last (&builder->scene->groups);

  mask->is_mask = true;
  mask->mask_mode = mode;
  builder->scene->groups.items[mask->parent].masked = true;
}

void
dk_scene_builder_push_masked (DkSceneBuilder *builder, double opacity, DkBlend blend)
{
  g_return_if_fail (builder != NULL && builder->scene != NULL);

  dk_scene_builder_push_blend (builder, opacity, blend);
  builder->state.awaits_mask = true;
}

void
dk_scene_builder_begin_mask (DkSceneBuilder *builder, DkMaskMode mode)
{
  g_return_if_fail (builder != NULL && builder->scene != NULL
                    && (builder->state.awaits_mask || builder->error != NULL));

  dk_scene_builder_push_mask_group (builder, mode);
  builder->state.pops_twice = true;
}

void
dk_scene_builder_push_group (DkSceneBuilder *builder, double opacity)
{
  g_return_if_fail (builder != NULL && builder->scene != NULL);

  if (!(opacity >= 1))
    {
      dk_scene_builder_push_blend (builder, opacity, DK_BLEND_NORMAL);
      return;
    }

  /* A real group would stop its shapes hiding others. */
  save_state (builder);
  builder->state.pending_level = builder->saved.length;
  builder->state.pending_item = builder->scene->items.length;
  builder->state.pending_group = builder->scene->groups.length;
}

/* Most groups fade one flat shape, which is far cheaper as a paler paint.  A group that holds
 * another group is not the last one, and stays. */
static void
dissolve_group (DkScene *scene, int index)
{
  DkGroup group = scene->groups.items[index];

  if (index != scene->groups.length - 1 || group.blend != DK_BLEND_NORMAL || group.is_mask
      || group.n_items != 1)
    return;

  DkItem *item = &dk_array_last (&scene->items);

  if (item->paint == NULL || item->paint->kind != DK_PAINT_SOLID)
    return;

  DkRgba color = dk_rgba_unpremultiply (item->paint->color);

  dk_paint_unref (item->paint);
  item->paint = dk_paint_new_solid (
    (DkColor) { color[0], color[1], color[2], color[DK_ALPHA] * group.opacity });
  item->group = group.parent;
  scene->groups.items[group.parent].n_items++;
  scene->groups.length--;
}

void
dk_scene_builder_pop (DkSceneBuilder *builder)
{
  g_return_if_fail (builder != NULL && builder->scene != NULL
                    && (builder->saved.length > 0 || builder->error != NULL));

  if (builder->error != NULL)
    return;

  State ended = builder->state;

  builder->state = builder->saved.items[--builder->saved.length];
  if (ended.group != builder->state.group)
    dissolve_group (builder->scene, ended.group);
  if (ended.pops_twice)
    dk_scene_builder_pop (builder);
}

DkScene *
dk_scene_builder_finish (DkSceneBuilder *builder, GError **error)
{
  g_return_val_if_fail (builder != NULL && builder->scene != NULL, NULL);

  if (builder->error != NULL)
    {
      g_propagate_error (error, g_error_copy (builder->error));
      return NULL;
    }
  return g_steal_pointer (&builder->scene);
}
