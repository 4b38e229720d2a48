/* The buttons that every net has: one to show its points, and those that reset, load and save it.
 */
#pragma once

#include "canvas/dk-canvas.h"
#include "canvas/dk-net-tool.h"

/* Returns the button that shows the points. */
GtkWidget *dk_net_buttons_add (DkCanvas *canvas, DkNetTool *net);
