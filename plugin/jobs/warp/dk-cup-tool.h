/* The ellipses of a cup's rim and base, which are dragged onto those in the picture, and the label
 * that slides between them. */
#pragma once

#include "dialog/dk-editor.h"

/* Adds the tool and then the box's handles, which it hides while there is a cup.  Returns those. */
DkHandleTool *dk_cup_tool_add (DkEditor *editor);
