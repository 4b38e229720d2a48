/* Erases an area from the layers beneath a redaction, and from all that they are drawn from. */
#pragma once

#include "jobs/shape/dk-redaction-plan.h"

/* Adds to @plain the layers that would become plain pixels, and fails if one is locked.  The layers
 * in @ignored, which may be NULL, are left out. */
bool dk_redaction_check (DkRedaction redaction,
                         const GPtrArray *ignored,
                         GPtrArray *plain,
                         GError **error);

/* Asks whether the layers of these @names may become plain pixels. */
bool dk_redaction_confirm (const char *names, DkConfirm confirm);

/* Call this while writing, once the redaction itself is in the image.  @config is its call's. */
void dk_redaction_carry_out (DkRedaction redaction, const DkJob *job, GObject *config);
