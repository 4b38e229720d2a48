/* GIMP limits a new filter, and pixels that a plug-in merges, to the selection.  Deckle has
 * applied the selection already, so it is put aside meanwhile, within the undo step. */
#pragma once

#include <libgimp/gimp.h>

/* Returns the channel that holds the selection, or NULL if there was none. */
GimpChannel *dk_selection_pause (GimpImage *image);

/* Also selects @layer, which the channel displaced. */
void dk_selection_resume (GimpImage *image, GimpChannel *saved, GimpLayer *layer);
