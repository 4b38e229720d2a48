/* A shape's text, as outlines. */
#pragma once

#include <deckle/dk-shape.h>

#include "geometry/dk-path-private.h"

/* Wraps and centres the text within @room, and @margin away from its edge. */
bool dk_shape_text_fit (const DkShapeSettings *settings,
                        const char *font,
                        const DkPath *room,
                        double margin,
                        DkPath *text,
                        GError **error);

/* Sets the text beside the middle of @line, which is @width wide. */
bool dk_shape_text_label (const DkShapeSettings *settings,
                          const char *font,
                          const DkPath *line,
                          double width,
                          DkPath *text,
                          GError **error);
