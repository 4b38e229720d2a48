/* Puts what a visit has made of the marks into the image. */
#pragma once

#include "jobs/shape/mark-up/dk-mark-reader.h"

typedef struct
{
  const DkJob *job;
  const DkMarkedImage *before;
  const GPtrArray *after;
} DkMarkChanges;

bool dk_mark_changes_exist (const DkMarkChanges *changes);

/* Changes nothing.  Returns false, with no error if the user said no, if the changes cannot go in.
 */
bool dk_mark_changes_check (const DkMarkChanges *changes, DkConfirm confirm, GError **error);

/* As one undo step.  Returns the layer that is left selected. */
GimpLayer *dk_mark_changes_write (const DkMarkChanges *changes, GError **error);
