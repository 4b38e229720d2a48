/* The files that the user has named or accepted since GIMP started.  A layer from an XCF file
 * can name any file, so the dialog asks before it reads another. */
#pragma once

#include <deckle/deckle.h>
#include <gio/gio.h>
#include <stdbool.h>

void dk_seen_files_add (GFile *file);
bool dk_seen_files_contain (GFile *file);
