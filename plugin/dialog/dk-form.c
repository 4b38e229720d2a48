#include "dialog/dk-form.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"

enum
{
  ROW_SPACING = 4,
  COLUMN_SPACING = 10,
  SWATCH_SIZE = 16,
  TEXT_HEIGHT = 48,
  NO_ITEM = -1,
};

typedef struct
{
  const DkOption *option;
  GtkWidget *widget;
  GtkWidget *label; /* NULL if the widget has its own */
} Control;

DkForm *
dk_form_new (GObject *config, const DkImageContext *context, const DkMnemonics *taken)
{
  DkForm *form = g_new (DkForm, 1);

  *form = (DkForm) { gtk_grid_new (), config, context, *taken,
                     g_array_new (FALSE, FALSE, sizeof (Control)) };
  gtk_grid_set_row_spacing (GTK_GRID (form->grid), ROW_SPACING);
  gtk_grid_set_column_spacing (GTK_GRID (form->grid), COLUMN_SPACING);
  return form;
}

void
dk_form_free (DkForm *form)
{
  g_array_unref (form->controls);
  g_free (form);
}

static char *
label_with_unit (const DkOption *option)
{
  switch (option->unit)
    {
    case DK_UNIT_PIXELS:
      return g_strdup_printf (_ ("%s (px)"), _ (option->label));
    case DK_UNIT_DEGREES:
      return g_strdup_printf (_ ("%s (°)"), _ (option->label));
    case DK_UNIT_PERCENT:
      return g_strdup_printf (_ ("%s (%%)"), _ (option->label));
    case DK_UNIT_PIXELS_PER_INCH:
      return g_strdup_printf (_ ("%s (ppi)"), _ (option->label));
    default:
      return g_strdup (_ (option->label));
    }
}

static GtkWidget *
make_slider (DkForm *form, const DkOption *option)
{
  bool narrowed = option->slider_min < option->slider_max;
  double low = narrowed ? option->slider_min : option->minimum;
  double high = narrowed ? option->slider_max : option->maximum;
  bool whole = option->kind == DK_OPTION_INT;
  bool fine = !whole && high - low <= 20;
  GtkWidget *slider = gimp_prop_spin_scale_new (form->config, option->name, fine ? 0.1 : 1,
                                                fine ? 1 : 10, whole ? 0 : 2);
  g_autofree char *plain = label_with_unit (option);
  g_autofree char *label = dk_mnemonics_assign (&form->mnemonics, plain);

  gimp_spin_scale_set_label (GIMP_SPIN_SCALE (slider), label);
  gimp_spin_scale_set_scale_limits (GIMP_SPIN_SCALE (slider), low, high);
  gimp_spin_scale_set_constrain_drag (GIMP_SPIN_SCALE (slider), !fine);
  gtk_entry_set_width_chars (GTK_ENTRY (slider), 8);
  return slider;
}

static GtkWidget *
make_switch (DkForm *form, const DkOption *option)
{
  g_autofree char *label = dk_mnemonics_assign (&form->mnemonics, _ (option->label));

  return gimp_prop_check_button_new (form->config, option->name, label);
}

static void
on_new_seed (GtkSpinButton *spin)
{
  gtk_spin_button_set_value (spin, g_random_int_range (1, 100000));
}

static GtkWidget *
make_seed (DkForm *form, const DkOption *option)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, ROW_SPACING);
  GtkWidget *spin = gimp_prop_spin_button_new (form->config, option->name, 1, 10, 0);
  GtkWidget *button = gtk_button_new_from_icon_name (GIMP_ICON_VIEW_REFRESH, GTK_ICON_SIZE_MENU);

  gtk_widget_set_tooltip_text (button, _ ("Pick another seed"));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_new_seed), spin);
  gtk_box_pack_start (GTK_BOX (box), spin, TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (box), button, FALSE, FALSE, 0);
  return box;
}

static gboolean
item_to_id (GBinding *binding, const GValue *item, GValue *id, gpointer data)
{
  g_value_set_int (id, gimp_item_get_id (g_value_get_object (item)));
  return TRUE;
}

static gboolean
id_to_item (GBinding *binding, const GValue *id, GValue *item, gpointer data)
{
  g_value_set_object (item, gimp_item_get_by_id (g_value_get_int (id)));
  return TRUE;
}

static void
append_item (GtkWidget *combo, int id, const char *label)
{
  gimp_int_combo_box_append (GIMP_INT_COMBO_BOX (combo), GIMP_INT_STORE_VALUE, id,
                             GIMP_INT_STORE_LABEL, label, -1);
}

/* @image_name is NULL for the image that the job works on. */
static void
append_layers (GtkWidget *combo, GimpImage *image, const char *image_name)
{
  g_autoptr (GPtrArray) layers = dk_items_list_layers (image);

  for (guint i = 0; i < layers->len; i++)
    {
      g_autofree char *name = gimp_item_get_name (layers->pdata[i]);
      g_autofree char *label = g_strjoin (" / ", name, image_name, NULL);

      append_item (combo, gimp_item_get_id (layers->pdata[i]), label);
    }
}

