#include "image/dk-seen-layer.h"

#include "common/dk-refusal.h"
#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "image/dk-scratch.h"

bool
dk_layer_has_visible_filter (GimpLayer *layer)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);

  for (guint i = 0; i < filters->len; i++)
    if (gimp_drawable_filter_get_visible (filters->pdata[i]))
      return true;
  return false;
}

static bool
applies_own_mask (GimpLayer *layer)
{
  return gimp_layer_get_mask (layer) != NULL && gimp_layer_get_apply_mask (layer);
}

/* The most that @layer's picture can cover in the image.  Sets @is_filtered if a filter counts. */
static DkRect
find_reach (GimpLayer *layer, bool *is_filtered)
{
  DkRect own = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));
  DkRect reach = own;
  g_autofree GimpItem **members =
    gimp_item_is_group (GIMP_ITEM (layer)) ? gimp_item_get_children (GIMP_ITEM (layer)) : NULL;

  for (GimpItem **member = members; member != NULL && *member != NULL; member++)
    if (gimp_item_get_visible (*member))
      reach = dk_rect_union (reach, find_reach (GIMP_LAYER (*member), is_filtered));

  if (dk_layer_has_visible_filter (layer))
    {
      g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);
      DkRect box = dk_filter_stack_get_content_box (layer, (int) filters->len);

      reach = (DkRect) { reach.x + box.x, reach.y + box.y, reach.width + box.width - own.width,
                         reach.height + box.height - own.height };
      *is_filtered = true;
    }

  /* GIMP clips a layer to its mask. */
  return applies_own_mask (layer) ? own : reach;
}

DkSource
dk_layer_read_filtered (GimpLayer *layer, const Babl *space)
{
  DkRect own = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));
  bool is_filtered = false;
  DkRect reach = find_reach (layer, &is_filtered);

  if (!is_filtered)
    return (DkSource) { 0 };

  g_auto (DkSource) pixels =
    dk_scratch_read (layer, G_MAXINT, dk_rect_move (reach, -own.x, -own.y), space);
  DkRect within = dk_rect_intersect (reach, own);

  dk_source_move (&pixels, own.x, own.y);

  /* A filter's box is an estimate, and a tear must follow the picture's true sides. */
  DkRect content = dk_rect_equal (within, reach)
                     ? reach
                     : dk_rect_union (within, dk_source_find_content (&pixels, reach));

  pixels.bounds = dk_rect_is_empty (content) ? reach : content;
  return dk_source_new_copy (&pixels);
}

void
dk_seen_layer_load (DkImageContext *context)
{
  if (context->source_layer == NULL || context->snapshot.edit.is_layer
      || context->snapshot.filtered.buffer != NULL)
    return;

  g_auto (DkSource) filtered =
    dk_layer_read_filtered (context->source_layer, context->snapshot.space);

  if (filtered.buffer == NULL)
    return;

  /* The copy has its origin where a preview needs it. */
  dk_source_turn (&filtered, dk_snapshot_get_matrix (&context->snapshot));
  context->snapshot.filtered = dk_source_new_copy (&filtered);
  dk_source_keep_reduced_copy (&context->snapshot.filtered);
}

/* Takes @pixels, and returns what @mask shows of them. */
static DkSource
apply_mask (DkSource pixels, const DkSource *mask)
{
  DkSource masked = dk_source_new_masked (&pixels, mask, pixels.bounds);

  dk_source_clear (&pixels);
  return masked;
}

void
dk_seen_layer_replace_pixels (DkImageContext *context, bool applies_mask)
{
  DkSource filtered = dk_layer_read_filtered (context->source_layer, context->snapshot.space);

  if (filtered.buffer != NULL)
    {
      dk_source_turn (&filtered, dk_snapshot_get_matrix (&context->snapshot));
      dk_source_clear (&context->snapshot.pixels);
      context->snapshot.pixels = filtered;
    }
  if (!applies_mask)
    return;
  if (context->snapshot.mask_applies)
    context->snapshot.pixels = apply_mask (context->snapshot.pixels, &context->snapshot.mask);
  dk_source_clear (&context->snapshot.mask);
  context->snapshot.mask_applies = false;
}

