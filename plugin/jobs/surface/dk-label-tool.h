/* Drags a label round its model, and up and down it. */
#pragma once

#include "canvas/dk-toolbox.h"

/* While the returned flag is false, the tool leaves the pointer to later ones. */
bool *dk_label_tool_add (DkToolbox *toolbox);
