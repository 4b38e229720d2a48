/* Rules are indexed by the id, class or name that their selector ends in, so that an element is
 * tried against few of them. */
#include "markup/dk-style-sheet.h"

#include "base/dk-failure.h"
#include "markup/dk-css-value.h"
#include "markup/dk-selector.h"

enum
{
  MAX_BLOCK_DEPTH = 16,
  MAX_NESTED_LENGTH = 4096,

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
  bool is_last; /* for a keyframe, which has no selector */
};

struct DkStyleSheet
{
  DkArena *arena;
  GHashTable *rules[DK_SELECTOR_KEY_ID + 1];
  GHashTable *animations; /* their keyframes, the later ones first */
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
  sheet->animations = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (sheet->rules); i++)
    sheet->rules[i] = g_hash_table_new (g_str_hash, g_str_equal);
  return sheet;
}

void
dk_style_sheet_free (DkStyleSheet *sheet)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sheet->rules); i++)
    g_hash_table_unref (sheet->rules[i]);
  g_hash_table_unref (sheet->animations);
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
report (const DkSheetLinks *links, const char *start)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (start));

  if (links != NULL)
    links->report (links->data, trimmed);
}

static const Rule *
keep_rule (DkStyleSheet *sheet, Rule rule)
{
  const Rule *kept = dk_arena_copy (sheet->arena, &rule, sizeof rule);

  sheet->declarations.failed |= kept == NULL;
  return kept;
}

/* For a selector that cannot be tested.  A ::before or ::after that has no content is not there. */
static Rule
make_vague_rule (DkStyleSheet *sheet, const char *selectors, Rule rule)
{
  bool shows = strstr (selectors, ":before") == NULL && strstr (selectors, ":after") == NULL;

  for (int i = 0; i < rule.count; i++)
    shows |= g_str_equal (sheet->declarations.items[rule.first + i].name, "content");
  rule.first = sheet->declarations.length;

  char *name = shows ? dk_arena_copy (sheet->arena, selectors, strlen (selectors) + 1) : NULL;

  if (name != NULL)
    dk_array_push (&sheet->declarations, (DkDeclaration) { g_strstrip (name) });
  rule.count = sheet->declarations.length - rule.first;
  return rule;
}

/* Gives @selectors the sheet's declarations from @first on. */
static void
add_rule (DkStyleSheet *sheet, const char *selectors, int first, const DkSheetLinks *links)
{
  Rule rules[2] = { { .first = first, .count = sheet->declarations.length - first } };
  const DkSelector *list = rules[0].count > 0 ? dk_selector_parse (selectors, sheet->arena) : NULL;

  if (list == NULL && rules[0].count > 0)
    report (links, selectors);
  for (const DkSelector *selector = list; selector != NULL; selector = selector->next)
    {
      GHashTable *index = sheet->rules[selector->key_kind];
      Rule *rule = &rules[selector->is_vague];

      if (selector->is_vague && rule->selector == NULL)
        *rule = make_vague_rule (sheet, selectors, rules[0]);
      rule->next = g_hash_table_lookup (index, selector->key);
      rule->selector = selector;
      g_hash_table_insert (index, (char *) selector->key, (void *) keep_rule (sheet, *rule));
    }
}

/* Only the two ends are kept, since a picture shows one of those. */
static void
add_keyframes (DkStyleSheet *sheet, const char *prelude, char *text)
{
  char *quoted = dk_css_read_string (&prelude);
  char *name = quoted != NULL ? quoted : dk_css_read_name (&prelude);
  const Rule *frames = NULL;

  while (name != NULL && !dk_css_at_end (text))
    {
      char stop = '\0';
      const char *offsets = text;
      char *block = cut (text, "{", &stop);
      Rule frame = { .first = sheet->declarations.length };

      text = cut (block, "}", &stop);
      split_declarations (&sheet->declarations, block);
      frame.count = sheet->declarations.length - frame.first;
      for (; !dk_css_at_end (offsets); dk_css_skip_comma (&offsets))
        {
          double offset = dk_css_read_keyword (&offsets, "from to");

          if (offset < 0)
            dk_css_read_amount (&offsets, NULL, 1, &offset);
          frame.next = frames;
          frame.is_last = offset == 1;
          if (offset == 0 || offset == 1)
            frames = keep_rule (sheet, frame);
          offsets = dk_css_find (offsets, ",");
        }
    }
  if (name != NULL)
    g_hash_table_insert (sheet->animations, name, (void *) frames);
}

