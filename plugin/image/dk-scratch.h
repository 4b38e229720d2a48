/* A duplicate of the image, in which GIMP can merge and change layers out of the user's sight.
 * It shares the image's tiles, and so costs little. */
#pragma once

#include <libgimp/gimp.h>

#include "common/dk-source.h"

/* Starts zeroed. */
typedef struct
{
  GimpImage *image;
  GPtrArray *originals;
  GPtrArray *copies;
  DkRect canvas; /* in the original image's coordinates */
} DkScratch;

void dk_scratch_init (DkScratch *scratch, GimpImage *image);
void dk_scratch_clear (DkScratch *scratch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkScratch, dk_scratch_clear)

GimpLayer *dk_scratch_get_copy (const DkScratch *scratch, GimpLayer *original);

/* Leaves @copy with only its own pixels and its lowest @n_filters filters, unlocked. */
void dk_scratch_strip (GimpLayer *copy, int n_filters);

/* Gives @copy the normal mode and full opacity. */
void dk_scratch_make_normal (GimpLayer *copy);

/* What the scratch image shows.  The result's buffer is GIMP's, and lasts as long as that image. */
DkSource dk_scratch_read_visible (const DkScratch *scratch, const Babl *space);

/* What these @copies, listed from the bottom, show by themselves in @area of the image. */
DkSource dk_scratch_merge (DkScratch *scratch,
                           GimpLayer *const *copies,
                           guint count,
                           DkRect area,
                           const Babl *space);

/* The layer's pixels after its lowest @n_filters filters, in @area from its corner, and placed
 * there. */
DkSource dk_scratch_read (GimpLayer *layer, int n_filters, DkRect area, const Babl *space);

/* Removes all of @image's layers. */
void dk_scratch_empty_image (GimpImage *image);

/* When an image is deleted, GIMP 3.0's Images dialog can raise the main window, which takes the
 * keyboard from a plug-in's dialog.  Between these two calls, scratch images are only emptied. */
void dk_scratch_postpone_deletion (void);
void dk_scratch_delete_postponed (void);

/* Returns @image, which has no window and lasts until the second function is called as the plug-in
 * ends. */
GimpImage *dk_scratch_hold (GimpImage *image);
void dk_scratch_delete_held (void);
