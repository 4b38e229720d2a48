/* Looks: the values that a preset sets, and those that a dialog first starts from. */
#pragma once

#include "render/dk-job.h"

/* Gives @arguments the built-in preset @index of a section's table, with its lengths times @scale.
 * Choices that the look has no use for stay as they are. */
void dk_look_apply_preset (const DkJob *job,
                           const DkSection *section,
                           int index,
                           double scale,
                           GObject *arguments);

/* As dk_look_apply_preset(), for a user's preset in a @group of @file.  What that lacks, or has
 * wrong, gets its default. */
void dk_look_load (const DkJob *job,
                   const DkOptionTable *table,
                   GKeyFile *file,
                   const char *group,
                   GObject *arguments);

/* Gives @arguments the job's first values and preset, and an output that can be edited.  Values
 * that differ from the defaults stay, since a script that opens the dialog passed them. */
void dk_look_apply_first (const DkJob *job, double scale, GObject *arguments);

/* Gives fresh @arguments the look in which a sample shows choice @index of @option. */
void dk_look_apply_choice (const DkJob *job, const DkOption *option, int index, GObject *arguments);
