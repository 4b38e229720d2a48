/* The menu lists the table's presets, then the user's, and last "Custom". */
#include "dialog/dk-presets.h"

#include "common/dk-refusal.h"
#include "dialog/dk-prompt.h"
#include "dialog/dk-user-presets.h"
#include "options/dk-arguments.h"
#include "render/dk-look.h"

typedef struct
{
  const DkJob *job;
  const DkSection *section;
  const DkOptionTable *table;
  GObject *config;
  DkCanvas *canvas;
  DkUserPresets own;
  int n_built_in;
  double scale; /* on the lengths in those */

  GtkWidget *combo;
  GtkWidget *rename_button;
  GtkWidget *delete_button;
  bool busy; /* the menu is following the settings, or they the menu */
} Presets;

static void
presets_free (gpointer data)
{
  dk_user_presets_clear (&((Presets *) data)->own);
  g_free (data);
}

static int
count_presets (const Presets *presets)
{
  return presets->n_built_in + (int) g_strv_length (presets->own.groups);
}

/* NULL unless @index is one of the user's. */
static const char *
get_group (const Presets *presets, int index)
{
  return index >= presets->n_built_in && index < count_presets (presets)
           ? presets->own.groups[index - presets->n_built_in]
           : NULL;
}

/* Gives @arguments all of the look of preset @index. */
static void
apply (const Presets *presets, int index, GObject *arguments)
{
  const DkOptionTable *table = presets->table;

  if (index < presets->n_built_in)
    dk_look_apply_preset (presets->job, presets->section, index, presets->scale, arguments);
  else
    dk_look_load (presets->job, table, presets->own.file, get_group (presets, index), arguments);
}

static bool
matches (const Presets *presets, int index)
{
  g_autoptr (GObject) wanted = dk_job_new_arguments (presets->job);

  dk_arguments_copy (presets->config, wanted, presets->job->engine->sections);
  apply (presets, index, wanted);
  for (int i = 0; i < presets->table->n_rows; i++)
    if (!dk_arguments_agree (wanted, presets->config, &presets->table->rows[i]))
      return false;
  return true;
}

static void
show_choice (Presets *presets, int index)
{
  presets->busy = true;
  gtk_combo_box_set_active (GTK_COMBO_BOX (presets->combo), index);
  presets->busy = false;
  gtk_widget_set_sensitive (presets->rename_button, get_group (presets, index) != NULL);
  gtk_widget_set_sensitive (presets->delete_button, get_group (presets, index) != NULL);
}

static void
on_change (GtkWidget *combo)
{
  Presets *presets = g_object_get_data (G_OBJECT (combo), "presets");

  if (presets->busy)
    return;

  int active = gtk_combo_box_get_active (GTK_COMBO_BOX (combo));
  int index = count_presets (presets) - 1;

  /* The chosen one stays if it fits, and otherwise the user's own come first. */
  if (active >= 0 && active <= index && matches (presets, active))
    index = active;
  while (index >= 0 && !matches (presets, index))
    index--;
  show_choice (presets, index >= 0 ? index : count_presets (presets));
}

/* 0 for an option that is no resource. */
static GType
get_resource_type (const DkOption *option)
{
  switch (option->kind)
    {
    case DK_OPTION_FONT:
      return GIMP_TYPE_FONT;
    case DK_OPTION_GRADIENT:
      return GIMP_TYPE_GRADIENT;
    case DK_OPTION_PATTERN:
      return GIMP_TYPE_PATTERN;
    default:
      return 0;
    }
}

/* A user's preset also names its gradient, pattern and font. */
static void
apply_resources (const Presets *presets, const char *group)
{
  for (const DkOption *option = presets->table->rows;
       option < presets->table->rows + presets->table->n_rows; option++)
    {
      GType type = get_resource_type (option);
      g_autofree char *name =
        type != 0 ? g_key_file_get_string (presets->own.file, group, option->name, NULL) : NULL;
      GimpResource *resource = name != NULL ? gimp_resource_get_by_name (type, name) : NULL;

      if (resource != NULL)
        g_object_set (presets->config, option->name, resource, NULL);
    }
}

static void
on_chosen (Presets *presets)
{
  int index = gtk_combo_box_get_active (GTK_COMBO_BOX (presets->combo));

  if (presets->busy || index < 0)
    return;

  presets->busy = true;
  if (index < count_presets (presets))
    apply (presets, index, presets->config);
  if (get_group (presets, index) != NULL)
    apply_resources (presets, get_group (presets, index));
  show_choice (presets, index);
}

static void
fill_menu (Presets *presets)
{
  GtkComboBoxText *combo = GTK_COMBO_BOX_TEXT (presets->combo);

  presets->busy = true;
  gtk_combo_box_text_remove_all (combo);
  for (int i = 0; i < count_presets (presets); i++)
    {
      g_autofree char *name = i < presets->n_built_in
                                ? g_strdup (_ (presets->table->presets[i].label))
                                : dk_user_presets_get_name (&presets->own, get_group (presets, i));

      gtk_combo_box_text_append_text (combo, name);
    }
  gtk_combo_box_text_append_text (combo, _ ("Custom"));
  presets->busy = false;
  on_change (presets->combo);
}

