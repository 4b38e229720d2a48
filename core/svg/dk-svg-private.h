/* Reading a document that is already in memory. */
#pragma once

#include <deckle/dk-svg.h>

/* @file gives the document its name, and is where its links start from. */
DkSvg *dk_svg_parse (GFile *file,
                     GFile *link_folder,
                     GBytes *bytes,
                     GCancellable *cancellable,
                     GError **error);
