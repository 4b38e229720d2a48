/* What earlier releases stored, in this release's terms.  No other file knows how they differ. */
#pragma once

#include <libgimp/gimp.h>

#include "render/dk-job.h"

/* GIMP saves this with a procedure's arguments, though it is not one.  It is a DkSettingsFormat. */
#define DK_SETTINGS_FORMAT "settings-format"

typedef enum
{
  DK_SETTINGS_UNMARKED = 0, /* the defaults, or values from release 0.2 or earlier */
  DK_SETTINGS_PRESENT = 2,
} DkSettingsFormat;

/* Brings a layer's record from an earlier @version up to date.  @resolution is the image's. */
void dk_migrate_record (GKeyFile *file, int version, const DkJob *job, double resolution);

/* As dk_migrate_record(), for the values that have been read from a filter. */
void dk_migrate_filter (GObject *arguments);

/* The last-used values as GIMP stores them, with the image or in its own folder; NULL if there are
 * none. */
char *dk_settings_read_last (GObject *config, GimpImage *image);

/* Removes the copy of @job's values that is saved with the @image. */
void dk_settings_forget_last (const DkJob *job, GimpImage *image);

/* Whether the values in @config were stored by this release. */
bool dk_settings_are_present (GObject *config);

/* Loads the @text of earlier settings so that they give the picture that they gave. */
void dk_migrate_settings (const DkJob *job, GObject *config, const char *text, GimpImage *image);

/* Loads the @text of earlier last-used values over those in @config, for a dialog.  Whatever was
 * only the default then becomes the default of today. */
void dk_migrate_last_values (const DkJob *job, GObject *config, const char *text);

/* What the button Save Settings of releases 0.1 and 0.2 wrote; NULL if there is nothing. */
char *dk_settings_read_saved (GObject *config);
