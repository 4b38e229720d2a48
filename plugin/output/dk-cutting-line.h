/* The path along a result's edge, which is renewed with the picture. */
#pragma once

#include "image/dk-image-context.h"

/* As a record keeps it. */
typedef struct
{
  char *name; /* the path's lasting one; NULL if there is no line */
  DkPoint shape;
} DkCuttingLine;

/* The edge of a prepared @run, in curves. */
DkPath *dk_cutting_line_trace (const DkJobRun *run, GError **error);

/* Makes, renews or removes the line of @run's result, as its call asks.  A path that the user has
 * edited or locked is theirs, and stays as it is.  Call this within the transaction, while the
 * edited layer has its old record, and the image its old canvas. */
DkCuttingLine dk_cutting_line_renew (const DkJobRun *run, const DkImageContext *context);
