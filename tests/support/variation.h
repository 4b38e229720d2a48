/* Shows that each option of a table changes the picture. */
#pragma once

#include "options/dk-options-private.h"
#include "support/picture.h"

typedef Picture *(*Painter) (const void *settings);

/* Sets options from words such as "depth=3 style=paper". */
void set_options (const DkOptionTable *table, void *settings, const char *words);

DkRenderSettings render_settings (const char *words);
DkWarpSettings warp_settings (const char *words);

/* Tries every value of a choice, and one other of the rest.  Each of @contexts, a
 * list that NULL ends, is words for set_options(); the first in which an option applies is used. */
void assert_every_option_matters (const DkOptionTable *table,
                                  gsize size,
                                  const char *const *contexts,
                                  Painter paint);