/* Whether a member of @layer blends with what lies beneath that group. */
static bool
blends_through (GimpLayer *layer)
{
  if (gimp_layer_get_mode (layer) != GIMP_LAYER_MODE_PASS_THROUGH)
    return false;

  g_autofree GimpItem **members = gimp_item_get_children (GIMP_ITEM (layer));

  for (GimpItem **member = members; *member != NULL; member++)
    {
      GimpLayerMode mode = gimp_layer_get_mode (GIMP_LAYER (*member));
      bool is_plain = mode == GIMP_LAYER_MODE_NORMAL || mode == GIMP_LAYER_MODE_NORMAL_LEGACY
                      || mode == GIMP_LAYER_MODE_PASS_THROUGH;

      if (gimp_item_get_visible (*member) && (!is_plain || blends_through (GIMP_LAYER (*member))))
        return true;
    }
  return false;
}

bool
dk_seen_layer_check (const DkImageContext *context, GError **error)
{
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (context->source_layer));

  return !blends_through (context->source_layer)
         || dk_refuse (error,
                       _ ("“%s” lets its layers blend with what lies beneath it, which one layer "
                          "cannot do. Change its mode from “Pass through”, or select a layer in "
                          "it."),
                       name);
}

static DkSource
read_upright (const DkImageContext *context, GimpDrawable *drawable)
{
  if (!GIMP_IS_LAYER (drawable))
    return dk_image_context_read (context, drawable);

  GimpLayer *layer = GIMP_LAYER (drawable);
  DkSource pixels = dk_layer_read_filtered (layer, context->snapshot.space);

  dk_source_turn (&pixels, dk_snapshot_get_matrix (&context->snapshot));
  if (pixels.buffer == NULL)
    pixels = dk_image_context_read (context, drawable);
  if (!applies_own_mask (layer))
    return pixels;

  g_auto (DkSource) mask =
    dk_image_context_read (context, GIMP_DRAWABLE (gimp_layer_get_mask (layer)));

  return apply_mask (pixels, &mask);
}

/* A layer of another image has not been turned with this one. */
DkSource
dk_seen_layer_read (const DkImageContext *context, GimpDrawable *drawable)
{
  DkImageContext other = { .snapshot =
                             dk_snapshot_new (context->snapshot.canvas, context->snapshot.space) };

  return read_upright (gimp_item_get_image (GIMP_ITEM (drawable)) == context->image ? context
                                                                                    : &other,
                       drawable);
}

DkTexture *
dk_seen_layer_get_texture (DkImageContext *context, GimpDrawable *drawable, GError **error)
{
  DkResourceCache *cache = &context->resources;

  if (cache->drawable_texture == NULL || cache->drawable != drawable)
    {
      g_auto (DkSource) pixels = dk_seen_layer_read (context, drawable);

      if (context->fits_design)
        dk_source_pad (&pixels, dk_rect_enclose (pixels.bounds, context->footprint));
      g_clear_pointer (&cache->drawable_texture, dk_texture_unref);
      cache->drawable = drawable;
      cache->drawable_texture = dk_source_to_texture (&pixels, 1, error);
    }
  return cache->drawable_texture != NULL ? dk_texture_ref (cache->drawable_texture) : NULL;
}

DkTexture *
dk_seen_layer_get_surroundings (DkImageContext *context, GimpDrawable *drawable, GError **error)
{
  const double most_pixels = 4e6;
  DkResourceCache *cache = &context->resources;

  if (cache->surroundings == NULL || cache->mirrored != drawable)
    {
      g_auto (DkSource) pixels = dk_seen_layer_read (context, drawable);

      g_clear_pointer (&cache->surroundings, dk_texture_unref);
      cache->mirrored = drawable;
      cache->surroundings =
        dk_source_to_texture (&pixels, dk_rect_get_scale_to_hold (pixels.bounds, most_pixels),
                              error);
    }
  return cache->surroundings != NULL ? dk_texture_ref (cache->surroundings) : NULL;
}
