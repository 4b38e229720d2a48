/* A selector is a chain of tests from right to left, in which a combinator moves to another
 * element. */
#include "markup/dk-selector.h"

#include "markup/dk-css-value.h"

enum
{
  MAX_DEPTH = 8,
  MAX_TESTS = 128,

  NAME_SPECIFICITY = 1,
  CLASS_SPECIFICITY = 1 << 10,
  ID_SPECIFICITY = 1 << 20,
};

typedef enum
{
  /* The combinators come first, in the order of their signs in read_selector(). */
  PARENT,
  PREVIOUS,
  ANY_PREVIOUS,
  ANCESTOR,

  NAME,
  ATTRIBUTE,
  POSITION,
  ROOT,
  EMPTY,
  LANGUAGE,
  ANY_OF,
  NONE_OF,
} Kind;

struct DkSelectorTest
{
  const DkSelectorTest *next;
  Kind kind;
  const char *name;
  const char *value; /* NULL asks only that the attribute be there */
  char comparison;   /* the sign before or of its "=" */
  bool ignores_case;
  bool from_end;
  bool of_type;
  double period; /* the position is period * n + offset */
  double offset;
  const DkSelector *list;
};

typedef struct
{
  const char *text;
  DkArena *arena;
  int depth;
  int n_tests;
} Reader;

static const DkSelector *read_list (Reader *reader);

static const char *
keep (Reader *reader, char *text)
{
  const char *copy = text != NULL ? dk_arena_copy (reader->arena, text, strlen (text) + 1) : NULL;

  g_free (text);
  return copy;
}

static const char *
read_word (Reader *reader)
{
  char *string = dk_css_read_string (&reader->text);

  return keep (reader, string != NULL ? string : dk_css_read_name (&reader->text));
}

static bool
add_test (Reader *reader, DkSelector *selector, DkSelectorTest test, int specificity)
{
  test.next = selector->tests;
  selector->tests = dk_arena_copy (reader->arena, &test, sizeof test);
  selector->specificity += specificity;
  return selector->tests != NULL && ++reader->n_tests <= MAX_TESTS;
}

static bool
read_attribute (Reader *reader, DkSelector *selector)
{
  DkSelectorTest test = { .kind = ATTRIBUTE, .name = read_word (reader) };
  int sign =
    dk_css_accept (&reader->text, "|=") ? 5 : dk_css_read_keyword (&reader->text, "= ~= ^= $= *=");

  if (sign >= 0)
    {
      test.comparison = "=~^$*|"[sign];
      test.value = read_word (reader);
      test.ignores_case = dk_css_read_keyword (&reader->text, "i s") == 0;
    }
  return test.name != NULL && (sign < 0 || test.value != NULL) && dk_css_accept (&reader->text, "]")
         && add_test (reader, selector, test, CLASS_SPECIFICITY);
}

/* The "an+b" of :nth-child(). */
static bool
read_series (const char **text, DkSelectorTest *test)
{
  int word = dk_css_read_keyword (text, "even odd");
  double number = **text == '-' ? -1 : 1;

  if (word >= 0)
    {
      test->period = 2;
      test->offset = word;
      return true;
    }
  if (!dk_css_read_number (text, &number))
    *text += **text == '-' || **text == '+';
  if (g_ascii_tolower (**text) != 'n')
    {
      test->offset = number;
      return true;
    }
  (*text)++;
  test->period = number;
  test->offset = 0;

  int sign = dk_css_read_keyword (text, "+ -");
  bool valid = sign < 0 || dk_css_read_number (text, &test->offset);

  test->offset *= sign == 1 ? -1 : 1;
  return valid;
}

static bool
read_logical_class (Reader *reader, DkSelector *selector, const char *name)
{
  DkSelectorTest test = { .kind = g_str_equal (name, "not") ? NONE_OF : ANY_OF,
                          .list = read_list (reader) };
  int specificity = 0;

  for (const DkSelector *item = test.list; item != NULL; item = item->next)
    {
      specificity = g_str_equal (name, "where") ? 0 : MAX (specificity, item->specificity);
      selector->is_vague |= item->is_vague;
    }
  return test.list != NULL && dk_css_accept (&reader->text, ")")
         && ((selector->is_vague && test.kind == NONE_OF)
             || add_test (reader, selector, test, specificity));
}

/* A still picture has no state, and no browser's own parts. */
static bool
never_holds (const char *name)
{
  return *name == '-' || g_str_has_prefix (name, "focus")
         || dk_css_read_keyword (&name, "hover|active|visited|target|checked|disabled|invalid|"
                                        "fullscreen|host|selection|placeholder|backdrop")
              == 0;
}

