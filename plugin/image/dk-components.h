/* The image's red, green, blue and alpha in the Channels dialog.  GIMP writes only those that are
 * active, and merges only those that are visible. */
#pragma once

#include <deckle/deckle.h>
#include <libgimp/gimp.h>
#include <stdbool.h>

/* Makes all of them active.  Returns a bit for each GimpChannelType that was not. */
guint dk_components_activate (GimpImage *image);
void dk_components_deactivate (GimpImage *image, guint components);

/* Makes all of them visible, and hides the saved channels, which would tint the picture. */
void dk_components_show (GimpImage *image);
