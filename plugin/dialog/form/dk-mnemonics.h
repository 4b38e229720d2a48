/* Mnemonics are chosen as a page is built, so that they never clash in any
 * language, and an option's label can serve on several pages. */
#pragma once

#include <deckle/deckle.h>
#include <libgimp/gimpui.h>
#include <stdbool.h>

/* The letters that are taken.  Starts zeroed. */
typedef struct
{
  gunichar letters[64];
  guint count;
} DkMnemonics;

/* Takes the mnemonics of all labels within @widget. */
void dk_mnemonics_reserve (DkMnemonics *mnemonics, GtkWidget *widget);

/* Returns @label with an underscore before a free letter, if it has one. */
char *dk_mnemonics_assign (DkMnemonics *mnemonics, const char *label);
