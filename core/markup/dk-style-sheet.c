/* Rules are indexed by the id, class or name that their selector ends in, so that an element is
 * tried against few of them. */
#include "markup/dk-style-sheet.h"

#include "base/dk-failure.h"
#include "markup/dk-css-value.h"
#include "markup/dk-selector.h"

enum
{
  MAX_BLOCK_DEPTH = 16,

  /* Tests of selectors: a fifth of a second's worth, and more for each element. */
  FIRST_STEPS = 20000000,
  STEPS_PER_ELEMENT = 500,
  STEPS_PER_DECLARATION = 4,
};

typedef struct Rule Rule;

struct Rule
{
  const Rule *next; /* with the same key */
  const DkSelector *selector;
  int first; /* in the sheet's declarations, which also orders the rules */
  int count;
};

struct DkStyleSheet
{
  DkArena *arena;
  GHashTable *rules[DK_SELECTOR_KEY_ID + 1];
  DkDeclarations declarations;
  DK_ARRAY (const Rule *) matches;
  gint64 steps;
};

DkStyleSheet *
dk_style_sheet_new (DkArena *arena)
{
  DkStyleSheet *sheet = g_new0 (DkStyleSheet, 1);

  sheet->arena = arena;
  sheet->steps = FIRST_STEPS;
  for (gsize i = 0; i < G_N_ELEMENTS (sheet->rules); i++)
    sheet->rules[i] = g_hash_table_new (g_str_hash, g_str_equal);
  return sheet;
}

void
dk_style_sheet_free (DkStyleSheet *sheet)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sheet->rules); i++)
    g_hash_table_unref (sheet->rules[i]);
  dk_array_clear (&sheet->declarations);
  dk_array_clear (&sheet->matches);
  g_free (sheet);
}

/* A copy in which comments are spaces. */
static char *
copy_without_comments (const char *text, DkArena *arena)
{
  char *copy = dk_arena_copy (arena, text, strlen (text) + 1);
  char closer = '\0'; /* of the string or bare URL that is open */

  if (copy == NULL || strstr (copy, "/*") == NULL)
    return copy;
  for (char *at = copy; *at != '\0'; at++)
    {
      if (*at == '\\' && at[1] != '\0')
        at++;
      else if (closer != '\0')
        closer = *at == closer || *at == '\n' ? '\0' : closer;
      else if (*at == '"' || *at == '\'')
        closer = *at;
      else if (g_ascii_strncasecmp (at, "url(", 4) == 0 && at[4] != '"' && at[4] != '\'')
        closer = ')';
      else if (at[0] == '/' && at[1] == '*')
        {
          const char *end = strstr (at + 2, "*/");

          memset (at, ' ', end != NULL ? (gsize) (end + 2 - at) : strlen (at));
        }
    }
  return copy;
}

/* Ends the text at the first of @stops, which goes into @stop, and returns what follows. */
static char *
cut (char *text, const char *stops, char *stop)
{
  char *end = (char *) dk_css_find (text, stops);

  *stop = *end;
  *end = '\0';
  return end + (*stop != '\0');
}

static void
split_declarations (DkDeclarations *declarations, char *text)
{
  while (*text != '\0')
    {
      char stop = '\0';
      char *name = text;

      text = cut (text, ";", &stop);

      char *value = cut (name, ":", &stop);

      if (stop == '\0')
        continue;

      const char *priority = cut (value, "!", &stop);
      bool important = dk_css_accept (&priority, "important");

      g_strstrip (name);
      for (char *at = name; *at != '\0' && !g_str_has_prefix (name, "--"); at++)
        *at = g_ascii_tolower (*at);
      if (dk_css_at_end (priority))
        dk_array_push (declarations, (DkDeclaration) { name, g_strstrip (value), important });
    }
}

void
dk_declarations_parse (DkDeclarations *declarations, const char *text, DkArena *arena)
{
  char *copy = copy_without_comments (text, arena);

  declarations->failed |= copy == NULL;
  if (copy != NULL)
    split_declarations (declarations, copy);
}

/* The page is taken to be as wide as any query asks. */
static bool
read_media_term (const char **text)
{
  if (!dk_css_accept (text, "("))
    {
      g_autofree char *type = dk_css_read_name (text);

      return type != NULL
             && (g_ascii_strcasecmp (type, "all") == 0 || g_ascii_strcasecmp (type, "screen") == 0);
    }

  const char *feature = *text;

  *text = dk_css_find (*text, ")");
  dk_css_accept (text, ")");
  if (dk_css_accept (&feature, "prefers-color-scheme"))
    return dk_css_accept (&feature, ":") && dk_css_accept (&feature, "light");
  return dk_css_read_keyword (&feature, "min-width|min-height|color") >= 0;
}

bool
dk_css_media_applies (const char *query)
{
  if (dk_css_at_end (query))
    return true;
  do
    {
      bool negated = dk_css_read_keyword (&query, "only not") == 1;
      bool holds = read_media_term (&query);

      while (dk_css_accept (&query, "and"))
        holds &= read_media_term (&query);
      if (holds != negated)
        return true;
    }
  while (dk_css_read_keyword (&query, ",|or") >= 0);
  return false;
}

