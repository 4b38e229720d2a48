/* The words of a text layer that a result is made from. */
#pragma once

#include <libgimp/gimp.h>
#include <stdbool.h>

/* NULL unless @layer is a text layer, or was one until it was scaled, and can be changed. */
char *dk_words_read (GimpLayer *layer);

/* A text layer that has only been scaled becomes one again, at that size.  Returns the layer that
 * then has its place, which for any other is @layer itself. */
GimpLayer *dk_words_wake (GimpLayer *layer);

/* Wakes @layer, and gives it these @words.  It keeps the side or the middle that they are aligned
 * to. */
GimpLayer *dk_words_write (GimpLayer *layer, const char *words);
