/* The result in the selected layer.  Only the blocks that change are read and
 * written, so a tear costs by the length of its edge. */
#include "host/dk-output.h"

#include "host/dk-mask.h"

enum
{
  BLOCK = 128,
  LONGEST_RUN = 16 * BLOCK,
};

typedef struct
{
  DkRect area;
  DkEffectAction action;
} Change;

typedef struct
{
  const DkProof *proof;
  DkRect bounds;      /* of the layer, as it will be */
  GeglBuffer *buffer; /* holds the changed blocks until all are done */
  GArray *changes;
} Revision;

static DkRect
choose_bounds (const DkProof *proof)
{
  const DkStage *stage = proof->stage;
  DkRect reach = dk_rect_intersect (proof->extent, stage->frame);

  if (!proof->order->job->alters_layer)
    return stage->pixels.bounds;
  if (!dk_proof_is_limited (proof))
    return proof->extent;

  return dk_rect_union (stage->pixels.bounds, reach);
}

static void
list_changes (Revision *revision)
{
  DkRect bounds = revision->bounds;
  GArray *changes = revision->changes;

  for (int y = 0; y < bounds.height; y += BLOCK)
    for (int x = 0; x < bounds.width; x += BLOCK)
      {
        DkRect block =
          dk_rect_intersect ((DkRect) { bounds.x + x, bounds.y + y, BLOCK, BLOCK }, bounds);
        Change change = { block, dk_proof_classify (revision->proof, block) };
        Change *last = changes->len > 0 ? &g_array_index (changes, Change, changes->len - 1) : NULL;

        if (last != NULL && last->action == change.action && last->area.y == block.y
            && last->area.x + last->area.width == block.x && last->area.width < LONGEST_RUN)
          last->area.width += block.width;
        else if (change.action != DK_EFFECT_KEEPS)
          g_array_append_val (changes, change);
      }
}

static bool
render_changes (const Revision *revision, GError **error)
{
  for (guint i = 0; i < revision->changes->len; i++)
    {
      Change change = g_array_index (revision->changes, Change, i);
      GeglRectangle rectangle =
        dk_rect_to_gegl (change.area, revision->bounds.x, revision->bounds.y);
      g_auto (DkImage) image = { 0 };

      if (change.action == DK_EFFECT_CLEARS)
        continue;
      if (!dk_proof_render (revision->proof, DK_OUTPUT_LAYER, change.area, &image, error))
        return false;

      dk_buffer_write_image (revision->buffer, &rectangle, &image, revision->proof->stage->space);
      gimp_progress_update ((double) i / revision->changes->len);
    }
  return true;
}

/* Writing to a layer's buffer leaves nothing to undo, and the shadow buffer
 * must be filled whole.  Resizing puts the old pixels on the undo stack for
 * the price of sharing their tiles, so the layer is resized even if it fits. */
static void
resize_for_undo (GimpLayer *layer, DkRect old, DkRect bounds)
{
  g_autoptr (GPtrArray) locked = g_ptr_array_new ();

  for (GimpItem *item = GIMP_ITEM (layer); item != NULL; item = gimp_item_get_parent (item))
    if (gimp_item_get_lock_position (item) && gimp_item_set_lock_position (item, FALSE))
      g_ptr_array_add (locked, item);

  if (dk_rect_equal (old, bounds))
    gimp_layer_resize (layer, old.width + 1, old.height, 0, 0);
  gimp_layer_resize (layer, bounds.width, bounds.height, old.x - bounds.x, old.y - bounds.y);

  for (guint i = 0; i < locked->len; i++)
    gimp_item_set_lock_position (locked->pdata[i], TRUE);
}

