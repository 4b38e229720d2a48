/* The page that lists a drawing's colours, each with a button that replaces it. */
#pragma once

#include "dialog/dk-editor.h"

void dk_color_page_add (DkEditor *editor);
