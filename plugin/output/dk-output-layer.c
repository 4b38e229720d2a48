/* Only the blocks that change are read and
 * written, so a tear costs by the length of its edge. */
#include "output/dk-output-layer.h"

#include "output/dk-output-image.h"
#include "output/dk-output-mask.h"

enum
{
  SMALL_BLOCK = 128,
  LONGEST_RUN = 16 * SMALL_BLOCK,

  /* Where pixels move, a long block would read a much larger part of the source. */
  SQUARE_BLOCK = 512,
};

typedef struct
{
  DkRect area;
  DkAreaKind action;
} Change;

typedef struct
{
  const DkJobRun *run;
  DkRect bounds;      /* of the layer, as it will be */
  GeglBuffer *buffer; /* holds the changed blocks until all are done */
  GArray *changes;
} LayerEdit;

static DkRect
choose_bounds (const DkJobRun *run)
{
  const DkImageContext *context = run->context;
  DkRect reach = dk_rect_intersect (run->extent, context->frame);

  if (!run->call->job->alters_layer)
    return context->pixels.bounds;
  if (!dk_job_run_is_limited (run))
    return run->extent;

  return dk_rect_union (context->pixels.bounds, reach);
}

static void
list_changes (LayerEdit *edit)
{
  DkRect bounds = edit->bounds;
  GArray *changes = edit->changes;
  bool moves = edit->run->call->job->moves_pixels;
  int side = moves ? SQUARE_BLOCK : SMALL_BLOCK;

  for (int y = 0; y < bounds.height; y += side)
    for (int x = 0; x < bounds.width; x += side)
      {
        DkRect block =
          dk_rect_intersect ((DkRect) { bounds.x + x, bounds.y + y, side, side }, bounds);
        Change change = { block, dk_job_run_classify_area (edit->run, block) };
        Change *last = changes->len > 0 ? &g_array_index (changes, Change, changes->len - 1) : NULL;

        if (!moves && last != NULL && last->action == change.action && last->area.y == block.y
            && last->area.x + last->area.width == block.x && last->area.width < LONGEST_RUN)
          last->area.width += block.width;
        else if (change.action != DK_AREA_SAME)
          g_array_append_val (changes, change);
      }
}

static bool
render_changes (const LayerEdit *edit, GError **error)
{
  for (guint i = 0; i < edit->changes->len; i++)
    {
      Change change = g_array_index (edit->changes, Change, i);

      if (change.action != DK_AREA_CLEAR
          && !dk_job_run_write (edit->run, DK_OUTPUT_LAYER, change.area, edit->buffer, edit->bounds,
                                error))
        return false;
      gimp_progress_update ((double) i / edit->changes->len);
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
write_changes (const LayerEdit *edit, GimpDrawable *drawable)
{
  GeglBuffer *target = gimp_drawable_get_buffer (drawable);

  for (guint i = 0; i < edit->changes->len; i++)
    {
      GeglRectangle rectangle = dk_rect_to_gegl (g_array_index (edit->changes, Change, i).area,
                                                 edit->bounds.x, edit->bounds.y);

      gegl_buffer_copy (edit->buffer, &rectangle, GEGL_ABYSS_NONE, target, &rectangle);
    }
  g_object_unref (target);
  gimp_drawable_update (drawable, 0, 0, edit->bounds.width, edit->bounds.height);
}

/* The layer's own, so that nothing is converted twice, but with alpha. */
static const Babl *
choose_format (const DkImageContext *context)
{
  const Babl *format = gegl_buffer_get_format (context->pixels.buffer);

  if (babl_format_has_alpha (format))
    return format;
  if (format == babl_format_with_space ("R'G'B' u8", format))
    return babl_format_with_space ("R'G'B'A u8", format);
  return babl_format_with_space ("RGBA float", context->space);
}

static bool
check_edit (const LayerEdit *edit, GError **error)
{
  const DkImageContext *context = edit->run->context;

  if (dk_job_run_is_limited (edit->run)
      && dk_rect_is_empty (dk_rect_intersect (context->frame, context->pixels.bounds)))
    return dk_refuse (error, _ ("The selection misses the layer. Select none, or an area on the "
                                "layer."));
  if (!dk_rect_equal (edit->bounds, context->pixels.bounds)
      && dk_item_is_locked (GIMP_ITEM (context->layer), gimp_item_get_lock_position))
    return dk_refuse (error, _ ("The layer must change size, but its position and size are locked. "
                                "Unlock "
                                "them, or set the output to a new layer."));
  return dk_output_check_size (edit->bounds, 1, error);
}

GimpLayer *
dk_output_change_layer (const DkJobCall *call, DkImageContext *context, GError **error)
{
  g_auto (DkJobRun) run = { call, context, { .scale = 1 } };

  if (!call->job->alters_layer)
    run.request.window = &context->pixels.bounds;
  if (!dk_job_run_prepare (&run, error))
    return NULL;

  DkRect bounds = choose_bounds (&run);
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_autoptr (GeglBuffer) buffer =
    gegl_buffer_new (GEGL_RECTANGLE (0, 0, bounds.width, bounds.height), choose_format (context));
  g_autoptr (GeglBuffer) mask = NULL;
  LayerEdit edit = { &run, bounds, buffer, changes };

  if (!check_edit (&edit, error))
    return NULL;
  list_changes (&edit);
  if (!render_changes (&edit, error) || !dk_mask_render (&run, bounds, &mask, error))
    return NULL;

  g_clear_object (&context->pixels.buffer);
  gimp_image_undo_group_start (context->image);
  if (call->job->alters_layer)
    gimp_layer_add_alpha (context->layer);
  resize_for_undo (context->layer, context->pixels.bounds, bounds);
  if (mask == NULL)
    reveal_growth (context->layer, context->pixels.bounds, bounds);
  dk_mask_write (context->layer, mask);
  write_changes (&edit, GIMP_DRAWABLE (context->layer));
  dk_output_finish (&run);
  return context->layer;
}
