/* Colours as CSS Color Levels 4 and 5 write them. */
#pragma once

#include <deckle/dk-paint.h>
#include <stdbool.h>

/* A colour outside sRGB is clipped to it, and light-dark() gives its light one. */
bool dk_css_read_color (const char **text, DkColor current, DkColor *color);
