/* The dialog that every job has: a preview beside pages of its options. */
#pragma once

#include <gtk/gtk.h>

#include "jobs/dk-job.h"

/* Returns false if the user cancels.  @notice may be NULL.  Afterwards @context holds the
 * preview's copies, and is good only for clearing. */
/* @added gets the last layer that the dialog itself has put in the image, or NULL.  The result is
 * then to go above that. */
bool dk_dialog_run (const DkJob *job,
                    GimpProcedureConfig *config,
                    DkImageContext *context,
                    const char *notice,
                    GimpLayer **added);

/* Asks the user, if the call would turn a text layer into pixels.  @parent may be NULL. */
bool dk_dialog_confirm_rasterizing (const DkJob *job,
                                    GObject *config,
                                    const DkImageContext *context,
                                    GtkWidget *parent);
