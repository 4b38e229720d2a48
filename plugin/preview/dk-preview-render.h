/* One picture for the preview: the image as it will be after OK. */
#pragma once

#include "preview/dk-preview-task.h"

/* Runs on any thread.  If only GIMP can composite the layers, they are left in `layers`. */
void dk_preview_render_run (DkPreviewRender *render);

/* Makes the surface from the composited @picture, and frees the layers. */
void dk_preview_render_set_picture (DkPreviewRender *render, const DkImage *picture);
void dk_preview_render_free (DkPreviewRender *render);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkPreviewRender, dk_preview_render_free)

/* Writes @picture into its part of a @surface that covers @whole. */
void dk_picture_to_cairo (cairo_surface_t *surface,
                          DkRect whole,
                          const DkImage *picture,
                          const Babl *space);
