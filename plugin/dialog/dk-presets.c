#include "dialog/dk-presets.h"

typedef struct
{
  const DkOptionTable *table;
  GObject *config;
  bool busy; /* the menu and the settings follow each other */
} Presets;

/* @option's value under @preset. */
static void
get_value (const Presets *presets,
           const DkPreset *preset,
           const DkOptionSpec *option,
           GValue *value)
{
  GParamSpec *spec =
    g_object_class_find_property (G_OBJECT_GET_CLASS (presets->config), option->name);
  g_auto (GStrv) words = g_strsplit_set (preset->values, " =", -1);

  g_value_copy (g_param_spec_get_default_value (spec), g_value_init (value, spec->value_type));

  for (char **pair = words; pair[0] != NULL; pair += 2)
    {
      if (!g_str_equal (pair[0], option->name))
        continue;

      if (option->kind == DK_OPTION_CHOICE)
        g_value_set_string (value, pair[1]);
      else if (option->kind == DK_OPTION_BOOLEAN)
        g_value_set_boolean (value, g_str_equal (pair[1], "1"));
      else if (option->kind == DK_OPTION_INT)
        g_value_set_int (value, (int) g_ascii_strtod (pair[1], NULL));
      else
        g_value_set_double (value, g_ascii_strtod (pair[1], NULL));
    }
}

/* A preset sets the options that any of its table's mentions, and leaves the rest to the user. */
static bool
is_mentioned (const DkOptionTable *table, const DkOptionSpec *option)
{
  bool mentioned = false;

  for (const DkPreset *preset = table->presets; preset->label != NULL; preset++)
    {
      g_auto (GStrv) words = g_strsplit_set (preset->values, " =", -1);

      for (char **pair = words; pair[0] != NULL; pair += 2)
        mentioned |= g_str_equal (pair[0], option->name);
    }
  return mentioned;
}

/* Returns whether the settings were @preset's already. */
static bool
compare (const Presets *presets, const DkPreset *preset, bool apply)
{
  const DkOptionTable *table = presets->table;
  bool same = true;

  for (const DkOptionSpec *option = table->rows; option < table->rows + table->n_rows; option++)
    {
      g_auto (GValue) wanted = G_VALUE_INIT;
      g_auto (GValue) present = G_VALUE_INIT;

      if (!is_mentioned (table, option))
        continue;

      get_value (presets, preset, option, &wanted);
      g_object_get_property (presets->config, option->name, &present);
      same &=
        g_param_values_cmp (g_object_class_find_property (G_OBJECT_GET_CLASS (presets->config),
                                                          option->name),
                            &wanted, &present)
        == 0;
      if (apply)
        g_object_set_property (presets->config, option->name, &wanted);
    }
  return same;
}

static void
on_chosen (GtkComboBox *combo, Presets *presets)
{
  const DkPreset *preset = &presets->table->presets[MAX (0, gtk_combo_box_get_active (combo))];

  if (presets->busy || preset->label == NULL)
    return;

  presets->busy = true;
  compare (presets, preset, true);
  presets->busy = false;
}

static void
on_change (GtkComboBox *combo)
{
  Presets *presets = g_object_get_data (G_OBJECT (combo), "presets");
  int index = 0;

  if (presets->busy)
    return;

  while (presets->table->presets[index].label != NULL
         && !compare (presets, &presets->table->presets[index], false))
    index++;
  presets->busy = true;
  gtk_combo_box_set_active (combo, index);
  presets->busy = false;
}

GtkWidget *
dk_presets_new (const DkOptionTable *table, GObject *config)
{
  GtkWidget *combo = gtk_combo_box_text_new ();
  Presets *presets = g_new0 (Presets, 1);

  *presets = (Presets) { table, config };
  for (const DkPreset *preset = table->presets; preset->label != NULL; preset++)
    gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (combo), _ (preset->label));
  gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (combo), _ ("Custom"));

  gtk_widget_set_tooltip_text (combo, _ ("Sets several options at once"));
  g_object_set_data_full (G_OBJECT (combo), "presets", presets, g_free);
  g_signal_connect (combo, "changed", G_CALLBACK (on_chosen), presets);
  g_signal_connect_object (config, "notify", G_CALLBACK (on_change), combo, G_CONNECT_SWAPPED);
  on_change (GTK_COMBO_BOX (combo));
  return combo;
}
