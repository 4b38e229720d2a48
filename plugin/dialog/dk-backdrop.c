#include "dialog/dk-backdrop.h"

#include "call/dk-filter-stack.h"
#include "call/dk-seen-layer.h"
#include "context/dk-items.h"
#include "output/dk-filter-copy.h"
#include "output/dk-filter-trial.h"

enum
{
  ROWS_AT_A_TIME = 128,
  MOST_SEPARATE_LAYERS = 24,
};

typedef struct
{
  DkSource from;
  DkSource to; /* another owns its buffer */
  int rows_done;
} Copy;

typedef struct
{
  DkBackdrop *backdrop;
  DkImageContext *context;
  bool keeps_apart; /* the job may move some layers and not others */
} Capture;

static void
copy_free (gpointer data)
{
  dk_source_clear (&((Copy *) data)->from);
  g_free (data);
}

/* Swaps @source's buffer for one that will be filled. */
static void
queue_copy (DkBackdrop *backdrop, DkSource *source)
{
  if (source->buffer == NULL)
    return;

  Copy copy = { *source, dk_source_new_like (source) };

  *source = copy.to;
  dk_source_keep_reduced_copy (source);
  g_queue_push_tail (&backdrop->pending, g_memdup2 (&copy, sizeof copy));
}

static DkBlending
get_blending (GimpLayer *layer)
{
  return (DkBlending) {
    gimp_item_get_visible (GIMP_ITEM (layer)) ? gimp_layer_get_opacity (layer) / 100 : 0,
    gimp_layer_get_mode (layer), gimp_layer_get_blend_space (layer),
    gimp_layer_get_composite_space (layer), gimp_layer_get_composite_mode (layer)
  };
}

bool
dk_blending_is_normal (const DkBlending *blending, DkLight *light)
{
  GimpLayerColorSpace space = blending->composite_space;
  bool is_legacy = blending->mode == GIMP_LAYER_MODE_NORMAL_LEGACY;

  *light =
    is_legacy
        || (space != GIMP_LAYER_COLOR_SPACE_AUTO && space != GIMP_LAYER_COLOR_SPACE_RGB_LINEAR)
      ? DK_LIGHT_PERCEPTUAL
      : DK_LIGHT_LINEAR;
  return (is_legacy || blending->mode == GIMP_LAYER_MODE_NORMAL)
         && blending->composite_mode <= GIMP_LAYER_COMPOSITE_UNION;
}

static DkPlane
describe_layer (const Capture *capture, DkPlaneKind kind, GimpLayer *layer)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);
  DkPlane plane = { kind, .blending = get_blending (layer), .layer = layer,
                    .n_filters = (int) filters->len,
                    .own_opacity = gimp_layer_get_opacity (layer) / 100 };

  if (gimp_layer_get_mask (layer) != NULL && gimp_layer_get_apply_mask (layer))
    plane.mask =
      dk_image_context_read (capture->context, GIMP_DRAWABLE (gimp_layer_get_mask (layer)));
  if (kind == DK_PLANE_SELECTED && capture->context->edited_filter != DK_NO_FILTER)
    plane.filter_opacity =
      gimp_drawable_filter_get_opacity (filters->pdata[capture->context->edited_filter]);
  queue_copy (capture->backdrop, &plane.mask);
  return plane;
}

