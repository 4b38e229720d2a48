/* The words of a text layer that a result is made from.  GIMP turns such a layer into pixels when
 * the image is scaled, flipped or turned; @facing says how the latter two have left it. */
#pragma once

#include <libgimp/gimp.h>

#include "render/dk-facing.h"

/* The upright text layer that @layer once was, in an image of its own.  NULL if anything but an
 * even scale and @facing has been done to it, which the text would not show. */
GimpLayer *dk_words_find_first_text (GimpLayer *layer, DkFacing facing);

/* NULL unless @layer is or was a text layer, and can be changed. */
char *dk_words_read (GimpLayer *layer, DkFacing facing);

/* Sets @layer again at its present size, in these @words or, for NULL, in its own.  It keeps the
 * side or the middle that they are aligned to, and a name that the user gave it.  Returns the layer
 * that then has its place. */
GimpLayer *dk_words_write (GimpLayer *layer, DkFacing facing, const char *words);
