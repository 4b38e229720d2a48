/* The marks of one visit, from the bottom, with all their earlier states for Undo. */
#pragma once

#include "jobs/shape/mark-up/dk-mark.h"

typedef struct
{
  GPtrArray *marks;
  int selected; /* a mark's id, or 0 */
  int last_id;

  GQueue undo; /* of GPtrArray, as `marks` */
  GQueue redo;
  bool is_within_step; /* the next change joins the last */
} DkMarkList;

/* Starts with the marks of the @image, which get their ids here. */
void dk_mark_list_init (DkMarkList *list, const GPtrArray *image);
void dk_mark_list_clear (DkMarkList *list);

/* NULL if there is none. */
DkMark *dk_mark_list_get_selected (const DkMarkList *list);

/* These three take part in one undo step, until that is ended.  The first two take the mark. */
void dk_mark_list_add (DkMarkList *list, DkMark *mark);
void dk_mark_list_replace (DkMarkList *list, DkMark *state);

/* The steps after a numbered one move up. */
void dk_mark_list_remove_selected (DkMarkList *list);

void dk_mark_list_end_step (DkMarkList *list);

/* Takes back the step that has not yet been ended, and leaves nothing to redo. */
void dk_mark_list_drop_step (DkMarkList *list);

void dk_mark_list_undo (DkMarkList *list);
void dk_mark_list_redo (DkMarkList *list);

int dk_mark_list_get_next_number (const DkMarkList *list);
