/* Files for a test to read. */
#pragma once

#include "support/picture.h"

/* In a folder that is removed when the test ends.  A negative @length is the text's. */
GFile *write_file (const char *name, const char *content, gssize length);

/* @body goes inside an svg element of 64 x 64.  NULL with @error if that fails. */
DkSvg *svg_from_body (const char *body, GError **error);
DkScene *svg_scene (const char *body, GError **error);
Picture *picture_from_svg (const char *body);

/* The first draws something, and no pixel of the second differs from it by more than @tolerance. */
void assert_same_svg (const char *first, const char *second, double tolerance);

/* @expected is encoded and straight. */
void assert_color (const Picture *picture, int x, int y, DkColor expected, double tolerance);
