/* Rendered pixels, and short ways to make and measure them. */
#pragma once

#include "base/dk-rgba.h"
#include "support/suite.h"

#define WHITE ((DkColor) { 1, 1, 1, 1 })
#define BLACK ((DkColor) { 0, 0, 0, 1 })
#define RED ((DkColor) { 1, 0, 0, 1 })
#define BLUE ((DkColor) { 0, 0, 1, 1 })

/* Linear and premultiplied. */
typedef struct
{
  int width;
  int height;
  DkRgba pixels[];
} Picture;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, g_free)

Picture *picture_new (int width, int height);
Picture *picture_from_renderer (DkRenderer *renderer, DkRect area);
Picture *picture_from_scene (DkScene *scene,
                             int width,
                             int height,
                             const DkRenderSettings *settings);

/* Finishes and frees @builder. */
DkScene *finish_scene (DkSceneBuilder *builder);
Picture *picture_from_builder (DkSceneBuilder *builder,
                               int width,
                               int height,
                               const DkRenderSettings *settings);

static inline DkRgba
picture_at (const Picture *picture, int x, int y)
{
  return picture->pixels[y * picture->width + x];
}

static inline double
picture_alpha (const Picture *picture, int x, int y)
{
  return picture_at (picture, x, y)[DK_ALPHA];
}

/* The sum of all alphas. */
double picture_area (const Picture *picture);

/* The worst, and the root mean square, over all pixels and channels. */
double picture_difference (const Picture *a, const Picture *b);
double picture_rms_difference (const Picture *a, const Picture *b);

bool picture_identical (const Picture *a, const Picture *b);

DkTexture *texture_from_picture (const Picture *picture);

typedef struct
{
  double mean;
  double deviation;
} Blotches;

/* Of the red channel in @area, after a Gaussian blur of 2 px, which reaches 6. */
Blotches picture_measure_blotches (const Picture *picture, DkRect area);

/* From absolute M, L, Q, C and Z, with spaces between all words. */
DkPath *parse_path (const char *text);

void fill_path (DkSceneBuilder *builder, const char *text, DkColor color);
void fill_polygon (DkSceneBuilder *builder,
                   const DkPoint *points,
                   int count,
                   DkFillRule rule,
                   DkColor color);
