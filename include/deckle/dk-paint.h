/* What a shape is filled with.  Paints and textures are immutable and
 * reference counted, so scenes and threads share them.
 */
#pragma once

#include <deckle/dk-matrix.h>

G_BEGIN_DECLS

/** Encoded with the sRGB curve and not premultiplied, as in CSS.  The
 * primaries are the caller's choice: pixels come out in the same ones.
 */
typedef struct
{
  float red, green, blue, alpha;
} DkColor;

typedef enum
{
  DK_FORMAT_LINEAR_FLOAT, /* four floats: RGBA, linear light, premultiplied */
  DK_FORMAT_SRGB_8,       /* four bytes: RGBA, sRGB curve, not premultiplied */
} DkFormat;

/** What lies past the end of a gradient or the edge of a texture. */
typedef enum
{
  DK_WRAP_CLAMP,
  DK_WRAP_REPEAT,
  DK_WRAP_MIRROR,
} DkWrap;

typedef struct
{
  double offset; /* 0 to 1; one below its predecessor is raised to it */
  DkColor color;
} DkStop;

typedef struct
{
  DkPoint point;
  DkColor color;
  DkPoint place; /* in the texture, from 0 to 1 */
  double w;      /* the distance from the eye, for perspective; 1 without */
} DkCorner;

/** What a shape is filled with.  A paint is placed in the coordinates of the shape that uses it. */
typedef struct DkPaint DkPaint;

/** A picture with its mip levels. */
typedef struct DkTexture DkTexture;

/** Copies @pixels, whose rows are @stride bytes apart, and builds the mip levels. */
DK_API DkTexture *dk_texture_new (const void *pixels,
                                  DkFormat format,
                                  int width,
                                  int height,
                                  gsize stride,
                                  GError **error);

/** Adds a reference, and returns @texture. */
DK_API DkTexture *dk_texture_ref (DkTexture *texture);

/** Drops a reference.  The last frees the texture. */
DK_API void dk_texture_unref (DkTexture *texture);

/** One colour.  A paint's invalid numbers are reported by the scene that uses it. */
DK_API DkPaint *dk_paint_new_solid (DkColor color);

/** A gradient whose stops run from 0 at @from to 1 at @to.  Stops blend as in SVG. */
DK_API DkPaint *dk_paint_new_linear (DkPoint from,
                                     DkPoint to,
                                     const DkStop *stops,
                                     int n_stops,
                                     DkWrap wrap);

/** A gradient that runs from the circle round @focus to the one round @center. */
DK_API DkPaint *dk_paint_new_radial (DkPoint focus,
                                     double focal_radius,
                                     DkPoint center,
                                     double radius,
                                     const DkStop *stops,
                                     int n_stops,
                                     DkWrap wrap);

/** Shows @texture.  One texel covers one unit, from the origin. */
DK_API DkPaint *dk_paint_new_texture (DkTexture *texture, DkWrap wrap);

/** Blends the corners' colours or, if there is a @texture, maps it between them.
 * Fill the triangle itself with it, or any other shape. */
DK_API DkPaint *dk_paint_new_triangle (const DkCorner corners[3], DkTexture *texture, DkWrap wrap);

/** A copy of @paint moved by @matrix. */
DK_API DkPaint *dk_paint_new_transformed (DkPaint *paint, DkMatrix matrix);

/** Adds a reference, and returns @paint. */
DK_API DkPaint *dk_paint_ref (DkPaint *paint);

/** Drops a reference.  The last frees the paint. */
DK_API void dk_paint_unref (DkPaint *paint);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkTexture, dk_texture_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkPaint, dk_paint_unref)

G_END_DECLS
