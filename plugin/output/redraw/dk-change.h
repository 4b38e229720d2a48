/* A call together with what it does to its source, and to the results that are made from either. */
#pragma once

#include "image/dk-image-context.h"

/* Starts zeroed. */
typedef struct
{
  const char *words; /* that the source is retyped with; may be NULL */
  bool makes_final;  /* the result is made final once it has been drawn */
} DkChange;

/* As dk_output_deliver(), and all in one undo step.  Any other design that the context has is
 * brought into the image, and hidden. */
GimpLayer *dk_change_deliver (DkChange change,
                              const DkJob *job,
                              GObject *config,
                              DkImageContext *context,
                              GError **error);

/* The same for a script, which may ask to update the layer's latest result of this job.  @confirm
 * may be NULL. */
GimpLayer *dk_change_run_job (const DkJob *job,
                              DkConfirm confirm,
                              GObject *config,
                              GimpImage *image,
                              GimpDrawable **drawables,
                              GError **error);

/* Fails unless the result that @layer holds can be made from @design. */
bool dk_change_check_design (GimpLayer *layer, GimpLayer *design, GError **error);

/* Edit, for a script.  @options are its own. */
GimpLayer *dk_change_edit (GObject *options,
                           GimpImage *image,
                           GimpDrawable **drawables,
                           GError **error);
