/* A warp's control net: a grid of bicubic patches, or four corners in perspective.  A place is
 * where something is in the picture, and a point where the warp takes it.  Both count in the
 * picture's width and height, so that it runs from 0 to 1. */
#pragma once

#include <deckle/dk-matrix.h>

G_BEGIN_DECLS

/** A net, which one thread at a time may change. */
typedef struct DkNet DkNet;

typedef enum
{
  DK_AXIS_X,
  DK_AXIS_Y,
} DkAxis;

/** Reads the text that docs/formats.md describes.  A blank one gives a flat net. */
DK_API DkNet *dk_net_parse (const char *text, GError **error);

/** The text that docs/formats.md describes, which is a warp's option "net". */
DK_API char *dk_net_to_text (const DkNet *net);

/** A copy, which the caller frees. */
DK_API DkNet *dk_net_copy (const DkNet *net);

/** Frees @net, which may be NULL. */
DK_API void dk_net_free (DkNet *net);

/** How many patches lie along @axis; 0 for a net of four corners. */
DK_API int dk_net_count_patches (const DkNet *net, DkAxis axis);

/** The net's own points, which the caller may change.  Corners go clockwise from the top left.
 * A grid goes row by row, with three for each patch and one more along each axis. */
DK_API DkPoint *dk_net_get_points (DkNet *net, int *n_points);

/** The place along @axis that column or row @index of a grid belongs to. */
DK_API double dk_net_get_place (const DkNet *net, DkAxis axis, int index);

/** The point that @place is taken to. */
DK_API DkPoint dk_net_evaluate (const DkNet *net, DkPoint place);

/** The same shape, with patches that also meet at @place along @axis.  NULL if there is no room
 * for that, or if the net has only corners. */
DK_API DkNet *dk_net_split (const DkNet *net, DkAxis axis, double place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkNet, dk_net_free)

G_END_DECLS
