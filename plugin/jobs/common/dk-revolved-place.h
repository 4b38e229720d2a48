/* In a dialog, a revolved path starts where it was drawn. */
#pragma once

#include "dialog/dk-editor.h"

/* Sets the box whenever the model or the path is chosen, unless the user has placed it. */
void dk_revolved_place_watch (DkEditor *editor);
