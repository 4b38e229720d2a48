/* The defaults up to release 0.2.  Stored data that lacks a key means these, and so does a filter,
 * with which GIMP stores no version. */
#pragma once

#include <deckle/deckle.h>
#include <stdbool.h>

/* As a key file has it; NULL if the default has not changed.  @procedure is NULL for a filter. */
const char *dk_option_get_former_default (const DkOption *option, const char *procedure);

/* A filter knows no image, and reads a print resolution of 0 as this. */
#define DK_FILTER_RESOLUTION 300.0
