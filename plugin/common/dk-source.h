/* Pixels and colours from GEGL, in the core's terms. */
#pragma once

#include <deckle/deckle.h>
#include <gegl.h>
#include <stdbool.h>

/* GEGL has no cleanup for a colour, and one under its own name would clash if it gained one. */
typedef GeglColor DkGeglColor;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkGeglColor, g_object_unref)

/* A buffer placed on the canvas. */
typedef struct
{
  GeglBuffer *buffer; /* NULL if there is none */
  DkRect bounds;      /* on the canvas */
  int origin_x;       /* where the buffer's own origin lies */
  int origin_y;
  const Babl *space;             /* whose primaries the core works in */
  struct DkReducedCopy *reduced; /* may be NULL */
} DkSource;

/* Lets go of the buffer, but keeps the bounds. */
void dk_source_clear (DkSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkSource, dk_source_clear)

/* A clear buffer in this process, with the same bounds and its origin at the canvas's. */
DkSource dk_source_new_like (const DkSource *source);

/* As dk_source_new_like(), with the pixels too. */
DkSource dk_source_new_copy (const DkSource *source);

void dk_source_copy (const DkSource *from, const DkSource *to, DkRect area);
void dk_source_move (DkSource *source, int x, int y);

/* Moves the pixels to @bounds, and resamples them if that is of another size. */
void dk_source_fit (DkSource *source, DkRect bounds, GeglSamplerType sampler);

/* Enlarges @source to hold @bounds too, with clear pixels. */
void dk_source_pad (DkSource *source, DkRect bounds);

/* The least rectangle round @rect, with the same middle, that has the proportions of @shape to
 * within a pixel. */
DkRect dk_rect_enclose (DkRect rect, DkRect shape);

/* The scale, of at most 1, at which @rect has no more than @most_pixels. */
static inline double
dk_rect_get_scale_to_hold (DkRect rect, double most_pixels)
{
  return fmin (sqrt (most_pixels / fmax ((double) rect.width * rect.height, 1)), 1);
}

/* Has dk_source_read_image() keep the whole picture at the latest small scale.  The pixels must
 * not change after that, and one thread at a time may read them. */
void dk_source_keep_reduced_copy (DkSource *source);

static inline GeglRectangle
dk_rect_to_gegl (DkRect rect, int origin_x, int origin_y)
{
  return (GeglRectangle) { rect.x - origin_x, rect.y - origin_y, rect.width, rect.height };
}

/* In pixels. */
static inline gsize
dk_image_get_area (const DkImage *image)
{
  return (gsize) image->area.width * (gsize) image->area.height;
}

static inline float *
dk_image_get_pixel (const DkImage *image, int x, int y)
{
  return image->pixels + 4 * ((gssize) (y - image->area.y) * image->area.width + x - image->area.x);
}

/* Takes the pixels of a grey @image, as one value each.  Where it is clear, the mask hides nothing.
 */
float *dk_image_take_as_mask (DkImage *image);

/* Gives @front the colours with which laying it over @back multiplies the two, as GIMP does in
 * perceptual light. */
void dk_image_multiply_colors (const DkImage *front, const DkImage *back);

/* The core needs three primaries, so for anything but RGB this is sRGB. */
const Babl *dk_space_for_format (const Babl *format);
const Babl *dk_format_to_babl (DkFormat format, const Babl *space);

DkColor dk_color_from_gegl (GeglColor *color, const Babl *space);

/* @color is in sRGB. */
GeglColor *dk_color_to_gegl (DkColor color);

/* @area and the origin count pixels of which @scale make one of the canvas's. */
void dk_source_read (const DkSource *source,
                     DkRect area,
                     double scale,
                     const Babl *format,
                     void *pixels);

/* As dk_source_read(), into a new image. */
bool dk_source_read_image (const DkSource *source,
                           DkRect area,
                           double scale,
                           DkImage *image,
                           GError **error);

/* As dk_source_read_image(), but in bytes if the source is, which saves converting them.  The
 * caller frees the data of @pixels. */
bool dk_source_read_pixels (const DkSource *source,
                            DkRect area,
                            double scale,
                            DkPixels *pixels,
                            GError **error);

/* With undefined data, and no gaps between rows. */
bool dk_pixels_allocate (DkPixels *pixels, DkRect area, DkFormat format, GError **error);

static inline void
dk_pixels_clear (DkPixels *pixels)
{
  g_clear_pointer (&pixels->data, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkPixels, dk_pixels_clear)

/* All of @source, at @scale. */
DkTexture *dk_source_to_texture (const DkSource *source, double scale, GError **error);

/* @image is one block, in @space. */
void dk_buffer_write_image (GeglBuffer *buffer,
                            const GeglRectangle *rectangle,
                            const DkImage *image,
                            const Babl *space);

/* A copy of the part of @source at @bounds, with its alpha multiplied by @mask. */
DkSource dk_source_new_masked (const DkSource *source, const DkSource *mask, DkRect bounds);

/* Whether no pixel in @area differs by more than @most, of 255. */
bool dk_sources_agree (const DkSource *first, const DkSource *second, DkRect area, int most);

/* The bounds of all in @area that is not clear. */
DkRect dk_source_find_content (const DkSource *source, DkRect area);

/* The same for the whole source, whose pixels must not change from now on.  It is found only once.
 */
DkRect dk_source_get_content (const DkSource *source);

/* Traces the channel that @format, of one byte, names, at @threshold percent. */
DkRegion *dk_source_to_region (const DkSource *source,
                               DkRect area,
                               const char *format,
                               double threshold,
                               GError **error);
