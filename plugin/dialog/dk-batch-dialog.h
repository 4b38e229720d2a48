/* Batch's small dialog. */
#pragma once

#include <libgimp/gimpui.h>
#include <stdbool.h>

/* Lets the user fill in @options, and returns whether they have pressed OK. */
bool dk_batch_dialog_run (GObject *options, const char *help_id);