/* Merges @layers, from the bottom, into one plane, and empties the array. */
static void
add_merged (const Capture *capture, GPtrArray *layers, bool at_bottom)
{
  const DkImageContext *context = capture->context;
  DkScratch *scratch = &capture->backdrop->scratch;

  if (layers->len == 0)
    return;

  DkPlane plane = { DK_PLANE_PIXELS, .blending = get_blending (layers->pdata[0]) };
  GimpItem *first = layers->pdata[0];
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layers->pdata[0]);
  DkRect bounds = dk_drawable_get_bounds (GIMP_DRAWABLE (first));
  DkRect canvas = dk_image_context_to_image (context, context->canvas);

  /* Closing up a band again can bring in what lies beyond the canvas. */
  DkRect seen =
    capture->keeps_apart ? dk_rect_grow (canvas, MAX (canvas.width, canvas.height)) : canvas;
  DkRect area = layers->len == 1 && filters->len == 0 && !gimp_item_is_group (first)
                  ? dk_rect_intersect (bounds, seen)
                  : canvas;

  if (capture->keeps_apart)
    plane.band = dk_band_layer_describe (context, GIMP_LAYER (first));
  for (guint i = 0; i < layers->len; i++)
    layers->pdata[i] = dk_scratch_get_copy (scratch, layers->pdata[i]);
  if (layers->len == 1)
    dk_scratch_make_normal (layers->pdata[0]);
  else
    plane.blending = at_bottom ? DK_BLENDING_NORMAL
                               : (DkBlending) { 1, plane.blending.mode,
                                                .composite_space = plane.blending.composite_space };

  if (!dk_rect_is_empty (area))
    plane.pixels =
      dk_scratch_merge (scratch, (GimpLayer **) layers->pdata, layers->len, area, context->space);
  dk_source_move (&plane.pixels, context->shift_x, context->shift_y);
  queue_copy (capture->backdrop, &plane.pixels);
  g_array_append_val (capture->backdrop->planes, plane);
  g_ptr_array_set_size (layers, 0);
}

/* With no filters, the plane shares the context's own copy, which is made last. */
static void
add_selected (const Capture *capture)
{
  const DkImageContext *context = capture->context;
  DkPlane plane = describe_layer (capture, DK_PLANE_SELECTED, context->layer);

  if (plane.n_filters > 0 || context->edits_layer || context->filtered.buffer != NULL)
    {
      plane.pixels = dk_layer_read_filtered (context->layer, context->space);
      dk_source_move (&plane.pixels, context->shift_x, context->shift_y);
      if (plane.pixels.buffer == NULL)
        plane.pixels = dk_image_context_read (context, GIMP_DRAWABLE (context->layer));
      queue_copy (capture->backdrop, &plane.pixels);
    }
  g_array_append_val (capture->backdrop->planes, plane);
}

/* Frees @items, which are listed from the top.  Layers at the bottom of a stack of their own can
 * be merged whatever their modes.  Above that, only normal ones that mix in the same light can. */
static void
add_level (const Capture *capture, GimpItem **items, bool at_bottom)
{
  g_autoptr (GPtrArray) run = g_ptr_array_new ();
  GimpItem *selected = GIMP_ITEM (capture->context->layer);
  int run_kind = 0;

  for (gsize i = gimp_core_object_array_get_length ((GObject **) items); i-- > 0;)
    {
      GimpLayer *layer = GIMP_LAYER (items[i]);
      DkBlending blending = get_blending (layer);
      bool holds_selected = dk_item_is_within (selected, items[i]);
      bool opens = holds_selected
                   || (gimp_item_is_group (items[i])
                       && (capture->keeps_apart
                           || (blending.mode == GIMP_LAYER_MODE_PASS_THROUGH && !at_bottom)));
      DkLight light;
      int kind = dk_blending_is_normal (&blending, &light) ? (int) light : -1;

      if (blending.opacity == 0 && !holds_selected)
        continue;
      if (opens || capture->keeps_apart || (!at_bottom && (kind < 0 || kind != run_kind)))
        add_merged (capture, run, at_bottom);
      run_kind = kind;
      if (!opens)
        {
          g_ptr_array_add (run, layer);
          continue;
        }

      if (items[i] == selected)
        add_selected (capture);
      else
        {
          DkPlane ends[] = { { DK_PLANE_GROUP_START, .blending = blending },
                             describe_layer (capture, DK_PLANE_GROUP_END, layer) };

          g_array_append_val (capture->backdrop->planes, ends[0]);
          add_level (capture, gimp_item_get_children (items[i]),
                     blending.mode != GIMP_LAYER_MODE_PASS_THROUGH);
          g_array_append_val (capture->backdrop->planes, ends[1]);
        }
      at_bottom = false;
    }
  add_merged (capture, run, at_bottom);
  g_free (items);
}

