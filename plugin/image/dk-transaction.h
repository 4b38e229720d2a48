/* One undo step, which opens at the first change and closes as it goes out of scope.  A transaction
 * may lie within another. */
#pragma once

#include <deckle/deckle.h>
#include <libgimp/gimp.h>
#include <stdbool.h>

/* Start with only `image` set. */
typedef struct
{
  GimpImage *image;
  bool is_open;
  GimpChannel *selection; /* holds the selection while that is put aside; otherwise NULL */
  guint inactive_components;
} DkTransaction;

void dk_transaction_close (DkTransaction *transaction);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkTransaction, dk_transaction_close)

/* Call this before any change.  It also ends the progress, whose Cancel button would kill the
 * plug-in halfway. */
void dk_transaction_open (DkTransaction *transaction);

/* Call this instead before pixels or filters go in.  GIMP would limit those to the selection and to
 * the active channels, so both are put aside. */
void dk_transaction_begin_writing (DkTransaction *transaction);

/* Leaves the image with no selection at the end. */
void dk_transaction_drop_selection (DkTransaction *transaction);

/* Brings both back, and selects @layer. */
void dk_transaction_end_writing (DkTransaction *transaction, GimpLayer *layer);
