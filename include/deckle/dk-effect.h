/* The result of any job, ready to render.
 *
 * Each job has a _prepare() function, which makes an effect from its settings
 * and a DkEffectInputs.  A tear, an outline or a warp turns a source picture
 * into another.  A scene is an effect that needs no source.
 *
 * Areas are in the effect's pixels, of which the inputs' `scale` make one pixel of the canvas.
 */
#pragma once

#include <deckle/dk-image.h>
#include <deckle/dk-region.h>
#include <deckle/dk-scene.h>
#include <gio/gio.h>

G_BEGIN_DECLS

/** The result of a job.  It is immutable, so threads share it freely. */
typedef struct DkEffect DkEffect;

/** What lies beneath a result, for an effect that takes its light from that. */
typedef struct
{
  DkImage image;     /* it should cover the result */
  double scale;      /* its pixels for each canvas pixel */
  DkImage thumbnail; /* all of the source at any size, to tell where it is opaque; may be empty */

  /* Pieces from in and round the result, at full size.  The photograph's look is measured in them.
   */
  const DkImage *details;
  int n_details;
} DkUnderlay;

/** A picture of flat colours, as outlines. */
typedef struct DkVectorPicture DkVectorPicture;

/** Gives @outlines, in canvas pixels, the colours that @image has there, whose pixels are @scale to
 * each of the canvas's.  Returns NULL if they would not then show all that the image does. */
DK_API DkVectorPicture *dk_vector_picture_new (const DkPath *outlines,
                                               const DkImage *image,
                                               double scale);

/** Frees @picture, which may be NULL. */
DK_API void dk_vector_picture_free (DkVectorPicture *picture);

/** What these point to is needed only until the _prepare() function returns. */
typedef struct
{
  DkRect bounds; /* canvas pixels: where the source lies, or what a scene may cover */
  double scale;  /* the effect's pixels for each canvas pixel; below 1 for a preview */

  /* The only area that will be rendered, or NULL for any.  With a window the extent may be
   * larger than the result.  An empty one traces nothing, and needs no region from alpha: the
   * effect can then only be asked for its extent, source areas and changed areas. */
  const DkRect *window;

  const DkRegion *region;         /* what is torn out or outlined; may be NULL */
  gboolean region_is_alpha;       /* it is traced from the source, and changes with it */
  const DkRenderSettings *render; /* NULL for the defaults */
  GCancellable *cancellable;      /* may be NULL */
  /* For an effect that is painted with a gradient or a pattern. */
  const DkStop *stops;
  int n_stops;
  DkTexture *texture;
  const DkUnderlay *underlay; /* may be NULL */
  const DkVectorPicture
    *vectors; /* the source, for an effect that can do better with outlines; may be NULL */
} DkEffectInputs;

/** What an effect makes of an area. */
typedef enum
{
  DK_AREA_SAME,    /* the source's own pixels */
  DK_AREA_CLEAR,   /* nothing but transparency */
  DK_AREA_CHANGED, /* anything */
} DkAreaKind;

/** Inputs for a source at @bounds: full size, with no window and no region. */
DK_API DkEffectInputs dk_effect_inputs_default (DkRect bounds);

/** Draws @scene within the inputs' bounds.  @matrix takes it to canvas pixels. */
DK_API DkEffect *dk_scene_prepare (DkScene *scene,
                                   DkMatrix matrix,
                                   const DkEffectInputs *inputs,
                                   GError **error);

/** The finished picture of @inner, moved and turned by @matrix, which is in canvas pixels and
 * should keep lengths.  Takes @inner, even if it fails. */
DK_API DkEffect *dk_effect_new_placed (DkEffect *inner, DkMatrix matrix, GError **error);

/** Frees @effect, which may be NULL. */
DK_API void dk_effect_free (DkEffect *effect);

/** The pixels that hold the whole result, with any line and shadow. */
DK_API DkRect dk_effect_get_extent (const DkEffect *effect);

/** The part of the source that rendering @area reads; empty if it reads none. */
DK_API DkRect dk_effect_get_source_area (const DkEffect *effect, DkRect area);

/** The part of the result that can change when the source changes within @area. */
DK_API DkRect dk_effect_get_changed_area (const DkEffect *effect, DkRect area);

/** What the effect makes of @area.  Asking is far cheaper than rendering, so a caller can skip what
 * needs no work. */
DK_API DkAreaKind dk_effect_classify_area (const DkEffect *effect, DkRect area);

/** Overwrites @result, which must not overlap @source in memory.  The source is transparent
 * beyond @source's area.  A pixel's bits do not depend on @result's area. */
DK_API gboolean dk_effect_render (const DkEffect *effect,
                                  const DkImage *source,
                                  const DkImage *result,
                                  GCancellable *cancellable,
                                  GError **error);

/** As dk_effect_render(), between pixels of any formats.  Bytes are the quicker by far. */
DK_API gboolean dk_effect_render_pixels (const DkEffect *effect,
                                         const DkPixels *source,
                                         const DkPixels *result,
                                         GCancellable *cancellable,
                                         GError **error);

/** Allocates @result, and renders all of the effect into it.  @source may be NULL for an effect
 * that reads none. */
DK_API gboolean dk_effect_apply (const DkEffect *effect,
                                 const DkImage *source,
                                 DkImage *result,
                                 GCancellable *cancellable,
                                 GError **error);

/** The result's outlines in canvas pixels, which the caller frees.  For a scene of paths, those
 * paths.  Otherwise the outer edge of all that is kept or drawn, apart from shadows. */
DK_API DkPath *dk_effect_get_outlines (const DkEffect *effect,
                                       GCancellable *cancellable,
                                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkEffect, dk_effect_free)

G_END_DECLS
