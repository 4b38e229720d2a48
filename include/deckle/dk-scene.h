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

/** A list of shapes.  It is immutable, so threads share it freely. */
typedef struct DkScene DkScene;

/** A scene that is being made. */
typedef struct DkSceneBuilder DkSceneBuilder;

/** The blend modes of W3C Compositing and Blending Level 1. */
typedef enum
{
  DK_BLEND_NORMAL,
  DK_BLEND_MULTIPLY,
  DK_BLEND_SCREEN,
  DK_BLEND_OVERLAY,
  DK_BLEND_DARKEN,
  DK_BLEND_LIGHTEN,
  DK_BLEND_COLOR_DODGE,
  DK_BLEND_COLOR_BURN,
  DK_BLEND_HARD_LIGHT,
  DK_BLEND_SOFT_LIGHT,
  DK_BLEND_DIFFERENCE,
  DK_BLEND_EXCLUSION,
  DK_BLEND_HUE,
  DK_BLEND_SATURATION,
  DK_BLEND_COLOR,
  DK_BLEND_LUMINOSITY,
} DkBlend;

/** What of a mask decides how much shows. */
typedef enum
{
  DK_MASK_ALPHA,
  DK_MASK_LUMINANCE, /* of its encoded colour, times its alpha, as in SVG */
} DkMaskMode;

/** A builder with an empty scene, which the caller frees. */
DK_API DkSceneBuilder *dk_scene_builder_new (void);

/** Frees @builder, which may be NULL.  A finished scene stays valid. */
DK_API void dk_scene_builder_free (DkSceneBuilder *builder);

/** Fills @path.  An open subpath is filled as if closed. */
DK_API void dk_scene_builder_fill (DkSceneBuilder *builder,
                                   const DkPath *path,
                                   DkFillRule rule,
                                   DkPaint *paint);

/** Strokes @path.  The stroke is transformed with the path. */
DK_API void dk_scene_builder_stroke (DkSceneBuilder *builder,
                                     const DkPath *path,
                                     const DkStroke *stroke,
                                     DkPaint *paint);

/** Draws triangles from three @corners each, later ones over earlier ones, with no seams between
 * them.  They blend their corners' colours or, if @texture is not NULL, show that. */
DK_API void dk_scene_builder_add_triangles (DkSceneBuilder *builder,
                                            const DkCorner *corners,
                                            int n_triangles,
                                            DkTexture *texture);

/** Moves what is drawn by @matrix.  Each push lasts until its dk_scene_builder_pop(), and pushes
 * nest freely. */
DK_API void dk_scene_builder_push_transform (DkSceneBuilder *builder, DkMatrix matrix);

/** Until the matching pop, shapes show only within what @path fills. */
DK_API void dk_scene_builder_push_clip (DkSceneBuilder *builder,
                                        const DkPath *path,
                                        DkFillRule rule);

/** Starts a group, whose shapes are composited together and then faded as one. */
DK_API void dk_scene_builder_push_group (DkSceneBuilder *builder, double opacity);

/** A group that meets what lies behind it, within the enclosing group, by @blend. */
DK_API void dk_scene_builder_push_blend (DkSceneBuilder *builder, double opacity, DkBlend blend);

/** Starts a blended group that has a mask.  Draw its content, call dk_scene_builder_begin_mask(),
 * draw the mask, and pop once. */
DK_API void dk_scene_builder_push_masked (DkSceneBuilder *builder, double opacity, DkBlend blend);

/** Ends the content of a masked group.  What is drawn until the pop is its mask. */
DK_API void dk_scene_builder_begin_mask (DkSceneBuilder *builder, DkMaskMode mode);

/** Ends the latest push. */
DK_API void dk_scene_builder_pop (DkSceneBuilder *builder);

/** Returns the scene, or NULL with the first error.  After this the builder
 * can only be freed.
 */
DK_API DkScene *dk_scene_builder_finish (DkSceneBuilder *builder, GError **error);

/** Adds a reference, and returns @scene. */
DK_API DkScene *dk_scene_ref (DkScene *scene);

/** Drops a reference.  The last frees the scene. */
DK_API void dk_scene_unref (DkScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkSceneBuilder, dk_scene_builder_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkScene, dk_scene_unref)

G_END_DECLS
