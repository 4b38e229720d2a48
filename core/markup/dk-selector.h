/* CSS selectors.  A state such as :hover never holds in a still picture. */
#pragma once

#include "markup/dk-xml.h"

/* What an element must have to match, by which rules are indexed. */
typedef enum
{
  DK_SELECTOR_KEY_NONE,
  DK_SELECTOR_KEY_NAME,
  DK_SELECTOR_KEY_CLASS,
  DK_SELECTOR_KEY_ID,
} DkSelectorKey;

typedef struct DkSelectorTest DkSelectorTest;
typedef struct DkSelector DkSelector;

struct DkSelector
{
  const DkSelector *next; /* in a list with commas */
  const DkSelectorTest *tests;
  int specificity;
  DkSelectorKey key_kind;
  const char *key;
  bool is_vague; /* it has a part that cannot be tested, such as ::before, which always passes */
};

/* A list that lives in @arena, or NULL if any of @text is invalid. */
const DkSelector *dk_selector_parse (const char *text, DkArena *arena);

/* Tries @selector alone.  Each test takes one from @steps, and none passes below 0. */
bool dk_selector_matches (const DkSelector *selector, const DkElement *element, gint64 *steps);
