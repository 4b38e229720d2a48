/* A window onto the canvas that zooms and pans, down to single pixels. */
#pragma once

#include <deckle/deckle.h>
#include <stdbool.h>

typedef struct
{
  DkPoint size; /* of the widget */
  DkRect canvas;
  DkRect least;   /* stays in view when the canvas shrinks */
  DkRect fitted;  /* both of those, give or take a few of the widget's pixels */
  double zoom;    /* the widget's pixels for each of the canvas's */
  DkPoint center; /* on the canvas */
  bool fits;      /* the zoom follows the widget's and the canvas's size */
  DkMatrix turn;  /* takes a direction on the canvas to the widget, as the image faces */
} DkViewport;

DkViewport dk_viewport_new (DkRect canvas, DkRect least);
void dk_viewport_set_size (DkViewport *viewport, DkPoint size);
void dk_viewport_set_canvas (DkViewport *viewport, DkRect canvas);

/* Goes to the next zoom in @direction, holding the widget's @anchor still. */
void dk_viewport_step_zoom (DkViewport *viewport, int direction, DkPoint anchor);
void dk_viewport_zoom_to_fit (DkViewport *viewport);

/* Shows pixels at their real size, round the canvas's @focus. */
void dk_viewport_zoom_to_pixels (DkViewport *viewport, DkPoint focus);

/* Brings the canvas's @point to the widget's @anchor. */
void dk_viewport_pan (DkViewport *viewport, DkPoint point, DkPoint anchor);

/* From the canvas to the widget, and back. */
DkPoint dk_viewport_to_widget (const DkViewport *viewport, DkPoint point);
DkPoint dk_viewport_to_canvas (const DkViewport *viewport, DkPoint point);

/* The same for a box, and the way back for a direction. */
DkBox dk_viewport_box_to_widget (const DkViewport *viewport, DkBox box);
DkPoint dk_viewport_turn_to_canvas (const DkViewport *viewport, DkPoint direction);

/* What a picture must cover, in pixels of which @scale make one of the canvas's.  The screen has
 * @density pixels for each of the widget's. */
DkRect dk_viewport_get_window (const DkViewport *viewport, int density, double *scale);
