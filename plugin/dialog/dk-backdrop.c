#include "dialog/dk-backdrop.h"

enum
{
  ROWS_AT_A_TIME = 128,
};

typedef struct
{
  DkSource from;
  GeglBuffer *to;
  int rows_done;
} Copy;

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  g_object_unref (copy->from.buffer);
  g_free (copy);
}

/* Swaps @source's buffer for one that will be filled, and whose origin is the canvas's. */
static void
queue_copy (DkBackdrop *backdrop, DkSource *source)
{
  if (source->buffer == NULL)
    return;

  const Babl *format = gegl_buffer_get_format (source->buffer);
  GeglRectangle extent = dk_rect_to_gegl (source->bounds, 0, 0);
  Copy copy = { *source, gegl_buffer_new (&extent, babl_format_is_palette (format)
                                                     ? babl_format ("R'G'B'A u8")
                                                     : format) };

  *source = (DkSource) { copy.to, source->bounds, 0, 0, source->space };
  g_queue_push_tail (&backdrop->pending, g_memdup2 (&copy, sizeof copy));
}

/* From the top, with each group before its members. */
static void
list_layers (GimpItem **items, GPtrArray *list)
{
  for (GimpItem **item = items; *item != NULL; item++)
    {
      g_ptr_array_add (list, *item);
      if (gimp_item_is_group (*item))
        list_layers (gimp_item_get_children (*item), list);
    }
  g_free (items);
}

/* Merges the visible ones of the scratch image's @layers from @first to before @end. */
static DkSource
merge_layers (DkBackdrop *backdrop,
              const DkImageContext *context,
              const GPtrArray *originals,
              const GPtrArray *layers,
              guint first,
              guint end)
{
  bool any = false;

  for (guint i = 0; i < layers->len; i++)
    {
      bool shown = i >= first && i < end && gimp_item_get_visible (originals->pdata[i]);

      if (!gimp_item_is_group (layers->pdata[i]))
        {
          gimp_item_set_visible (layers->pdata[i], shown);
          any |= shown;
        }
    }
  if (!any)
    return (DkSource) { 0 };

  GimpLayer *merged = gimp_layer_new_from_visible (backdrop->scratch, backdrop->scratch, "");

  gimp_item_set_visible (GIMP_ITEM (merged), FALSE);
  gimp_image_insert_layer (backdrop->scratch, merged, NULL, 0);
  return dk_source_from_drawable (GIMP_DRAWABLE (merged), context->space);
}

void
dk_backdrop_init (DkBackdrop *backdrop, DkImageContext *context, bool apart)
{
  g_autoptr (GPtrArray) originals = g_ptr_array_new ();
  g_autoptr (GPtrArray) layers = g_ptr_array_new ();
  g_autoptr (GPtrArray) members = g_ptr_array_new ();
  guint selected = 0;

  *backdrop = (DkBackdrop) { .scratch = gimp_image_duplicate (context->image) };
  gimp_image_undo_disable (backdrop->scratch);
  list_layers ((GimpItem **) gimp_image_get_layers (context->image), originals);
  list_layers ((GimpItem **) gimp_image_get_layers (backdrop->scratch), layers);
  g_ptr_array_find (originals, context->layer, &selected);

  if (apart && context->layer != NULL)
    {
      backdrop->opacity = (float) gimp_layer_get_opacity (context->layer) / 100;
      g_ptr_array_add (members, context->layer);
      if (gimp_item_is_group (GIMP_ITEM (context->layer)))
        list_layers (gimp_item_get_children (GIMP_ITEM (context->layer)), members);
    }
  else
    g_clear_object (&context->pixels.buffer);

  backdrop->above = merge_layers (backdrop, context, originals, layers, 0, selected);
  backdrop->below =
    merge_layers (backdrop, context, originals, layers, selected + members->len, layers->len);
  queue_copy (backdrop, &backdrop->above);
  queue_copy (backdrop, &backdrop->below);
  queue_copy (backdrop, &context->pixels);
  queue_copy (backdrop, &context->selection);
}

static void
drop_scratch (DkBackdrop *backdrop)
{
  g_queue_clear_full (&backdrop->pending, copy_free);
  if (backdrop->scratch != NULL)
    gimp_image_delete (g_steal_pointer (&backdrop->scratch));
}

bool
dk_backdrop_load (DkBackdrop *backdrop)
{
  Copy *copy = g_queue_peek_head (&backdrop->pending);

  if (copy == NULL)
    {
      drop_scratch (backdrop);
      return false;
    }

  DkRect bounds = copy->from.bounds;
  DkRect rows = { bounds.x, bounds.y + copy->rows_done, bounds.width,
                  MIN (ROWS_AT_A_TIME, bounds.height - copy->rows_done) };
  GeglRectangle from = dk_rect_to_gegl (rows, copy->from.origin_x, copy->from.origin_y);
  GeglRectangle to = dk_rect_to_gegl (rows, 0, 0);

  gegl_buffer_copy (copy->from.buffer, &from, GEGL_ABYSS_NONE, copy->to, &to);
  copy->rows_done += rows.height;
  if (copy->rows_done == bounds.height)
    copy_free (g_queue_pop_head (&backdrop->pending));
  return true;
}

void
dk_backdrop_clear (DkBackdrop *backdrop)
{
  drop_scratch (backdrop);
  g_clear_object (&backdrop->below.buffer);
  g_clear_object (&backdrop->above.buffer);
}
