/* The defaults up to release 0.2.  Stored data that lacks a key means these, and so does a filter,
 * with which GIMP stores no version. */
#pragma once

#include <deckle/deckle.h>

/* As a DkOption's `initial`.  @procedure may be NULL for an option of a filter. */
double dk_option_get_former_default (const DkOption *option, const char *procedure);

/* A filter knows no image, and reads a print resolution of 0 as this. */
#define DK_FILTER_RESOLUTION 300.0
