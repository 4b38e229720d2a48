/* The buttons that every net has. */
#pragma once

#include "canvas/dk-canvas.h"
#include "canvas/dk-net-tool.h"

/* Adds the button that shows the points to the canvas's bar, and returns it. */
GtkWidget *dk_net_buttons_add_switch (DkCanvas *canvas, DkNetTool *net);

/* A row of buttons that reset, load and save the net. */
GtkWidget *dk_net_buttons_new (DkCanvas *canvas, DkNetTool *net);
