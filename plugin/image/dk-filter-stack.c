#include "image/dk-filter-stack.h"

#include "common/dk-gegl.h"
#include "filter/dk-filter-boxes.h"
#include "image/dk-items.h"
#include "image/dk-scratch.h"
#include "options/dk-arguments.h"

GPtrArray *
dk_filter_stack_list (GimpLayer *layer)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));
  GPtrArray *list = g_ptr_array_new ();

  for (GimpDrawableFilter **filter = filters; filter != NULL && *filter != NULL; filter++)
    g_ptr_array_insert (list, 0, *filter);
  return list;
}

const DkJob *
dk_filter_get_job (GimpDrawableFilter *filter)
{
  g_autofree char *operation = gimp_drawable_filter_get_operation_name (filter);

  return dk_jobs_find_by_operation (operation);
}

/* A filter's config has nicks where its operation has enums. */
static void
copy_to_node (GObject *config, const GParamSpec *spec, GeglNode *node)
{
  g_auto (GValue) value = G_VALUE_INIT;

  if (!dk_arguments_has (config, spec->name))
    return;
  g_object_get_property (config, spec->name, &value);

  if (G_IS_PARAM_SPEC_ENUM (spec) && G_VALUE_HOLDS_STRING (&value))
    {
      const GEnumValue *choice = g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (spec)->enum_class,
                                                           g_value_get_string (&value));

      if (choice != NULL)
        gegl_node_set (node, spec->name, choice->value, NULL);
    }
  else if (G_VALUE_TYPE (&value) == spec->value_type)
    gegl_node_set_property (node, spec->name, &value);
}

/* GIMP does not tell a filter's box, so the same operation is asked here.  Those that only GIMP
 * has change colours, and keep the box. */
static DkRect
get_output_box (GimpDrawableFilter *filter, DkRect input)
{
  g_autofree char *operation = gimp_drawable_filter_get_operation_name (filter);
  guint n_specs = 0;

  if (!gimp_drawable_filter_get_visible (filter) || !dk_gegl_has_operation (operation))
    return input;

  g_autoptr (GeglBuffer) empty =
    gegl_buffer_new (GEGL_RECTANGLE (input.x, input.y, input.width, input.height),
                     babl_format ("RGBA float"));
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *source =
    gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", empty, NULL);
  GeglNode *node = gegl_node_new_child (graph, "operation", operation, NULL);
  g_autofree GParamSpec **specs = gegl_operation_list_properties (operation, &n_specs);

  for (guint i = 0; i < n_specs; i++)
    copy_to_node (G_OBJECT (gimp_drawable_filter_get_config (filter)), specs[i], node);
  if (gegl_node_has_pad (node, "input"))
    gegl_node_link (source, node);

  GeglRectangle box = gegl_node_get_bounding_box (node);
  DkRect output = { box.x, box.y, box.width, box.height };
  bool replaces = gimp_drawable_filter_get_opacity (filter) == 1
                  && gimp_drawable_filter_get_blend_mode (filter) == GIMP_LAYER_MODE_REPLACE;

  if (MAX (box.width, box.height) > DK_MAX_CANVAS / 2 || dk_rect_is_empty (output))
    return input;
  return replaces ? output : dk_rect_union (input, output);
}

DkRect
dk_filter_stack_get_input_box (GimpLayer *layer, int index)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);
  DkRect box = { 0, 0, gimp_drawable_get_width (GIMP_DRAWABLE (layer)),
                 gimp_drawable_get_height (GIMP_DRAWABLE (layer)) };

  /* GIMP clips the filters of a layer whose position is locked. */
  for (int i = 0; i < index && !gimp_item_get_lock_position (GIMP_ITEM (layer)); i++)
    box = get_output_box (filters->pdata[i], box);
  return box;
}

void
dk_filter_place_read (DkFilterPlace *place, GimpLayer *layer, int index)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);
  GObject *config = G_OBJECT (gimp_drawable_filter_get_config (filters->pdata[index]));
  DkRect input = dk_filter_stack_get_input_box (layer, index);
  g_autofree char *text = NULL;
  g_autofree char *contours = NULL;

  *place = (DkFilterPlace) { 0 };
  g_object_get (config, "origin-x", &place->origin_x, "origin-y", &place->origin_y, NULL);
  if (dk_arguments_has (config, "boxes"))
    g_object_get (config, "boxes", &text, NULL);
  if (dk_arguments_has (config, "paths"))
    g_object_get (config, "contours", &contours, "paths", &place->paths, NULL);

  DkFilterBoxes boxes = dk_filter_boxes_parse (text);

  place->has_boxes = !dk_rect_is_empty (boxes.input);
  place->was_scaled = !dk_rect_equal (boxes.input, input);
  place->content = dk_filter_boxes_get_content (&boxes, input);
  place->boxes = boxes;
  place->scaling = dk_filter_boxes_get_scaling (&boxes, input, place->origin_x, place->origin_y);
  place->region = dk_filter_read_region (contours, place->scaling);
}

