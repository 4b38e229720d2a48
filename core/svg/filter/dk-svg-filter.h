/* A filter as a list of steps, each with at most two inputs.  Pictures are premultiplied floats. */
#pragma once

#include "image/dk-image-private.h"
#include "svg/draw/dk-svg-draw.h"

typedef struct DkSvgStep DkSvgStep;

/* One step at one resolution.  Its inputs are already in its colour space. */
typedef struct
{
  const void *settings;
  const DkImage *inputs[2];
  DkRect region;
  DkRect input_region; /* of the first */
  DkMatrix to_pixels;  /* only scales and moves */
  int threads;
} DkSvgPass;

/* Called on several threads at once.  The result is held within range afterwards. */
typedef DkRgba DkSvgPixelFunction (const DkSvgPass *pass, int x, int y);

/* Changes a copy of the first input, which has room for all that is read and written. */
typedef bool DkSvgImageFunction (const DkSvgPass *pass,
                                 const DkImage *image,
                                 GCancellable *cancellable,
                                 GError **error);

enum
{
  DK_SVG_NO_INPUT = -1,
};

/* With neither function, a step draws its `node`. */
struct DkSvgStep
{
  DkSvgPixelFunction *shade;
  DkSvgImageFunction *process;
  const DkSvgNode *node;
  const void *settings;
  int inputs[2]; /* earlier steps */
  DkBox region;
  DkBox reach;    /* from a point to the input that it reads */
  int margin;     /* pixels that it reads beyond that */
  bool reads_all; /* of its input's region */
  bool fills;     /* it can draw where its inputs are clear */
  bool linear;
  double cost; /* for each pixel, beyond that of a simple step */
};

struct DkSvgFilter
{
  const DkSvgStep *steps; /* the last gives the result */
  int n_steps;
  DkBox region;
};

/* Gives as much of @area as is not clear, in linear light.  @image stays empty if none is. */
void dk_svg_filter_run (const DkSvgFilter *filter,
                        DkSvgDrawing *drawing,
                        DkMatrix to_pixels,
                        DkRect area,
                        DkImage *image);

static inline DkRgba
dk_svg_pass_read (const DkSvgPass *pass, int input, int x, int y)
{
  const DkImage *image = pass->inputs[input];

  if ((unsigned) (x - image->area.x) >= (unsigned) image->area.width
      || (unsigned) (y - image->area.y) >= (unsigned) image->area.height)
    return DK_TRANSPARENT;
  return *dk_image_at (image, x, y);
}
