/* Where the parts of a layer go when a band is taken out of the image. */
#pragma once

#include "render/dk-job-run.h"

/* An edited cut first gives back the band that it had taken.  Either band's length may be 0. */
typedef struct
{
  DkCut old;
  DkCut cut;
  bool old_all; /* layers that crossed the old band lost it; otherwise they stayed as they were */
  bool all;     /* the same for the new one */
} DkClosing;

/* In the job's coordinates. */
DkClosing dk_closing_for_result (const DkSnapshot *snapshot, const DkJobResult *result);

DkClosing dk_closing_move (DkClosing closing, int x, int y);
bool dk_closing_changes_image (const DkClosing *closing);

/* How far a point of a path, a guide or a text moves. */
DkPoint dk_closing_get_shift (const DkClosing *closing, DkPoint point);

/* The rows or columns that go, where they lie before the closing. */
DkRect dk_closing_get_band (const DkClosing *closing);

typedef struct
{
  DkRect bounds;  /* empty if the layer must stay as it is */
  bool is_whole;  /* a text or a drawing, which can only move */
  DkPoint anchor; /* the point that such a layer stays with */
  bool has_alpha;
} DkBandLayer;

/* A part of a layer that moves as one. */
typedef struct
{
  DkRect area;
  DkPoint shift;
} DkBandRun;

enum
{
  DK_MAX_BAND_RUNS = 4,
};

/* Returns how many there are: none for a layer that lies wholly in the band. */
int dk_band_list_runs (const DkBandLayer *layer,
                       const DkClosing *closing,
                       DkBandRun runs[DK_MAX_BAND_RUNS]);

/* The bounds of the @runs, once they have moved. */
DkRect dk_band_get_bounds (const DkBandRun *runs, int count);

/* What goes between two runs. */
typedef enum
{
  DK_BAND_GAP_CLEAR,
  DK_BAND_GAP_ALIKE,  /* whatever is the same on both sides */
  DK_BAND_GAP_FILLED, /* the first side, for pixels that have no alpha */
} DkBandGap;

/* Allocates @image, and gives it @area of what the @runs make of @source, at @scale. */
bool dk_band_read_closed (const DkSource *source,
                          const DkBandRun *runs,
                          int count,
                          DkBandGap fill,
                          DkRect area,
                          double scale,
                          DkImage *image,
                          GError **error);

/* As dk_band_read_closed(), at full size, as a new source at @bounds whose buffer starts at that
 * corner. */
DkSource dk_band_copy_runs (const DkSource *source,
                            const DkBandRun *runs,
                            int count,
                            DkBandGap fill,
                            DkRect bounds);

/* As dk_band_copy_runs(), for all of @source. */
DkSource dk_band_close_source (const DkSource *source, const DkClosing *closing, DkBandGap fill);
