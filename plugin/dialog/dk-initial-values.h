/* The values that a dialog starts from, where they differ from a script's defaults. */
#pragma once

#include "jobs/dk-job.h"

/* Adjusts the remembered values to the image.  Returns a notice for the dialog, or NULL. */
const char *dk_initial_values_set (const DkJob *job,
                                   GObject *config,
                                   const DkImageContext *context);

/* GIMP forgets chosen layers and paths, so the image holds them for as long as it is open. */
void dk_initial_values_remember_items (const DkJob *job, GObject *config, GimpImage *image);
void dk_initial_values_restore_items (const DkJob *job, GObject *config, GimpImage *image);
