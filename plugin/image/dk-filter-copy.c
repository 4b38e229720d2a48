#include "image/dk-filter-copy.h"

#include "common/dk-gegl.h"
#include "image/dk-filter-stack.h"
#include "image/dk-items.h"
#include "image/dk-scratch.h"
#include "options/dk-arguments.h"

typedef struct
{
  GimpDrawableFilter *filter;
  bool visible;
  bool is_deckle;
  bool keeps_content; /* the layer and all below are as they were */
  DkFilterPlace place;
} Copy;

static void
copy_free (gpointer data)
{
  dk_filter_place_clear (&((Copy *) data)->place);
  g_free (data);
}

static void
copy_property (GObject *from, GObject *to, GParamSpec *spec, const char *operation, double scale)
{
  const char *unit = dk_gegl_has_operation (operation)
                         && gegl_operation_find_property (operation, spec->name) != NULL
                       ? gegl_operation_get_property_key (operation, spec->name, "unit")
                       : NULL;
  bool is_length =
    g_strcmp0 (unit, "pixel-distance") == 0 || g_strcmp0 (unit, "pixel-coordinate") == 0;
  g_auto (GValue) value = G_VALUE_INIT;

  g_object_get_property (from, spec->name, &value);
  if (is_length && G_VALUE_HOLDS_DOUBLE (&value))
    g_value_set_double (&value, g_value_get_double (&value) * scale);
  else if (is_length && G_VALUE_HOLDS_INT (&value))
    g_value_set_int (&value, (int) lround (g_value_get_int (&value) * scale));
  if (is_length)
    g_param_value_validate (spec, &value);
  g_object_set_property (to, spec->name, &value);
}

void
dk_filter_copy_blending (GimpDrawableFilter *original, GimpDrawableFilter *copy)
{
  gimp_drawable_filter_set_opacity (copy, gimp_drawable_filter_get_opacity (original));
  gimp_drawable_filter_set_blend_mode (copy, gimp_drawable_filter_get_blend_mode (original));
}

static GimpDrawableFilter *
copy_filter (GimpDrawableFilter *filter, GimpLayer *target, double scale)
{
  g_autofree char *operation = gimp_drawable_filter_get_operation_name (filter);
  g_autofree char *name = gimp_drawable_filter_get_name (filter);
  GimpDrawableFilter *copy = gimp_drawable_filter_new (GIMP_DRAWABLE (target), operation, name);
  GObject *config = G_OBJECT (gimp_drawable_filter_get_config (filter));
  guint n_specs = 0;
  g_autofree GParamSpec **specs =
    g_object_class_list_properties (G_OBJECT_GET_CLASS (config), &n_specs);

  for (guint i = 0; copy != NULL && i < n_specs; i++)
    copy_property (config, G_OBJECT (gimp_drawable_filter_get_config (copy)), specs[i], operation,
                   scale);
  if (copy != NULL)
    dk_filter_copy_blending (filter, copy);
  return copy;
}

static void
move_place (DkFilterPlace *place, DkLayerMove move)
{
  g_autoptr (DkRegion) region = g_steal_pointer (&place->region);

  place->origin_x = (int) lround ((place->origin_x + move.shift_x) * move.scale);
  place->origin_y = (int) lround ((place->origin_y + move.shift_y) * move.scale);
  if (region != NULL)
    place->region =
      dk_region_new_transformed (region, dk_matrix_scaling (move.scale, move.scale), NULL);
}

static void
follow_scale (Copy *copy, const DkJob *job, GimpLayer *layer)
{
  dk_filter_place_grow (&copy->place, layer);
  dk_arguments_scale (G_OBJECT (gimp_drawable_filter_get_config (copy->filter)),
                      job->engine->sections, copy->place.growth);
}

GPtrArray *
dk_filter_copies_new (GimpLayer *layer, int first, int end, GimpLayer *target, DkLayerMove move)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);
  GPtrArray *copies = g_ptr_array_new_with_free_func (copy_free);

  for (int i = first; i < MIN (end, (int) filters->len); i++)
    {
      Copy *copy = g_new0 (Copy, 1);

      copy->filter = copy_filter (filters->pdata[i], target, move.scale);
      copy->visible = gimp_drawable_filter_get_visible (filters->pdata[i]);
      copy->is_deckle = dk_filter_get_job (filters->pdata[i]) != NULL;
      copy->keeps_content = i == 0 && target == layer && !move.resized;
      if (copy->is_deckle)
        {
          dk_filter_place_read (&copy->place, layer, i);
          copy->place.is_trial = move.is_trial || target != layer;
          if (move.follows_scale && copy->filter != NULL)
            follow_scale (copy, dk_filter_get_job (filters->pdata[i]), layer);
          move_place (&copy->place, move);
        }
      g_ptr_array_add (copies, copy);
    }
  return copies;
}

void
dk_filter_copies_append (const GPtrArray *copies, GimpLayer *target)
{
  for (guint i = 0; i < copies->len; i++)
    {
      Copy *copy = copies->pdata[i];
      g_autoptr (GPtrArray) below = dk_filter_stack_list (target);

      if (copy->filter == NULL)
        continue;
      if (copy->is_deckle && copy->place.has_boxes && !copy->keeps_content)
        copy->place.content = dk_filter_stack_get_content_box (target, (int) below->len);
      if (copy->is_deckle)
        dk_filter_place_write (&copy->place, target, copy->filter);
      gimp_drawable_append_filter (GIMP_DRAWABLE (target), copy->filter);
      gimp_drawable_filter_set_visible (copy->filter, copy->visible);
    }
}

void
dk_filters_delete (GimpLayer *layer, int first)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);

  for (int i = (int) filters->len - 1; i >= first; i--)
    gimp_drawable_filter_delete (filters->pdata[i]);
}

/* Tries the copy in a scratch image, with hidden filters shown. */
static bool
copies_look_the_same (GimpLayer *layer, int first)
{
  g_auto (DkScratch) scratch = { 0 };

  dk_scratch_init (&scratch, gimp_item_get_image (GIMP_ITEM (layer)));

  GimpLayer *copy = dk_scratch_get_copy (&scratch, layer);
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (copy);

  dk_scratch_strip (copy, G_MAXINT);
  for (guint i = (guint) first; i < filters->len; i++)
    gimp_drawable_filter_set_visible (filters->pdata[i], TRUE);

  DkRect bounds = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));
  DkRect area =
    dk_rect_move (dk_filter_stack_get_input_box (copy, (int) filters->len), bounds.x, bounds.y);
  g_auto (DkSource) before = dk_scratch_merge (&scratch, &copy, 1, area, babl_space ("sRGB"));
  g_autoptr (GPtrArray) copies =
    dk_filter_copies_new (copy, first, G_MAXINT, copy, (DkLayerMove) { 0, 0, 1, .is_trial = true });

  dk_filters_delete (copy, first);
  dk_filter_copies_append (copies, copy);

  g_auto (DkSource) after = dk_scratch_merge (&scratch, &copy, 1, area, babl_space ("sRGB"));

  return dk_sources_agree (&before, &after, before.bounds, 1);
}

bool
dk_filters_can_be_copied (GimpLayer *layer, int first)
{
  g_autoptr (GPtrArray) filters = dk_filter_stack_list (layer);

  for (guint i = (guint) first; i < filters->len; i++)
    if (dk_filter_get_job (filters->pdata[i]) == NULL)
      return copies_look_the_same (layer, first);
  return true;
}
