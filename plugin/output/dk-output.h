/* Puts a job's result into the image.  Cancel kills a plug-in outright, so all is rendered out
 * of sight first, and the image changes in one short undo step.  Each function returns the layer
 * that has the result. */
#pragma once

#include "image/dk-image-context.h"
#include "result/dk-reopen.h"

/* Carries out the call that @config holds, on a context that may have been reopened.  If the
 * context can ask, NULL with no error means that the user said no. */
GimpLayer *dk_output_deliver (const DkJob *job,
                              GObject *config,
                              DkImageContext *context,
                              GError **error);

/* As dk_reopen(), with an error wherever a dialog would ask whether to go on.  @config holds the
 * call, or gets the stored one.  @options, which may be NULL, has any folder for links. */
bool dk_output_reopen_unasked (DkImageContext *context,
                               DkStoredResult result,
                               DkReopenMode mode,
                               GObject *config,
                               GObject *options,
                               GError **error);

/* The second half of that, for a context that has been reopened with these @notes. */
bool dk_output_check_reopened (DkImageContext *context,
                               DkStoredResult result,
                               GObject *config,
                               GObject *options,
                               DkReopenNotes *notes,
                               GError **error);

/* Deletes the record and the hidden sources of the result that @layer holds or is a piece of, as
 * one undo step.  A message names any source that has to stay. */
GimpLayer *dk_output_make_final (GimpLayer *layer, GError **error);

/* The paths of the files that the edited result was drawn with, and that @config does not allow.
 * NULL if there are none. */
char **dk_output_list_needed_links (const DkJob *job, GObject *config, DkImageContext *context);
