/* One picture of one call, ready to render: the job's effect, with the selection and the
 * layer's old pixels.  The preview and the direct outputs all get their pixels here. */
#pragma once

#include "jobs/dk-job.h"

/* Areas are in the request's pixels. */
typedef struct
{
  const DkJobCall *call;
  DkImageContext *context;
  DkRenderRequest request;

  DkJobResult result;
  DkRect extent; /* all that the result reaches */
  double
    progress[2]; /* the shares of the call's work that come before this picture, and after it */
} DkJobRun;

/* The first three members must be set, and the rest zero. */
bool dk_job_run_prepare (DkJobRun *run, GError **error);
void dk_job_run_clear (DkJobRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkJobRun, dk_job_run_clear)

/* The layers that the result of @call is split into, as DkPart from the bottom; empty if it is not
 * split.  Those of an edited result keep their places, unless their number changes. */
GArray *dk_job_call_list_parts (const DkJobCall *call,
                                DkImageContext *context,
                                const DkRenderRequest *request);

/* Whether the selection limits the result. */
bool dk_job_run_is_limited (const DkJobRun *run);

/* Whether the result also holds the source's own pixels where the selection leaves them alone. */
bool dk_job_run_keeps_rest (const DkJobRun *run);

/* What happens to @area of the source layer, if the result takes its place. */
DkAreaKind dk_job_run_classify_area (const DkJobRun *run, DkRect area);

/* Allocates @image, and gives it the pixels that the layer of that @output will have. */
bool dk_job_run_render (const DkJobRun *run,
                        DkOutput output,
                        DkRect area,
                        DkImage *image,
                        GError **error);

/* For a run whose request is for the mask: a value for each pixel of @area, or NULL. */
float *dk_job_run_render_mask (const DkJobRun *run, DkRect area, GError **error);

/* As dk_job_run_render(), but into @buffer, which holds a layer at @bounds.  @written gets a
 * GeglRectangle for each part that is written, which on a new layer leaves out clear tiles. */
bool dk_job_run_write (const DkJobRun *run,
                       DkOutput output,
                       DkRect area,
                       GeglBuffer *buffer,
                       DkRect bounds,
                       GArray *written,
                       GError **error);