void
dk_backdrop_init (DkBackdrop *backdrop, const DkJob *job, DkImageContext *context)
{
  backdrop->planes = g_array_new (FALSE, FALSE, sizeof (DkPlane));
  backdrop->is_gray = gimp_image_get_base_type (context->image) == GIMP_GRAY;
  dk_scratch_init (&backdrop->scratch, context->image);

  Capture capture = { backdrop, context,
                      job->closes_up && backdrop->scratch.copies->len <= MOST_SEPARATE_LAYERS };

  add_level (&capture, (GimpItem **) gimp_image_get_layers (context->image), true);
  if (context->layer == NULL)
    g_array_append_vals (backdrop->planes,
                         &(DkPlane) { DK_PLANE_SELECTED, .blending = DK_BLENDING_NORMAL }, 1);

  if (context->filtered.buffer != NULL)
    context->merges_filters = job->moves_pixels
                                ? !dk_filters_follow_any_move (context->layer, context->space)
                                : !dk_filters_can_be_copied (context->layer, 0);

  /* A filter whose input is the layer's own pixels shares their copy. */
  if (!dk_rect_equal (context->filter_input.bounds, context->pixels.bounds)
      || dk_filter_stack_count_below (context) > 0)
    dk_filter_stack_load_input (context);
  else
    context->filter_input = (DkSource) { 0 };
  queue_copy (backdrop, &context->filter_input);
  queue_copy (backdrop, &context->pixels);
  queue_copy (backdrop, &context->mask);
  queue_copy (backdrop, &context->selection);
}

bool
dk_backdrop_load (DkBackdrop *backdrop)
{
  Copy *copy = g_queue_peek_head (&backdrop->pending);

  if (copy == NULL)
    {
      dk_scratch_clear (&backdrop->scratch);
      return false;
    }

  DkRect bounds = copy->from.bounds;
  DkRect rows = { bounds.x, bounds.y + copy->rows_done, bounds.width,
                  MIN (ROWS_AT_A_TIME, bounds.height - copy->rows_done) };

  dk_source_copy (&copy->from, &copy->to, rows);
  copy->rows_done += rows.height;
  if (copy->rows_done == bounds.height)
    copy_free (g_queue_pop_head (&backdrop->pending));
  return true;
}

void
dk_backdrop_add_layer (DkBackdrop *backdrop, const DkImageContext *context, GimpLayer *layer)
{
  g_auto (DkSource) pixels = dk_image_context_read (context, GIMP_DRAWABLE (layer));
  DkPlane plane = { DK_PLANE_PIXELS, dk_source_new_like (&pixels),
                    .blending = get_blending (layer) };

  dk_source_copy (&pixels, &plane.pixels, pixels.bounds);
  dk_source_keep_reduced_copy (&plane.pixels);
  backdrop->added = g_slist_prepend (backdrop->added, g_memdup2 (&plane, sizeof plane));
}

static void
plane_free (gpointer plane)
{
  dk_source_clear (&((DkPlane *) plane)->pixels);
  g_free (plane);
}

void
dk_backdrop_clear (DkBackdrop *backdrop)
{
  g_clear_slist (&backdrop->added, plane_free);
  g_queue_clear_full (&backdrop->pending, copy_free);
  dk_scratch_clear (&backdrop->scratch);
  for (guint i = 0; backdrop->planes != NULL && i < backdrop->planes->len; i++)
    {
      dk_source_clear (&g_array_index (backdrop->planes, DkPlane, i).pixels);
      dk_source_clear (&g_array_index (backdrop->planes, DkPlane, i).mask);
    }
  g_clear_pointer (&backdrop->planes, g_array_unref);
  if (backdrop->spare_image != NULL)
    gimp_image_delete (g_steal_pointer (&backdrop->spare_image));
}
