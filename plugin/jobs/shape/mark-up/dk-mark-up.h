/* Mark Up: a window in which all of the image's shapes are drawn and changed together. */
#pragma once

#include "dialog/dk-front-end.h"

extern const DkFrontEnd dk_mark_up;
