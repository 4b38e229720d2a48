#include "gegl/dk-properties.h"

#include "common/dk-former-defaults.h"

static GType
register_choices (const DkOption *option, const char *type_name)
{
  g_autofree char *name = g_strconcat (type_name, "-", option->name, NULL);
  int count = 0;

  while (option->choices[count].nick != NULL)
    count++;

  GEnumValue *values = g_new0 (GEnumValue, (gsize) count + 1);

  for (int i = 0; i < count; i++)
    values[i] = (GEnumValue) { i, _ (option->choices[i].label), option->choices[i].nick };
  return g_enum_register_static (name, values);
}

static GParamSpec *
new_number (const DkOption *option, double initial, GParamFlags flags)
{
  bool narrowed = option->usual[0] < option->usual[1];
  double low = narrowed ? option->usual[0] : option->minimum;
  double high = narrowed ? option->usual[1] : option->maximum;

  if (option->kind == DK_OPTION_DOUBLE)
    return gegl_param_spec_double (option->name, _ (option->label), _ (option->help),
                                   option->minimum, option->maximum, initial, low, high, 1, flags);

  return gegl_param_spec_int (option->name, _ (option->label), _ (option->help),
                              (int) option->minimum, (int) option->maximum, (int) initial,
                              (int) low, option->unit == DK_UNIT_SEED ? 1000 : (int) high, 1,
                              flags);
}

/* GIMP's expressions cannot hold a nick that starts with a digit, such as "4xs".  A set that has
 * one is written as "none of the others". */
static void
append_choices (GString *text, const DkOption *choice, guint32 values)
{
  const char *separator = " {";
  bool negated = false;

  for (int i = 0; choice->choices[i].nick != NULL; i++)
    negated |= (values & DK_WHEN_VALUE (i)) != 0 && g_ascii_isdigit (choice->choices[i].nick[0]);

  g_string_append_printf (text, "%s%s", negated ? "! " : "", choice->name);
  for (int i = 0; choice->choices[i].nick != NULL; i++)
    if (((values & DK_WHEN_VALUE (i)) != 0) != negated)
      {
        g_string_append_printf (text, "%s%s", separator, choice->choices[i].nick);
        separator = ", ";
      }
  g_string_append_c (text, '}');
}

/* GIMP can show a property for some values of a choice, or when a boolean is set.  It cannot
 * test a number, so such a link of the chain is passed over. */
static void
add_condition (GParamSpec *spec, const DkOptionTable *table, const DkOption *option)
{
  g_autoptr (GString) text = g_string_new (NULL);

  while (option->when[0].name != NULL)
    {
      const DkOption *other = dk_options_find (table, option->when[0].name);

      if (text->len > 0 && (other->kind == DK_OPTION_CHOICE || other->kind == DK_OPTION_BOOLEAN))
        g_string_append (text, " & ");
      if (other->kind == DK_OPTION_CHOICE)
        append_choices (text, other, option->when[0].values);
      else if (other->kind == DK_OPTION_BOOLEAN)
        g_string_append (text, other->name);
      option = other;
    }
  if (text->len > 0)
    gegl_param_spec_set_property_key (spec, "visible", text->str);
}

GParamSpec *
dk_property_new (const DkOptionTable *table, const DkOption *option, const char *type_name)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | GEGL_PARAM_PAD_INPUT;
  g_autoptr (DkGeglColor) color = dk_color_to_gegl (option->color);
  double initial = dk_option_get_former_default (option, NULL);
  GParamSpec *spec;

  if (option->kind >= DK_OPTION_FILE)
    return NULL;

  if (option->kind == DK_OPTION_BOOLEAN)
    spec =
      g_param_spec_boolean (option->name, _ (option->label), _ (option->help), initial != 0, flags);
  else if (option->kind == DK_OPTION_CHOICE)
    spec = gegl_param_spec_enum (option->name, _ (option->label), _ (option->help),
                                 register_choices (option, type_name), (int) initial, flags);
  else if (option->kind == DK_OPTION_COLOR)
    spec = gegl_param_spec_color (option->name, _ (option->label), _ (option->help), color, flags);
  else if (option->kind == DK_OPTION_TEXT)
    spec =
      g_param_spec_string (option->name, _ (option->label), _ (option->help), option->text, flags);
  else
    spec = new_number (option, initial, flags);

  add_condition (spec, table, option);
  if (dk_option_is_length (option) && table != dk_render_get_options ())
    gegl_param_spec_set_property_key (spec, "unit", "pixel-distance");
  if (option->multiline)
    gegl_param_spec_set_property_key (spec, "multiline", "true");
  return spec;
}

void
dk_property_read (const DkOption *option, const GValue *value, const Babl *space, void *settings)
{
  void *field = G_STRUCT_MEMBER_P (settings, option->offset);

  switch (option->kind)
    {
    case DK_OPTION_BOOLEAN:
      *(gboolean *) field = g_value_get_boolean (value);
      break;
    case DK_OPTION_INT:
      *(int *) field = g_value_get_int (value);
      break;
    case DK_OPTION_DOUBLE:
      *(double *) field = dk_option_round_for_storage (option, g_value_get_double (value));
      if (option->unit == DK_UNIT_PIXELS_PER_INCH && *(double *) field == 0)
        *(double *) field = DK_FILTER_RESOLUTION;
      break;
    case DK_OPTION_CHOICE:
      *(int *) field = g_value_get_enum (value);
      break;
    case DK_OPTION_COLOR:
      *(DkColor *) field = g_value_get_object (value) != NULL
                             ? dk_color_from_gegl (g_value_get_object (value), space)
                             : option->color;
      break;
    default:
      *(const char **) field = g_value_get_string (value) != NULL ? g_value_get_string (value) : "";
    }
}

GParamSpec *
dk_property_hide (GParamSpec *spec)
{
  gegl_param_spec_set_property_key (spec, "visible", "0");
  return spec;
}
