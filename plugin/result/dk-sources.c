#include "result/dk-sources.h"

#include "image/dk-items.h"
#include "result/dk-record-layer.h"
#include "result/kept/dk-kept.h"

static GimpLayer *
find_linked (const DkRecord *record, DkLinkKind link, GimpImage *image)
{
  GimpItem *item = dk_item_find (image, record->links[link]);

  return GIMP_IS_LAYER (item) ? GIMP_LAYER (item) : NULL;
}

GimpLayer *
dk_record_find_source (const DkRecord *record, GimpImage *image)
{
  return dk_job_reads_source (record->job) ? find_linked (record, DK_LINK_SOURCE, image) : NULL;
}

static GPtrArray *
list_sources (const GPtrArray *layers, GimpImage *image)
{
  static const DkLinkKind links[] = { DK_LINK_SOURCE, DK_LINK_LAYER, DK_LINK_SURROUNDINGS };
  GPtrArray *sources = g_ptr_array_new ();

  for (guint i = 0; i < layers->len; i++)
    {
      g_autoptr (DkRecord) record = dk_record_read (layers->pdata[i], NULL);

      for (gsize k = 0; record != NULL && k < G_N_ELEMENTS (links); k++)
        {
          GimpLayer *source = find_linked (record, links[k], image);

          if (source != NULL && !g_ptr_array_find (sources, source, NULL))
            g_ptr_array_add (sources, source);
        }
    }
  return sources;
}

GPtrArray *
dk_sources_list_all (GimpImage *image)
{
  g_autoptr (GPtrArray) layers = dk_items_list_layers (image);

  return list_sources (layers, image);
}

/* Of a rip's group, only the pieces: the user may have put other results there. */
static GPtrArray *
list_result_layers (GimpLayer *holder)
{
  GPtrArray *layers = dk_items_list_with_members (holder);

  for (guint i = layers->len - 1; i > 0; i--)
    {
      g_autoptr (DkRecord) record = dk_record_read (layers->pdata[i], NULL);

      if (record == NULL || !dk_job_makes_pieces (record->job)
          || gimp_item_get_parent (layers->pdata[i]) != GIMP_ITEM (holder))
        g_ptr_array_remove_index (layers, i);
    }
  return layers;
}

/* Leaves out any that would take one of @layers with it. */
static GPtrArray *
list_hidden_sources (const GPtrArray *layers)
{
  GimpItem *first = layers->pdata[0];
  GPtrArray *sources = list_sources (layers, gimp_item_get_image (first));

  for (guint i = sources->len; i-- > 0;)
    if (gimp_item_get_visible (sources->pdata[i]) || dk_item_is_within (first, sources->pdata[i]))
      g_ptr_array_remove_index (sources, i);
  return sources;
}

GPtrArray *
dk_sources_list (GimpLayer *layer)
{
  g_autoptr (GPtrArray) layers = g_ptr_array_new ();

  g_ptr_array_add (layers, layer);
  return list_sources (layers, gimp_item_get_image (GIMP_ITEM (layer)));
}

GPtrArray *
dk_sources_list_hidden (GimpLayer *holder)
{
  g_autoptr (GPtrArray) layers = list_result_layers (holder);

  return list_hidden_sources (layers);
}

/* Whether a result outside @source and @ignored is made from that layer, or from one of its
 * members. */
static bool
is_needed (GimpLayer *source, GimpLayer *ignored, GimpImage *image)
{
  g_autoptr (GPtrArray) others = dk_items_list_layers (image);

  for (guint i = others->len; i-- > 0;)
    if (dk_item_is_within (others->pdata[i], GIMP_ITEM (source))
        || dk_item_is_within (others->pdata[i], GIMP_ITEM (ignored)))
      g_ptr_array_remove_index (others, i);

  g_autoptr (GPtrArray) needed = list_sources (others, image);

  for (guint i = 0; i < needed->len; i++)
    if (dk_item_is_within (needed->pdata[i], GIMP_ITEM (source)))
      return true;
  return false;
}

static void
detach_if_present (GimpItem *item, const char *name)
{
  g_autofree char *text = dk_parasite_to_text (gimp_item_get_parasite (item, name));

  if (text != NULL)
    gimp_item_detach_parasite (item, name);
}

/* The records go first, so that layers which name each other cannot keep this going. */
static void
let_go (const GPtrArray *layers, GimpImage *image, GPtrArray *kept)
{
  g_autoptr (GPtrArray) sources = list_hidden_sources (layers);

  for (guint i = 0; i < layers->len; i++)
    {
      detach_if_present (layers->pdata[i], DK_RECORD_PARASITE);
      detach_if_present (layers->pdata[i], DK_GROUP_PARASITE);
      dk_kept_attach (&(DkKept) { 0 }, layers->pdata[i]);
    }
  for (guint i = 0; i < sources->len; i++)
    {
      GimpLayer *source = sources->pdata[i];

      if (!dk_items_has_layer (image, source))
        continue;
      if (dk_item_is_locked (GIMP_ITEM (source), gimp_item_get_lock_content)
          || is_needed (source, NULL, image))
        {
          if (kept != NULL && !g_ptr_array_find (kept, source, NULL))
            g_ptr_array_add (kept, source);
          continue;
        }

      g_autoptr (GPtrArray) members = dk_items_list_with_members (source);

      let_go (members, image, kept);
      if (kept != NULL)
        g_ptr_array_remove (kept, source);
      if (dk_items_has_layer (image, source))
        gimp_image_remove_layer (image, source);
    }
}

void
dk_result_make_final (GimpLayer *holder, GPtrArray *kept)
{
  g_autoptr (GPtrArray) layers = list_result_layers (holder);

  let_go (layers, gimp_item_get_image (GIMP_ITEM (holder)), kept);
}

bool
dk_source_is_shared (GimpLayer *source, GimpLayer *holder)
{
  GimpImage *image = gimp_item_get_image (GIMP_ITEM (source));

  return gimp_item_get_visible (GIMP_ITEM (source)) || is_needed (source, holder, image);
}
