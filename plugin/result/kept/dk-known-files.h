/* Where the user's files lie is their own business, so GIMP's folder keeps that, and an XCF file
 * has only a random id for each. */
#pragma once

#include <gio/gio.h>

/* Gives @file an id if it has none. */
char *dk_known_files_get_id (GFile *file);

/* NULL unless this user has a file of that @id, which may be NULL. */
GFile *dk_known_files_find (const char *id);

/* GIMP saves a dialog's last values in the XCF file too.  The first function replaces any "file" in
 * @config with its id, and the second brings it back. */
void dk_known_files_hide (GObject *config);
void dk_known_files_reveal (GObject *config);