/* The layer's own pixels, without its filters. */
static bool
take_glimpse (GimpLayer *layer, guint8 glimpse[DK_GLIMPSE_BYTES])
{
  const int side = 16 * DK_GLIMPSE_SIDE;
  g_auto (DkScratch) scratch = { 0 };
  int width = 0;
  int height = 0;
  int size = 0;

  dk_scratch_init (&scratch, gimp_item_get_image (GIMP_ITEM (layer)));
  dk_scratch_strip (dk_scratch_get_copy (&scratch, layer), 0);

  g_autoptr (GBytes) bytes =
    gimp_drawable_get_thumbnail_data (GIMP_DRAWABLE (dk_scratch_get_copy (&scratch, layer)), side,
                                      side, &width, &height, &size);
  double sums[DK_GLIMPSE_BYTES] = { 0 };

  if (bytes == NULL || MIN (width, height) < DK_GLIMPSE_SIDE)
    return false;

  const guint8 *pixel = g_bytes_get_data (bytes, NULL);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++, pixel += size)
      {
        double *cell =
          sums
          + (gssize) 4
              * (y * DK_GLIMPSE_SIDE / height * DK_GLIMPSE_SIDE + x * DK_GLIMPSE_SIDE / width);
        double alpha = size % 2 == 0 ? pixel[size - 1] / 255.0 : 1;

        for (int i = 0; i < 3; i++)
          cell[i] += pixel[size < 3 ? 0 : i] * alpha;
        cell[3] += 255 * alpha;
      }
  for (int i = 0; i < DK_GLIMPSE_BYTES; i++)
    glimpse[i] =
      (guint8) fmin (sums[i] * DK_GLIMPSE_SIDE * DK_GLIMPSE_SIDE / (width * height), 255);
  return true;
}

/* A crop or other words change the layer's size too.  With no glimpse, an even change is taken for
 * a scale. */
static bool
shows_same_picture (const DkFilterPlace *place, GimpLayer *layer)
{
  const int most_difference = 10;
  const double most_unevenness = 0.02;
  guint8 glimpse[DK_GLIMPSE_BYTES];

  if (dk_item_draws_itself (GIMP_ITEM (layer)))
    return false;
  if (!place->boxes.has_glimpse || !take_glimpse (layer, glimpse))
    return fabs (log (place->scaling.xx / place->scaling.yy)) < most_unevenness;
  for (int i = 0; i < DK_GLIMPSE_BYTES; i++)
    if (abs (glimpse[i] - place->boxes.glimpse[i]) > most_difference)
      return false;
  return true;
}

void
dk_filter_place_grow (DkFilterPlace *place, GimpLayer *layer)
{
  DkMatrix scaling = place->scaling;

  place->growth = 1;
  if (!place->has_boxes || !place->was_scaled || !shows_same_picture (place, layer))
    return;

  g_autoptr (DkRegion) region = g_steal_pointer (&place->region);
  DkPoint shift = { round (place->origin_x * (scaling.xx - 1)),
                    round (place->origin_y * (scaling.yy - 1)) };

  place->growth = sqrt (scaling.xx * scaling.yy);
  place->origin_x = (int) CLAMP (place->origin_x + shift.x, -DK_MAX_CANVAS, DK_MAX_CANVAS);
  place->origin_y = (int) CLAMP (place->origin_y + shift.y, -DK_MAX_CANVAS, DK_MAX_CANVAS);
  if (region != NULL)
    place->region =
      dk_region_new_transformed (region, dk_matrix_translation (shift.x, shift.y), NULL);
}

void
dk_filter_place_clear (DkFilterPlace *place)
{
  g_clear_pointer (&place->region, dk_region_free);
  g_clear_pointer (&place->paths, g_free);
}

void
dk_filter_place_write (const DkFilterPlace *place, GimpLayer *layer, GimpDrawableFilter *filter)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);
  GObject *config = G_OBJECT (gimp_drawable_filter_get_config (filter));
  DkFilterBoxes boxes = { dk_filter_stack_get_input_box (layer, (int) filters->len),
                          place->content };

  boxes.has_glimpse = place->has_boxes && !place->is_trial && take_glimpse (layer, boxes.glimpse);

  g_autofree char *text = place->has_boxes ? dk_filter_boxes_to_text (&boxes) : g_strdup ("");
  g_autofree char *contours =
    place->region != NULL ? dk_region_to_text (place->region) : g_strdup ("");

  g_object_set (config, "origin-x", CLAMP (place->origin_x, -DK_MAX_CANVAS, DK_MAX_CANVAS),
                "origin-y", CLAMP (place->origin_y, -DK_MAX_CANVAS, DK_MAX_CANVAS), "boxes", text,
                NULL);
  if (dk_arguments_has (config, "paths"))
    g_object_set (config, "contours", contours, "paths", place->paths != NULL ? place->paths : "",
                  NULL);
}