/* GIMP fills the new part of a mask with black, which would hide the line or shadow. */
static void
reveal_growth (GimpLayer *layer, DkRect old, DkRect bounds)
{
  GimpLayerMask *mask = gimp_layer_get_mask (layer);

  if (mask == NULL || dk_rect_equal (old, bounds))
    return;

  g_autoptr (GeglBuffer) buffer = gimp_drawable_get_buffer (GIMP_DRAWABLE (mask));
  GeglRectangle kept = dk_rect_to_gegl (old, bounds.x, bounds.y);
  GeglRectangle parts[4];
  int count = gegl_rectangle_subtract (parts, gegl_buffer_get_extent (buffer), &kept);

  for (int i = 0; i < count; i++)
    gegl_buffer_set_color_from_pixel (buffer, &parts[i], &(float) { 1 }, babl_format ("Y float"));
}

static void
write_changes (const Revision *revision, GimpDrawable *drawable)
{
  GeglBuffer *target = gimp_drawable_get_buffer (drawable);

  for (guint i = 0; i < revision->changes->len; i++)
    {
      GeglRectangle rectangle = dk_rect_to_gegl (g_array_index (revision->changes, Change, i).area,
                                                 revision->bounds.x, revision->bounds.y);

      gegl_buffer_copy (revision->buffer, &rectangle, GEGL_ABYSS_NONE, target, &rectangle);
    }
  g_object_unref (target);
  gimp_drawable_update (drawable, 0, 0, revision->bounds.width, revision->bounds.height);
}

/* The layer's own, so that nothing is converted twice, but with alpha. */
static const Babl *
choose_format (const DkStage *stage)
{
  const Babl *format = gegl_buffer_get_format (stage->pixels.buffer);

  if (babl_format_has_alpha (format))
    return format;
  if (format == babl_format_with_space ("R'G'B' u8", format))
    return babl_format_with_space ("R'G'B'A u8", format);
  return babl_format_with_space ("RGBA float", stage->space);
}

static bool
check_revision (const Revision *revision, GError **error)
{
  const DkStage *stage = revision->proof->stage;

  if (dk_proof_is_limited (revision->proof)
      && dk_rect_is_empty (dk_rect_intersect (stage->frame, stage->pixels.bounds)))
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The selection misses the layer. Select none, or an area on the layer."));
  if (!dk_rect_equal (revision->bounds, stage->pixels.bounds)
      && dk_item_is_locked (GIMP_ITEM (stage->layer), gimp_item_get_lock_position))
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The layer must change size, but its position and size are locked. Unlock "
                       "them, or set the output to a new layer."));
  return dk_output_check_size (revision->bounds, 1, error);
}

GimpLayer *
dk_output_change_layer (const DkOrder *order, DkStage *stage, GError **error)
{
  g_auto (DkProof) proof = { order, stage, { .scale = 1 } };

  if (!dk_proof_prepare (&proof, order->job->alters_layer ? NULL : &stage->pixels.bounds, error))
    return NULL;

  DkRect bounds = choose_bounds (&proof);
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_autoptr (GeglBuffer) buffer =
    gegl_buffer_new (GEGL_RECTANGLE (0, 0, bounds.width, bounds.height), choose_format (stage));
  g_autoptr (GeglBuffer) mask = NULL;
  Revision revision = { &proof, bounds, buffer, changes };

  if (!check_revision (&revision, error))
    return NULL;
  list_changes (&revision);
  if (!render_changes (&revision, error) || !dk_mask_render (&proof, bounds, &mask, error))
    return NULL;

  g_clear_object (&stage->pixels.buffer);
  gimp_image_undo_group_start (stage->image);
  if (order->job->alters_layer)
    gimp_layer_add_alpha (stage->layer);
  resize_for_undo (stage->layer, stage->pixels.bounds, bounds);
  if (mask == NULL)
    reveal_growth (stage->layer, stage->pixels.bounds, bounds);
  dk_mask_write (stage->layer, mask);
  write_changes (&revision, GIMP_DRAWABLE (stage->layer));
  dk_output_finish (&proof);
  return stage->layer;
}
