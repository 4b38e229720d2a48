/* Drawing shapes in the preview, one after another: buttons for the usual marks, and "Add and
 * next". */
#pragma once

#include "dialog/dk-handles.h"

typedef struct DkMarkTools DkMarkTools;

/* @add_button is NULL when a shape is being edited. */
DkMarkTools *dk_mark_tools_new (GObject *config,
                                const DkImageContext *context,
                                DkPreview *preview,
                                DkHandles *handles,
                                GtkWidget *add_button);

/* Whether the shape is a callout that has been placed, and has no text yet. */
bool dk_mark_tools_want_text (const DkMarkTools *tools);

/* Frees @tools.  Returns whether the dialog has a shape that is still to be added. */
bool dk_mark_tools_finish (DkMarkTools *tools, GimpLayer **added);
