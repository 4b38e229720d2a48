#include "module/dk-properties.h"

#include "common/dk-refusal.h"
#include "options/dk-former-defaults.h"
#include "options/dk-option-value.h"

static GType
register_choices (const DkOption *option, const char *type_name)
{
  g_autofree char *name = g_strconcat (type_name, "-", option->name, NULL);
  int count = 0;

  while (option->choices[count].nick != NULL)
    count++;

  GEnumValue *values = g_new0 (GEnumValue, (gsize) count + 1);

  for (int i = 0, n_taken = 0; i < count; i++)
    if (dk_option_takes_choice (option, i))
      values[n_taken++] = (GEnumValue) { i, _ (option->choices[i].label), option->choices[i].nick };
  return g_enum_register_static (name, values);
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
    if (dk_option_takes_choice (choice, i) && ((values & DK_WHEN_VALUE (i)) != 0) != negated)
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
  const char *former = dk_option_get_former_default (option, NULL);
  bool is_choice = option->kind == DK_OPTION_CHOICE;
  DkOption stored = *option;

  if (!dk_option_has_member (option))
    return NULL;

  /* Only choices and switches of filters have another default today. */
  if (former != NULL)
    stored.initial =
      is_choice ? dk_option_find_choice (option, former) : g_str_equal (former, "true");

  GParamSpec *spec =
    dk_option_new_spec (&stored, is_choice ? register_choices (option, type_name) : 0, flags);

  add_condition (spec, table, option);
  if (dk_option_is_length (option) && table != dk_render_get_options ())
    gegl_param_spec_set_property_key (spec, "unit", "pixel-distance");
  if (option->multiline)
    gegl_param_spec_set_property_key (spec, "multiline", "true");
  return spec;
}

GParamSpec *
dk_property_hide (GParamSpec *spec)
{
  gegl_param_spec_set_property_key (spec, "visible", "0");
  return spec;
}
