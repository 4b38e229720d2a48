/* The table's presets come first, and then the user's. */
#include "dialog/form/dk-presets.h"

#include "common/dk-refusal.h"
#include "dialog/dk-prompt.h"
#include "dialog/form/dk-thumbnail.h"
#include "dialog/form/dk-user-presets.h"
#include "options/dk-arguments.h"
#include "render/dk-look.h"

enum
{
  PICTURE_WIDTH = 56,
  COLUMNS = 5,
  SPACING = 2,
  CUSTOM = -1,
};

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

  DkLookPainter paint;

  GtkWidget *grid;
  GPtrArray *tiles; /* a toggle button for each preset */
  int chosen;
  GtkWidget *name_label;
  GtkWidget *rename_button;
  GtkWidget *delete_button;
  bool busy; /* the tiles are following the settings, or they a tile */
} Presets;

static void
presets_free (gpointer data)
{
  dk_user_presets_clear (&((Presets *) data)->own);
  g_ptr_array_unref (((Presets *) data)->tiles);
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
apply (const Presets *presets, int index, double scale, GObject *arguments)
{
  const DkOptionTable *table = presets->table;

  if (index < presets->n_built_in)
    dk_look_apply_preset (presets->job, presets->section, index, scale, arguments);
  else
    dk_look_load (presets->job, table, presets->own.file, get_group (presets, index), arguments);
}

static bool
matches (const Presets *presets, int index)
{
  g_autoptr (GObject) wanted = dk_job_new_arguments (presets->job);

  dk_arguments_copy (presets->config, wanted, presets->job->engine->sections);
  apply (presets, index, presets->scale, wanted);
  for (int i = 0; i < presets->table->n_rows; i++)
    if (!dk_arguments_agree (wanted, presets->config, &presets->table->rows[i]))
      return false;
  return true;
}

static char *
get_name (const Presets *presets, int index)
{
  if (index == CUSTOM)
    return g_strdup (_ ("Custom"));
  if (index < presets->n_built_in)
    return g_strdup (_ (presets->table->presets[index].label));
  return dk_user_presets_get_name (&presets->own, get_group (presets, index));
}

static void
show_choice (Presets *presets, int index)
{
  g_autofree char *name = get_name (presets, index);

  presets->busy = true;
  presets->chosen = index;
  for (guint i = 0; i < presets->tiles->len; i++)
    gtk_toggle_button_set_active (presets->tiles->pdata[i], (int) i == index);
  presets->busy = false;
  gtk_label_set_text (GTK_LABEL (presets->name_label), name);
  gtk_widget_set_sensitive (presets->rename_button, get_group (presets, index) != NULL);
  gtk_widget_set_sensitive (presets->delete_button, get_group (presets, index) != NULL);
}

static void
on_change (GtkWidget *grid)
{
  Presets *presets = g_object_get_data (G_OBJECT (grid), "presets");

  if (presets->busy)
    return;

  int active = presets->chosen;
  int index = count_presets (presets) - 1;

  /* The chosen one stays if it fits, and otherwise the user's own come first. */
  if (active >= 0 && active <= index && matches (presets, active))
    index = active;
  while (index >= 0 && !matches (presets, index))
    index--;
  show_choice (presets, index >= 0 ? index : CUSTOM);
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
on_chosen (Presets *presets, GtkWidget *tile)
{
  guint found = 0;

  if (presets->busy || !g_ptr_array_find (presets->tiles, tile, &found))
    return;

  int index = (int) found;

  presets->busy = true;
  apply (presets, index, presets->scale, presets->config);
  if (get_group (presets, index) != NULL)
    apply_resources (presets, get_group (presets, index));
  show_choice (presets, index);
}

static bool
draw_tile (GtkWidget *grid, int index)
{
  const Presets *presets = g_object_get_data (G_OBJECT (grid), "presets");
  g_autoptr (GObject) look = dk_job_new_arguments (presets->job);
  double scale =
    presets->section->get_table == dk_render_get_options ? 1 : presets->job->sample.scale;

  apply (presets, index, scale, look);
  if (index >= presets->n_built_in)
    dk_arguments_scale (look, presets->job->engine->sections, scale / presets->scale);
  if (presets->job->sample.preset_values != NULL)
    dk_arguments_set_words (look, presets->job->engine->sections,
                            presets->job->sample.preset_values);

  cairo_surface_t *picture = presets->paint (grid, presets->job, look, PICTURE_WIDTH);

  gtk_image_set_from_surface (GTK_IMAGE (gtk_bin_get_child (presets->tiles->pdata[index])),
                              picture);
  cairo_surface_destroy (picture);
  return index + 1 < count_presets (presets);
}

static GtkWidget *
make_tile (Presets *presets, int index)
{
  g_autofree char *name = get_name (presets, index);
  GtkWidget *picture =
    g_object_new (GTK_TYPE_IMAGE, "width-request", PICTURE_WIDTH, "height-request",
                  dk_thumbnail_get_height (PICTURE_WIDTH), NULL);
  GtkWidget *tile = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", picture, "relief",
                                  GTK_RELIEF_NONE, "tooltip-text", name, NULL);

  atk_object_set_name (gtk_widget_get_accessible (tile), name);
  gtk_style_context_add_class (gtk_widget_get_style_context (tile), "picture");
  g_signal_connect_swapped (tile, "toggled", G_CALLBACK (on_chosen), presets);
  return tile;
}

static void
fill_grid (Presets *presets)
{
  for (guint i = 0; i < presets->tiles->len; i++)
    gtk_widget_destroy (presets->tiles->pdata[i]);
  g_ptr_array_set_size (presets->tiles, 0);
  for (int i = 0; i < count_presets (presets); i++)
    {
      g_ptr_array_add (presets->tiles, make_tile (presets, i));
      gtk_grid_attach (GTK_GRID (presets->grid), presets->tiles->pdata[i], i % COLUMNS, i / COLUMNS,
                       1, 1);
    }
  gtk_widget_show_all (presets->grid);
  dk_thumbnails_draw_later (presets->grid, draw_tile);
  presets->chosen = CUSTOM;
  on_change (presets->grid);
}

static void
save_file (Presets *presets)
{
  g_autoptr (GError) error = NULL;

  if (!dk_user_presets_save (&presets->own, &error))
    dk_canvas_show_message (presets->canvas, error->message);
  fill_grid (presets);
}

/* Returns a name that is free, or that the user has agreed to reuse, or NULL. */
static char *
ask_for_name (const Presets *presets, const char *initial)
{
  g_autofree char *name = dk_prompt_for_name (presets->grid, _ ("Name the preset."), initial);

  if (name != NULL && !g_str_equal (name, initial)
      && dk_user_presets_find (&presets->own, name) != NULL
      && !dk_prompt_confirm (presets->grid, _ ("Replace the preset that has this name?"), name,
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
  const char *group = get_group (presets, presets->chosen);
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
  const char *group = get_group (presets, presets->chosen);
  g_autofree char *name = dk_user_presets_get_name (&presets->own, group);

  if (!dk_prompt_confirm (presets->grid, _ ("Delete this preset?"), name, _ ("_Delete")))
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
  gtk_style_context_add_class (gtk_widget_get_style_context (button), "small");
  gtk_widget_set_tooltip_text (button, tip);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (action), presets);
  gtk_box_pack_start (GTK_BOX (box), button, FALSE, FALSE, 0);
  return button;
}

static GtkWidget *
make_heading (Presets *presets)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);

  presets->name_label =
    g_object_new (GTK_TYPE_LABEL, "name", "preset-name", "xalign", 0.0, "ellipsize",
                  PANGO_ELLIPSIZE_END, "margin-start", 3 * SPACING, NULL);
  gimp_label_set_attributes (GTK_LABEL (presets->name_label), PANGO_ATTR_WEIGHT, PANGO_WEIGHT_BOLD,
                             -1);
  gtk_container_add (GTK_CONTAINER (box), gtk_label_new (_ ("Preset")));
  gtk_box_pack_start (GTK_BOX (box), presets->name_label, TRUE, TRUE, 0);
  add_button (presets, box, GIMP_ICON_LIST_ADD, _ ("Save this look as a preset"), on_save);
  presets->rename_button =
    add_button (presets, box, GIMP_ICON_EDIT, _ ("Rename this preset"), on_rename);
  presets->delete_button =
    add_button (presets, box, GIMP_ICON_EDIT_DELETE, _ ("Delete this preset"), on_delete);
  return box;
}

