/* The folders that a file's links may reach into, so that a stranger's drawing cannot show the
 * user's private files. */
#pragma once

#include <deckle/dk-bundle.h>
#include <gio/gio.h>
#include <stdbool.h>

#include "base/dk-failure.h"

/* A warning's format, for the name of a link that is refused. */
#define DK_OUTSIDE_LINK_WARNING _ ("“%s” is left out, because it lies outside the file’s folder.")

typedef struct
{
  GPtrArray *folders; /* of GFile, with symbolic links resolved */
  GPtrArray *outside; /* the true paths of the files that were refused; NULL ends the list */
  GHashTable *bundle; /* a GVariant for each name, if those are all the files; otherwise NULL */

  /* What has been read. */
  GFile *main; /* NULL until it is opened */
  GHashTable *uris;
  gint64 n_bytes;
} DkLinkScope;

/* Allows no folder yet. */
void dk_link_scope_init (DkLinkScope *scope);
void dk_link_scope_clear (DkLinkScope *scope);

/* Allows the folder of @file, and @link_folder.  Either may be NULL. */
void dk_link_scope_allow (DkLinkScope *scope, GFile *file, GFile *link_folder);

/* Sets the scope up for @source, and reads its `main` file, which links start from. */
GBytes *dk_link_scope_open (DkLinkScope *scope,
                            const DkFileSource *source,
                            GCancellable *cancellable,
                            GError **error);

/* Whether @file is there, and is a regular one. */
bool dk_link_scope_finds (const DkLinkScope *scope, GFile *file);

/* As dk_file_load(), for a file that has been checked.  The second function also takes note of it.
 */
GBytes *dk_link_scope_read (const DkLinkScope *scope,
                            GFile *file,
                            GCancellable *cancellable,
                            GError **error);
GBytes *dk_link_scope_load (DkLinkScope *scope,
                            GFile *file,
                            GCancellable *cancellable,
                            GError **error);

/* Whether @file, which may be NULL, has been loaded. */
bool dk_link_scope_has_loaded (const DkLinkScope *scope, GFile *file);

/* Whether @file truly lies in or below an allowed folder. */
bool dk_link_scope_holds (const DkLinkScope *scope, GFile *file);

/* As dk_link_scope_holds(), but a file that does not is listed as outside. */
bool dk_link_scope_check (DkLinkScope *scope, GFile *file);
