/* Finds Deckle's results on a layer, and sets a context up to replace one. */
#pragma once

#include "jobs/dk-job.h"

typedef struct
{
  const DkJob *job; /* NULL if the stored settings cannot be read */
  int filter;       /* from the bottom, or DK_NO_FILTER for the layer's content */
} DkStoredResult;

/* An array of DkStoredResult from the top: of any job, or only of @job.  @layer may be NULL. */
GArray *dk_stored_results_list (GimpLayer *layer, const DkJob *job);

/* The group that @layer is a part of, if its parts are edited together; otherwise @layer. */
GimpLayer *dk_stored_result_get_holder (GimpLayer *layer);

typedef enum
{
  DK_REOPEN_ANEW, /* with other arguments, and the image's own selection and paths */
  DK_REOPEN_AS_STORED,
} DkReopenMode;

/* What the user must know before the result is made again.  Starts zeroed. */
typedef struct
{
  bool painted;
  GFile *file;   /* that the stored settings name, which has not been read */
  char *missing; /* says what is no longer there */
} DkReopenNotes;

void dk_reopen_notes_clear (DkReopenNotes *notes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkReopenNotes, dk_reopen_notes_clear)

/* @config, unless it is NULL, gets the stored arguments for the layer's present place and size. */
bool dk_reopen (DkImageContext *context,
                DkStoredResult result,
                DkReopenMode mode,
                GObject *config,
                DkReopenNotes *notes,
                GError **error);