GtkWidget *
dk_presets_new (DkCanvas *canvas, const DkSection *section, DkLookPainter paint)
{
  const DkToolbox *toolbox = &canvas->toolbox;
  bool is_sampling = section->get_table == dk_render_get_options;
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 SPACING, "margin-bottom", 3 * SPACING, NULL);
  Presets *presets = g_new0 (Presets, 1);
  g_autoptr (GError) error = NULL;

  *presets =
    (Presets) { .job = toolbox->job,
                .section = section,
                .table = section->get_table (),
                .config = toolbox->config,
                .canvas = canvas,
                .scale = is_sampling ? 1 : dk_snapshot_get_preset_scale (toolbox->snapshot),
                .paint = paint,
                .grid = gtk_grid_new (),
                .tiles = g_ptr_array_new () };
  while (presets->table->presets[presets->n_built_in].label != NULL)
    presets->n_built_in++;

  /* All jobs share the sampling presets. */
  dk_user_presets_load (&presets->own, is_sampling ? "sampling" : presets->job->procedure, &error);
  if (error != NULL)
    gimp_message (error->message);

  gtk_container_add (GTK_CONTAINER (box), make_heading (presets));
  gtk_container_add (GTK_CONTAINER (box), presets->grid);
  g_object_set_data_full (G_OBJECT (presets->grid), "presets", presets, presets_free);
  g_signal_connect_object (toolbox->config, "notify", G_CALLBACK (on_change), presets->grid,
                           G_CONNECT_SWAPPED);
  fill_grid (presets);
  return box;
}
