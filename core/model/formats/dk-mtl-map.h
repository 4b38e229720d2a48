/* The line of an MTL file that names a picture. */
#pragma once

#include "base/dk-scanner.h"
#include "geometry/dk-vector.h"

/* A pattern for the words that start such a line. */
#define DK_MTL_MAPS "map_\\w+|bump|norm|disp|decal|refl"

typedef struct
{
  char *name;      /* NULL if there is no such line */
  DkMatrix matrix; /* as a DkMap has it */
  bool clamps;
  char *unknown_option; /* the first that has no effect here; may be NULL */
} DkMapLine;

/* Reads the options, which leaves @scanner at the name. */
void dk_map_line_read_options (DkMapLine *line, DkScanner *scanner);

/* Reads the name too. */
void dk_map_line_read (DkMapLine *line, DkScanner *scanner);
void dk_map_line_clear (DkMapLine *line);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkMapLine, dk_map_line_clear)
