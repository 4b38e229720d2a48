/* An area of the canvas, to tear out or to outline. */
#pragma once

#include <deckle/dk-path.h>
#include <gio/gio.h>

G_BEGIN_DECLS

/** An area of the canvas.  It is immutable, so threads share it freely. */
typedef struct DkRegion DkRegion;

/** Where @alpha, a byte for each pixel of @area, is more than half.  A soft
 * edge is placed to a fraction of a pixel. */
DK_API DkRegion *dk_region_new_from_alpha (const guint8 *alpha, DkRect area, GError **error);

/** Where @alpha is more than @threshold, in percent. */
DK_API DkRegion *dk_region_new_from_threshold (const guint8 *alpha,
                                               DkRect area,
                                               double threshold,
                                               GError **error);

/** What the @paths fill. */
DK_API DkRegion *dk_region_new_from_outlines (const DkPath *const *paths,
                                              int n_paths,
                                              DkFillRule rule,
                                              GError **error);

/** What the @paths fill within @area. */
DK_API DkRegion *dk_region_new_from_paths (const DkPath *const *paths,
                                           int n_paths,
                                           DkFillRule rule,
                                           DkRect area,
                                           GError **error);

/** What someone who drew the @paths means by them, whichever way their contours run.  Contours that
 * overlap are united, and one that lies within another is a hole.  An open one is a line with no
 * width or, if an @area is given, is closed, and the region is then cut to that area. */
DK_API DkRegion *dk_region_new_from_drawing (const DkPath *const *paths,
                                             int n_paths,
                                             const DkRect *area,
                                             GError **error);

/** The ellipse that fills @box. */
DK_API DkRegion *dk_region_new_ellipse (DkBox box, GError **error);

/** A copy of @region, moved by @matrix. */
DK_API DkRegion *dk_region_new_transformed (const DkRegion *region,
                                            DkMatrix matrix,
                                            GError **error);

/** A region as text, to store: a line of x and y pairs for each contour, in 256ths of a pixel. */
DK_API char *dk_region_to_text (const DkRegion *region);

/** Reads what dk_region_to_text() wrote. */
DK_API DkRegion *dk_region_new_from_text (const char *text, GError **error);

/** The box round @region, in canvas pixels. */
DK_API DkBox dk_region_get_bounds (const DkRegion *region);

/** Frees @region, which may be NULL. */
DK_API void dk_region_free (DkRegion *region);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkRegion, dk_region_free)

G_END_DECLS
