/* The masks and limited filters that lie over a layer's picture.  They stay where they are when
 * that picture moves beneath them, and so could uncover what they hid. */
#pragma once

#include <libgimp/gimp.h>

#include "render/dk-job-run.h"

/* Adds @holder to @covers if its mask hides a part of @layer, which is that layer or a member. */
void dk_covers_note_mask (GPtrArray *covers, GimpLayer *holder, GimpLayer *layer);

/* As dk_covers_note_mask(), for every group round @layer. */
void dk_covers_note_group_masks (GPtrArray *covers, GimpLayer *layer);

/* Adds @layer, which may be NULL, and the groups round it, if a selection limits their filters. */
void dk_covers_note_filters (GPtrArray *covers, GimpLayer *layer, const Babl *space);

/* Whether drawing @layer's warp or piece again by @run, at @bounds in the image, moves its picture.
 */
bool dk_covers_edit_moves_picture (const DkJobRun *run, GimpLayer *layer, DkRect bounds);

/* Whether @call moves or turns the result that @layer holds by its pose. */
bool dk_covers_edit_changes_pose (const DkJobCall *call, GimpLayer *layer);
