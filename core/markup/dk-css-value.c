#include "markup/dk-css-value.h"

enum
{
  MAX_BRACKETS = 32,
};

/* Bits, since calc() can mix a length with a percentage. */
typedef enum
{
  NUMBER = 0,
  LENGTH = 1,
  ANGLE = 2,
  PERCENTAGE = 4,
} Kind;

typedef struct
{
  DkLength amount;
  unsigned kinds;
} Quantity;

bool
dk_css_is_name_character (char character)
{
  return g_ascii_isalnum (character) || character == '-' || character == '_' || character == '\\'
         || (guchar) character >= 0x80;
}

static bool
accept (const char **text, const char *word, gsize length)
{
  if (g_ascii_tolower (**text) != g_ascii_tolower (*word)
      || g_ascii_strncasecmp (*text, word, length) != 0
      || (g_ascii_isalnum (word[length - 1]) && dk_css_is_name_character ((*text)[length])))
    return false;
  *text += length;
  return true;
}

bool
dk_css_accept (const char **text, const char *word)
{
  dk_css_skip_space (text);
  return accept (text, word, strlen (word));
}

int
dk_css_read_keyword (const char **text, const char *keywords)
{
  dk_css_skip_space (text);
  for (int index = 0; *keywords != '\0';)
    {
      gsize length = strcspn (keywords, " |");

      if (accept (text, keywords, length))
        return index;
      keywords += length;
      index += *keywords == ' ';
      keywords += *keywords != '\0';
    }
  return -1;
}

const char *
dk_css_find (const char *text, const char *stops)
{
  int depth = 0;
  char quote = '\0';

  for (; *text != '\0'; text++)
    {
      if (*text == '\\' && text[1] != '\0')
        text++;
      else if (quote != '\0')
        quote = *text == quote || *text == '\n' ? '\0' : quote;
      else if (g_ascii_isalnum (*text))
        continue;
      else if (depth == 0 && strchr (stops, *text) != NULL)
        break;
      else if (*text == '"' || *text == '\'')
        quote = *text;
      else if (*text == '(' || *text == '[' || *text == '{')
        depth++;
      else if (*text == ')' || *text == ']' || *text == '}')
        depth -= depth > 0;
    }
  return text;
}

/* Copies one byte, or the character that an escape stands for. */
static void
take_character (const char **text, GString *result)
{
  gunichar code = 0;
  int digits = 0;

  if (**text == '\\' && (*text)[1] != '\0')
    for ((*text)++; digits < 6 && g_ascii_isxdigit (**text); digits++)
      code = 16 * code + (gunichar) g_ascii_xdigit_value (*(*text)++);
  if (digits == 0)
    {
      g_string_append_c (result, *(*text)++);
      return;
    }
  g_string_append_unichar (result, code != 0 && g_unichar_validate (code) ? code : 0xfffd);
  *text += **text == ' ';
}

char *
dk_css_read_name (const char **text)
{
  dk_css_skip_space (text);
  if (!dk_css_is_name_character (**text))
    return NULL;

  GString *name = g_string_new (NULL);

  while (dk_css_is_name_character (**text))
    take_character (text, name);
  return g_string_free (name, FALSE);
}

char *
dk_css_read_string (const char **text)
{
  dk_css_skip_space (text);

  char quote = **text;

  if (quote != '"' && quote != '\'')
    return NULL;

  GString *string = g_string_new (NULL);

  for ((*text)++; **text != quote && **text != '\0';)
    take_character (text, string);
  *text += **text == quote;
  return g_string_free (string, FALSE);
}

char *
dk_css_read_url (const char **text)
{
  if (!dk_css_accept (text, "url("))
    return NULL;

  char *url = dk_css_read_string (text);
  const char *end = dk_css_find (*text, ")");

  if (url == NULL)
    url = g_strndup (*text, (gsize) (end - *text));
  *text = end + (*end == ')');
  return g_strstrip (url);
}

/* A map's path data is millions of numbers, and strtod() would take most of its reading time.
 * Up to 15 digits and a power of 22, one exact operation gives the nearest double. */
bool
dk_css_read_number (const char **text, double *number)
{
  static const double powers[] = { 1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15 };

  dk_css_skip_space (text);

  const char *at = *text + (**text == '-' || **text == '+');
  guint64 digits = 0;
  int n_digits = 0;
  int n_decimals = 0;

  for (; *at >= '0' && *at <= '9'; n_digits++)
    digits = 10 * digits + (guint64) (*at++ - '0');
  if (*at == '.' && (n_digits > 0 || g_ascii_isdigit (at[1])))
    for (at++; *at >= '0' && *at <= '9'; n_decimals++)
      digits = 10 * digits + (guint64) (*at++ - '0');
  if (n_digits + n_decimals == 0)
    return false;

  if (n_digits + n_decimals > 15 || *at == 'e' || *at == 'E')
    *number = g_ascii_strtod (*text, (char **) &at);
  else
    *number = (**text == '-' ? -(double) digits : (double) digits) / powers[n_decimals];
  *text = at;
  return true;
}

int
dk_css_read_numbers (const char **text, double *numbers, int most)
{
  int count = 0;

  for (; count < most && dk_css_read_number (text, &numbers[count]); count++)
    dk_css_skip_comma (text);
  return count;
}

