#include "dialog/dk-presets.h"

typedef struct
{
  const DkOptionTable *table;
  GObject *config;
  bool busy; /* the menu and the settings follow each other */
} Presets;

/* @option's value in @settings. */
static void
get_value (const DkOption *option, const void *settings, GValue *value)
{
  const void *member = G_STRUCT_MEMBER_P (settings, option->offset);

  if (option->kind == DK_OPTION_CHOICE)
    g_value_set_string (g_value_init (value, G_TYPE_STRING),
                        option->choices[*(const int *) member].nick);
  else if (option->kind == DK_OPTION_BOOLEAN)
    g_value_set_boolean (g_value_init (value, G_TYPE_BOOLEAN), *(const gboolean *) member);
  else if (option->kind == DK_OPTION_INT)
    g_value_set_int (g_value_init (value, G_TYPE_INT), *(const int *) member);
  else
    g_value_set_double (g_value_init (value, G_TYPE_DOUBLE), *(const double *) member);
}

/* A preset sets the options that any of its table's mentions, and leaves the rest to the user. */
static bool
is_mentioned (const DkOptionTable *table, const DkOption *option)
{
  g_autofree char *word = g_strconcat (" ", option->name, "=", NULL);

  for (const DkPreset *preset = table->presets; preset->label != NULL; preset++)
    if (g_str_has_prefix (preset->values, word + 1) || strstr (preset->values, word) != NULL)
      return true;
  return false;
}

/* Returns whether the settings were @preset's already. */
static bool
compare (const Presets *presets, const DkPreset *preset, bool apply)
{
  const DkOptionTable *table = presets->table;
  g_autofree void *settings = g_malloc0 (4096);
  bool same = true;

  dk_options_set_defaults (table, settings);
  dk_options_parse (table, preset->values, settings, NULL);

  for (const DkOption *option = table->rows; option < table->rows + table->n_rows; option++)
    {
      g_auto (GValue) wanted = G_VALUE_INIT;
      g_auto (GValue) present = G_VALUE_INIT;

      if (!is_mentioned (table, option))
        continue;

      get_value (option, settings, &wanted);
      g_object_get_property (presets->config, option->name, &present);
      if (option->kind == DK_OPTION_CHOICE)
        same &= g_strcmp0 (g_value_get_string (&wanted), g_value_get_string (&present)) == 0;
      else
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
