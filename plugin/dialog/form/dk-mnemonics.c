#include "dialog/form/dk-mnemonics.h"

static bool
take (DkMnemonics *mnemonics, gunichar letter)
{
  letter = g_unichar_tolower (letter);
  if (!g_unichar_isalnum (letter) || mnemonics->count == G_N_ELEMENTS (mnemonics->letters))
    return false;
  for (guint i = 0; i < mnemonics->count; i++)
    if (mnemonics->letters[i] == letter)
      return false;

  mnemonics->letters[mnemonics->count++] = letter;
  return true;
}

static void
reserve_within (GtkWidget *widget, gpointer mnemonics)
{
  if (GTK_IS_LABEL (widget))
    take (mnemonics, gdk_keyval_to_unicode (gtk_label_get_mnemonic_keyval (GTK_LABEL (widget))));
  else if (GTK_IS_CONTAINER (widget))
    gtk_container_forall (GTK_CONTAINER (widget), reserve_within, mnemonics);
}

void
dk_mnemonics_reserve (DkMnemonics *mnemonics, GtkWidget *widget)
{
  reserve_within (widget, mnemonics);
}

char *
dk_mnemonics_assign (DkMnemonics *mnemonics, const char *label)
{
  /* First the initials, then any letter. */
  for (int pass = 0; pass < 2; pass++)
    for (const char *at = label; *at != '\0'; at = g_utf8_next_char (at))
      if ((pass == 1 || at == label || at[-1] == ' ') && take (mnemonics, g_utf8_get_char (at)))
        return g_strdup_printf ("%.*s_%s", (int) (at - label), label, at);

  return g_strdup (label);
}