static bool
read_pseudo_class (Reader *reader, DkSelector *selector)
{
  reader->text += *reader->text == ':';

  g_autofree char *typed = dk_css_read_name (&reader->text);
  g_autofree char *name = g_ascii_strdown (typed != NULL ? typed : "", -1);
  bool is_function = *reader->text == '(';
  bool of_type = g_str_has_suffix (name, "-of-type");
  DkSelectorTest test = {
    .kind = ANY_OF, .from_end = strstr (name, "last-") != NULL, .of_type = of_type, .offset = 1
  };

  reader->text += is_function;
  if (is_function && g_strv_contains ((const char *[]) { "not", "is", "where", NULL }, name))
    return read_logical_class (reader, selector, name);

  if (of_type || g_str_has_suffix (name, "-child"))
    test.kind = POSITION;
  else if (g_str_equal (name, "root") || g_str_equal (name, "scope"))
    test.kind = ROOT;
  else if (g_str_equal (name, "empty"))
    test.kind = EMPTY;
  else if (is_function && g_str_equal (name, "lang"))
    test = (DkSelectorTest) {
      .kind = LANGUAGE, .value = read_word (reader), .comparison = '|', .ignores_case = true
    };
  else if (g_str_equal (name, "link") || g_str_equal (name, "any-link"))
    test = (DkSelectorTest) { .kind = NAME, .value = "a" };
  else
    {
      test.kind = never_holds (name) ? ANY_OF : NONE_OF;
      selector->is_vague |= test.kind == NONE_OF;
      reader->text = is_function ? dk_css_find (reader->text, ")") : reader->text;
    }

  if (test.kind == POSITION && is_function && !read_series (&reader->text, &test))
    return false;
  if (g_str_has_prefix (name, "only-") && !add_test (reader, selector, test, 0))
    return false;
  test.from_end |= g_str_has_prefix (name, "only-");
  return typed != NULL && (test.kind != LANGUAGE || test.value != NULL)
         && (!is_function || dk_css_accept (&reader->text, ")"))
         && add_test (reader, selector, test, CLASS_SPECIFICITY);
}

static bool
read_keyed (Reader *reader, DkSelector *selector, DkSelectorKey kind)
{
  static const DkSelectorTest tests[] = {
    [DK_SELECTOR_KEY_NAME] = { .kind = NAME },
    [DK_SELECTOR_KEY_CLASS] = { .kind = ATTRIBUTE, .name = "class", .comparison = '~' },
    [DK_SELECTOR_KEY_ID] = { .kind = ATTRIBUTE, .name = "id", .comparison = '=' },
  };
  static const int specificities[] = { 0, NAME_SPECIFICITY, CLASS_SPECIFICITY, ID_SPECIFICITY };
  DkSelectorTest test = tests[kind];

  test.value = dk_css_is_name_character (*reader->text) ? read_word (reader) : NULL;
  if (kind > selector->key_kind)
    {
      selector->key_kind = kind;
      selector->key = test.value;
    }
  return test.value != NULL && add_test (reader, selector, test, specificities[kind]);
}

/* The tests that one element must pass, with no space between them. */
static bool
read_compound (Reader *reader, DkSelector *selector)
{
  const char *start = reader->text;
  bool valid = true;

  selector->key_kind = DK_SELECTOR_KEY_NONE;
  selector->key = "";
  if (*reader->text == '*')
    reader->text++;
  else if (dk_css_is_name_character (*reader->text))
    valid = read_keyed (reader, selector, DK_SELECTOR_KEY_NAME);

  while (valid && *reader->text != '\0' && strchr (".#[:", *reader->text) != NULL)
    {
      char sign = *reader->text++;

      if (sign == '[')
        valid = read_attribute (reader, selector);
      else if (sign == ':')
        valid = read_pseudo_class (reader, selector);
      else
        valid =
          read_keyed (reader, selector, sign == '.' ? DK_SELECTOR_KEY_CLASS : DK_SELECTOR_KEY_ID);
    }
  return valid && reader->text > start;
}

static bool
read_selector (Reader *reader, DkSelector *selector)
{
  for (dk_css_skip_space (&reader->text); read_compound (reader, selector);
       dk_css_skip_space (&reader->text))
    {
      int sign = dk_css_read_keyword (&reader->text, "> + ~");

      if (sign < 0 && strchr (",)", *reader->text) != NULL)
        return true;
      if (!add_test (reader, selector,
                     (DkSelectorTest) { .kind = sign < 0 ? ANCESTOR : (Kind) sign }, 0))
        break;
    }
  return false;
}