static void
list_layers (GtkWidget *combo, GimpImage *own)
{
  g_autofree GimpImage **images = gimp_get_images ();

  append_item (combo, NO_ITEM, _ ("None"));
  append_layers (combo, own, NULL);
  for (GimpImage **image = images; *image != NULL; image++)
    {
      g_autofree char *name = gimp_image_get_name (*image);

      if (*image != own)
        append_layers (combo, *image, name);
    }
}

static void
list_paths (GtkWidget *combo, const DkImageContext *context)
{
  g_autofree GimpPath **paths = gimp_image_get_paths (context->image);

  append_item (combo, NO_ITEM,
               context->kept_paths != NULL ? _ ("The same paths as before")
                                           : _ ("The selected paths"));
  for (GimpPath **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = gimp_item_get_name (GIMP_ITEM (*path));

      append_item (combo, gimp_item_get_id (GIMP_ITEM (*path)), name);
    }
}

/* GIMP's own choosers bury each name among ids, and log a critical for a floating-point layer. */
static GtkWidget *
make_item_chooser (DkForm *form, const DkOption *option)
{
  GtkWidget *combo = g_object_new (GIMP_TYPE_INT_COMBO_BOX, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  if (option->kind == DK_OPTION_PATH)
    list_paths (combo, form->context);
  else
    list_layers (combo, form->context->image);
  g_object_bind_property_full (form->config, option->name, combo, "value",
                               G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE, item_to_id,
                               id_to_item, NULL, NULL);
  return combo;
}

static GtkWidget *
make_entry (DkForm *form, const DkOption *option)
{
  GtkWidget *entry = gimp_prop_entry_new (form->config, option->name, -1);

  gtk_entry_set_placeholder_text (GTK_ENTRY (entry), option->example);
  return entry;
}

static gboolean
focus_within (GtkWidget *box)
{
  return gtk_widget_child_focus (box, GTK_DIR_TAB_FORWARD);
}

static GtkWidget *
make_text_view (DkForm *form, const DkOption *option)
{
  g_autoptr (GtkTextBuffer) buffer = gimp_prop_text_buffer_new (form->config, option->name, -1);
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "buffer", buffer, "wrap-mode",
                                  GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "left-margin",
                                  ROW_SPACING, "top-margin", ROW_SPACING, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "shadow-type",
                                      GTK_SHADOW_IN, "min-content-height", TEXT_HEIGHT, NULL);

  g_signal_connect_swapped (scroller, "mnemonic-activate",
                            G_CALLBACK (gtk_widget_mnemonic_activate), view);
  return scroller;
}

/* GIMP's choosers bring a label of their own, which would not line up with the rest. */
static GtkWidget *
without_label (GtkWidget *chooser)
{
  GtkWidget *label = GIMP_IS_FILE_CHOOSER (chooser)
                       ? gimp_file_chooser_get_label_widget (GIMP_FILE_CHOOSER (chooser))
                       : gimp_resource_chooser_get_label (GIMP_RESOURCE_CHOOSER (chooser));

  gtk_widget_set_no_show_all (label, TRUE);
  gtk_widget_hide (label);
  return chooser;
}

static void
show_file (GtkFileChooser *chooser)
{
  g_autoptr (GFile) shown = gtk_file_chooser_get_file (chooser);
  g_autoptr (GFile) file = NULL;

  g_object_get (g_object_get_data (G_OBJECT (chooser), "config"), "file", &file, NULL);
  if (file == NULL)
    gtk_file_chooser_unselect_all (chooser);
  else if (shown == NULL || !g_file_equal (file, shown))
    gtk_file_chooser_set_file (chooser, file, NULL);
}

static void
on_file_chosen (GtkFileChooser *chooser, GObject *config)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);

  g_object_set (config, "file", file, NULL);
}

/* GIMP's own chooser logs a critical, and keeps showing the old name, when the file is reset. */
static GtkWidget *
make_file_button (DkForm *form, const DkOption *option)
{
  GtkWidget *button = gtk_file_chooser_button_new (_ (option->help), GTK_FILE_CHOOSER_ACTION_OPEN);

  g_object_set_data (G_OBJECT (button), "config", form->config);
  g_signal_connect (button, "file-set", G_CALLBACK (on_file_chosen), form->config);
  g_signal_connect_object (form->config, "notify::file", G_CALLBACK (show_file), button,
                           G_CONNECT_SWAPPED);
  show_file (GTK_FILE_CHOOSER (button));
  return button;
}

/* A script's "update" is not offered: the dialog asks about that before it opens. */
static GtkWidget *
make_output_menu (DkForm *form, const DkOption *option)
{
  GtkWidget *combo = gtk_combo_box_text_new ();

  for (int i = 0; option->choices[i].nick != NULL; i++)
    if (i != DK_OUTPUT_UPDATE && dk_option_takes_choice (option, i))
      gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (combo), option->choices[i].nick,
                                 _ (option->choices[i].label));
  g_object_bind_property (form->config, option->name, combo, "active-id",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  return combo;
}

