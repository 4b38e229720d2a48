/* Files for a test to read. */
#pragma once

#include "support/picture.h"

/* In a folder that is removed when the test ends.  A negative @length is the text's. */
GFile *write_file (const char *name, const char *content, gssize length);

/* @body goes inside an svg element of 64 x 64.  NULL with @error if that fails. */
DkScene *svg_scene (const char *body, GError **error);
Picture *picture_from_svg (const char *body);
