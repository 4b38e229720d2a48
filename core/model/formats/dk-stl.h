/* STL, as text and binary.  Its normals are ignored, since exporters often write zeros. */
#pragma once

#include "model/dk-model.h"

enum
{
  DK_STL_TITLE_SIZE = 80, /* bytes of any text, with which a binary file starts */
};

/* Whether @bytes have just the size that a binary file's count announces. */
bool dk_stl_is_binary (GBytes *bytes);

/* Whether @text starts as an STL file does. */
bool dk_stl_is_text (const char *text);

/* @source names the file in messages. */
bool dk_stl_read_binary (DkPolygons *polygons, const char *source, GBytes *bytes, GError **error);
bool dk_stl_read_text (DkPolygons *polygons, const char *source, const char *text, GError **error);
