/* Copies of a layer's filters.  GIMP can neither reorder filters nor undo a change to one, and
 * resizing a layer clips its filters for good.  So they are deleted, and copies appended. */
#pragma once

#include <deckle/deckle.h>
#include <libgimp/gimp.h>
#include <stdbool.h>

/* How the layer that gets the copies differs from the original. */
typedef struct
{
  int shift_x; /* of its corner */
  int shift_y;
  double scale; /* applied after that */
  bool resized;
  bool follows_scale; /* Deckle's filters take up any scale that the layer has had since they were
                         made */
  bool is_trial;      /* the copies are only looked at */
} DkLayerMove;

/* Copies filters @first up to @end for @target, without appending them yet. */
GPtrArray *dk_filter_copies_new (GimpLayer *layer,
                                 int first,
                                 int end,
                                 GimpLayer *target,
                                 DkLayerMove move);

/* There must be no selection, or GIMP limits the filters to it. */
void dk_filter_copies_append (const GPtrArray *copies, GimpLayer *target);

/* Deletes the filters from @first on. */
void dk_filters_delete (GimpLayer *layer, int first);

/* Whether copies of the filters from @first on give the same picture.  A plug-in cannot read a
 * filter's own mask, nor some kinds of setting. */
bool dk_filters_can_be_copied (GimpLayer *layer, int first);

/* Gives @copy the opacity and the mode of @original. */
void dk_filter_copy_blending (GimpDrawableFilter *original, GimpDrawableFilter *copy);
