#include <math.h>

#include "options/dk-options-private.h"

double
dk_option_get_number (const DkOption *option, const void *settings)
{
  if (option->kind == DK_OPTION_DOUBLE)
    return G_STRUCT_MEMBER (double, settings, option->offset);
  return G_STRUCT_MEMBER (int, settings, option->offset);
}

void
dk_option_set_number (const DkOption *option, void *settings, double value)
{
  if (option->kind == DK_OPTION_DOUBLE)
    G_STRUCT_MEMBER (double, settings, option->offset) = value;
  else
    G_STRUCT_MEMBER (int, settings, option->offset) = (int) value;
}

int
dk_option_count_choices (const DkOption *option)
{
  int count = 0;

  while (option->choices[count].nick != NULL)
    count++;
  return count;
}

gboolean
dk_option_has_member (const DkOption *option)
{
  switch (option->kind)
    {
    case DK_OPTION_BOOLEAN:
    case DK_OPTION_INT:
    case DK_OPTION_DOUBLE:
    case DK_OPTION_CHOICE:
    case DK_OPTION_COLOR:
    case DK_OPTION_TEXT:
    case DK_OPTION_PARSED:
      return TRUE;
    default:
      return FALSE;
    }
}

gboolean
dk_option_takes_choice (const DkOption *option, int choice)
{
  return choice >= 0 && choice < dk_option_count_choices (option)
         && (option->omitted_choices & DK_WHEN_VALUE (choice)) == 0;
}

void
dk_options_set_defaults (const DkOptionTable *table, void *settings)
{
  for (const DkOption *option = table->rows; option < table->rows + table->n_rows; option++)
    {
      if (option->kind == DK_OPTION_COLOR)
        G_STRUCT_MEMBER (DkColor, settings, option->offset) = option->color;
      else if (option->kind == DK_OPTION_TEXT)
        G_STRUCT_MEMBER (const char *, settings, option->offset) = option->text;
      else if (option->kind == DK_OPTION_PARSED)
        G_STRUCT_MEMBER (gconstpointer, settings, option->offset) = NULL;
      else if (dk_option_has_member (option))
        dk_option_set_number (option, settings, option->initial);
    }
}

static bool
check_range (const DkOption *option, double value, double minimum, double maximum, GError **error)
{
  char low[G_ASCII_DTOSTR_BUF_SIZE];
  char high[G_ASCII_DTOSTR_BUF_SIZE];

  if (value >= minimum && value <= maximum)
    return true;
  return dk_fail (error, DK_ERROR_INVALID, _ ("“%s” must be between %s and %s."), option->name,
                  g_ascii_formatd (low, sizeof low, "%.10g", minimum),
                  g_ascii_formatd (high, sizeof high, "%.10g", maximum));
}

static bool
check_option (const DkOption *option, const void *settings, GError **error)
{
  switch (option->kind)
    {
    case DK_OPTION_INT:
    case DK_OPTION_DOUBLE:
      return check_range (option, dk_option_get_number (option, settings), option->minimum,
                          option->maximum, error);
    case DK_OPTION_CHOICE:
      return dk_option_takes_choice (option, (int) dk_option_get_number (option, settings))
             || dk_fail (error, DK_ERROR_INVALID, _ ("“%s” is not one of its choices."),
                         option->name);
    default:
      return true;
    }
}

bool
dk_options_check (const DkOptionTable *table, const void *settings, GError **error)
{
  for (int i = 0; i < table->n_rows; i++)
    if (!check_option (&table->rows[i], settings, error))
      return false;
  return true;
}

const DkOption *
dk_options_find (const DkOptionTable *table, const char *name)
{
  for (int i = 0; i < table->n_rows; i++)
    if (g_str_equal (table->rows[i].name, name))
      return &table->rows[i];
  return NULL;
}

gboolean
dk_options_is_used (const DkOptionTable *table, const DkOption *option, const void *settings)
{
  for (gsize i = 0; i < G_N_ELEMENTS (option->when) && option->when[i].name != NULL; i++)
    {
      const DkOption *other = dk_options_find (table, option->when[i].name);
      double value = dk_option_get_number (other, settings);
      int index = other->kind == DK_OPTION_CHOICE ? (int) value : value != 0;

      if ((option->when[i].values & DK_WHEN_VALUE (index)) == 0
          || !dk_options_is_used (table, other, settings))
        return false;
    }
  return true;
}

static bool
parse_color (const char *text, DkColor *color)
{
  guint64 bits = 0;

  if (text[0] != '#' || strlen (text) != 7
      || !g_ascii_string_to_unsigned (text + 1, 16, 0, G_MAXUINT32, &bits, NULL))
    return false;
  *color = (DkColor) { (float) (bits >> 16) / 255, (float) (bits >> 8 & 255) / 255,
                       (float) (bits & 255) / 255, 1 };
  return true;
}

/* The parsed value is kept with the interned text, so that settings need no owner. */
static bool
parse_and_keep (const DkOption *option, const char *text, void *settings, GError **error)
{
  const char *interned = g_intern_string (text);
  gpointer value = g_dataset_get_data (interned, option->name);
  GError *failure = NULL;

  if (value == NULL)
    value = option->syntax->parse (text, option->name, &failure);
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return false;
    }
  g_dataset_set_data (interned, option->name, value);
  G_STRUCT_MEMBER (gconstpointer, settings, option->offset) = value;
  return true;
}

static bool
parse_value (const DkOption *option, const char *text, void *settings)
{
  char *end = NULL;
  double number = g_ascii_strtod (text, &end);

  switch (option->kind)
    {
    case DK_OPTION_TEXT:
      G_STRUCT_MEMBER (const char *, settings, option->offset) = g_intern_string (text);
      return true;
    case DK_OPTION_COLOR:
      return parse_color (text, G_STRUCT_MEMBER_P (settings, option->offset));
    case DK_OPTION_CHOICE:
      for (int i = 0; option->choices[i].nick != NULL; i++)
        if (g_str_equal (option->choices[i].nick, text) && dk_option_takes_choice (option, i))
          {
            dk_option_set_number (option, settings, i);
            return true;
          }
      return false;
    default:
      if (!dk_option_has_member (option) || end == text || *end != '\0'
          || (option->kind != DK_OPTION_DOUBLE && !(fabs (number) <= G_MAXINT)))
        return false;
      dk_option_set_number (option, settings, number);
      return true;
    }
}

gboolean
dk_options_parse (const DkOptionTable *table, const char *words, void *settings, GError **error)
{
  g_return_val_if_fail (table != NULL && words != NULL && settings != NULL, FALSE);

  g_auto (GStrv) list = g_strsplit (words, " ", -1);

  for (char **word = list; *word != NULL; word++)
    {
      g_auto (GStrv) parts = g_strsplit (*word, "=", 2);

      if (parts[0] == NULL)
        continue;

      const DkOption *option = parts[1] != NULL ? dk_options_find (table, parts[0]) : NULL;

      if (option != NULL && option->kind == DK_OPTION_PARSED)
        {
          if (!parse_and_keep (option, parts[1], settings, error))
            return FALSE;
        }
      else if (option == NULL || !parse_value (option, parts[1], settings))
        return dk_fail (error, DK_ERROR_FORMAT, _ ("“%s” is not an option and one of its values."),
                        *word);
    }
  return TRUE;
}