static void
add_rule (DkStyleSheet *sheet, const char *selectors, char *block)
{
  int first = sheet->declarations.length;

  split_declarations (&sheet->declarations, block);
  for (const DkSelector *selector = dk_selector_parse (selectors, sheet->arena); selector != NULL;
       selector = selector->next)
    {
      GHashTable *index = sheet->rules[selector->key_kind];
      Rule rule = { g_hash_table_lookup (index, selector->key), selector, first,
                    sheet->declarations.length - first };
      Rule *kept = dk_arena_copy (sheet->arena, &rule, sizeof rule);

      sheet->declarations.failed |= kept == NULL;
      g_hash_table_insert (index, (char *) selector->key, kept);
    }
}

static void
add_import (const char *text, const DkSheetLinks *links)
{
  g_autofree char *url = dk_css_read_url (&text);

  if (url == NULL)
    url = dk_css_read_string (&text);
  if (url != NULL && dk_css_media_applies (text))
    links->import (links->data, url);
}

static void
add_font (char *block, const DkSheetLinks *links)
{
  DkDeclarations descriptors = { 0 };

  split_declarations (&descriptors, block);
  links->add_font (links->data, descriptors.items, descriptors.length);
  dk_array_clear (&descriptors);
}

/* Whether the rules inside an at-rule count. */
static bool
condition_holds (const char *prelude)
{
  if (dk_css_accept (&prelude, "@media"))
    return dk_css_media_applies (prelude);
  if (dk_css_accept (&prelude, "@supports"))
    return !dk_css_accept (&prelude, "not");
  return dk_css_accept (&prelude, "@layer");
}

static void
add_rules (DkStyleSheet *sheet, char *text, const DkSheetLinks *links, int depth)
{
  while (!dk_css_at_end (text))
    {
      const char *prelude = text;
      char stop = '\0';

      while (dk_css_read_keyword (&prelude, "<!-- -->") >= 0)
        continue;

      char *block = cut ((char *) prelude, *prelude == '@' ? "{;" : "{", &stop);
      bool has_block = stop == '{';

      text = has_block ? cut (block, "}", &stop) : block;
      if (links != NULL && dk_css_accept (&prelude, "@import"))
        add_import (prelude, links);
      else if (!has_block)
        continue;
      else if (*prelude != '@')
        add_rule (sheet, prelude, block);
      else if (links != NULL && dk_css_accept (&prelude, "@font-face"))
        add_font (block, links);
      else if (depth < MAX_BLOCK_DEPTH && condition_holds (prelude))
        add_rules (sheet, block, links, depth + 1);
    }
}

void
dk_style_sheet_add (DkStyleSheet *sheet, const char *text, const DkSheetLinks *links)
{
  char *copy =
    copy_without_comments (g_str_has_prefix (text, "\xef\xbb\xbf") ? text + 3 : text, sheet->arena);

  sheet->declarations.failed |= copy == NULL;
  if (copy != NULL)
    add_rules (sheet, copy, links, 0);
}

static void
try_rules (DkStyleSheet *sheet, DkSelectorKey kind, const char *key, const DkElement *element)
{
  for (const Rule *rule = key != NULL ? g_hash_table_lookup (sheet->rules[kind], key) : NULL;
       rule != NULL && sheet->steps >= 0; rule = rule->next)
    if (dk_selector_matches (rule->selector, element, &sheet->steps))
      {
        sheet->steps -= STEPS_PER_DECLARATION * ((gint64) rule->count + 1);
        dk_array_push (&sheet->matches, rule);
      }
}

static int
compare_rules (const void *first, const void *second)
{
  const Rule *a = *(const Rule *const *) first;
  const Rule *b = *(const Rule *const *) second;

  return a->selector->specificity != b->selector->specificity
           ? a->selector->specificity - b->selector->specificity
           : a->first - b->first;
}

bool
dk_style_sheet_match (DkStyleSheet *sheet,
                      const DkElement *element,
                      DkDeclarations *found,
                      GError **error)
{
  if (sheet->declarations.length == 0)
    return !sheet->declarations.failed || dk_fail_memory (error);

  const char *classes = g_hash_table_size (sheet->rules[DK_SELECTOR_KEY_CLASS]) > 0
                          ? dk_element_get (element, "class")
                          : NULL;
  g_auto (GStrv) names = classes != NULL ? g_strsplit_set (classes, " \t\r\n", -1) : NULL;

  sheet->matches.length = 0;
  sheet->steps += STEPS_PER_ELEMENT;
  try_rules (sheet, DK_SELECTOR_KEY_NONE, "", element);
  try_rules (sheet, DK_SELECTOR_KEY_NAME, element->name, element);
  try_rules (sheet, DK_SELECTOR_KEY_ID, dk_element_get (element, "id"), element);
  for (int i = 0; names != NULL && names[i] != NULL; i++)
    try_rules (sheet, DK_SELECTOR_KEY_CLASS, names[i], element);
  if (sheet->steps < 0)
    return dk_fail (error, DK_ERROR_LIMIT,
                    _ ("The style sheets need more than %d tests for each element."),
                    STEPS_PER_ELEMENT);

  if (sheet->matches.length > 1)
    qsort ((void *) sheet->matches.items, (gsize) sheet->matches.length, sizeof (Rule *),
           compare_rules);
  for (int i = 0; i < sheet->matches.length; i++)
    for (int k = 0; k < sheet->matches.items[i]->count; k++)
      dk_array_push (found, sheet->declarations.items[sheet->matches.items[i]->first + k]);
  return !(sheet->declarations.failed || sheet->matches.failed) || dk_fail_memory (error);
}
