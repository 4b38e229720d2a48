/* How a result is reopened, and what that finds. */
#pragma once

#include <deckle/deckle.h>
#include <stdbool.h>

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
  bool lacks_source;
  GFile *file;       /* that only the stored settings name, and that has not been read */
  bool file_is_near; /* it lies beside the XCF file */
  char *missing;     /* says what is no longer there */
} DkReopenNotes;

/* What drawing the result again would lose, as a sentence; NULL if nothing. */
const char *dk_reopen_notes_describe_loss (const DkReopenNotes *notes);

void dk_reopen_notes_clear (DkReopenNotes *notes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkReopenNotes, dk_reopen_notes_clear)
