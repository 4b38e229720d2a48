/* What tools draw over the picture, in the widget's pixels. */
#pragma once

#include <cairo.h>
#include <deckle/deckle.h>
#include <stdbool.h>

void dk_tool_set_accent (cairo_t *cairo, double alpha);

/* Strokes the current path in the accent colour on white, which shows on any picture. */
void dk_tool_stroke (cairo_t *cairo);

/* A round handle.  It leaves the accent colour set. */
void dk_tool_draw_disc (cairo_t *cairo, DkPoint center, double radius);
