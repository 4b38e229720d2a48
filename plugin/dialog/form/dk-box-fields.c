#include "dialog/form/dk-box-fields.h"

#include "common/dk-refusal.h"

/* In pixels. */
#define LEAST_SIZE 0.01

enum
{
  FIELD_CHARACTERS = 6,
  SPACING = 4,
  LABEL_SPACING = 6,
};

typedef struct
{
  const DkJob *job;
  GObject *config;
  GimpSizeEntry *entry;
  GtkWidget *chain; /* NULL for a position */
  DkPlacement placement;
  double shown[2]; /* as the fields have rounded them */
  bool busy;       /* the fields are following the placement */
} BoxFields;

bool
dk_row_is_of_box (const DkRow *row)
{
  return row->count == 2 && dk_name_is_among (row->options[1]->name, "height y");
}

static DkPoint
get_values (const BoxFields *self)
{
  DkBox box = self->placement.box;

  return self->chain != NULL ? dk_box_size (box) : (DkPoint) { box.left, box.top };
}

static void
show_values (BoxFields *self)
{
  double values[] = { get_values (self).x, get_values (self).y };

  self->busy = true;
  for (int i = 0; i < 2; i++)
    {
      if (values[i] != gimp_size_entry_get_refval (self->entry, i))
        gimp_size_entry_set_refval (self->entry, i, values[i]);
      self->shown[i] = gimp_size_entry_get_refval (self->entry, i);
    }
  self->busy = false;
}

/* The field that was not changed keeps its exact value, or follows by the chain. */
static void
on_typed (BoxFields *self)
{
  DkPoint old = get_values (self);
  DkPoint typed = { gimp_size_entry_get_refval (self->entry, 0),
                    gimp_size_entry_get_refval (self->entry, 1) };
  bool is_across = typed.x != self->shown[0];
  DkPoint values = is_across ? (DkPoint) { typed.x, old.y } : (DkPoint) { old.x, typed.y };
  DkBox *box = &self->placement.box;

  if (self->busy || self->placement.kind != DK_PLACEMENT_BOX
      || (!is_across && typed.y == self->shown[1]))
    return;
  if (self->chain != NULL && gimp_chain_button_get_active (GIMP_CHAIN_BUTTON (self->chain))
      && old.x > 0 && old.y > 0)
    values = dk_point_scale (old, is_across ? typed.x / old.x : typed.y / old.y);
  if (self->chain != NULL)
    *box = (DkBox) { box->left, box->top, box->left + values.x, box->top + values.y };
  else
    self->placement = dk_placement_move (&self->placement, dk_point_subtract (values, old));
  show_values (self);
  g_object_freeze_notify (self->config);
  self->job->set_placement (self->config, &self->placement);
  g_object_thaw_notify (self->config);
}

static void
set_up_field (BoxFields *self,
              DkControlOwner *owner,
              const DkOption *option,
              int index,
              GtkSizeGroup *labels)
{
  g_autofree char *label = dk_mnemonics_assign (&owner->mnemonics, _ (option->label));
  GtkWidget *spin = gimp_size_entry_get_help_widget (self->entry, index);
  DkPoint resolution;

  gimp_image_get_resolution (owner->context->image, &resolution.x, &resolution.y);
  gimp_size_entry_set_resolution (self->entry, index, index == 0 ? resolution.x : resolution.y,
                                  FALSE);
  gimp_size_entry_set_refval_boundaries (self->entry, index,
                                         self->chain != NULL ? LEAST_SIZE : -DK_MAX_CANVAS,
                                         DK_MAX_CANVAS);
  gimp_size_entry_set_refval_digits (self->entry, index, 1);
  gtk_entry_set_width_chars (GTK_ENTRY (spin), FIELD_CHARACTERS);
  gtk_widget_set_name (spin, option->name);

  GtkWidget *caption = gimp_size_entry_attach_label (self->entry, label, index, 0, 0);

  gtk_label_set_mnemonic_widget (GTK_LABEL (caption), spin);
  gtk_widget_set_margin_end (caption, LABEL_SPACING);
  gtk_size_group_add_widget (labels, caption);
}

GtkWidget *
dk_box_fields_new (DkControlOwner *owner, const DkRow *row, GtkSizeGroup *labels)
{
  GtkWidget *first = gimp_spin_button_new (gtk_adjustment_new (1, 0, 1, 1, 10, 0), 1, 1);
  GtkWidget *entry = gimp_size_entry_new (1, gimp_unit_pixel (), "%a", TRUE, FALSE, FALSE,
                                          FIELD_CHARACTERS, GIMP_SIZE_ENTRY_UPDATE_SIZE);
  BoxFields *self = g_new0 (BoxFields, 1);

  *self = (BoxFields) { owner->job, owner->config, GIMP_SIZE_ENTRY (entry) };
  gimp_size_entry_add_field (self->entry, GTK_SPIN_BUTTON (first), NULL);
  gtk_grid_attach (GTK_GRID (entry), first, 1, 0, 1, 1);
  gtk_grid_set_row_spacing (GTK_GRID (entry), SPACING);
  if (g_str_equal (row->options[0]->name, "width"))
    {
      self->chain = gimp_chain_button_new (GIMP_CHAIN_RIGHT);
      gimp_chain_button_set_active (GIMP_CHAIN_BUTTON (self->chain), TRUE);
      gtk_widget_set_tooltip_text (self->chain, _ ("Keeps the proportions"));
      gtk_grid_attach (GTK_GRID (entry), self->chain, 2, 0, 1, 2);
    }
  for (int i = 0; i < 2; i++)
    set_up_field (self, owner, row->options[i], i, labels);
  g_object_set_data_full (G_OBJECT (entry), "fields", self, g_free);
  g_signal_connect_swapped (entry, "value-changed", G_CALLBACK (on_typed), self);
  return entry;
}

void
dk_box_fields_show (GtkWidget *fields, const DkPlacement *placement)
{
  BoxFields *self = g_object_get_data (G_OBJECT (fields), "fields");

  for (int i = 0; i < 2; i++)
    gtk_widget_set_sensitive (gimp_size_entry_get_help_widget (self->entry, i),
                              placement->kind == DK_PLACEMENT_BOX);
  self->placement = *placement;
  show_values (self);
}
