/* Paints, and their colours at pixels. */
#pragma once

#include "paint/dk-texture.h"

typedef enum
{
  DK_PAINT_SOLID,
  DK_PAINT_LINEAR,
  DK_PAINT_RADIAL,
  DK_PAINT_CONIC,
  DK_PAINT_TEXTURE,
  DK_PAINT_TRIANGLE,
} DkPaintKind;

/* How a texture's texels mix where it is enlarged. */
typedef enum
{
  DK_ENLARGE_IN_LIGHT,
  DK_ENLARGE_ENCODED, /* as in SVG */
  DK_ENLARGE_BICUBIC, /* and encoded, as browsers do in an SVG filter */
  DK_ENLARGE_PIXELATED,
} DkEnlarging;

/* The stretch of a gradient from one stop to the next, in floats. */
typedef struct
{
  float offset;
  float steepness;
  DkRgba color; /* straight */
  DkRgba change;
} DkStretch;

struct DkPaint
{
  DkPaintKind kind;
  bool valid;
  bool opaque;
  float brightest; /* straight, in linear light, and at least 1 */
  DkRgba color;    /* of a solid: encoded and premultiplied */

  /* To where a linear gradient's offset is x, a radial one's focus or a conic one's centre is the
   * origin, a texel is one unit, or x and y are the weights of a triangle's second and third
   * corners.
   */
  DkMatrix inverse;
  DkWrap wrap;
  DkTexture *texture;
  DkEnlarging enlarging;

  DkPoint center; /* a radial gradient's outer circle has radius 1 */
  double focal_radius;
  double turns[2];   /* from the x axis towards the y axis, at a conic gradient's 0 and 1 */
  DkPoint texels[3]; /* at a triangle's corners, whose colours are its stops */
  double inverse_w[3];

  int n_stops;
  DkStop stops[]; /* and after them a DkStretch for each but the last */
};

static inline DkStretch *
dk_paint_get_stretches (const DkPaint *paint)
{
  return (DkStretch *) (paint->stops + paint->n_stops);
}

/* A gradient round @center, whose stops run from 0 to 1 between the two @turns. */
DkPaint *dk_paint_new_conic (DkPoint center,
                             const double turns[2],
                             const DkStop *stops,
                             int n_stops,
                             DkWrap wrap);

/* A paint placed on the canvas. */
typedef struct
{
  const DkPaint *paint;
  DkMatrix inverse; /* from pixels */
  bool sharp;       /* has steps within a pixel, so one sample would look jagged */
} DkShader;

/* A colour, or a gradient that is smooth and plain enough to be shaded in floats over one tile. */
typedef struct
{
  const DkPaint *paint; /* NULL for a colour */
  DkRgba color;         /* encoded and premultiplied */
  float start[2];       /* the centre of the tile's first pixel, where `inverse` takes it */
  float across[2];
  float down[2];
} DkRamp;

static inline DkRgba
dk_color_to_rgba (DkColor color)
{
  return (DkRgba) { color.red, color.green, color.blue, color.alpha };
}

/* @matrix takes the shape's coordinates to pixels.  Returns false if it collapses them. */
bool dk_shader_init (DkShader *shader, const DkPaint *paint, DkMatrix matrix);

/* Returns false if @shader is no ramp over @tile. */
bool dk_shader_get_ramp (const DkShader *shader, DkRect tile, DkRamp *ramp);

/* Colours are premultiplied: linear from a texture, and otherwise encoded. */
void dk_shader_run (const DkShader *shader,
                    const DkTextureMode *mode,
                    const DkPoint *points,
                    int count,
                    DkRgba *colors);

/* As dk_color_to_rgba(), for a colour that nothing has checked: no channel is negative, vast or not
 * a number. */
static inline DkRgba
dk_color_to_safe_rgba (DkColor color)
{
  return dk_rgba_min (dk_rgba_max (dk_color_to_rgba (color), DK_TRANSPARENT),
                      (DkRgba) { 1000, 1000, 1000, 1 });
}
