/* Finds Deckle's results on a layer, and sets a context up to replace one. */
#pragma once

#include "image/dk-image-context.h"
#include "result/dk-record.h"
#include "result/dk-reopen-notes.h"

typedef struct
{
  const DkJob *job; /* NULL if the stored settings cannot be read */
  int filter;       /* from the bottom, or DK_NO_FILTER for the layer's content */
} DkStoredResult;

/* An array of DkStoredResult from the top: of any job, or only of @job.  @layer may be NULL. */
GArray *dk_stored_results_list (GimpLayer *layer, const DkJob *job);

/* The group that @layer is a part of, if its parts are edited together; otherwise @layer. */
GimpLayer *dk_stored_result_get_holder (GimpLayer *layer);

/* @config, unless it is NULL, gets the stored arguments for the layer's present place and size. */
bool dk_reopen (DkImageContext *context,
                DkStoredResult result,
                DkReopenMode mode,
                GObject *config,
                DkReopenNotes *notes,
                GError **error);

/* Has @config draw the kept copy of the reopened layer's file.  Returns false if there is none. */
bool dk_reopen_kept_file (const DkImageContext *context, GObject *config);

/* The part of its source that the result in @layer shows in @area.  Both are in the image's
 * coordinates.  Returns false if the result cannot be reopened. */
bool dk_stored_result_trace_back (GimpLayer *layer, DkRect area, DkRect *part);

/* A layer's result while it is being reopened, for its job's `restore`. */
struct DkReopening
{
  DkImageContext *context;
  const DkRecord *record;
  DkMatrix matrix; /* how the layer has been moved and scaled */
  GObject *config; /* has the stored arguments, with their lengths scaled */
};

/* Gives a drawing its stored placement, moved with its layer. */
void dk_reopening_move_placement (const DkReopening *reopening);
