/* One undo step, in which GIMP takes pixels just as they are given.  GIMP would limit them, and a
 * new filter, to the selection and to the active channels, so both are put aside meanwhile. */
#pragma once

#include <libgimp/gimp.h>

typedef struct
{
  GimpImage *image;
  GimpChannel *selection; /* holds it meanwhile; NULL if there was none */
  guint inactive_components;
} DkTransaction;

/* Also ends the progress, whose Cancel button would kill the plug-in halfway. */
DkTransaction dk_transaction_begin (GimpImage *image);

/* Leaves the image with no selection at the end. */
void dk_transaction_drop_selection (DkTransaction *transaction);

/* Also selects @layer. */
void dk_transaction_end (DkTransaction *transaction, GimpLayer *layer);
