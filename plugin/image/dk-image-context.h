/* The handles to the image that a job works on, with its snapshot.  Only the main thread may use a
 * context; another thread gets the snapshot and the render cache. */
#pragma once

#include <libgimp/gimp.h>

#include "render/dk-job-run.h"

/* Asks the user a question, and returns whether they chose @action. */
typedef bool (*DkConfirm) (const char *question, const char *detail, const char *action);

/* What was last read from GIMP, each with the object that it came from.  Any may be NULL. */
typedef struct
{
  GimpItem *paths_owner; /* a path, or NULL for the usual paths */
  GPtrArray *paths;
  GimpLayer *outlined_layer;
  GPtrArray *source_paths;
  GimpGradient *gradient;
  GArray *stops;
  GimpDrawable *drawable;
  DkTexture *drawable_texture;
  GimpDrawable *mirrored;
  DkTexture *surroundings;
  GimpLayer *extruded;
  GPtrArray *extruded_paths;
  GimpPattern *pattern;
  DkTexture *pattern_texture;
  GimpPattern *stored_pattern; /* that the edited filter's own copy stands for */
  char *stored_pattern_text;
} DkResourceCache;

struct DkImageContext
{
  GimpImage *image;
  GimpLayer *layer;        /* the first selected one, or NULL */
  GimpLayer *source_layer; /* the same, or the one that it was made from */
  int n_drawables;
  DkConfirm confirm; /* NULL in a script, which goes ahead */

  GPtrArray *kept_paths; /* of GimpPath: those of the edited result, or NULL */
  DkMatrix path_matrix;  /* from the image to the job's coordinates */
  GFile *linking_file;   /* that the edited result was drawn from with all of its links, or NULL */
  bool is_within_step;   /* an undo step is open already */

  /* A design is the layer that a result is made from, or a model's label. */
  GimpLayer
    *design; /* that takes the place of the edited result's; may be NULL, or of another image */
  DkRect footprint; /* the place of that result's first design */
  bool fits_design; /* the design is not the first, and is fitted into that place */

  DkResourceCache resources;

  DkSnapshot snapshot;
  DkRenderCache cache;
};

void dk_image_context_init (DkImageContext *context, GimpImage *image, GimpDrawable **drawables);
void dk_image_context_clear (DkImageContext *context);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkImageContext, dk_image_context_clear)

/* A run of @call at full size, which is still to be prepared. */
static inline DkJobRun
dk_image_context_new_run (DkImageContext *context, const DkJobCall *call)
{
  return (DkJobRun) { call, &context->snapshot, &context->cache, { .scale = 1 } };
}

/* These two turn and shift the snapshot, and the paths with it. */
void dk_image_context_face (DkImageContext *context, DkFacing facing);
void dk_image_context_shift (DkImageContext *context, int x, int y);

/* Makes @layer the selected one, and forgets all that was made of the last. */
void dk_image_context_set_layer (DkImageContext *context, GimpLayer *layer);

/* Takes the pixels and the mask from @layer. */
void dk_image_context_set_source (DkImageContext *context, GimpLayer *layer);

/* In the job's coordinates.  The caller unrefs the buffer. */
DkSource dk_image_context_read (const DkImageContext *context, GimpDrawable *drawable);

/* Fails unless just one layer is selected. */
bool dk_image_context_need_layer (const DkImageContext *context, GError **error);