static void
save_file (Presets *presets)
{
  g_autoptr (GError) error = NULL;

  if (!dk_user_presets_save (&presets->own, &error))
    dk_canvas_show_message (presets->canvas, error->message);
  fill_menu (presets);
}

/* Returns a name that is free, or that the user has agreed to reuse, or NULL. */
static char *
ask_for_name (const Presets *presets, const char *initial)
{
  g_autofree char *name = dk_prompt_for_name (presets->combo, _ ("Name the preset."), initial);

  if (name != NULL && !g_str_equal (name, initial)
      && dk_user_presets_find (&presets->own, name) != NULL
      && !dk_prompt_confirm (presets->combo, _ ("Replace the preset that has this name?"), name,
                             _ ("_Replace")))
    return NULL;
  return g_steal_pointer (&name);
}

static void
on_save (Presets *presets)
{
  g_autofree char *name = ask_for_name (presets, "");
  g_autofree char *group = name != NULL ? dk_user_presets_add (&presets->own, name) : NULL;

  if (group == NULL)
    return;
  for (const DkOption *option = presets->table->rows;
       option < presets->table->rows + presets->table->n_rows; option++)
    {
      g_autoptr (GimpResource) resource = NULL;

      if (get_resource_type (option) != 0)
        g_object_get (presets->config, option->name, &resource, NULL);

      g_autofree char *resource_name = resource != NULL ? gimp_resource_get_name (resource) : NULL;

      if (resource_name != NULL)
        g_key_file_set_string (presets->own.file, group, option->name, resource_name);
      else if (!option->ignored_by_presets)
        dk_arguments_save_option (presets->config, option, presets->own.file, group);
    }
  save_file (presets);
}

static void
on_rename (Presets *presets)
{
  const char *group =
    get_group (presets, gtk_combo_box_get_active (GTK_COMBO_BOX (presets->combo)));
  g_autofree char *old = dk_user_presets_get_name (&presets->own, group);
  g_autofree char *name = ask_for_name (presets, old);

  if (name == NULL || g_str_equal (name, old))
    return;
  if (dk_user_presets_find (&presets->own, name) != NULL)
    g_key_file_remove_group (presets->own.file, dk_user_presets_find (&presets->own, name), NULL);
  dk_user_presets_set_name (&presets->own, group, name);
  save_file (presets);
}

static void
on_delete (Presets *presets)
{
  const char *group =
    get_group (presets, gtk_combo_box_get_active (GTK_COMBO_BOX (presets->combo)));
  g_autofree char *name = dk_user_presets_get_name (&presets->own, group);

  if (!dk_prompt_confirm (presets->combo, _ ("Delete this preset?"), name, _ ("_Delete")))
    return;
  g_key_file_remove_group (presets->own.file, group, NULL);
  save_file (presets);
}

static GtkWidget *
add_button (Presets *presets,
            GtkWidget *box,
            const char *icon,
            const char *tip,
            void (*action) (Presets *presets))
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon, GTK_ICON_SIZE_MENU);

  gtk_button_set_relief (GTK_BUTTON (button), GTK_RELIEF_NONE);
  gtk_widget_set_tooltip_text (button, tip);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (action), presets);
  gtk_box_pack_start (GTK_BOX (box), button, FALSE, FALSE, 0);
  return button;
}

GtkWidget *
dk_presets_new (DkCanvas *canvas, const DkSection *section)
{
  const DkToolbox *toolbox = &canvas->toolbox;
  bool is_sampling = section->get_table == dk_render_get_options;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  Presets *presets = g_new0 (Presets, 1);
  g_autoptr (GError) error = NULL;

  *presets =
    (Presets) { toolbox->job,
                section,
                section->get_table (),
                toolbox->config,
                canvas,
                .scale = is_sampling ? 1 : dk_snapshot_get_preset_scale (toolbox->snapshot),
                .combo = gtk_combo_box_text_new () };
  while (presets->table->presets[presets->n_built_in].label != NULL)
    presets->n_built_in++;

  /* All jobs share the sampling presets. */
  dk_user_presets_load (&presets->own, is_sampling ? "sampling" : presets->job->procedure, &error);
  if (error != NULL)
    gimp_message (error->message);

  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (presets->combo));

  g_object_set (cells->data, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_combo_box_set_popup_fixed_width (GTK_COMBO_BOX (presets->combo), FALSE);
  gtk_widget_set_tooltip_text (presets->combo, _ ("Sets all the options of a look at once"));
  gtk_box_pack_start (GTK_BOX (box), presets->combo, TRUE, TRUE, 0);
  add_button (presets, box, GIMP_ICON_LIST_ADD, _ ("Save this look as a preset"), on_save);
  presets->rename_button =
    add_button (presets, box, GIMP_ICON_EDIT, _ ("Rename this preset"), on_rename);
  presets->delete_button =
    add_button (presets, box, GIMP_ICON_EDIT_DELETE, _ ("Delete this preset"), on_delete);

  g_object_set_data_full (G_OBJECT (presets->combo), "presets", presets, presets_free);
  g_signal_connect_swapped (presets->combo, "changed", G_CALLBACK (on_chosen), presets);
  g_signal_connect_object (toolbox->config, "notify", G_CALLBACK (on_change), presets->combo,
                           G_CONNECT_SWAPPED);
  fill_menu (presets);
  return box;
}
