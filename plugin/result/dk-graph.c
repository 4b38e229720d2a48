#include "result/dk-graph.h"

#include "image/dk-items.h"
#include "result/dk-parts.h"
#include "result/dk-record-layer.h"
#include "result/dk-reopen.h"
#include "result/dk-sources.h"

typedef struct
{
  GPtrArray *order;
  GHashTable *inputs; /* a GPtrArray of layers for each that has been met */
  GHashTable *owners; /* the layer of each cutting line; NULL until a result follows a path */
} Graph;

static Graph
graph_new (void)
{
  return (Graph) { g_ptr_array_new (),
                   g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref) };
}

static void
graph_clear (Graph *graph)
{
  g_ptr_array_unref (graph->order);
  g_hash_table_unref (graph->inputs);
  g_clear_pointer (&graph->owners, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Graph, graph_clear)

GimpPath *
dk_record_find_cutting_line (const DkRecord *record, GimpImage *image)
{
  const char *name = record->links[DK_LINK_CUTTING_LINE];
  g_autoptr (GPtrArray) paths =
    name != NULL ? dk_items_find_paths (image, name, &(bool) { false }) : NULL;

  return paths != NULL && paths->len > 0 ? paths->pdata[0] : NULL;
}

static GHashTable *
list_line_owners (GimpImage *image)
{
  g_autoptr (GPtrArray) layers = dk_items_list_layers (image);
  GHashTable *owners = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < layers->len; i++)
    {
      g_autoptr (DkRecord) record = dk_record_read (layers->pdata[i], NULL);

      if (record != NULL && record->links[DK_LINK_CUTTING_LINE] != NULL)
        g_hash_table_insert (owners, dk_record_find_cutting_line (record, image), layers->pdata[i]);
    }
  return owners;
}

GimpLayer *
dk_graph_find_line_owner (GimpPath *path)
{
  g_autoptr (GHashTable) owners = list_line_owners (gimp_item_get_image (GIMP_ITEM (path)));

  return g_hash_table_lookup (owners, path);
}

static void
add_line_owners (Graph *graph, GimpLayer *layer, GPtrArray *inputs)
{
  GimpImage *image = gimp_item_get_image (GIMP_ITEM (layer));
  g_autoptr (DkRecord) record = dk_record_read (layer, NULL);

  if (record == NULL || record->links[DK_LINK_PATHS] == NULL)
    return;
  if (graph->owners == NULL)
    graph->owners = list_line_owners (image);

  g_autoptr (GPtrArray) paths =
    dk_items_find_paths (image, record->links[DK_LINK_PATHS], &(bool) { false });

  for (guint i = 0; i < paths->len; i++)
    if (g_hash_table_contains (graph->owners, paths->pdata[i]))
      g_ptr_array_add (inputs, g_hash_table_lookup (graph->owners, paths->pdata[i]));
}

/* A layer is met only once, so records that name each other in a circle do no harm. */
static void
add_after_inputs (Graph *graph, GimpLayer *layer)
{
  GimpLayer *holder = dk_stored_result_get_holder (layer);

  if (g_hash_table_contains (graph->inputs, holder))
    return;

  GPtrArray *inputs = dk_sources_list (dk_parts_find_first (holder));
  g_autofree GimpItem **members =
    gimp_item_is_group (GIMP_ITEM (holder)) ? gimp_item_get_children (GIMP_ITEM (holder)) : NULL;

  add_line_owners (graph, dk_parts_find_first (holder), inputs);
  for (GimpItem **member = members; member != NULL && *member != NULL; member++)
    g_ptr_array_insert (inputs, 0, *member);
  g_hash_table_insert (graph->inputs, holder, inputs);
  for (guint i = 0; i < inputs->len; i++)
    {
      add_after_inputs (graph, inputs->pdata[i]);
      inputs->pdata[i] = dk_stored_result_get_holder (inputs->pdata[i]);
    }
  g_ptr_array_add (graph->order, holder);
}

/* From the bottom, since a result can also show what lies beneath it. */
static void
add_image (Graph *graph, GimpImage *image)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);

  for (gsize i = gimp_core_object_array_get_length ((GObject **) layers); i-- > 0;)
    add_after_inputs (graph, layers[i]);
}

static bool
has_result (GimpLayer *layer)
{
  g_autoptr (GArray) results = dk_stored_results_list (layer, NULL);

  return results->len > 0;
}

GPtrArray *
dk_graph_list_results (GimpImage *image)
{
  g_auto (Graph) graph = graph_new ();
  GPtrArray *results = g_ptr_array_new ();

  add_image (&graph, image);
  for (guint i = 0; i < graph.order->len; i++)
    if (has_result (graph.order->pdata[i]))
      g_ptr_array_add (results, graph.order->pdata[i]);
  return results;
}

static bool
has_stale_input (const Graph *graph, GimpLayer *layer, GHashTable *stale)
{
  const GPtrArray *inputs = g_hash_table_lookup (graph->inputs, layer);

  for (guint i = 0; i < inputs->len; i++)
    if (inputs->pdata[i] != layer && g_hash_table_contains (stale, inputs->pdata[i]))
      return true;
  return false;
}

GPtrArray *
dk_graph_list_dependents (GimpImage *image, const GPtrArray *changed, bool with_own)
{
  g_auto (Graph) graph = graph_new ();
  g_autoptr (GHashTable) stale = g_hash_table_new (NULL, NULL);
  GPtrArray *dependents = g_ptr_array_new ();

  for (guint i = 0; i < changed->len; i++)
    g_hash_table_add (stale, dk_stored_result_get_holder (changed->pdata[i]));
  add_image (&graph, image);
  for (guint i = 0; i < graph.order->len; i++)
    {
      GimpLayer *layer = graph.order->pdata[i];
      bool is_changed = g_hash_table_contains (stale, layer);

      if (is_changed ? !with_own : !has_stale_input (&graph, layer, stale))
        continue;
      g_hash_table_add (stale, layer);
      if (has_result (layer))
        g_ptr_array_add (dependents, layer);
    }
  return dependents;
}

GPtrArray *
dk_graph_list_chain (GimpLayer *layer)
{
  g_auto (Graph) graph = graph_new ();

  add_after_inputs (&graph, layer);
  return g_ptr_array_ref (graph.order);
}
