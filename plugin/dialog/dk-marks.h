/* What the preview's editors draw over the picture, in the widget's pixels. */
#pragma once

#include <gtk/gtk.h>

#include "common/dk-points.h"

void dk_marks_set_accent (cairo_t *cairo, double alpha);

/* Strokes the current path in the accent colour on white, which shows on any picture. */
void dk_marks_stroke (cairo_t *cairo);

/* A round handle.  It leaves the accent colour set. */
void dk_marks_draw_disc (cairo_t *cairo, DkPoint center, double radius);

/* @name is as in CSS. */
void dk_marks_set_cursor (GtkWidget *area, const char *name);
