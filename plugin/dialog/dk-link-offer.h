/* Offers to allow the folder of the files that a drawing or a model links to outside its own. */
#pragma once

#include <libgimp/gimpui.h>
#include <stdbool.h>

/* Lists the @links and asks.  If the user agrees, sets "link-folder" in @config, and returns true.
 * @parent may be NULL. */
bool dk_link_offer_ask (GtkWidget *parent, char *const *links, GObject *config);

/* Has @button ask that. */
void dk_link_offer_connect (GtkWidget *button, GObject *config);

/* Shows that @button while there are @links, which may be NULL. */
void dk_link_offer_show (GtkWidget *button, char *const *links);
