#include "result/dk-reopen-notes.h"

#include "common/dk-refusal.h"

void
dk_reopen_notes_clear (DkReopenNotes *notes)
{
  g_clear_object (&notes->file);
  g_clear_pointer (&notes->missing, g_free);
}

const char *
dk_reopen_notes_describe_loss (const DkReopenNotes *notes)
{
  if (notes->painted && notes->resampled)
    return _ ("The layer has been scaled or converted, and is not quite what Deckle draws. If it "
              "has been painted on, drawing it again would discard that.");
  if (notes->painted)
    return _ ("The layer has been painted on or changed since Deckle made it, and drawing it again "
              "would discard that.");
  if (notes->source_cropped)
    return _ ("The layer that this one was made from has been cropped, and drawing it again would "
              "lose a part of the picture.");
  return NULL;
}
