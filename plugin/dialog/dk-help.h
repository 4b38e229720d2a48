/* The manual, which is installed beside the plug-in as web pages. */
#pragma once

#include <deckle/deckle.h>
#include <stdbool.h>

/* A GimpHelpFunc.  The help id of a job is its procedure's name. */
void dk_help_show (const char *help_id, gpointer data);