/* The true extent of what Deckle's filter @index makes. */
static DkRect
measure_result (GimpLayer *layer, int index, GimpDrawableFilter *filter)
{
  const DkJob *job = dk_filter_get_job (filter);
  g_autoptr (DkJobCall) call =
    dk_job_call_read (job, G_OBJECT (gimp_drawable_filter_get_config (filter)));
  DkRegionOrigin origin = dk_job_call_get_region_origin (call);
  g_auto (DkFilterPlace) place = { 0 };

  dk_filter_place_read (&place, layer, index);

  DkEffectInputs inputs =
    dk_effect_inputs_default (dk_rect_move (place.content, place.origin_x, place.origin_y));

  if (origin == DK_REGION_FROM_ALPHA)
    {
      g_auto (DkSource) pixels = dk_scratch_read (layer, index, place.content, babl_space ("sRGB"));

      dk_source_move (&pixels, place.origin_x, place.origin_y);
      dk_region_free (place.region);
      place.region =
        dk_source_to_region (&pixels, pixels.bounds, "A u8",
                             dk_filter_type_get_threshold (job->engine->filter, call->settings),
                             NULL);
    }
  inputs.region = origin != DK_REGION_FROM_NOTHING ? place.region : NULL;
  inputs.render = &call->render;

  /* The paint makes no difference to the extent. */
  if (job->engine->filter->drop_paint != NULL)
    job->engine->filter->drop_paint (call->settings);

  g_autoptr (DkEffect) effect =
    dk_filter_type_prepare_leniently (job->engine->filter, call->settings, &inputs, NULL);

  return effect != NULL
           ? dk_rect_move (dk_effect_get_extent (effect), -place.origin_x, -place.origin_y)
           : place.content;
}

DkRect
dk_filter_stack_get_content_box (GimpLayer *layer, int index)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);
  DkRect input = dk_filter_stack_get_input_box (layer, index);

  while (index-- > 0)
    {
      GimpDrawableFilter *filter = filters->pdata[index];

      if (gimp_drawable_filter_get_visible (filter) && dk_filter_get_job (filter) != NULL)
        {
          DkRect content = dk_rect_intersect (measure_result (layer, index, filter), input);

          return dk_rect_is_empty (content) ? input : content;
        }
      if (!dk_rect_equal (dk_filter_stack_get_input_box (layer, index), input))
        break;
    }
  return input;
}

int
dk_filter_stack_count_below (const DkImageContext *context)
{
  if (context->layer == NULL)
    return 0;

  g_autoptr (GPtrArray) filters = dk_filter_stack_list (context->layer);

  return context->snapshot.edit.filter != DK_NO_FILTER ? context->snapshot.edit.filter
                                                       : (int) filters->len;
}

void
dk_filter_stack_measure_input (DkImageContext *context)
{
  if (context->layer == NULL || context->snapshot.edit.is_layer
      || !dk_rect_is_empty (context->snapshot.filter_input.bounds))
    return;

  g_auto (DkFilterPlace) place = {
    .content =
      dk_filter_stack_get_content_box (context->layer, dk_filter_stack_count_below (context))
  };

  /* The layer may have been enlarged to let this very filter show past a mask. */
  if (context->snapshot.edit.filter == 0)
    dk_filter_place_read (&place, context->layer, 0);
  context->snapshot.filter_input.bounds =
    dk_rect_move (place.content, context->snapshot.layer_bounds.x,
                  context->snapshot.layer_bounds.y);
  context->snapshot.filter_input.space = context->snapshot.space;
}

void
dk_filter_stack_load_input (DkImageContext *context)
{
  DkRect layer = context->snapshot.layer_bounds;

  if (context->snapshot.filter_input.buffer != NULL
      || dk_rect_is_empty (context->snapshot.filter_input.bounds))
    return;
  context->snapshot.filter_input =
    dk_scratch_read (context->layer, dk_filter_stack_count_below (context),
                     dk_rect_move (context->snapshot.filter_input.bounds, -layer.x, -layer.y),
                     context->snapshot.space);
  dk_source_move (&context->snapshot.filter_input, layer.x, layer.y);
}
