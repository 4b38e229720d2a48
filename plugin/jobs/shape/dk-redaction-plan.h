/* What a redaction does to each layer beneath it.  All is in the image's coordinates.
 *
 * A tear, an outline or a cut lies on its source, so both are overwritten and it stays editable.
 * Where the area has no one place in what a layer is drawn from, as in a text or under a warp, the
 * layer becomes plain pixels.  A source that outlives its result loses the part that the result
 * showed. A mark that can hold no secret is left alone.
 */
#pragma once

#include "image/dk-image-context.h"
#include "result/dk-follower.h"

typedef struct
{
  GimpImage *image;
  GimpLayer *highest; /* of the layers that it covers; NULL for all */
  DkRect area;
} DkRedaction;

typedef struct
{
  GimpLayer *layer;
  DkRect area;
  bool is_traced; /* the area is not under the bar, but a covered result showed it */
} DkErasure;

typedef struct
{
  GPtrArray *merged; /* layers and groups that become plain pixels, with their filters */
  GPtrArray *finals; /* results that lose their records and hidden sources */
  GPtrArray *worded; /* layers that hold words or are made from some, which their names may quote */
  GPtrArray *stale;  /* results that show an erased source in another place, and are drawn again */
  GPtrArray *stale_finals; /* the same, before they are overwritten and made final */
  GPtrArray *doubts;       /* layers that may hold the area in a place that is not known */
  GArray *erasures;        /* of DkErasure; a group has only its mask overwritten */
  GArray *followers;       /* of DkFollower */
  GArray *areas;           /* of DkRect: where the picture changes */
} DkRedactionPlan;

/* The layers in @ignored, which may be NULL, are left out. */
void dk_redaction_plan_init (DkRedactionPlan *plan,
                             DkRedaction redaction,
                             const GPtrArray *ignored);
void dk_redaction_plan_clear (DkRedactionPlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkRedactionPlan, dk_redaction_plan_clear)

/* Whether @drawable holds anything in @area, even under an alpha of 0.  A mask must also vary
 * there. */
bool dk_drawable_holds_detail (GimpDrawable *drawable, DkRect area);
