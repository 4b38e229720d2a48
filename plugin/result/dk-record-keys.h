/* The two groups of a record's key file. */
#pragma once

#include <deckle/deckle.h>
#include <stdbool.h>

#define DK_RECORD_HEAD "Deckle"
#define DK_RECORD_ARGUMENTS "Arguments"
