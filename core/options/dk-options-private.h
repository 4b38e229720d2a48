/* Checking settings against their table, and the rows that only the core's tables have. */
#pragma once

#include <deckle/dk-numbers.h>
#include <deckle/dk-options.h>

#include "base/dk-failure.h"

#define DK_ROW_SEED DK_ROW_INT (0, 0, G_MAXINT), .unit = DK_UNIT_SEED
#define DK_ROW_COLOR(...) .kind = DK_OPTION_COLOR, .color = { __VA_ARGS__ }
#define DK_WHEN_UNSET DK_WHEN_VALUE (0)

/* Fails, naming the option, if a number or a choice is out of its range. */
bool dk_options_check (const DkOptionTable *table, const void *settings, GError **error);

/* For booleans, numbers and choices. */
double dk_option_get_number (const DkOption *option, const void *settings);
void dk_option_set_number (const DkOption *option, void *settings, double value);
int dk_option_count_choices (const DkOption *option);

/* For a DkNumberList, for one of lengths in pixels, and for a DkPointList. */
extern const DkSyntax dk_numbers_syntax;
extern const DkSyntax dk_lengths_syntax;
extern const DkSyntax dk_points_syntax;

/* Checks a caller's @list, which may be NULL, and copies it into room for @most @numbers. */
bool dk_number_list_copy (const DkNumberList *list,
                          const char *label,
                          double *numbers,
                          int most,
                          int *count,
                          GError **error);
