/* What earlier releases stored, in this release's terms.  No other file knows how they differ. */
#pragma once

#include "jobs/dk-job.h"

/* Brings a layer's record from an earlier @version up to date.  @resolution is the image's. */
void dk_migrate_record (GKeyFile *file, int version, const DkJob *job, double resolution);

/* The same for the values that have been read from a filter. */
void dk_migrate_filter (DkJobCall *call);

/* The last-used values as GIMP stores them, with the image or in its own folder; NULL if there are
 * none. */
char *dk_settings_read_last (GObject *config, GimpImage *image);

/* Whether the values in @config were stored by this release. */
bool dk_settings_are_present (GObject *config);

/* Loads the @text of earlier settings so that they give the picture that they gave. */
void dk_migrate_settings (const DkJob *job, GObject *config, const char *text, GimpImage *image);

/* Loads the @text of earlier last-used values over those in @config, for a dialog.  Whatever was
 * only the default then becomes the default of today. */
void dk_migrate_last_values (const DkJob *job, GObject *config, const char *text);

/* GIMP loads the saved settings itself.  Earlier ones are marked DK_SETTINGS_FORMER on disk, so
 * that the dialog notices, and can call the second function. */
void dk_migrate_mark_saved_settings (GObject *config);
void dk_migrate_saved_settings (const DkJob *job, GObject *config, GimpImage *image);
