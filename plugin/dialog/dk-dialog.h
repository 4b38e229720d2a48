/* The dialog that every job has: a preview beside pages of its options. */
#pragma once

#include <libgimp/gimpui.h>

#include "image/dk-image-context.h"

typedef struct
{
  bool confirmed;
  bool makes_final; /* the edited result is to be made final once it has been drawn */
  char *words;      /* that the source has been retyped with, for the caller to free; may be NULL */
} DkDialogOutcome;

/* @notice may be NULL.  Afterwards @context holds the preview's copies, and is good only for
 * its design and footprint, and for clearing. */
DkDialogOutcome dk_dialog_run (const DkJob *job,
                               GimpProcedureConfig *config,
                               DkImageContext *context,
                               const char *notice);

/* Asks the user, if the call would turn a text layer into pixels.  @parent may be NULL. */
bool dk_dialog_confirm_rasterizing (const DkJob *job,
                                    GObject *config,
                                    const DkImageContext *context,
                                    GtkWidget *parent);
