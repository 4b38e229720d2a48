/* A picture as a list of shapes, back to front, at no particular resolution.
 *
 * The builder copies what it is given and keeps its first error for
 * dk_scene_builder_finish(), so the calls in between need no checks.
 */
#pragma once

#include <deckle/dk-paint.h>
#include <deckle/dk-path.h>
#include <deckle/dk-stroke.h>

G_BEGIN_DECLS

typedef struct DkScene DkScene;
typedef struct DkSceneBuilder DkSceneBuilder;

DK_API DkSceneBuilder *dk_scene_builder_new (void);
DK_API void dk_scene_builder_free (DkSceneBuilder *builder);

/* An open subpath is filled as if closed. */
DK_API void dk_scene_builder_fill (DkSceneBuilder *builder,
                                   const DkPath *path,
                                   DkFillRule rule,
                                   DkPaint *paint);
DK_API void dk_scene_builder_stroke (DkSceneBuilder *builder,
                                     const DkPath *path,
                                     const DkStroke *stroke,
                                     DkPaint *paint);

/* Each push lasts until its dk_scene_builder_pop(), and they nest freely. */
DK_API void dk_scene_builder_push_transform (DkSceneBuilder *builder, DkMatrix matrix);
DK_API void dk_scene_builder_push_clip (DkSceneBuilder *builder,
                                        const DkPath *path,
                                        DkFillRule rule);

/* The group's shapes are composited together, then faded as one. */
DK_API void dk_scene_builder_push_group (DkSceneBuilder *builder, double opacity);
DK_API void dk_scene_builder_pop (DkSceneBuilder *builder);

/* Returns the scene, or NULL with the first error.  After this the builder
 * can only be freed.
 */
DK_API DkScene *dk_scene_builder_finish (DkSceneBuilder *builder, GError **error);

/* A scene is immutable, so threads share it freely. */
DK_API DkScene *dk_scene_ref (DkScene *scene);
DK_API void dk_scene_unref (DkScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkSceneBuilder, dk_scene_builder_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkScene, dk_scene_unref)

G_END_DECLS
