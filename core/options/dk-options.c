#include "options/dk-options.h"

double
dk_option_get_number (const DkOptionSpec *option, const void *settings)
{
  if (option->kind == DK_OPTION_DOUBLE)
    return G_STRUCT_MEMBER (double, settings, option->offset);
  return G_STRUCT_MEMBER (int, settings, option->offset);
}

void
dk_option_set_number (const DkOptionSpec *option, void *settings, double value)
{
  if (option->kind == DK_OPTION_DOUBLE)
    G_STRUCT_MEMBER (double, settings, option->offset) = value;
  else
    G_STRUCT_MEMBER (int, settings, option->offset) = (int) value;
}

int
dk_option_count_choices (const DkOptionSpec *option)
{
  int count = 0;

  while (option->choices[count].nick != NULL)
    count++;
  return count;
}

void
dk_options_set_defaults (const DkOptionTable *table, void *settings)
{
  for (const DkOptionSpec *option = table->rows; option < table->rows + table->n_rows; option++)
    {
      if (option->kind == DK_OPTION_COLOR)
        G_STRUCT_MEMBER (DkColor, settings, option->offset) = option->color;
      else if (option->kind == DK_OPTION_TEXT)
        G_STRUCT_MEMBER (const char *, settings, option->offset) = option->text;
      else if (option->kind <= DK_OPTION_CHOICE)
        dk_option_set_number (option, settings, option->initial);
    }
}

static bool
check_range (const DkOptionSpec *option,
             double value,
             double minimum,
             double maximum,
             GError **error)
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
check_option (const DkOptionSpec *option, const void *settings, GError **error)
{
  switch (option->kind)
    {
    case DK_OPTION_INT:
    case DK_OPTION_DOUBLE:
      return check_range (option, dk_option_get_number (option, settings), option->minimum,
                          option->maximum, error);
    case DK_OPTION_CHOICE:
      return check_range (option, dk_option_get_number (option, settings), 0,
                          dk_option_count_choices (option) - 1, error);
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

const DkOptionSpec *
dk_options_find (const DkOptionTable *table, const char *name)
{
  for (int i = 0; i < table->n_rows; i++)
    if (g_str_equal (table->rows[i].name, name))
      return &table->rows[i];
  return NULL;
}

bool
dk_options_apply (const DkOptionTable *table, const DkOptionSpec *option, const void *settings)
{
  for (gsize i = 0; i < G_N_ELEMENTS (option->when) && option->when[i].name != NULL; i++)
    {
      const DkOptionSpec *other = dk_options_find (table, option->when[i].name);
      double value = dk_option_get_number (other, settings);
      int index = other->kind == DK_OPTION_CHOICE ? (int) value : value != 0;

      if ((option->when[i].values & DK_ONE (index)) == 0
          || !dk_options_apply (table, other, settings))
        return false;
    }
  return true;
}

double
dk_option_round_for_storage (const DkOptionSpec *option, double value)
{
  double stored = (float) value;

  return CLAMP (stored, option->minimum, option->maximum);
}

bool
dk_preset_find (const char *values, const DkOptionSpec *option, double *number)
{
  g_auto (GStrv) words = g_strsplit_set (values, " =", -1);

  for (char **pair = words; pair[0] != NULL; pair += 2)
    {
      if (!g_str_equal (pair[0], option->name))
        continue;

      *number = option->kind == DK_OPTION_CHOICE ? 0 : g_ascii_strtod (pair[1], NULL);
      while (option->kind == DK_OPTION_CHOICE
             && !g_str_equal (option->choices[(int) *number].nick, pair[1]))
        ++*number;
      return true;
    }
  return false;
}
