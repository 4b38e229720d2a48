/* A layer's filters as they stand, and what each one is given.  They count from the bottom. */
#pragma once

#include "filter/dk-filter-boxes.h"
#include "image/dk-image-context.h"

/* Of GimpDrawableFilter. */
GPtrArray *dk_filter_stack_list (GimpLayer *layer);

/* NULL if the filter is not Deckle's. */
const DkJob *dk_filter_get_job (GimpDrawableFilter *filter);

/* What one of Deckle's filters stores beside its options. */
typedef struct
{
  int origin_x; /* where the layer's corner lies in the job's coordinates */
  int origin_y;
  bool has_boxes;
  bool was_scaled; /* or resized in any other way */
  bool is_trial;   /* it goes on a copy of the layer, and needs no glimpse */
  DkFilterBoxes boxes;
  DkMatrix scaling;
  double growth;    /* set by dk_filter_place_grow() */
  DkRect content;   /* the bounds of its input's picture, from the layer's corner */
  DkRegion *region; /* the selection or path, after any scale; may be NULL */
  char *paths;      /* their checksum, a space, and their lasting names; may be NULL */
} DkFilterPlace;

void dk_filter_place_read (DkFilterPlace *place, GimpLayer *layer, int index);
void dk_filter_place_clear (DkFilterPlace *place);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkFilterPlace, dk_filter_place_clear)

/* Finds the factor by which the picture of @layer has been scaled, which the filter's lengths must
 * follow, and scales the job's coordinates with it. */
void dk_filter_place_grow (DkFilterPlace *place, GimpLayer *layer);

/* For a filter that is about to go on top of @layer's. */
void dk_filter_place_write (const DkFilterPlace *place,
                            GimpLayer *layer,
                            GimpDrawableFilter *filter);

/* The box that GIMP passes to filter @index, or to a new one if that is their number. */
DkRect dk_filter_stack_get_input_box (GimpLayer *layer, int index);

/* The bounds that the layer would have if the filters below @index were applied directly. */
DkRect dk_filter_stack_get_content_box (GimpLayer *layer, int index);

/* How many filters come before the one that is being added or edited. */
int dk_filter_stack_count_below (const DkImageContext *context);

/* Sets the bounds of the context's `filter_input`, and then its pixels. */
void dk_filter_stack_measure_input (DkImageContext *context);
void dk_filter_stack_load_input (DkImageContext *context);
