/* Small questions, asked before or over a job's dialog.  @parent may be NULL. */
#pragma once

#include <deckle/deckle.h>
#include <libgimp/gimpui.h>
#include <stdbool.h>

/* Returns whether the user chose @action, which has a mnemonic. */
bool dk_prompt_confirm (GtkWidget *parent,
                        const char *question,
                        const char *detail,
                        const char *action);

/* The same with no parent, as a DkConfirm. */
bool dk_prompt_confirm_alone (const char *question, const char *detail, const char *action);

/* Shows a @message until the user has read it. */
void dk_prompt_tell (GtkWidget *parent, const char *message);

typedef enum
{
  DK_ANSWER_CANCEL,
  DK_ANSWER_ACTION,
  DK_ANSWER_OTHER,
} DkAnswer;

/* As dk_prompt_confirm(), with an @other action too, unless that is NULL. */
DkAnswer dk_prompt_ask (GtkWidget *parent,
                        const char *question,
                        const char *detail,
                        const char *action,
                        const char *other);

/* Returns the index of the chosen one of @labels, or -1. */
int dk_prompt_choose (GtkWidget *parent, const char *question, const GPtrArray *labels);

/* Returns a name that is not blank, or NULL. */
char *dk_prompt_for_name (GtkWidget *parent, const char *question, const char *initial);
