#include "options/dk-option-value.h"

#include <gegl-plugin.h>

#include "common/dk-refusal.h"
#include "common/dk-source.h"

#define BRIGHTEST_COLOR 1e6
#define COLOR_ROUNDING 0.002F

enum
{
  SEED_SLIDER_MAX = 1000,
};

static GParamSpec *
new_number_spec (const DkOption *option, GParamFlags flags)
{
  bool is_narrowed = option->slider_min < option->slider_max;
  double low = is_narrowed ? option->slider_min : option->minimum;
  double high = is_narrowed ? option->slider_max : option->maximum;

  if (option->kind == DK_OPTION_DOUBLE)
    return gegl_param_spec_double (option->name, _ (option->label), _ (option->help),
                                   option->minimum, option->maximum, option->initial, low, high, 1,
                                   flags);
  return gegl_param_spec_int (option->name, _ (option->label), _ (option->help),
                              (int) option->minimum, (int) option->maximum, (int) option->initial,
                              (int) low,
                              option->unit == DK_UNIT_SEED ? SEED_SLIDER_MAX : (int) high, 1,
                              flags);
}

static GParamSpec *
new_color_spec (const DkOption *option, GParamFlags flags)
{
  g_autoptr (DkGeglColor) color = dk_color_to_gegl (option->color);

  return gegl_param_spec_color (option->name, _ (option->label), _ (option->help), color, flags);
}

GParamSpec *
dk_option_new_spec (const DkOption *option, GType choice_type, GParamFlags flags)
{
  const char *label = _ (option->label);
  const char *help = _ (option->help);

  switch (option->kind)
    {
    case DK_OPTION_BOOLEAN:
      return g_param_spec_boolean (option->name, label, help, option->initial != 0, flags);
    case DK_OPTION_INT:
    case DK_OPTION_DOUBLE:
      return new_number_spec (option, flags);
    case DK_OPTION_COLOR:
      return new_color_spec (option, flags);
    case DK_OPTION_CHOICE:
      if (choice_type != 0)
        return gegl_param_spec_enum (option->name, label, help, choice_type, (int) option->initial,
                                     flags);
      return g_param_spec_string (option->name, label, help,
                                  option->choices[(int) option->initial].nick, flags);
    default:
      return g_param_spec_string (option->name, label, help, option->text, flags);
    }
}

int
dk_option_find_choice (const DkOption *option, const char *nick)
{
  for (int i = 0; option->choices[i].nick != NULL; i++)
    if (g_strcmp0 (option->choices[i].nick, nick) == 0 && dk_option_takes_choice (option, i))
      return i;
  return -1;
}

static const char *
get_text (const GValue *value)
{
  return g_value_get_string (value) != NULL ? g_value_get_string (value) : "";
}

static int
get_choice (const DkOption *option, const GValue *value)
{
  int choice = G_VALUE_HOLDS_ENUM (value) ? g_value_get_enum (value)
                                          : dk_option_find_choice (option, get_text (value));

  return choice >= 0 ? choice : (int) option->initial;
}

static double
get_double (const DkOption *option, const GValue *value, const DkValueReader *reader)
{
  double number = g_value_get_double (value);

  return reader->rounds_doubles ? CLAMP ((float) number, option->minimum, option->maximum) : number;
}

static bool
store_text (const DkOption *option,
            const char *text,
            gpointer *member,
            GData **owned,
            GError **error)
{
  const DkSyntax *syntax = option->syntax;
  GError *fault = NULL;

  *member = syntax != NULL ? syntax->parse (text, _ (option->label), &fault) : g_strdup (text);
  if (*member != NULL)
    g_datalist_set_data_full (owned, option->name, *member, syntax != NULL ? syntax->free : g_free);
  if (fault == NULL)
    return true;
  g_propagate_error (error, fault);
  return false;
}

bool
dk_option_store_value (const DkOption *option,
                       const GValue *value,
                       void *settings,
                       const DkValueReader *reader,
                       GError **error)
{
  void *member = G_STRUCT_MEMBER_P (settings, option->offset);

  switch (option->kind)
    {
    case DK_OPTION_BOOLEAN:
      *(gboolean *) member = g_value_get_boolean (value);
      return true;
    case DK_OPTION_INT:
      *(int *) member = g_value_get_int (value);
      return true;
    case DK_OPTION_DOUBLE:
      *(double *) member = get_double (option, value, reader);
      return true;
    case DK_OPTION_CHOICE:
      *(int *) member = get_choice (option, value);
      return true;
    case DK_OPTION_COLOR:
      *(DkColor *) member = dk_color_from_gegl (g_value_get_object (value), reader->space);
      return true;
    default:
      return store_text (option, get_text (value), member, reader->owned, error);
    }
}

static DkColor
get_srgb (const GValue *value)
{
  return dk_color_from_gegl (g_value_get_object (value), babl_space ("sRGB"));
}

static char *
color_to_text (DkColor color)
{
  float channels[] = { color.red, color.green, color.blue, color.alpha };
  GString *text = g_string_new (NULL);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (channels); i++)
    g_string_append_printf (text, "%s;", g_ascii_dtostr (digits, sizeof digits, channels[i]));
  return g_string_free (text, FALSE);
}

