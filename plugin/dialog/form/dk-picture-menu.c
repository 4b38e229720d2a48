#include "dialog/form/dk-picture-menu.h"

#include <cairo-gobject.h>

#include "common/dk-refusal.h"
#include "dialog/form/dk-thumbnail.h"
#include "render/dk-look.h"

enum
{
  PICTURE_WIDTH = 56,
  COLUMNS = 3,
  SPACING = 8,
};

enum
{
  COLUMN_NICK,
  COLUMN_LABEL,
  COLUMN_PICTURE,
  N_COLUMNS,
};

static bool
draw_choice (GtkWidget *combo, int index)
{
  const DkJob *job = g_object_get_data (G_OBJECT (combo), "job");
  const DkOption *option = g_object_get_data (G_OBJECT (combo), "option");
  GtkTreeModel *model = gtk_combo_box_get_model (GTK_COMBO_BOX (combo));
  g_autoptr (GObject) arguments = dk_job_new_arguments (job);
  GtkTreeIter row;

  if (!gtk_tree_model_iter_nth_child (model, &row, NULL, index))
    return false;
  dk_look_apply_choice (job, option, index, arguments);

  cairo_surface_t *picture = dk_thumbnail_draw (combo, job, arguments, PICTURE_WIDTH);

  gtk_list_store_set (GTK_LIST_STORE (model), &row, COLUMN_PICTURE, picture, -1);
  cairo_surface_destroy (picture);
  return true;
}

GtkWidget *
dk_picture_menu_new (const DkJob *job, const DkOption *option)
{
  g_autoptr (GtkListStore) store =
    gtk_list_store_new (N_COLUMNS, G_TYPE_STRING, G_TYPE_STRING, CAIRO_GOBJECT_TYPE_SURFACE);
  GtkCellRenderer *picture = gtk_cell_renderer_pixbuf_new ();
  GtkCellRenderer *label = g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize",
                                         PANGO_ELLIPSIZE_END, "xpad", SPACING, NULL);

  for (const DkChoice *choice = option->choices; choice->nick != NULL; choice++)
    gtk_list_store_insert_with_values (store, NULL, -1, COLUMN_NICK, choice->nick, COLUMN_LABEL,
                                       _ (choice->label), -1);

  GtkWidget *combo = g_object_new (GTK_TYPE_COMBO_BOX, "model", store, "id-column", COLUMN_NICK,
                                   "wrap-width", COLUMNS, "popup-fixed-width", FALSE, NULL);

  gtk_cell_renderer_set_fixed_size (picture, PICTURE_WIDTH,
                                    dk_thumbnail_get_height (PICTURE_WIDTH));
  gtk_cell_layout_pack_start (GTK_CELL_LAYOUT (combo), picture, FALSE);
  gtk_cell_layout_pack_start (GTK_CELL_LAYOUT (combo), label, TRUE);
  gtk_cell_layout_add_attribute (GTK_CELL_LAYOUT (combo), picture, "surface", COLUMN_PICTURE);
  gtk_cell_layout_add_attribute (GTK_CELL_LAYOUT (combo), label, "text", COLUMN_LABEL);
  g_object_set_data (G_OBJECT (combo), "job", (gpointer) job);
  g_object_set_data (G_OBJECT (combo), "option", (gpointer) option);
  dk_thumbnails_draw_later (combo, draw_choice);
  return combo;
}
