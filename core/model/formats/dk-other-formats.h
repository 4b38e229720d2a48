/* The formats of models that Deckle knows only by name. */
#pragma once

#include <glib.h>

/* The format that the start of the loaded @bytes, or the ending of @name, shows; NULL if none. */
const char *dk_name_other_format (GBytes *bytes, const char *name);
