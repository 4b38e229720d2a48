/* Checking settings against their table. */
#pragma once

#include <deckle/dk-options.h>

#include "base/dk-failure.h"

/* Fails, naming the option, if a number or a choice is out of its range. */
bool dk_options_check (const DkOptionTable *table, const void *settings, GError **error);

/* For booleans, numbers and choices. */
double dk_option_get_number (const DkOption *option, const void *settings);
void dk_option_set_number (const DkOption *option, void *settings, double value);
int dk_option_count_choices (const DkOption *option);
