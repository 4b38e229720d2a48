#include "jobs/shape/mark-up/dk-mark-panel.h"

#include "common/dk-refusal.h"
#include "dialog/form/dk-thumbnail.h"
#include "image/dk-resources.h"
#include "options/dk-arguments.h"

enum
{
  ICON_WIDTH = 32,
};

/* On the lengths of an icon's mark, which is seen at a quarter of its size. */
#define ICON_SCALE 2.2

static const struct
{
  const char *label;
  const char *hint;
} tools[DK_N_MARK_KINDS] = {
  [DK_MARK_NONE] = { N_ ("Select"),
                     N_ ("Click a mark to change it. Double-click it to type its text.") },
  [DK_MARK_BOX] = { N_ ("Box"), N_ ("Drag from one corner to the other.") },
  [DK_MARK_ARROW] = { N_ ("Arrow"), N_ ("Drag from the tail to the tip.") },
  [DK_MARK_STEP] = { N_ ("Step"), N_ ("Click once for each step.") },
  [DK_MARK_NOTE] = { N_ ("Note"),
                     N_ ("Drag from what you mean to where the note goes, and type.") },
  [DK_MARK_HIGHLIGHT] = { N_ ("Highlight"), N_ ("Drag from one corner to the other.") },
  [DK_MARK_MAGNIFIER] = { N_ ("Magnify"), N_ ("Click what should be seen larger.") },
  [DK_MARK_PEN] = { N_ ("Pen"), N_ ("Draw freely.") },
  [DK_MARK_REDACTION] = { N_ ("Redact"),
                          N_ ("Drag over what must go. OK erases it from every layer, for good.") },
};

static bool
draw_icon (GtkWidget *toolbar, int index)
{
  const DkMarkPanel *panel = g_object_get_data (G_OBJECT (toolbar), "panel");
  const DkJob *job = panel->tool->tool.toolbox->job;
  DkMarkKind kind = (DkMarkKind) (index + DK_MARK_BOX);
  DkHouseStyle style = { panel->tool->style.color,
                         dk_options_find (dk_house_style_get_options (), "weight")->initial,
                         .sketch = panel->tool->style.sketch };
  g_autoptr (GObject) arguments = dk_job_new_arguments (job);

  dk_house_style_start_mark (&style, kind, job, ICON_SCALE, arguments);

  cairo_surface_t *icon = dk_thumbnail_draw (toolbar, job, arguments, ICON_WIDTH);

  gtk_image_set_from_surface (GTK_IMAGE (gtk_button_get_image (GTK_BUTTON (panel->buttons[kind]))),
                              icon);
  cairo_surface_destroy (icon);
  return kind + 1 < DK_N_MARK_KINDS;
}

static void
read_style (DkMarkPanel *panel)
{
  static const DkSection sections[] = { { dk_house_style_get_options, 0 }, { 0 } };
  DkHouseStyle *style = &panel->tool->style;
  g_autoptr (GimpFont) font = NULL;

  dk_arguments_replace_omitted_colors (panel->settings, sections);
  dk_arguments_read (panel->settings, sections, style, &(DkValueReader) { babl_space ("sRGB") });
  g_object_get (panel->settings, "font", &font, NULL);
  g_free (panel->font_description);
  panel->font_description = dk_resources_describe_font (font, NULL);
  style->font = (DkMarkFont) { G_OBJECT (font), panel->font_description };
  dk_thumbnails_draw_later (panel->toolbar, draw_icon);
}

static void
on_style (DkMarkPanel *panel, GParamSpec *spec)
{
  const DkOptionTable *table = dk_house_style_get_options ();

  read_style (panel);
  for (int i = 0; i < table->n_rows; i++)
    if (g_str_equal (spec->name, table->rows[i].name))
      dk_mark_tool_restyle (panel->tool, (DkStyleParts) (1 << i));
}

static void
on_tool (DkMarkPanel *panel)
{
  for (DkMarkKind kind = DK_MARK_NONE; kind < DK_N_MARK_KINDS; kind++)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (panel->buttons[kind])))
      {
        dk_mark_tool_choose (panel->tool, kind);
        gtk_label_set_text (GTK_LABEL (panel->hint), _ (tools[kind].hint));
      }
}

static void
add_tool_button (DkMarkPanel *panel, DkMarkKind kind)
{
  GtkWidget *icon = kind == DK_MARK_NONE
                      ? gtk_image_new_from_icon_name (GIMP_ICON_CURSOR, GTK_ICON_SIZE_MENU)
                      : gtk_image_new ();
  GtkWidget *button =
    g_object_new (GTK_TYPE_RADIO_BUTTON, "group", panel->buttons[DK_MARK_NONE], "draw-indicator",
                  FALSE, "label", _ (tools[kind].label), "image", icon, "always-show-image", TRUE,
                  "relief", GTK_RELIEF_NONE, "focus-on-click", FALSE, "tooltip-text",
                  _ (tools[kind].hint), NULL);

  g_object_set (icon, "margin-end", DK_SPACING / 2, "width-request",
                kind == DK_MARK_NONE ? -1 : ICON_WIDTH, "height-request",
                dk_thumbnail_get_height (ICON_WIDTH), NULL);
  gtk_style_context_add_class (gtk_widget_get_style_context (button), "tool");
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_tool), panel);
  gtk_container_add (GTK_CONTAINER (panel->toolbar), button);
  panel->buttons[kind] = button;
}

