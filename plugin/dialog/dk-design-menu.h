/* Choosing another design for a result: a file, or one of the image's layers. */
#pragma once

#include <libgimp/gimpui.h>

/* The picture in a file that the user chooses, in an image that lasts until the plug-in ends.  NULL
 * if they cancel, or have been told that it cannot be read. */
GimpLayer *dk_design_choose_file (GtkWidget *parent);

/* The layers that the result which @holder has could be made from. */
GPtrArray *dk_design_list_layers (GimpLayer *holder);

/* Asks which layer or file should take the place of a source that has been deleted.  NULL if none.
 */
GimpLayer *dk_design_ask (GimpLayer *holder);