static bool
read_unit (const char **text, const DkCssUnits *units, Quantity *quantity)
{
  double wide = units->viewport_width / 100;
  double high = units->viewport_height / 100;
  double inch = 96 * (1 + units->physical_growth);

  if (wide == 0 && dk_css_read_keyword (text, "vw|vh|vi|vb|vmin|vmax|dvw|dvh|svw|svh|lvw|lvh") == 0)
    {
      *quantity = (Quantity) { { 0, quantity->amount.pixels / 100 }, PERCENTAGE };
      return true;
    }

  const struct
  {
    const char *name;
    double size;
    Kind kind;
  } table[] = {
    { "px", 1, LENGTH },
    { "pt", inch / 72, LENGTH },
    { "pc", inch / 6, LENGTH },
    { "in", inch, LENGTH },
    { "cm", inch / 2.54, LENGTH },
    { "mm", inch / 25.4, LENGTH },
    { "q", inch / 101.6, LENGTH },
    { "em", units->font_size, LENGTH },
    { "ex", units->font_size / 2, LENGTH },
    { "ch", units->font_size / 2, LENGTH },
    { "ic", units->font_size, LENGTH },
    { "rem", units->root_font_size, LENGTH },
    { "lh", units->line_height, LENGTH },
    { "rlh", 1.2 * units->root_font_size, LENGTH },
    { "vw", wide, LENGTH },
    { "vi", wide, LENGTH },
    { "vh", high, LENGTH },
    { "vb", high, LENGTH },
    { "vmin", MIN (wide, high), LENGTH },
    { "vmax", MAX (wide, high), LENGTH },
    { "deg", 1, ANGLE },
    { "grad", 0.9, ANGLE },
    { "rad", 180 / G_PI, ANGLE },
    { "turn", 360, ANGLE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    if (accept (text, table[i].name, strlen (table[i].name)))
      {
        quantity->amount.pixels *= table[i].size;
        quantity->kinds = table[i].kind;
        return true;
      }
  return false;
}

static bool read_sum (const char **text, const DkCssUnits *units, int depth, Quantity *sum);

static bool
read_quantity (const char **text, const DkCssUnits *units, int depth, Quantity *quantity)
{
  *quantity = (Quantity) { 0 };
  if (dk_css_read_number (text, &quantity->amount.pixels))
    {
      if (**text != '%')
        return !g_ascii_isalpha (**text) || read_unit (text, units, quantity);
      (*text)++;
      *quantity = (Quantity) { { 0, quantity->amount.pixels / 100 }, PERCENTAGE };
      return true;
    }
  if (dk_css_accept (text, "calc(") || (depth > 0 && dk_css_accept (text, "(")))
    return depth < MAX_BRACKETS && read_sum (text, units, depth + 1, quantity)
           && dk_css_accept (text, ")");

  int name = units->names != NULL ? dk_css_read_keyword (text, units->names) : -1;

  quantity->amount.pixels = name >= 0 ? units->numbers[name] : 0;
  return name >= 0;
}

static Quantity
scale (Quantity quantity, double factor)
{
  return (Quantity) { { quantity.amount.pixels * factor, quantity.amount.share * factor },
                      quantity.kinds };
}

static bool
read_product (const char **text, const DkCssUnits *units, int depth, Quantity *product)
{
  if (!read_quantity (text, units, depth, product))
    return false;
  for (int operation = 0; (operation = dk_css_read_keyword (text, "* /")) >= 0;)
    {
      Quantity factor;

      if (!read_quantity (text, units, depth, &factor))
        return false;
      if (factor.kinds == NUMBER)
        *product =
          scale (*product, operation == 0 ? factor.amount.pixels : 1 / factor.amount.pixels);
      else if (operation == 0 && product->kinds == NUMBER)
        *product = scale (factor, product->amount.pixels);
      else
        return false;
    }
  return true;
}

static bool
read_sum (const char **text, const DkCssUnits *units, int depth, Quantity *sum)
{
  if (!read_product (text, units, depth, sum))
    return false;
  for (int operation = 0; (operation = dk_css_read_keyword (text, "+ -")) >= 0;)
    {
      Quantity term;

      if (!read_product (text, units, depth, &term))
        return false;
      term = scale (term, operation == 0 ? 1 : -1);
      sum->amount.pixels += term.amount.pixels;
      sum->amount.share += term.amount.share;
      sum->kinds |= term.kinds;
    }
  return true;
}

static bool
read_of_kinds (const char **text, const DkCssUnits *units, unsigned kinds, DkLength *amount)
{
  static const DkCssUnits none = { 0 };
  const char *at = *text;
  Quantity quantity;

  if (!read_quantity (&at, units != NULL ? units : &none, 0, &quantity)
      || (quantity.kinds & ~kinds) != 0 || isnan (quantity.amount.pixels + quantity.amount.share))
    return false;
  *text = at;
  *amount = quantity.amount;
  return true;
}

bool
dk_css_read_length (const char **text, const DkCssUnits *units, DkLength *length)
{
  return read_of_kinds (text, units, LENGTH | PERCENTAGE, length);
}

bool
dk_css_read_angle (const char **text, const DkCssUnits *units, double *degrees)
{
  DkLength angle;

  if (!read_of_kinds (text, units, ANGLE, &angle))
    return false;
  *degrees = angle.pixels;
  return true;
}

bool
dk_css_read_amount (const char **text, const DkCssUnits *units, double whole, double *amount)
{
  DkLength length;

  if (!read_of_kinds (text, units, PERCENTAGE, &length))
    return false;
  *amount = dk_length_resolve (length, whole);
  return true;
}
