/* The one widget that shows the preview's picture, and passes all input on to a toolbox.  What no
 * tool takes pans and zooms the view. */
#pragma once

#include <libgimp/gimpui.h>

#include "canvas/dk-toolbox.h"

/* A picture that covers @area, in pixels of which @scale make one of the canvas's. */
typedef struct
{
  cairo_surface_t *surface; /* may be NULL */
  DkRect area;
  double scale;
  cairo_surface_t *twin; /* another picture of that area, for a split view; may be NULL */
} DkCanvasPicture;

typedef struct
{
  DkToolbox toolbox;

  /* The window gives each of these three its place. */
  GtkWidget *area;
  GtkWidget *bar;
  GtkWidget *message;

  GtkWidget *zoom_label;
  GtkWidget *busy_sign;
  guint busy_timer;
  GPtrArray *switches; /* check buttons that show a tool's flag */
  DkCanvasPicture picture;

  bool is_split;    /* the area shows the view twice, side by side */
  double pane_left; /* of the half that the pointer is in, or that its drag began in */
  bool seeks_focus; /* the user has asked for real pixels, and the view should go to the result */
  bool is_panning;
  DkPoint held; /* the point of the canvas that the pointer holds then */

  /* Called when the view has moved, or a tool may want another picture. */
  void (*changed) (void *data);
  void *changed_data;

  /* Called when a button of the pointer goes down or up. */
  void (*pressed) (bool is_down, void *data);
  void *pressed_data;
} DkCanvas;

DkCanvas *dk_canvas_new (const DkJob *job, GObject *config, const DkSnapshot *snapshot);

/* Destroy the widget first. */
void dk_canvas_free (DkCanvas *canvas);

/* Takes a reference to the picture's surfaces.  The image's canvas would be @bounds. */
void dk_canvas_show (DkCanvas *canvas, DkCanvasPicture picture, DkRect bounds);

/* Shows the view once, or in each half of the area. */
void dk_canvas_set_split (DkCanvas *canvas, bool is_split);

/* Ends a search for the focus, by showing real pixels round it. */
void dk_canvas_show_focus (DkCanvas *canvas, DkPoint focus);

/* Work that lasts is shown by a sign in the bar. */
void dk_canvas_set_busy (DkCanvas *canvas, bool is_busy);

/* Shows @message beside the picture or, with NULL, none. */
void dk_canvas_show_message (DkCanvas *canvas, const char *message);

/* What a picture must cover, in pixels of which @scale make one of the canvas's. */
DkRect dk_canvas_get_window (const DkCanvas *canvas, double *scale);

/* These go in the bar below the picture, and return their widget.  @clicked gets @data, and may be
 * NULL. */
GtkWidget *dk_canvas_add_button (DkCanvas *canvas,
                                 GtkWidget *button,
                                 const char *tip,
                                 GCallback clicked,
                                 gpointer data,
                                 GtkPackType side);
GtkWidget *dk_canvas_add_hint (DkCanvas *canvas, const char *text);

/* A check button that sets a tool's @flag, and follows it.  The first function gives it no place.
 */
GtkWidget *dk_canvas_new_switch (DkCanvas *canvas, const char *label, const char *tip, bool *flag);
GtkWidget *dk_canvas_add_switch (DkCanvas *canvas, const char *label, const char *tip, bool *flag);
