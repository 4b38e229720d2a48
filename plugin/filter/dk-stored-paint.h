/* A gradient or a pattern as text, for a filter to store.  That text comes from files, so nothing
 * in it is trusted.  docs/formats.md describes it. */
#pragma once

#include "common/dk-source.h"

char *dk_stored_paint_from_stops (const char *name, const GArray *stops);
char *dk_stored_paint_from_pixels (const char *name, const DkSource *pixels);

/* These take NULL, and return it for a text that is empty or damaged. */
char *dk_stored_paint_get_name (const char *text);
GArray *dk_stored_paint_to_stops (const char *text);
DkTexture *dk_stored_paint_to_texture (const char *text, const Babl *space);
