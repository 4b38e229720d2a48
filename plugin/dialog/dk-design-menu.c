#include "dialog/dk-design-menu.h"

#include "canvas/dk-file-prompt.h"
#include "common/dk-refusal.h"
#include "dialog/dk-prompt.h"
#include "image/dk-items.h"
#include "image/dk-scratch.h"
#include "result/dk-graph.h"
#include "result/source/dk-design.h"

GimpLayer *
dk_design_choose_file (GtkWidget *parent)
{
  g_autoptr (GFile) file =
    dk_prompt_for_file (parent, _ ("Choose another design"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL);
  g_autoptr (GError) error = NULL;
  GimpLayer *design = file != NULL ? dk_design_load (file, &error) : NULL;

  if (design != NULL)
    dk_scratch_hold (gimp_item_get_image (GIMP_ITEM (design)));
  else if (error != NULL)
    dk_prompt_tell (parent, error->message);
  return design;
}

GPtrArray *
dk_design_list_layers (GimpLayer *holder)
{
  GimpImage *image = gimp_item_get_image (GIMP_ITEM (holder));
  g_autoptr (GPtrArray) own = dk_items_list_with_members (holder);
  g_autoptr (GPtrArray) dependents = dk_graph_list_dependents (image, own, true);
  GPtrArray *layers = dk_items_list_layers (image);

  for (guint i = layers->len; i-- > 0;)
    for (guint k = 0; k < dependents->len; k++)
      if (dk_item_is_within (dependents->pdata[k], layers->pdata[i])
          || dk_item_is_within (layers->pdata[i], dependents->pdata[k]))
        {
          g_ptr_array_remove_index (layers, i);
          break;
        }
  return layers;
}

GimpLayer *
dk_design_ask (GimpLayer *holder)
{
  g_autoptr (GPtrArray) layers = dk_design_list_layers (holder);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < layers->len; i++)
    g_ptr_array_add (labels, gimp_item_get_name (layers->pdata[i]));
  g_ptr_array_add (labels, g_strdup (_ ("A file…")));

  int chosen = dk_prompt_choose (
    NULL, _ ("The layer that this one was made from is gone. What should take its place?"), labels);

  if (chosen < 0)
    return NULL;
  return chosen < (int) layers->len ? layers->pdata[chosen] : dk_design_choose_file (NULL);
}