static GtkWidget *
make_labelled (DkForm *form, const DkOption *option)
{
  switch (option->kind)
    {
    case DK_OPTION_CHOICE:
      return g_str_equal (option->name, "output")
               ? make_output_menu (form, option)
               : gimp_prop_choice_combo_box_new (form->config, option->name);
    case DK_OPTION_COLOR:
      return gimp_prop_color_select_new (form->config, option->name, SWATCH_SIZE, SWATCH_SIZE,
                                         GIMP_COLOR_AREA_SMALL_CHECKS);
    case DK_OPTION_TEXT:
    case DK_OPTION_PARSED:
      return option->multiline ? make_text_view (form, option) : make_entry (form, option);
    case DK_OPTION_FONT:
      return without_label (
        gimp_prop_font_chooser_new (form->config, option->name, _ (option->label)));
    case DK_OPTION_FILE:
      return make_file_button (form, option);
    case DK_OPTION_OUTPUT_FILE:
      return without_label (
        gimp_prop_file_chooser_new (form->config, option->name, NULL, _ (option->help)));
    case DK_OPTION_GRADIENT:
      return without_label (
        gimp_prop_gradient_chooser_new (form->config, option->name, _ (option->label)));
    case DK_OPTION_PATTERN:
      return without_label (
        gimp_prop_pattern_chooser_new (form->config, option->name, _ (option->label)));
    case DK_OPTION_PATH:
    case DK_OPTION_LAYER:
      return make_item_chooser (form, option);
    default:
      return make_seed (form, option);
    }
}

GtkWidget *
dk_form_add_row (DkForm *form, const char *label, GtkWidget *widget)
{
  int row = form->n_rows++;

  gtk_widget_set_hexpand (widget, TRUE);
  gtk_grid_attach (GTK_GRID (form->grid), widget, label != NULL, row, label != NULL ? 1 : 2, 1);
  if (label == NULL)
    return NULL;

  g_autofree char *marked = dk_mnemonics_assign (&form->mnemonics, label);
  GtkWidget *caption = gtk_label_new_with_mnemonic (marked);

  gtk_label_set_xalign (GTK_LABEL (caption), 0);
  gtk_label_set_mnemonic_widget (GTK_LABEL (caption), widget);
  if (GTK_IS_BOX (widget))
    g_signal_connect (widget, "mnemonic-activate", G_CALLBACK (focus_within), NULL);
  gtk_grid_attach (GTK_GRID (form->grid), caption, 0, row, 1, 1);
  return caption;
}

void
dk_form_add_option (DkForm *form, const DkOption *option)
{
  bool slides = (option->kind == DK_OPTION_INT || option->kind == DK_OPTION_DOUBLE)
                && option->unit != DK_UNIT_SEED;
  Control control = { option };

  if (slides)
    {
      control.widget = make_slider (form, option);
      dk_form_add_row (form, NULL, control.widget);
    }
  else if (option->kind == DK_OPTION_BOOLEAN)
    {
      GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, COLUMN_SPACING);

      control.widget = make_switch (form, option);
      gtk_container_add (GTK_CONTAINER (row), control.widget);
      dk_form_add_row (form, NULL, row);
    }
  else
    {
      control.widget = make_labelled (form, option);
      control.label = dk_form_add_row (form, _ (option->label), control.widget);
    }

  gtk_widget_set_tooltip_text (control.widget, _ (option->help));
  g_array_append_val (form->controls, control);
}

void
dk_form_add_switch_beside (DkForm *form, const DkOption *option)
{
  const Control *latest = &g_array_index (form->controls, Control, form->controls->len - 1);
  Control control = { option, make_switch (form, option) };

  gtk_container_add (GTK_CONTAINER (gtk_widget_get_parent (latest->widget)), control.widget);
  gtk_widget_set_tooltip_text (control.widget, _ (option->help));
  g_array_append_val (form->controls, control);
}

GtkWidget *
dk_form_find_control (const DkForm *form, const char *name)
{
  for (guint i = 0; i < form->controls->len; i++)
    if (g_str_equal (g_array_index (form->controls, Control, i).option->name, name))
      return g_array_index (form->controls, Control, i).widget;
  return NULL;
}

bool
dk_form_update (const DkForm *form, const DkJobCall *call)
{
  bool shows_any = false;
  for (guint i = 0; i < form->controls->len; i++)
    {
      const Control *control = &g_array_index (form->controls, Control, i);
      DkOptionUse use = dk_job_call_get_option_use (call, control->option->name);
      bool applies = use == DK_OPTION_IN_USE;
      bool shows = use != DK_OPTION_IRRELEVANT;

      shows_any |= shows;
      gtk_widget_set_visible (control->option->kind == DK_OPTION_BOOLEAN
                                ? gtk_widget_get_parent (control->widget)
                                : control->widget,
                              shows);
      gtk_widget_set_sensitive (control->widget, applies);

      /* GIMP's themes draw an insensitive slider like any other. */
      if (GIMP_IS_SPIN_SCALE (control->widget))
        gtk_widget_set_opacity (control->widget, applies ? 1 : 0.4);
      if (control->label != NULL)
        g_object_set (control->label, "sensitive", applies, "visible", shows, NULL);
    }
  return shows_any;
}