static const DkSelector *
read_list (Reader *reader)
{
  const DkSelector *list = NULL;

  reader->depth++;
  do
    {
      DkSelector selector = { list };

      if (reader->depth == 1)
        reader->n_tests = 0;
      list = reader->depth <= MAX_DEPTH && read_selector (reader, &selector)
               ? dk_arena_copy (reader->arena, &selector, sizeof selector)
               : NULL;
    }
  while (list != NULL && dk_css_accept (&reader->text, ","));
  reader->depth--;
  return list;
}

const DkSelector *
dk_selector_parse (const char *text, DkArena *arena)
{
  Reader reader = { text, arena };
  const DkSelector *list = read_list (&reader);

  return dk_css_at_end (reader.text) ? list : NULL;
}

static bool
value_matches (const DkSelectorTest *test, const char *value, gint64 *steps)
{
  if (value == NULL || test->value == NULL)
    return value != NULL;

  gsize length = strlen (test->value);
  gsize total = strlen (value);
  char sign = test->comparison;
  bool anywhere = sign == '~' || sign == '*';

  if (length > total || (length == 0 && sign != '='))
    return false;
  *steps -= (gint64) (anywhere ? total / 8 * (1 + length / 64) : total / 256);
  for (gsize at = sign == '$' ? total - length : 0; at + length <= total && *steps >= 0; at++)
    {
      char after = value[at + length];
      bool same = (test->ignores_case ? g_ascii_strncasecmp (value + at, test->value, length)
                                      : strncmp (value + at, test->value, length))
                  == 0;

      if (!anywhere)
        return same && (sign == '^' || after == '\0' || (sign == '|' && after == '-'));
      if (same
          && (sign == '*'
              || ((at == 0 || g_ascii_isspace (value[at - 1]))
                  && (after == '\0' || g_ascii_isspace (after)))))
        return true;
    }
  return false;
}

static const DkElement *
get_sibling (const DkElement *element, bool later)
{
  do
    element = later ? element->next : element->previous;
  while (element != NULL && element->text != NULL);
  return element;
}

static bool
position_matches (const DkSelectorTest *test, const DkElement *element, gint64 *steps)
{
  int position = test->of_type || element->parent == NULL ? 1 : element->position;

  if (!test->of_type && test->from_end && element->parent != NULL)
    position = element->parent->n_elements + 1 - position;
  for (const DkElement *other = element;
       test->of_type && (other = get_sibling (other, test->from_end)) != NULL; (*steps)--)
    {
      position += g_str_equal (other->name, element->name);
      if (test->period == 0 && position > test->offset)
        return false;
    }
  if (test->period == 0)
    return position == test->offset;

  double count = (position - test->offset) / test->period;

  return count >= 0 && count == floor (count);
}

static const char *
find_language (const DkElement *element)
{
  const char *language = NULL;

  for (; element != NULL && language == NULL; element = element->parent)
    if ((language = dk_element_get (element, "xml:lang")) == NULL)
      language = dk_element_get (element, "lang");
  return language;
}

static bool
passes (const DkSelectorTest *test, const DkElement *element, gint64 *steps)
{
  switch (test->kind)
    {
    case NAME:
      return g_str_equal (element->name, test->value);
    case ATTRIBUTE:
      return value_matches (test, dk_element_get (element, test->name), steps);
    case POSITION:
      return position_matches (test, element, steps);
    case ROOT:
      return element->parent == NULL;
    case EMPTY:
      return element->first_child == NULL;
    case LANGUAGE:
      return value_matches (test, find_language (element), steps);
    default:
      for (const DkSelector *item = test->list; item != NULL; item = item->next)
        if (dk_selector_matches (item, element, steps))
          return test->kind == ANY_OF;
      return test->kind == NONE_OF;
    }
}

/* Sets @hopeless once the ancestors have run out, since starting higher up cannot help. */
static bool
chain_matches (const DkSelectorTest *test, const DkElement *element, gint64 *steps, bool *hopeless)
{
  for (; test != NULL && test->kind > ANCESTOR; test = test->next)
    if (--*steps < 0 || !passes (test, element, steps))
      return false;
  if (test == NULL)
    return true;

  bool upward = test->kind == PARENT || test->kind == ANCESTOR;

  while (!*hopeless && --*steps >= 0
         && (element = upward ? element->parent : get_sibling (element, false)) != NULL)
    {
      if (chain_matches (test->next, element, steps, hopeless))
        return true;
      if (test->kind == PARENT || test->kind == PREVIOUS)
        return false;
    }
  *hopeless |= upward;
  return false;
}

bool
dk_selector_matches (const DkSelector *selector, const DkElement *element, gint64 *steps)
{
  bool hopeless = false;

  return chain_matches (selector->tests, element, steps, &hopeless);
}
