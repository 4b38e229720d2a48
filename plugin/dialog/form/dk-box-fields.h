/* GIMP's own fields, with units, for the size or the position of a result's box.  They show where
 * the result really lies, and work as its handles do. */
#pragma once

#include "dialog/form/dk-controls.h"
#include "render/dk-page.h"

/* Whether @row is "width+height" or "x+y". */
bool dk_row_is_of_box (const DkRow *row);

GtkWidget *dk_box_fields_new (DkControlOwner *owner, const DkRow *row, GtkSizeGroup *labels);
void dk_box_fields_show (GtkWidget *fields, const DkPlacement *placement);
