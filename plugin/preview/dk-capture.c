#include "preview/dk-capture.h"

#include "image/dk-filter-copy.h"
#include "image/dk-filter-stack.h"
#include "image/dk-filter-trial.h"
#include "image/dk-items.h"
#include "image/dk-seen-layer.h"
#include "result/dk-rearranger.h"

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
  DkCapture *capture;
  DkImageContext *context;
  const DkRearranger *rearranger; /* for a job that may move some layers and not others; or NULL */
} Survey;

static void
copy_free (gpointer data)
{
  dk_source_clear (&((Copy *) data)->from);
  g_free (data);
}

/* Swaps @source's buffer for one that will be filled. */
static void
queue_copy (DkCapture *capture, DkSource *source)
{
  if (source->buffer == NULL)
    return;

  Copy copy = { *source, dk_source_new_like (source) };

  *source = copy.to;
  dk_source_keep_reduced_copy (source);
  g_queue_push_tail (&capture->pending, g_memdup2 (&copy, sizeof copy));
}

DkBlending
dk_layer_get_blending (GimpLayer *layer)
{
  DkLayerMode mode = { (int) gimp_layer_get_mode (layer), (int) gimp_layer_get_blend_space (layer),
                       (int) gimp_layer_get_composite_space (layer),
                       (int) gimp_layer_get_composite_mode (layer) };
  bool is_legacy = mode.mode == GIMP_LAYER_MODE_NORMAL_LEGACY;
  bool is_linear = mode.composite_space == GIMP_LAYER_COLOR_SPACE_AUTO
                   || mode.composite_space == GIMP_LAYER_COLOR_SPACE_RGB_LINEAR;
  bool is_union = mode.composite_mode == GIMP_LAYER_COMPOSITE_AUTO
                  || mode.composite_mode == GIMP_LAYER_COMPOSITE_UNION;

  return (DkBlending) {
    .opacity = gimp_item_get_visible (GIMP_ITEM (layer)) ? gimp_layer_get_opacity (layer) / 100 : 0,
    .is_normal = (is_legacy || mode.mode == GIMP_LAYER_MODE_NORMAL) && is_union,
    .passes_through = mode.mode == GIMP_LAYER_MODE_PASS_THROUGH,
    .light = is_linear && !is_legacy ? DK_LIGHT_LINEAR : DK_LIGHT_PERCEPTUAL,
    .mode = mode,
  };
}

static DkPlane
describe_layer (const Survey *survey, DkPlaneKind kind, GimpLayer *layer)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);
  DkPlane plane = { kind, .blending = dk_layer_get_blending (layer), .layer = layer,
                    .n_filters = (int) filters->len,
                    .own_opacity = gimp_layer_get_opacity (layer) / 100 };

  if (gimp_layer_get_mask (layer) != NULL && gimp_layer_get_apply_mask (layer))
    plane.mask =
      dk_image_context_read (survey->context, GIMP_DRAWABLE (gimp_layer_get_mask (layer)));
  if (kind == DK_PLANE_SELECTED && survey->context->snapshot.edit.filter != DK_NO_FILTER)
    plane.filter_opacity =
      gimp_drawable_filter_get_opacity (filters->pdata[survey->context->snapshot.edit.filter]);
  queue_copy (survey->capture, &plane.mask);
  return plane;
}