char *
dk_value_to_text (const GValue *value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  switch (G_TYPE_FUNDAMENTAL (G_VALUE_TYPE (value)))
    {
    case G_TYPE_BOOLEAN:
      return g_strdup (g_value_get_boolean (value) ? "true" : "false");
    case G_TYPE_INT:
      return g_strdup_printf ("%d", g_value_get_int (value));
    case G_TYPE_DOUBLE:
      return g_strdup (g_ascii_dtostr (digits, sizeof digits, g_value_get_double (value)));
    case G_TYPE_OBJECT:
      return color_to_text (get_srgb (value));
    default:
      return g_strdup (get_text (value));
    }
}

static bool
parse_number (const DkOption *option, const char *text, GValue *value)
{
  char *end = NULL;
  double number = g_ascii_strtod (text, &end);

  if (end == text || *end != '\0' || !(number >= option->minimum && number <= option->maximum))
    return false;
  if (option->kind == DK_OPTION_INT)
    g_value_set_int (g_value_init (value, G_TYPE_INT), (int) number);
  else
    g_value_set_double (g_value_init (value, G_TYPE_DOUBLE), number);
  return true;
}

/* Four numbers, each before a semicolon. */
static bool
parse_channels (const char *text, DkColor *color)
{
  double channels[4];

  for (gsize i = 0; i < G_N_ELEMENTS (channels); i++)
    {
      char *end = NULL;

      channels[i] = g_ascii_strtod (text, &end);
      if (end == text || (*end != ';' && *end != '\0') || !(fabs (channels[i]) < BRIGHTEST_COLOR))
        return false;
      text = *end == ';' ? end + 1 : end;
    }
  *color = (DkColor) { (float) channels[0], (float) channels[1], (float) channels[2],
                       (float) channels[3] };
  return *text == '\0' && color->alpha >= 0 && color->alpha <= 1;
}

/* The core reads the #rrggbb of its own presets. */
static bool
parse_color (const DkOption *option, const char *text, GValue *value)
{
  const DkOption row = { "color", .kind = DK_OPTION_COLOR };
  g_autofree char *word = g_strconcat ("color=", text, NULL);
  DkColor color = option->color;

  if (!parse_channels (text, &color)
      && !dk_options_parse (&(DkOptionTable) { &row, 1 }, word, &color, NULL))
    return false;
  g_value_take_object (g_value_init (value, GEGL_TYPE_COLOR), dk_color_to_gegl (color));
  return true;
}

static bool
parse_boolean (const char *text, GValue *value)
{
  bool is_set = g_str_equal (text, "true") || g_str_equal (text, "1");

  g_value_set_boolean (g_value_init (value, G_TYPE_BOOLEAN), is_set);
  return is_set || g_str_equal (text, "false") || g_str_equal (text, "0");
}

bool
dk_option_parse_value (const DkOption *option, const char *text, GValue *value)
{
  switch (option->kind)
    {
    case DK_OPTION_BOOLEAN:
      return parse_boolean (text, value);
    case DK_OPTION_INT:
    case DK_OPTION_DOUBLE:
      return parse_number (option, text, value);
    case DK_OPTION_COLOR:
      return parse_color (option, text, value);
    default:
      g_value_set_string (g_value_init (value, G_TYPE_STRING), text);
      return option->kind != DK_OPTION_CHOICE || dk_option_find_choice (option, text) >= 0;
    }
}

static bool
colors_equal (DkColor a, DkColor b)
{
  return fabsf (a.red - b.red) + fabsf (a.green - b.green) + fabsf (a.blue - b.blue)
           + fabsf (a.alpha - b.alpha)
         < COLOR_ROUNDING;
}

bool
dk_values_equal (const GValue *first, const GValue *second)
{
  switch (G_TYPE_FUNDAMENTAL (G_VALUE_TYPE (first)))
    {
    case G_TYPE_BOOLEAN:
      return g_value_get_boolean (first) == g_value_get_boolean (second);
    case G_TYPE_INT:
      return g_value_get_int (first) == g_value_get_int (second);
    case G_TYPE_DOUBLE:
      return (float) g_value_get_double (first) == (float) g_value_get_double (second);
    case G_TYPE_OBJECT:
      return colors_equal (get_srgb (first), get_srgb (second));
    default:
      return g_str_equal (get_text (first), get_text (second));
    }
}

bool
dk_option_is_length (const DkOption *option)
{
  return option->unit == DK_UNIT_PIXELS || option->unit == DK_UNIT_PIXELS_PER_INCH
         || option->follows_scale;
}

/* A text that cannot be read stays as it is. */
static void
scale_text (const DkSyntax *syntax, GValue *value, double factor)
{
  gpointer parsed = syntax->parse (get_text (value), "", NULL);

  if (parsed == NULL)
    return;
  g_value_take_string (value, syntax->scale (parsed, factor));
  syntax->free (parsed);
}

void
dk_option_scale_value (const DkOption *option, GValue *value, double factor)
{
  if (option->syntax != NULL && option->syntax->scale != NULL)
    scale_text (option->syntax, value, factor);
  if (!dk_option_is_length (option))
    return;

  bool is_whole = option->kind == DK_OPTION_INT;
  double length = factor * (is_whole ? g_value_get_int (value) : g_value_get_double (value));

  length = CLAMP (length, option->minimum, option->maximum);
  if (is_whole)
    g_value_set_int (value, (int) lround (length));
  else
    g_value_set_double (value, length);
}
