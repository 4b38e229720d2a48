/* The files that the user has named or accepted since GIMP started.  A layer from an XCF file
 * can name any file, so the dialog asks before it reads another. */
#pragma once

#include <deckle/deckle.h>
#include <gio/gio.h>
#include <stdbool.h>

#include "image/dk-image-context.h"

void dk_seen_files_add (GFile *file);
bool dk_seen_files_contain (GFile *file);

/* Whether @file is among them, or the user now accepts it. */
bool dk_seen_files_ask (GFile *file, DkConfirm confirm);