/* Merges @layers, from the bottom, into one plane, and empties the array. */
static void
add_merged (const Survey *survey, GPtrArray *layers, bool at_bottom)
{
  const DkImageContext *context = survey->context;
  DkScratch *scratch = &survey->capture->scratch;

  if (layers->len == 0)
    return;

  DkPlane plane = { DK_PLANE_PIXELS, .blending = dk_layer_get_blending (layers->pdata[0]) };
  GimpItem *first = layers->pdata[0];
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layers->pdata[0]);
  DkRect bounds = dk_drawable_get_bounds (GIMP_DRAWABLE (first));
  DkRect canvas = dk_snapshot_to_image (&context->snapshot, context->snapshot.canvas);

  /* Closing up a band again can bring in what lies beyond the canvas. */
  DkRect seen =
    survey->rearranger != NULL ? dk_rect_grow (canvas, MAX (canvas.width, canvas.height)) : canvas;
  DkRect area = layers->len == 1 && filters->len == 0 && !gimp_item_is_group (first)
                  ? dk_rect_intersect (bounds, seen)
                  : canvas;

  if (survey->rearranger != NULL)
    plane.band = survey->rearranger->describe_layer (context, GIMP_LAYER (first));
  for (guint i = 0; i < layers->len; i++)
    layers->pdata[i] = dk_scratch_get_copy (scratch, layers->pdata[i]);
  if (layers->len == 1)
    dk_scratch_make_normal (layers->pdata[0]);
  else
    plane.blending = (DkBlending) { .opacity = 1,
                                    .is_normal = true,
                                    .light = at_bottom ? DK_LIGHT_LINEAR : plane.blending.light };
  if (!dk_rect_is_empty (area))
    plane.pixels = dk_scratch_merge (scratch, (GimpLayer **) layers->pdata, layers->len, area,
                                     context->snapshot.space);
  dk_source_turn (&plane.pixels, dk_snapshot_get_matrix (&context->snapshot));
  queue_copy (survey->capture, &plane.pixels);
  g_array_append_val (survey->capture->backdrop.planes, plane);
  g_ptr_array_set_size (layers, 0);
}

/* With no filters, the plane shares the snapshot's own copy, which is made last. */
static void
add_selected (const Survey *survey)
{
  const DkImageContext *context = survey->context;
  DkPlane plane = describe_layer (survey, DK_PLANE_SELECTED, context->layer);

  if (plane.n_filters > 0 || context->snapshot.edit.is_layer
      || context->snapshot.filtered.buffer != NULL)
    {
      plane.pixels = dk_layer_read_filtered (context->layer, context->snapshot.space);
      dk_source_turn (&plane.pixels, dk_snapshot_get_matrix (&context->snapshot));
      if (plane.pixels.buffer == NULL)
        plane.pixels = dk_image_context_read (context, GIMP_DRAWABLE (context->layer));
      queue_copy (survey->capture, &plane.pixels);
    }
  g_array_append_val (survey->capture->backdrop.planes, plane);
}

/* The index of @item among the parts of the edited group, or -1. */
static int
find_part (const Survey *survey, const GimpItem *item)
{
  const GArray *parts = survey->context->snapshot.edit.parts;

  for (guint i = 0; parts != NULL && i < parts->len; i++)
    if (GIMP_ITEM (g_array_index (parts, DkPart, i).layer) == item)
      return (int) i;
  return -1;
}

/* The highest part also stands for any that the edit adds. */
static void
add_part (const Survey *survey, GimpLayer *layer, guint index)
{
  DkPlane plane = { DK_PLANE_SELECTED, .blending = dk_layer_get_blending (layer), .layer = layer,
                    .first_part = index,
                    .n_parts = index + 1 < survey->context->snapshot.edit.parts->len };

  g_array_append_val (survey->capture->backdrop.planes, plane);
}

/* Frees @items, which are listed from the top.  Layers at the bottom of a stack of their own can
 * be merged whatever their modes.  Above that, only normal ones that mix in the same light can. */
