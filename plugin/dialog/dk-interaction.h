/* What happens between the menu and the result: the questions, the dialog, and then the output.
 * A NULL result with no error means that the user cancelled. */
#pragma once

#include "output/dk-output.h"

/* Adds a result, whatever the layer has already. */
GimpLayer *dk_interaction_run_job (const DkJob *job,
                                   GimpProcedureConfig *config,
                                   GimpImage *image,
                                   GimpDrawable **drawables,
                                   GError **error);

GimpLayer *dk_interaction_edit (GimpImage *image, GimpDrawable **drawables, GError **error);

/* For "Repeat", which shows no dialog, but asks the same questions. */
GimpLayer *dk_interaction_repeat (const DkJob *job,
                                  GimpProcedureConfig *config,
                                  GimpImage *image,
                                  GimpDrawable **drawables,
                                  GError **error);
