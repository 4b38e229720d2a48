/* The menu lists the table's presets, then the user's, and last "Custom". */
#include "dialog/dk-presets.h"

#include "call/dk-call-config.h"
#include "call/dk-option-text.h"
#include "dialog/dk-prompt.h"
#include "dialog/dk-user-presets.h"

typedef struct
{
  const DkJob *job;
  const DkSection *section;
  const DkOptionTable *table;
  GObject *config;
  DkPreview *preview;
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

static DkJobCall *
read_call (const Presets *presets)
{
  return dk_job_call_read_config (presets->job, presets->config, babl_space ("sRGB"));
}

static void *
get_settings (const Presets *presets, const DkJobCall *call)
{
  return G_STRUCT_MEMBER_P (call, presets->section->offset);
}

void
dk_preset_apply (const DkOptionTable *table, int index, double scale, void *settings)
{
  gsize size = 0;

  for (int i = 0; i < table->n_rows; i++)
    size = MAX (size, table->rows[i].offset + sizeof (DkColor));

  g_autofree void *look = g_malloc0 (size);

  dk_options_set_defaults (table, look);
  dk_options_parse (table, table->presets[index].values, look, NULL);
  for (const DkOption *option = table->rows; option < table->rows + table->n_rows; option++)
    if (!option->apart_from_look
        && !(option->kind == DK_OPTION_CHOICE && !dk_options_is_used (table, option, look)))
      {
        dk_option_copy (option, look, settings);
        dk_option_scale (option, settings, scale);
      }

  /* A preset may also name what is apart from the look. */
  for (const DkOption *option = table->rows; option < table->rows + table->n_rows; option++)
    {
      g_autofree char *word = g_strconcat (option->name, "=", NULL);
      const char *found = strstr (table->presets[index].values, word);

      if (option->apart_from_look && found != NULL
          && (found == table->presets[index].values || found[-1] == ' '))
        dk_option_copy (option, look, settings);
    }
}

/* The settings under preset @index: all of the look is the preset's, and the rest is @present's. */
static DkJobCall *
make_call (const Presets *presets, int index, const DkJobCall *present)
{
  const DkOptionTable *table = presets->table;
  DkJobCall *call = dk_job_call_new_default (presets->job);
  void *settings = get_settings (presets, call);

  for (const DkOption *option = table->rows; option < table->rows + table->n_rows; option++)
    if (option->apart_from_look || index < presets->n_built_in)
      dk_option_copy (option, get_settings (presets, present), settings);
    else
      dk_option_read (option, settings, presets->own.file, get_group (presets, index),
                      call->strings);
  if (index < presets->n_built_in)
    dk_preset_apply (table, index, presets->scale, settings);
  return call;
}

static bool
matches (const Presets *presets, int index, const DkJobCall *present)
{
  g_autoptr (DkJobCall) wanted = make_call (presets, index, present);

  for (int i = 0; i < presets->table->n_rows; i++)
    if (!dk_option_equal (&presets->table->rows[i], get_settings (presets, wanted),
                          get_settings (presets, present)))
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

  g_autoptr (DkJobCall) present = read_call (presets);
  int active = gtk_combo_box_get_active (GTK_COMBO_BOX (combo));
  int index = count_presets (presets) - 1;

  /* The chosen one stays if it fits, and otherwise the user's own come first. */
  if (active >= 0 && active <= index && matches (presets, active, present))
    index = active;
  while (index >= 0 && !matches (presets, index, present))
    index--;
  show_choice (presets, index >= 0 ? index : count_presets (presets));
}

/* 0 for an option that is no resource. */
static GType
get_resource_type (const DkOption *option)
{
  if (option->kind == DK_OPTION_FONT)
    return GIMP_TYPE_FONT;
  return option->kind == DK_OPTION_GRADIENT  ? GIMP_TYPE_GRADIENT
         : option->kind == DK_OPTION_PATTERN ? GIMP_TYPE_PATTERN
                                             : 0;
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

  g_autoptr (DkJobCall) present = read_call (presets);
  g_autoptr (DkJobCall) wanted =
    index < count_presets (presets) ? make_call (presets, index, present) : NULL;

  presets->busy = true;
  if (wanted != NULL)
    dk_job_call_write_config (wanted, presets->section, presets->config, babl_space ("sRGB"));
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
    dk_preview_show_message (presets->preview, error->message);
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
  g_autoptr (DkJobCall) call = read_call (presets);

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
      else if (!option->apart_from_look)
        dk_option_write (option, get_settings (presets, call), presets->own.file, group);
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
dk_presets_new (const DkOptionIter *iter, GObject *config, DkPreview *preview, double scale)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  Presets *presets = g_new0 (Presets, 1);
  g_autoptr (GError) error = NULL;

  *presets = (Presets) { iter->job,
                         iter->section,
                         iter->table,
                         config,
                         preview,
                         .scale = iter->table == dk_render_get_options () ? 1 : scale,
                         .combo = gtk_combo_box_text_new () };
  while (iter->table->presets[presets->n_built_in].label != NULL)
    presets->n_built_in++;

  /* All jobs share the sampling presets. */
  dk_user_presets_load (&presets->own,
                        iter->table == dk_render_get_options () ? "sampling" : iter->job->procedure,
                        &error);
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
  g_signal_connect_object (config, "notify", G_CALLBACK (on_change), presets->combo,
                           G_CONNECT_SWAPPED);
  fill_menu (presets);
  return box;
}
