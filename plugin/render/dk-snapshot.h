/* The image as a job finds it, with the earlier result that the job is to replace.  It holds all
 * that preparing and rendering may read, and does not change while they run.
 *
 * A job's coordinates are the image's plus the shift.  That is zero unless a result is being
 * edited: then it puts the source back where it was, so that a moved tear keeps its ripples.  If
 * the image has been flipped or turned since, the job also sees it upright again.
 */
#pragma once

#include "common/dk-source.h"
#include "filter/dk-filter-type.h"
#include "render/dk-facing.h"

/* Code that renders has no header of GIMP's, and so can only carry a layer along. */
typedef struct _GimpLayer GimpLayer;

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

/* The result that is being replaced. */
typedef struct
{
  bool is_layer; /* it is the content of the selected layer or group */
  int filter;    /* or it is this filter, counted from the bottom; otherwise DK_NO_FILTER */

  int part;             /* that the layer holds of a split result, from 1; otherwise 0 */
  char *part_name;      /* that it had; may be NULL */
  bool part_is_guessed; /* the record has no name, so that is the layer's own */
  GArray *parts;        /* of DkPart, from the bottom, if the result is the selected group */
  int n_parts;          /* that the group was made with */

  DkRegion *region; /* the selection or path that the filter stored */
  DkRegionOrigin region_origin;

  DkCut closed_band; /* by which the result closed up the image; its length may be 0 */
  bool closed_all;   /* the layers that cross that band closed up too, with the paths and guides */
  DkCut source_band; /* that the source has lost; in the snapshot's pixels it is back, and clear */

  bool replaces_source; /* the result took its source's place */
  bool selection_clips; /* the result holds only what lies within the selection */
} DkEdit;

typedef struct
{
  int shift_x;
  int shift_y;
  DkFacing facing;
  DkRect image_canvas; /* in the image's own coordinates */
  DkRect canvas;
  DkRect selection_bounds; /* the canvas if there is no selection */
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

  /* GIMP's own buffers, until a preview swaps them for copies that any thread may read. */
  DkSource pixels;   /* of the source layer */
  DkSource filtered; /* the same after its filters and its members'; empty if there are none */
  DkSource mask;
  DkSource selection;
  DkSource filter_input; /* the pixels after the filters below; empty until a filter needs them */
  DkSource underlay;     /* a copy of what lies beneath the layer; empty until a job needs it */

  DkEdit edit;
} DkSnapshot;

/* An empty image, with no layer. */
DkSnapshot dk_snapshot_new (DkRect canvas, const Babl *space);
void dk_snapshot_clear (DkSnapshot *snapshot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkSnapshot, dk_snapshot_clear)

/* Adds to the shift, and moves all that has been read with it. */
void dk_snapshot_shift (DkSnapshot *snapshot, int x, int y);

/* Sets the facing of a snapshot that has no shift yet, and turns all that has been read upright. */
void dk_snapshot_face (DkSnapshot *snapshot, DkFacing facing);

/* Takes @selection's buffer, which is NULL for no selection. */
void dk_snapshot_set_selection (DkSnapshot *snapshot, DkSource selection);

static inline bool
dk_snapshot_has_selection (const DkSnapshot *snapshot)
{
  return snapshot->selection.buffer != NULL;
}

bool dk_snapshot_need_selection (const DkSnapshot *snapshot, GError **error);

static inline bool
dk_snapshot_is_editing (const DkSnapshot *snapshot)
{
  return snapshot->edit.is_layer || snapshot->edit.filter != DK_NO_FILTER;
}

/* A factor on the lengths in presets, which are made for about a million pixels. */
double dk_snapshot_get_preset_scale (const DkSnapshot *snapshot);

/* The canvas as it was before the edited result closed it up. */
DkRect dk_snapshot_get_whole_canvas (const DkSnapshot *snapshot);

/* From the image's coordinates to the job's. */
static inline DkMatrix
dk_snapshot_get_matrix (const DkSnapshot *snapshot)
{
  return dk_matrix_multiply (dk_matrix_translation (snapshot->shift_x, snapshot->shift_y),
                             dk_facing_get_matrix (snapshot->facing, snapshot->image_canvas));
}

static inline DkRect
dk_snapshot_from_image (const DkSnapshot *snapshot, DkRect rect)
{
  return dk_rect_turn (rect, dk_snapshot_get_matrix (snapshot));
}

static inline DkRect
dk_snapshot_to_image (const DkSnapshot *snapshot, DkRect rect)
{
  return dk_rect_turn (rect, dk_matrix_reverse (dk_snapshot_get_matrix (snapshot)));
}

/* Replaces a job's @buffer, which may be NULL and starts at the origin, with one that faces as the
 * image does. */
void dk_snapshot_face_buffer (const DkSnapshot *snapshot, GeglBuffer **buffer);
