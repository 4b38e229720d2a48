#include "dialog/form/dk-slider.h"

#include "common/dk-refusal.h"

enum
{
  SPACING = 4,
};

typedef struct
{
  GObject *config;
  const DkOption *option;
  GtkWidget *slider;
  GtkAdjustment *adjustment;
  GtkWidget *button;
  double chosen;
  bool is_typed_in; /* since the number last changed */
  bool busy;        /* the widgets are following the argument */
} Automatic;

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

static double
get_argument (const Automatic *self)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, G_TYPE_DOUBLE);
  g_object_get_property (self->config, self->option->name, &value);
  return g_value_get_double (&value);
}

static void
set_argument (const Automatic *self, double number)
{
  g_auto (GValue) value = G_VALUE_INIT;

  if (self->busy)
    return;
  g_value_init (&value, G_TYPE_DOUBLE);
  g_value_set_double (&value, self->option->kind == DK_OPTION_INT ? round (number) : number);
  g_object_set_property (self->config, self->option->name, &value);
}

static void
follow_argument (GtkWidget *box)
{
  Automatic *self = g_object_get_data (G_OBJECT (box), "automatic");
  double given = get_argument (self);
  double shown = given != 0 ? given : self->chosen;

  self->busy = true;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->button), given == 0);
  if (shown != gtk_adjustment_get_value (self->adjustment))
    gtk_adjustment_set_value (self->adjustment, shown);
  self->busy = false;
}

static void
on_value (Automatic *self)
{
  self->is_typed_in = false;
  set_argument (self, gtk_adjustment_get_value (self->adjustment));
}

static void
on_text (Automatic *self)
{
  self->is_typed_in = g_strtod (gtk_entry_get_text (GTK_ENTRY (self->slider)), NULL)
                        != gtk_adjustment_get_value (self->adjustment)
                      && !self->busy;
}

static void
on_toggled (Automatic *self)
{
  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->button)))
    set_argument (self, 0);
  else
    on_value (self);
}

static GtkWidget *
add_automatic_button (GtkWidget *slider, GObject *config, const DkOption *option)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  Automatic *self = g_new (Automatic, 1);

  *self =
    (Automatic) { config, option, slider, gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (slider)),
                  gtk_check_button_new_with_label (_ ("Auto")) };
  gtk_widget_set_tooltip_text (self->button, _ ("Lets Deckle choose this number"));
  gtk_box_pack_start (GTK_BOX (box), slider, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (box), self->button);
  g_object_set_data_full (G_OBJECT (box), "automatic", self, g_free);
  g_signal_connect_swapped (self->adjustment, "value-changed", G_CALLBACK (on_value), self);
  g_signal_connect_swapped (slider, "changed", G_CALLBACK (on_text), self);
  g_signal_connect_swapped (self->button, "toggled", G_CALLBACK (on_toggled), self);

  g_autofree char *signal = g_strconcat ("notify::", option->name, NULL);

  g_signal_connect_object (config, signal, G_CALLBACK (follow_argument), box, G_CONNECT_SWAPPED);
  follow_argument (box);
  return box;
}

GtkWidget *
dk_slider_new (GObject *config, const DkOption *option, DkMnemonics *mnemonics)
{
  bool narrowed = option->slider_min < option->slider_max;
  double low = narrowed ? option->slider_min : option->minimum;
  double high = narrowed ? option->slider_max : option->maximum;
  bool whole = option->kind == DK_OPTION_INT;
  bool fine = !whole && high - low <= 20;
  double step = fine ? 0.1 : 1;
  int digits = whole ? 0 : 2;
  double least = whole ? 1 : 0.01;
  GtkWidget *slider =
    option->is_automatic
      ? gimp_spin_scale_new (gtk_adjustment_new (least, least, option->maximum, step, 10 * step, 0),
                             NULL, digits)
      : gimp_prop_spin_scale_new (config, option->name, step, 10 * step, digits);
  g_autofree char *plain = label_with_unit (option);
  g_autofree char *label = dk_mnemonics_assign (mnemonics, plain);

  gimp_spin_scale_set_label (GIMP_SPIN_SCALE (slider), label);
  gimp_spin_scale_set_scale_limits (GIMP_SPIN_SCALE (slider),
                                    option->is_automatic ? fmax (low, least) : low, high);
  gimp_spin_scale_set_constrain_drag (GIMP_SPIN_SCALE (slider), !fine);
  gtk_entry_set_width_chars (GTK_ENTRY (slider), 8);
  return option->is_automatic ? add_automatic_button (slider, config, option) : slider;
}

void
dk_slider_set_chosen (GtkWidget *slider, double value)
{
  Automatic *self = g_object_get_data (G_OBJECT (slider), "automatic");
  bool has_focus = gtk_widget_has_focus (self->slider);
  bool is_selected = gtk_editable_get_selection_bounds (GTK_EDITABLE (self->slider), NULL, NULL);

  /* A late picture must not spoil a number that is being typed. */
  self->chosen = value;
  if (has_focus && self->is_typed_in)
    return;
  follow_argument (slider);
  if (has_focus && is_selected)
    gtk_editable_select_region (GTK_EDITABLE (self->slider), 0, -1);
}