void
dk_mark_panel_init (DkMarkPanel *panel)
{
  panel->toolbar = g_object_new (GTK_TYPE_BOX, "spacing", 2, "margin", 2, NULL);
  g_object_set_data (G_OBJECT (panel->toolbar), "panel", panel);
  for (DkMarkKind kind = DK_MARK_NONE; kind < DK_N_MARK_KINDS; kind++)
    add_tool_button (panel, kind);
  read_style (panel);
}

static void
add_heading (DkForm *form, const char *text)
{
  GtkWidget *heading =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "margin-top", DK_SPACING, NULL);

  gimp_label_set_attributes (GTK_LABEL (heading), PANGO_ATTR_WEIGHT, PANGO_WEIGHT_BOLD, -1);
  dk_form_add_widget (form, NULL, heading);
}

static void
add_button (const DkMarkPanel *panel,
            DkForm *form,
            const char *label,
            void (*action) (DkMarkTool *tool))
{
  g_autofree char *marked = dk_mnemonics_assign (&form->owner.mnemonics, label);
  GtkWidget *button = gtk_button_new_with_mnemonic (marked);

  gtk_widget_set_focus_on_click (button, FALSE);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (action), panel->tool);
  dk_form_add_widget (form, NULL, button);
}

static void
add_option (DkForm *form, const DkOptionTable *table, const char *name)
{
  dk_form_add_row (form, &(DkRow) { { dk_options_find (table, name) }, 1 });
}

static void
restyle_selected (DkMarkTool *tool)
{
  dk_mark_tool_restyle (tool, DK_STYLE_ALL);
}

/* What is typed next replaces the text. */
static void
type_text (void *data)
{
  const DkMarkPanel *panel = data;
  GtkWidget *view = gtk_bin_get_child (GTK_BIN (dk_form_find_control (panel->mark_form, "text")));

  dk_mark_panel_follow_tool (panel);
  gtk_widget_grab_focus (view);
  g_signal_emit_by_name (view, "select-all", TRUE);
}

void
dk_mark_panel_fill (DkMarkPanel *panel, const DkDialogWindow *window)
{
  const DkToolbox *toolbox = panel->tool->tool.toolbox;
  const DkOptionTable *style = dk_house_style_get_options ();
  DkForm *form = dk_form_new (
    &(DkControlOwner) { toolbox->job, panel->settings, panel->context, window->mnemonics });

  panel->style_form = form;
  add_heading (form, _ ("House style"));
  for (int i = 0; i < style->n_rows; i++)
    add_option (form, style, style->rows[i].name);
  add_button (panel, form, _ ("Restyle all marks"), dk_mark_tool_restyle_all);

  form = dk_form_new (
    &(DkControlOwner) { toolbox->job, toolbox->config, panel->context, form->owner.mnemonics });
  panel->mark_form = form;
  add_heading (form, _ ("Selected mark"));
  add_option (form, dk_shape_get_options (), "text");
  add_button (panel, form, _ ("Restyle"), restyle_selected);
  add_button (panel, form, _ ("Delete"), dk_mark_tool_delete);
  add_option (form, dk_shape_get_options (), "magnification");

  gtk_container_add (GTK_CONTAINER (window->controls), panel->style_form->box);
  gtk_container_add (GTK_CONTAINER (window->controls), panel->mark_form->box);
  gtk_widget_show_all (window->controls);
  panel->hint = dk_canvas_add_hint (window->canvas, _ (tools[DK_MARK_NONE].hint));
  gtk_widget_show (panel->hint);
  panel->tool->type_text = type_text;
  panel->tool->data = panel;
  g_signal_connect_swapped (panel->settings, "notify", G_CALLBACK (on_style), panel);
  dk_mark_panel_follow_tool (panel);
}

void
dk_mark_panel_follow_tool (const DkMarkPanel *panel)
{
  const DkToolbox *toolbox = panel->tool->tool.toolbox;
  const DkMark *mark = dk_mark_list_get_selected (&panel->tool->list);
  g_autoptr (DkJobCall) blank =
    mark == NULL ? dk_job_call_read (toolbox->job, toolbox->config) : NULL;

  gtk_widget_set_sensitive (panel->mark_form->box, mark != NULL);
  dk_form_follow_call (panel->mark_form, mark != NULL ? mark->call : blank);
}

void
dk_mark_panel_clear (DkMarkPanel *panel)
{
  g_signal_handlers_disconnect_by_data (panel->settings, panel);
  for (DkMarkKind kind = DK_MARK_NONE; kind < DK_N_MARK_KINDS; kind++)
    g_signal_handlers_disconnect_by_data (panel->buttons[kind], panel);
  dk_form_free (panel->style_form);
  dk_form_free (panel->mark_form);
  g_free (panel->font_description);
}
