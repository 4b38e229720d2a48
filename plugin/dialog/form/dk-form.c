#include "dialog/form/dk-form.h"

#include "common/dk-refusal.h"
#include "dialog/form/dk-box-fields.h"
#include "dialog/form/dk-slider.h"

enum
{
  ROW_SPACING = 5,
  COLUMN_SPACING = 6,
  SWATCH_WIDTH = 52,
};

/* GIMP's themes draw an insensitive slider like any other. */
#define GREYED_OPACITY 0.45

/* One row on the screen. */
typedef struct
{
  DkRow row; /* has no options for a widget that always shows */
  GtkWidget *widget;
  GtkWidget *controls[DK_MOST_IN_ROW];
  GtkWidget *cells[DK_MOST_IN_ROW]; /* each control with its label */
} Line;

DkForm *
dk_form_new (const DkControlOwner *owner)
{
  DkForm *form = g_new (DkForm, 1);

  *form = (DkForm) { gtk_box_new (GTK_ORIENTATION_VERTICAL, ROW_SPACING), *owner,
                     gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL),
                     g_array_new (FALSE, FALSE, sizeof (Line)) };
  return form;
}

void
dk_form_free (DkForm *form)
{
  g_object_unref (form->labels);
  g_array_unref (form->lines);
  g_free (form);
}

static gboolean
focus_within (GtkWidget *box)
{
  return gtk_widget_child_focus (box, GTK_DIR_TAB_FORWARD);
}

static GtkWidget *
put_beside_label (DkForm *form, const char *label, GtkWidget *widget)
{
  g_autofree char *marked = dk_mnemonics_assign (&form->owner.mnemonics, label);
  GtkWidget *cell = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, COLUMN_SPACING);
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", marked, "use-underline", TRUE,
                                     "xalign", 0.0, "mnemonic-widget", widget, NULL);

  if (GTK_IS_BOX (widget))
    g_signal_connect (widget, "mnemonic-activate", G_CALLBACK (focus_within), NULL);
  gtk_size_group_add_widget (form->labels, caption);
  gtk_container_add (GTK_CONTAINER (cell), caption);
  gtk_box_pack_start (GTK_BOX (cell), widget, TRUE, TRUE, 0);
  return cell;
}

static void
add_line (DkForm *form, const Line *line)
{
  gtk_container_add (GTK_CONTAINER (form->box), line->widget);
  gtk_widget_show_all (line->widget);
  g_array_append_vals (form->lines, line, 1);
}

void
dk_form_add_widget (DkForm *form, const char *label, GtkWidget *widget)
{
  add_line (form,
            &(Line) { .widget = label != NULL ? put_beside_label (form, label, widget) : widget });
}

/* A colour beside another control needs no label of its own. */
static void
add_cell (DkForm *form, Line *line, int index)
{
  const DkOption *option = line->row.options[index];
  bool is_swatch = index > 0 && !line->row.shares_place && option->kind == DK_OPTION_COLOR;
  GtkWidget *control = dk_control_new (&form->owner, option);
  GtkWidget *cell = dk_control_has_label (option) || is_swatch
                      ? control
                      : put_beside_label (form, _ (option->label), control);

  gtk_widget_set_name (control, option->name);
  gtk_widget_set_tooltip_text (control, _ (option->help));
  if (is_swatch)
    gtk_widget_set_size_request (control, SWATCH_WIDTH, -1);
  if (line->row.shares_place)
    {
      gtk_widget_set_valign (cell, GTK_ALIGN_START);
      gtk_container_add (GTK_CONTAINER (line->widget), cell);
    }
  else
    gtk_box_pack_start (GTK_BOX (line->widget), cell, !is_swatch, TRUE, 0);
  line->controls[index] = control;
  line->cells[index] = cell;
}

void
dk_form_add_row (DkForm *form, const DkRow *row)
{
  Line line = { *row };

  if (dk_row_is_of_box (row))
    line.widget = dk_box_fields_new (&form->owner, row, form->labels);
  else
    line.widget = row->shares_place ? gtk_stack_new ()
                                    : gtk_box_new (GTK_ORIENTATION_HORIZONTAL, COLUMN_SPACING);
  for (int i = 0; i < row->count && !dk_row_is_of_box (row); i++)
    add_cell (form, &line, i);
  add_line (form, &line);
}

GtkWidget *
dk_form_find_control (const DkForm *form, const char *name)
{
  for (guint i = 0; i < form->lines->len; i++)
    {
      const Line *line = &g_array_index (form->lines, Line, i);

      for (int k = 0; k < line->row.count; k++)
        if (g_str_equal (line->row.options[k]->name, name))
          return line->controls[k];
    }
  return NULL;
}

static void
set_active (GtkWidget *widget, const DkOption *option, bool is_active)
{
  bool is_slider = dk_control_has_label (option) && option->kind != DK_OPTION_BOOLEAN;

  gtk_widget_set_sensitive (widget, is_active);
  gtk_widget_set_opacity (widget, is_active || !(is_slider || option->kind == DK_OPTION_COLOR)
                                    ? 1
                                    : GREYED_OPACITY);
}

/* Returns whether anything in the line belongs to @call. */
static bool
follow_line (const Line *line, const DkJobCall *call)
{
  const DkRow *row = &line->row;
  int relevant = dk_row_find_relevant (row, call);

  if (dk_row_is_of_box (row))
    gtk_widget_set_sensitive (line->widget, relevant >= 0);
  for (int i = 0; i < row->count && line->cells[i] != NULL; i++)
    set_active (line->cells[i], row->options[i],
                dk_job_call_get_control_use (call, row->options[i]) == DK_OPTION_IN_USE);
  if (row->shares_place)
    gtk_stack_set_visible_child (GTK_STACK (line->widget), line->cells[MAX (relevant, 0)]);
  return relevant >= 0 || row->count == 0;
}

bool
dk_form_follow_call (const DkForm *form, const DkJobCall *call)
{
  bool shows = false;

  for (guint i = form->lines->len; i-- > 0;)
    {
      const Line *line = &g_array_index (form->lines, Line, i);

      shows |= follow_line (line, call);
      gtk_widget_set_visible (line->widget, shows);
    }
  return shows;
}

void
dk_form_follow_result (const DkForm *form, const DkPreviewRender *render)
{
  for (guint i = 0; i < form->lines->len; i++)
    {
      const Line *line = &g_array_index (form->lines, Line, i);

      if (dk_row_is_of_box (&line->row))
        dk_box_fields_show (line->widget, &render->placement);
      for (int k = 0; k < line->row.count && render->measurements.values != NULL; k++)
        if (line->row.options[k]->is_automatic)
          dk_slider_set_chosen (line->controls[k],
                                dk_measurements_get (&render->measurements,
                                                     line->row.options[k]->name));
    }
}
