/* The values that a dialog starts from. */
#pragma once

#include "image/dk-image-context.h"

/* Gives @config the last-used values or, with none, the job's first ones. */
void dk_initial_values_load (const DkJob *job, GObject *config, const DkImageContext *context);

/* Gives @config the values that the dialog had when it was first ever opened. */
void dk_initial_values_reset (const DkJob *job, GObject *config, const DkImageContext *context);

/* Adjusts the remembered values to the image, and forgets any place and any output that gives no
 * pixels.  Returns a notice for the dialog, or NULL. */
const char *dk_initial_values_suit_image (const DkJob *job,
                                          GObject *config,
                                          const DkImageContext *context);

/* GIMP forgets chosen layers and paths, so the image holds them for as long as it is open. */
void dk_initial_values_remember_items (const DkJob *job, GObject *config, GimpImage *image);
void dk_initial_values_restore_items (const DkJob *job, GObject *config, GimpImage *image);