static void
add_level (const Survey *survey, GimpItem **items, bool at_bottom)
{
  g_autoptr (GPtrArray) run = g_ptr_array_new ();
  GimpItem *selected = GIMP_ITEM (survey->context->layer);
  int run_kind = 0;

  for (gsize i = gimp_core_object_array_get_length ((GObject **) items); i-- > 0;)
    {
      GimpLayer *layer = GIMP_LAYER (items[i]);
      DkBlending blending = dk_layer_get_blending (layer);
      int part = find_part (survey, items[i]);
      bool holds_selected = part >= 0 || dk_item_is_within (selected, items[i]);
      bool opens = holds_selected
                   || (gimp_item_is_group (items[i])
                       && (survey->rearranger != NULL || (blending.passes_through && !at_bottom)));
      int kind = blending.is_normal ? (int) blending.light : -1;

      if (blending.opacity == 0 && !holds_selected)
        continue;
      if (opens || survey->rearranger != NULL || (!at_bottom && (kind < 0 || kind != run_kind)))
        add_merged (survey, run, at_bottom);
      run_kind = kind;
      if (!opens)
        {
          g_ptr_array_add (run, layer);
          continue;
        }

      if (part >= 0)
        add_part (survey, layer, (guint) part);
      else if (items[i] == selected && survey->context->snapshot.edit.parts == NULL)
        add_selected (survey);
      else
        {
          DkPlane ends[] = { { DK_PLANE_GROUP_START, .blending = blending },
                             describe_layer (survey, DK_PLANE_GROUP_END, layer) };

          g_array_append_val (survey->capture->backdrop.planes, ends[0]);
          add_level (survey, gimp_item_get_children (items[i]), !blending.passes_through);
          g_array_append_val (survey->capture->backdrop.planes, ends[1]);
        }
      at_bottom = false;
    }
  add_merged (survey, run, at_bottom);
  g_free (items);
}

void
dk_capture_init (DkCapture *capture, const DkJob *job, DkImageContext *context)
{
  capture->backdrop.planes = g_array_new (FALSE, FALSE, sizeof (DkPlane));
  capture->backdrop.is_gray = gimp_image_get_base_type (context->image) == GIMP_GRAY;
  dk_scratch_init (&capture->scratch, context->image);

  Survey survey = { capture, context,
                    capture->scratch.copies->len <= MOST_SEPARATE_LAYERS ? job->rearranger : NULL };

  add_level (&survey, (GimpItem **) gimp_image_get_layers (context->image), true);
  if (context->layer == NULL)
    g_array_append_vals (capture->backdrop.planes,
                         &(DkPlane) { DK_PLANE_SELECTED, .blending = DK_BLENDING_NORMAL }, 1);

  if (context->snapshot.filtered.buffer != NULL)
    context->snapshot.merges_filters =
      dk_job_moves_pixels (job)
        ? !dk_filters_follow_any_move (context->layer, context->snapshot.space)
        : !dk_filters_can_be_copied (context->layer, 0);

  /* A filter whose input is the layer's own pixels shares their copy. */
  if (!dk_rect_equal (context->snapshot.filter_input.bounds, context->snapshot.pixels.bounds)
      || dk_filter_stack_count_below (context) > 0)
    dk_filter_stack_load_input (context);
  else
    context->snapshot.filter_input = (DkSource) { 0 };
  queue_copy (capture, &context->snapshot.filter_input);
  queue_copy (capture, &context->snapshot.pixels);
  queue_copy (capture, &context->snapshot.mask);
  queue_copy (capture, &context->snapshot.selection);
}

bool
dk_capture_load (DkCapture *capture)
{
  Copy *copy = g_queue_peek_head (&capture->pending);

  if (copy == NULL)
    {
      dk_scratch_clear (&capture->scratch);
      return false;
    }

  DkRect bounds = copy->from.bounds;
  DkRect rows = { bounds.x, bounds.y + copy->rows_done, bounds.width,
                  MIN (ROWS_AT_A_TIME, bounds.height - copy->rows_done) };

  dk_source_copy (&copy->from, &copy->to, rows);
  copy->rows_done += rows.height;
  if (copy->rows_done == bounds.height)
    copy_free (g_queue_pop_head (&capture->pending));
  return true;
}

void
dk_capture_clear (DkCapture *capture)
{
  g_queue_clear_full (&capture->pending, copy_free);
  dk_scratch_clear (&capture->scratch);
  for (guint i = 0; capture->backdrop.planes != NULL && i < capture->backdrop.planes->len; i++)
    {
      dk_source_clear (&g_array_index (capture->backdrop.planes, DkPlane, i).pixels);
      dk_source_clear (&g_array_index (capture->backdrop.planes, DkPlane, i).mask);
    }
  g_clear_pointer (&capture->backdrop.planes, g_array_unref);
}
