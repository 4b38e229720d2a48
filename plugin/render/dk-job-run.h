/* One picture of one call, ready to render: the job's effect, with the selection and the
 * layer's old pixels.  The preview and the direct outputs all get their pixels here. */
#pragma once

#include "render/dk-job-source.h"

/* Which picture of a call is wanted. */
typedef struct
{
  double scale;         /* pixels for each canvas pixel; below 1 in a preview */
  const DkRect *window; /* the only part that will be rendered, or NULL */
  int frame_index;      /* in an animation */
  double time;          /* the same, from 0 up to 1 */
  int part;             /* from 1, of a result that is split into layers; 0 for all of it */
  bool draft;           /* speed matters more than looks */
  bool for_mask;        /* the layer's mask is in place of its pixels */
  GCancellable *cancellable;
} DkRenderRequest;

/* What a job makes. */
typedef struct
{
  DkEffect *effect;
  const Babl *space;     /* of the effect's colours */
  DkPlacement placement; /* for the handles; set even if the job then fails */
  DkPoint shift;      /* whole canvas pixels by which a new layer is moved from where it is drawn */
  DkRect canvas;      /* what the image's canvas should become */
  bool has_soft_edge; /* a selection or mask takes the effect's alpha, rather than its outlines */
  char *warning;      /* about what was left out */
  const char *hint;   /* advice that only a dialog shows */

  /* The snapshot or the cache owns these. */
  DkJobSource input;
  const DkRegion *region; /* the selection or path, for a filter to store */
  bool used_selection;    /* as an input, so the selection does not also limit the result */
  bool traced_selection;  /* so Edit needs it again */
  bool spares_source;     /* the result is drawn over its source, and does not stand for it */
  double source_zoom;     /* how much the source is magnified before the effect reads it */
  DkPoint zoom_center;

  DkCut closed_band; /* by which the image closes up; its length may be 0 */
  bool closes_all;   /* layers that cross that band close up too, and so do paths and guides */
  DkCut source_band; /* that the source layer has lost, once the image has closed up */

  gint64
    file_bytes; /* of the call's file and its links, over all the layers that would keep them */
  int part;     /* from 1, if that is no longer the one that was asked for; otherwise 0 */
  const char *part_name; /* by which that is found again; may be NULL */

  /* For a new layer. */
  char *name;
  bool hidden;
  bool is_final; /* it gets no record */
  DkBlend blend;
} DkJobResult;

/* Areas are in the request's pixels. */
struct DkJobRun
{
  const DkJobCall *call;
  const DkSnapshot *snapshot;
  DkRenderCache *cache;
  DkRenderRequest request;
  DkJobResult result;
  DkRect extent; /* all that the result reaches */
};

/* Which pixels of a layer are wanted. */
typedef enum
{
  DK_RENDER_ALONE,    /* those of a layer that holds only the result */
  DK_RENDER_IN_PLACE, /* those of the selected layer, once the result is in it */
} DkRenderMode;

/* The first four members must be set, and the rest zero. */
bool dk_job_run_prepare (DkJobRun *run, GError **error);
void dk_job_run_clear (DkJobRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkJobRun, dk_job_run_clear)

/* For an engine: the inputs of an effect at @bounds, with no region. */
DkEffectInputs dk_job_run_get_inputs (const DkJobRun *run, DkRect bounds);

/* For an engine: the source as outlines, or NULL if it is not text that they show in full.  The
 * cache keeps it. */
const DkVectorPicture *dk_job_run_get_vectors (const DkJobRun *run);

/* For an engine: makes @scene the result, within @bounds.  @matrix takes it to the canvas. */
bool dk_job_run_set_scene (DkJobRun *run,
                           DkScene *scene,
                           DkMatrix matrix,
                           DkRect bounds,
                           GError **error);

/* For an engine: what a drawing in @box may cover.  That is the canvas or, for a fitted layer,
 * @margin round the box too. */
DkRect dk_job_run_get_drawing_bounds (const DkJobRun *run, DkBox box, double margin);

static inline void *
dk_job_run_get_cache (const DkJobRun *run)
{
  return dk_render_cache_get_own (run->cache, run->call->job->engine);
}

/* The layers that the result is split into, as DkPart from the bottom; empty if it is not split.
 * Those of an edited result keep their places, unless their number changes. */
GArray *dk_job_run_list_parts (const DkJobRun *run);

/* Where the run's @bounds lie once the result and its @part have been moved. */
static inline DkRect
dk_job_run_place_part (const DkJobRun *run, DkPart part, DkRect bounds)
{
  return dk_rect_move (bounds, (int) run->result.shift.x + part.shift_x,
                       (int) run->result.shift.y + part.shift_y);
}

/* As the engine's own function, but NULL if there are none. */
const char *const *dk_job_run_list_outside_links (const DkJobRun *run);

/* Whether the selection limits the result. */
bool dk_job_run_is_limited (const DkJobRun *run);

/* Whether the result also holds the source's own pixels where the selection leaves them alone. */
bool dk_job_run_keeps_rest (const DkJobRun *run);

/* What happens to @area of the source layer, if the result takes its place. */
DkAreaKind dk_job_run_classify_area (const DkJobRun *run, DkRect area);

/* Allocates @image, and gives it the layer's pixels. */
bool dk_job_run_render (const DkJobRun *run,
                        DkRenderMode mode,
                        DkRect area,
                        DkImage *image,
                        GError **error);

/* For a run whose request is for the mask: a value for each pixel of @area, or NULL. */
float *dk_job_run_render_mask (const DkJobRun *run, DkRect area, GError **error);

/* dk_job_run_render() is three steps, of which only the effect's own rendering reads no buffer.
 * This first one gives the part of the source that @area needs. */
bool dk_job_run_read_source (const DkJobRun *run, DkRect area, DkPixels *source, GError **error);

/* The last step turns the effect's pixels into the layer's. */
bool dk_job_run_finish (const DkJobRun *run,
                        DkRenderMode mode,
                        const DkImage *image,
                        GError **error);

/* Whether that step changes nothing but the colour space. */
bool dk_job_run_is_plain (const DkJobRun *run, DkRenderMode mode);
