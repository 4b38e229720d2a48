#include "dialog/dk-source-panel.h"

#include "common/dk-refusal.h"
#include "dialog/dk-design-menu.h"
#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "output/text/dk-words.h"
#include "result/source/dk-design.h"

enum
{
  WORDS_HEIGHT = 40,
  SPACING = 4,
  NO_LAYER = -1,
};

/* The words are tried on a copy, so that Cancel has nothing to undo. */
static void
show_words (DkSourcePanel *panel)
{
  DkEditor *editor = panel->editor;

  if (panel->retyped == NULL)
    {
      dk_scratch_init (&panel->scratch, editor->context->image);
      panel->retyped = dk_scratch_get_copy (&panel->scratch, editor->context->source_layer);
    }
  panel->retyped = dk_words_write (panel->retyped, editor->context->snapshot.facing,
                                   panel->words != NULL ? panel->words : panel->own_words);
  dk_design_reread (editor->context, editor->job, panel->retyped);
}

static void
change_source (void *data)
{
  DkSourcePanel *panel = data;
  DkEditor *editor = panel->editor;
  GimpLayer *design = g_steal_pointer (&panel->chosen);

  if (design != NULL)
    dk_design_swap (editor->context, editor->job, design, editor->config);
  else
    show_words (panel);
  panel->changed (panel->data, design != NULL);
}

/* While the box is empty, the user is about to type other words. */
static void
on_typed (GtkTextBuffer *buffer, DkSourcePanel *panel)
{
  g_autofree char *words = NULL;

  g_object_get (buffer, "text", &words, NULL);
  g_clear_pointer (&panel->words, g_free);
  if (*words != '\0' && !g_str_equal (words, panel->own_words))
    panel->words = g_steal_pointer (&words);
  dk_preview_change_source (panel->editor->preview, change_source, panel);
}

static void
add_words (DkSourcePanel *panel, DkForm *form)
{
  g_autoptr (GtkTextBuffer) buffer = gtk_text_buffer_new (NULL);

  gtk_text_buffer_set_text (buffer, panel->own_words, -1);
  g_signal_connect (buffer, "changed", G_CALLBACK (on_typed), panel);
  panel->words_box = dk_text_box_new (buffer, WORDS_HEIGHT);
  g_object_set (panel->words_box, "name", "words", "tooltip-text",
                _ ("The words of the text layer. Typing here changes that layer too"), NULL);
  dk_form_add_widget (form, _ ("Words"), panel->words_box);
}

static void
swap (DkSourcePanel *panel, GimpLayer *design)
{
  panel->chosen = design;
  g_clear_pointer (&panel->words, g_free);
  if (panel->words_box != NULL)
    gtk_widget_set_sensitive (panel->words_box, FALSE);
  dk_preview_change_source (panel->editor->preview, change_source, panel);
}

static void
on_layer (DkSourcePanel *panel)
{
  int id = NO_LAYER;

  gimp_int_combo_box_get_active (GIMP_INT_COMBO_BOX (panel->menu), &id);
  if (gimp_item_id_is_layer (id))
    swap (panel, gimp_layer_get_by_id (id));
}

static void
list_layer (const DkSourcePanel *panel, GimpLayer *layer)
{
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (layer));

  gimp_int_combo_box_append (GIMP_INT_COMBO_BOX (panel->menu), GIMP_INT_STORE_VALUE,
                             gimp_item_get_id (GIMP_ITEM (layer)), GIMP_INT_STORE_LABEL, name, -1);
}

static void
on_file (GtkWidget *button, DkSourcePanel *panel)
{
  GimpLayer *design = dk_design_choose_file (button);

  if (design == NULL)
    return;
  list_layer (panel, design);
  gimp_int_combo_box_set_active (GIMP_INT_COMBO_BOX (panel->menu),
                                 gimp_item_get_id (GIMP_ITEM (design)));
}

static GimpLayer *
get_design (const DkEditor *editor)
{
  g_autoptr (GObject) label = NULL;

  if (editor->job->design_option == NULL)
    return editor->context->source_layer;
  g_object_get (editor->config, editor->job->design_option, &label, NULL);
  return GIMP_IS_LAYER (label) ? GIMP_LAYER (label) : NULL;
}

static void
add_design (DkSourcePanel *panel, DkForm *form)
{
  g_autoptr (GPtrArray) layers = dk_design_list_layers (panel->editor->context->layer);
  GimpLayer *design = get_design (panel->editor);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *button = gtk_button_new_from_icon_name (GIMP_ICON_DOCUMENT_OPEN, GTK_ICON_SIZE_MENU);

  panel->menu =
    g_object_new (GIMP_TYPE_INT_COMBO_BOX, "name", "design", "ellipsize", PANGO_ELLIPSIZE_END,
                  "tooltip-text",
                  _ ("The layer that the result is made from. Another is fitted into its place"),
                  NULL);
  if (design != NULL && !g_ptr_array_find (layers, design, NULL))
    g_ptr_array_add (layers, design);
  for (guint i = 0; i < layers->len; i++)
    list_layer (panel, layers->pdata[i]);
  gimp_int_combo_box_set_active (GIMP_INT_COMBO_BOX (panel->menu),
                                 gimp_item_get_id (GIMP_ITEM (design)));
  g_signal_connect_swapped (panel->menu, "changed", G_CALLBACK (on_layer), panel);
  g_object_set (button, "name", "design-file", "tooltip-text",
                _ ("Takes another design from a file"), NULL);
  g_signal_connect (button, "clicked", G_CALLBACK (on_file), panel);
  gtk_box_pack_start (GTK_BOX (box), panel->menu, TRUE, TRUE, 0);
  gtk_container_add (GTK_CONTAINER (box), button);
  dk_form_add_widget (form, _ ("Design"), box);
}

/* A filter's preview could not follow words that have gone through the filters below it. */
static bool
can_retype (const DkEditor *editor)
{
  const DkImageContext *context = editor->context;

  return dk_job_reads_source (editor->job) && !dk_job_rearranges (editor->job)
         && context->source_layer != NULL && context->design == NULL
         && (context->snapshot.edit.filter == DK_NO_FILTER
               ? true
               : dk_filter_stack_count_below (context) == 0
                   && dk_item_is_text (GIMP_ITEM (context->layer)));
}

void
dk_source_panel_add (DkSourcePanel *panel, DkForm *form)
{
  const DkEditor *editor = panel->editor;

  panel->own_words = can_retype (editor) ? dk_words_read (editor->context->source_layer,
                                                          editor->context->snapshot.facing)
                                         : NULL;
  if (panel->own_words != NULL)
    add_words (panel, form);
  if (editor->context->snapshot.edit.is_layer
      && dk_design_can_be_swapped (editor->job, editor->config))
    add_design (panel, form);
}

/* OK may come before the preview has taken a design. */
void
dk_source_panel_clear (DkSourcePanel *panel)
{
  if (panel->chosen != NULL)
    dk_design_swap (panel->editor->context, panel->editor->job, panel->chosen,
                    panel->editor->config);
  g_free (panel->own_words);
  g_free (panel->words);
  dk_scratch_clear (&panel->scratch);
}
