/* The image as a job finds it, and the earlier result that the job is to replace, if any.
 *
 * A job's coordinates are the image's plus `shift`.  That is zero unless a result is being
 * edited: then it puts the source back where it was, so that a moved tear keeps its ripples.
 */
#pragma once

#include <libgimp/gimp.h>

#include "common/dk-filter-type.h"
#include "common/dk-frame.h"
#include "common/dk-memo.h"
#include "common/dk-source.h"
#include "context/dk-items.h"

enum
{
  DK_NO_FILTER = -1,
};

/* One layer of a result that is a group. */
typedef struct
{
  int number;       /* from 1 */
  GimpLayer *layer; /* NULL if it is still to be made */
  int shift_x;      /* how far the user has moved it */
  int shift_y;
} DkPart;

/* Asks the user a question, and returns whether they chose @action. */
typedef bool (*DkConfirm) (const char *question, const char *detail, const char *action);

typedef struct
{
  /* Only the main thread may talk to GIMP. */
  GimpImage *image;
  GimpLayer *layer;        /* the first selected one, or NULL */
  GimpLayer *source_layer; /* the same, or the one that it was made from */
  int n_drawables;
  DkConfirm confirm;     /* NULL in a script, which goes ahead */
  GPtrArray *kept_paths; /* of GimpPath: those of the edited result, or NULL */
  DkMatrix path_matrix;  /* from the image to the job's coordinates */
  DkMemo paths;
  DkMemo stops;
  DkMemo texture;
  DkMemo pattern;
  DkMemo pattern_snapshot; /* of the edited filter */

  int shift_x;
  int shift_y;
  DkRect canvas;
  DkRect frame; /* the selection's bounds, or the canvas */
  DkRect layer_bounds;
  DkRect masked_group; /* the bounds of the nearest group round the layer that has a mask, if any */
  DkRect source_box;   /* where the source layer's own pixels are taken to lie */
  const Babl *space;
  double resolution; /* pixels per inch */
  bool mask_applies; /* the source layer has a mask that is not disabled */
  bool alpha_locked;
  bool position_locked;
  bool size_is_fixed;  /* by that lock, or because the layer is a group or draws itself */
  bool merges_filters; /* for a preview: a change in place would merge the filters */

  bool edits_layer;     /* the layer's content is the result being replaced */
  int edited_filter;    /* or this filter is, counted from the bottom */
  int edited_part;      /* that the layer holds of a split result, from 1; otherwise 0 */
  GArray *edited_parts; /* of DkPart, from the bottom, if the edited result is the selected group */
  int n_parts;          /* that it was made with */
  DkRegion *kept_region; /* the selection or path that the filter stored */
  DkRegionOrigin kept_origin;
  DkCut closed_band; /* by which the edited result closed up the image; its length may be 0 */
  bool closed_all; /* it also closed up the layers that cross that band, and the paths and guides */
  DkCut source_band;    /* that its source has lost; in `pixels` the band is back, and clear */
  bool replaces_source; /* the edited result took its source's place */
  bool selection_clips; /* it holds only what lies within the selection */
  GFile *linking_file;  /* that it was drawn from with all of its links; may be NULL */

  /* GIMP's own buffers, until a preview swaps them for copies that any thread may read. */
  DkSource pixels;   /* of the source layer */
  DkSource filtered; /* the same after its filters and its members'; empty if there are none */
  DkSource mask;
  DkSource selection;
  DkSource filter_input; /* the pixels after the filters below; empty until a filter needs them */

  DkSource underlay; /* a copy of what lies beneath the layer; empty until a job needs it */

  /* For the one thread that is preparing the job. */
  DkMemo input;   /* a loaded file, or a traced region */
  DkMemo derived; /* what is made from that, or from the pixels */
  DkMemo masked;  /* the pixels within the mask */
  DkMemo piece;   /* the part of those within the selection */
} DkImageContext;

void dk_image_context_init (DkImageContext *context, GimpImage *image, GimpDrawable **drawables);
void dk_image_context_clear (DkImageContext *context);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkImageContext, dk_image_context_clear)

/* Sets the shift, and moves all that has been read with it. */
void dk_image_context_shift (DkImageContext *context, int x, int y);

/* Makes @layer the selected one, and forgets all that was made of the last. */
void dk_image_context_set_layer (DkImageContext *context, GimpLayer *layer);

/* Takes the pixels and the mask from @layer. */
void dk_image_context_set_source (DkImageContext *context, GimpLayer *layer);

/* Takes @selection's buffer, which is NULL for no selection. */
void dk_image_context_set_selection (DkImageContext *context, DkSource selection);

static inline bool
dk_image_context_is_editing (const DkImageContext *context)
{
  return context->edits_layer || context->edited_filter != DK_NO_FILTER;
}

/* A factor on the lengths in presets, which are made for about a million pixels. */
double dk_image_context_get_preset_scale (const DkImageContext *context);

/* The canvas as it was before the edited result closed it up. */
DkRect dk_image_context_get_whole_canvas (const DkImageContext *context);

/* From a job's coordinates to the image's. */
static inline DkRect
dk_image_context_to_image (const DkImageContext *context, DkRect rect)
{
  return dk_rect_move (rect, -context->shift_x, -context->shift_y);
}

/* In the job's coordinates.  The caller unrefs the buffer. */
DkSource dk_image_context_read (const DkImageContext *context, GimpDrawable *drawable);

/* Fails unless just one layer is selected. */
bool dk_image_context_need_layer (const DkImageContext *context, GError **error);
bool dk_image_context_need_selection (const DkImageContext *context, GError **error);
