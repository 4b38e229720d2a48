/* The argument "colors": each of a drawing's colours that is replaced, as in "#old=#new". */
#pragma once

#include <deckle/deckle.h>

/* Its value is a GArray of DkColorSwap. */
extern const DkSyntax dk_color_swaps_syntax;

char *dk_color_swaps_to_text (const GArray *swaps);
