/* A shape's text, as outlines. */
#pragma once

#include <deckle/dk-shape.h>

#include "text/dk-text.h"

/* Wraps and centres the text within @room, and @margin away from its edge. */
bool dk_shape_text_fit (const DkShapeSettings *settings,
                        const char *font,
                        const DkPath *room,
                        double margin,
                        DkSetText *set,
                        GError **error);

/* Sets the text beside the middle of @line, which is @width wide. */
bool dk_shape_text_label (const DkShapeSettings *settings,
                          const char *font,
                          const DkPath *line,
                          double width,
                          DkSetText *set,
                          GError **error);

/* The size of the text at its given size, in lines of a readable length or of @least_width.  It is
 * zero if the text cannot be set. */
DkPoint dk_shape_text_measure (const DkShapeSettings *settings,
                               const char *font,
                               double least_width);
