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
  DK_REOPEN_AS_MADE, /* the same at its first size, to compare the layer with */
} DkReopenMode;

/* What the user must know before the result is made again.  Starts zeroed. */
typedef struct
{
  bool painted;
  bool resampled;      /* only drawing it afresh can show whether it has been painted on too */
  bool source_cropped; /* the same for whether the source still has all of the picture */
  GFile *file;         /* that the stored settings name, which has not been read */
  char *missing;       /* says what is no longer there */
} DkReopenNotes;

/* What drawing the result again would lose, as a sentence; NULL if nothing. */
const char *dk_reopen_notes_describe_loss (const DkReopenNotes *notes);

void dk_reopen_notes_clear (DkReopenNotes *notes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkReopenNotes, dk_reopen_notes_clear)

/* @config, unless it is NULL, gets the stored arguments for the layer's present place and size. */
bool dk_reopen (DkImageContext *context,
                DkStoredResult result,
                DkReopenMode mode,
                GObject *config,
                DkReopenNotes *notes,
                GError **error);