bool
dk_style_sheet_find_keyframe (const DkStyleSheet *sheet,
                              const char *name,
                              bool last,
                              DkDeclarations *found)
{
  g_autoptr (GSList) frames = NULL;

  for (const Rule *frame = g_hash_table_lookup (sheet->animations, name); frame != NULL;
       frame = frame->next)
    if (frame->is_last == last)
      frames = g_slist_prepend (frames, (void *) frame);
  for (const GSList *link = frames; link != NULL; link = link->next)
    {
      const Rule *frame = link->data;

      for (int i = 0; i < frame->count; i++)
        dk_array_push (found, sheet->declarations.items[frame->first + i]);
    }
  return g_hash_table_contains (sheet->animations, name);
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

/* In a nested rule, "&" stands for the @outer selectors, which otherwise lead each of its own. */
static char *
nest_selectors (const char *outer, const char *text)
{
  GString *result = g_string_new (NULL);

  for (; *text != '\0' && result->len < MAX_NESTED_LENGTH; text += *text == ',')
    {
      const char *end = dk_css_find (text, ",");

      if (memchr (text, '&', (gsize) (end - text)) == NULL)
        g_string_append_printf (result, ":is(%s) ", outer);
      for (; text < end && result->len < MAX_NESTED_LENGTH; text++)
        if (*text == '&')
          g_string_append_printf (result, ":is(%s)", outer);
        else
          g_string_append_c (result, *text);
      g_string_append (result, *text == ',' ? "," : "");
    }
  return g_string_free (result, result->len >= MAX_NESTED_LENGTH);
}

/* Where a block stands. */
typedef struct
{
  const DkSheetLinks *links;
  const char *selectors; /* of the rule round it, or NULL */
  int depth;
} Nesting;

static void add_block (DkStyleSheet *sheet, char *text, Nesting nesting);

static void
add_at_rule (DkStyleSheet *sheet, const char *prelude, char *block, Nesting nesting)
{
  enum
  {
    MEDIA,
    SUPPORTS,
    LAYER,
    KEYFRAMES,
    IMPORT,
    FONT_FACE,
    HARMLESS
  };

  const char *rest = prelude;
  int kind =
    dk_css_read_keyword (&rest,
                         "@media @supports @layer @keyframes|@-webkit-keyframes @import "
                         "@font-face @charset|@namespace|@page|@-moz-keyframes|@-o-keyframes|"
                         "@-ms-keyframes|@starting-style");

  if ((kind == MEDIA && dk_css_media_applies (rest))
      || (kind == SUPPORTS && !dk_css_accept (&rest, "not")) || kind == LAYER)
    add_block (sheet, block, nesting);
  else if (kind == KEYFRAMES)
    add_keyframes (sheet, rest, block);
  else if (kind == IMPORT && nesting.links != NULL)
    add_import (rest, nesting.links);
  else if (kind == FONT_FACE && nesting.links != NULL)
    add_font (block, nesting.links);
  else if (kind < 0)
    report (nesting.links, prelude);
}

static void
add_any_rule (DkStyleSheet *sheet, const char *prelude, char *block, Nesting outer)
{
  g_autofree char *nested =
    outer.selectors != NULL && *prelude != '@' ? nest_selectors (outer.selectors, prelude) : NULL;
  Nesting inner = { outer.links, outer.selectors, outer.depth + 1 };

  if (*prelude != '@')
    inner.selectors = outer.selectors != NULL ? nested : prelude;
  if (inner.depth > MAX_BLOCK_DEPTH || (*prelude != '@' && inner.selectors == NULL))
    report (outer.links, prelude);
  else if (*prelude == '@')
    add_at_rule (sheet, prelude, block, inner);
  else
    add_block (sheet, block, inner);
}

/* A sheet, or what lies between a rule's braces: declarations, and other rules. */
static void
add_block (DkStyleSheet *sheet, char *text, Nesting nesting)
{
  int first = sheet->declarations.length;

  while (!dk_css_at_end (text))
    {
      while (dk_css_read_keyword ((const char **) &text, "<!-- -->") >= 0)
        continue;

      char *prelude = text;
      char stop = '\0';
      bool is_nested = nesting.selectors != NULL;
      char *block = cut (prelude, is_nested || *prelude == '@' ? "{;" : "{", &stop);
      bool has_block = stop == '{';

      text = has_block ? cut (block, "}", &stop) : block;
      if (!has_block && *prelude != '@')
        {
          if (is_nested)
            split_declarations (&sheet->declarations, prelude);
          continue;
        }
      if (is_nested)
        add_rule (sheet, nesting.selectors, first, nesting.links);
      add_any_rule (sheet, prelude, has_block ? block : prelude + strlen (prelude), nesting);
      first = sheet->declarations.length;
    }
  if (nesting.selectors != NULL)
    add_rule (sheet, nesting.selectors, first, nesting.links);
}

void
dk_style_sheet_add (DkStyleSheet *sheet, const char *text, const DkSheetLinks *links)
{
  char *copy =
    copy_without_comments (g_str_has_prefix (text, "\xef\xbb\xbf") ? text + 3 : text, sheet->arena);

  sheet->declarations.failed |= copy == NULL;
  if (copy != NULL)
    add_block (sheet, copy, (Nesting) { links });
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
