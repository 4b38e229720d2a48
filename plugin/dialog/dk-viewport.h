/* A window onto the canvas that zooms and pans, down to single pixels. */
#pragma once

#include <gtk/gtk.h>

#include "dialog/dk-preview-frame.h"

typedef struct DkViewport DkViewport;

struct DkViewport
{
  GtkWidget *area;
  GtkWidget *zoom_bar;
  GtkWidget *zoom_label;

  DkRect canvas;
  DkRect least;   /* stays in view when the canvas shrinks */
  DkRect framed;  /* both of those, give or take a few of the widget's pixels */
  double zoom;    /* the widget's pixels for each of the canvas's */
  DkPoint center; /* on the canvas */
  bool fitted;    /* follows the widget's and the canvas's size */
  bool panning;
  DkPoint held; /* the point of the canvas that the pointer holds */

  DkPreviewFrame *shown; /* owned */

  void (*moved) (void *data);
  void *data;
};

/* How far an arrow key moves something, in canvas pixels; nowhere for any other key. */
DkPoint dk_viewport_get_nudge (const GdkEventKey *event);

/* `canvas`, `least`, `moved` and `data` must be set, and the rest zero. */
void dk_viewport_init (DkViewport *viewport);

/* Takes @frame. */
void dk_viewport_show (DkViewport *viewport, DkPreviewFrame *frame);

/* From the canvas to the widget, and back. */
DkPoint dk_viewport_to_widget (const DkViewport *viewport, DkPoint point);
DkPoint dk_viewport_to_canvas (const DkViewport *viewport, DkPoint point);

/* What a frame must cover, in pixels of which @scale make one of the canvas's. */
DkRect dk_viewport_get_window (const DkViewport *viewport, double *scale);
