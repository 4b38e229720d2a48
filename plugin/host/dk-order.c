#include "host/dk-order.h"

#include "host/dk-resources.h"

/* Script-Fu passes an omitted colour as transparent black. */
static DkColor
read_color (const DkOptionSpec *option, GeglColor *given, const Babl *space)
{
  DkColor color = given != NULL ? dk_color_from_gegl (given, space) : (DkColor) { 0 };

  if (color.red != 0 || color.green != 0 || color.blue != 0 || color.alpha != 0)
    return color;

  g_autoptr (DkGeglColor) usual = dk_color_to_gegl (option->color);

  return dk_color_from_gegl (usual, space);
}

static void
read_option (DkOrder *order, const DkOptionWalk *walk, GObject *config, const Babl *space)
{
  const DkOptionSpec *option = walk->option;
  void *field = G_STRUCT_MEMBER_P (order, walk->section->offset + option->offset);
  g_autoptr (DkGeglColor) color = NULL;
  char *text = NULL;

  if (option->kind == DK_OPTION_CHOICE)
    *(int *) field =
      gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), option->name);
  else if (option->kind == DK_OPTION_COLOR)
    {
      g_object_get (config, option->name, &color, NULL);
      *(DkColor *) field = read_color (option, color, space);
    }
  else if (option->kind == DK_OPTION_TEXT)
    {
      g_object_get (config, option->name, &text, NULL);
      g_ptr_array_add (order->strings, text);
      *(const char **) field = text != NULL ? text : "";
    }
  else if (option->kind < DK_OPTION_CHOICE)
    g_object_get (config, option->name, field, NULL);

  if (option->kind == DK_OPTION_DOUBLE && order->job->recipe != NULL)
    *(double *) field = dk_option_round_for_storage (option, *(double *) field);
}

DkOrder *
dk_order_new (const DkJob *job, GObject *config, const DkStage *stage)
{
  DkOrder *order = g_malloc0 (sizeof (DkOrder) + job->settings_size);

  order->job = job;
  order->strings = g_ptr_array_new_with_free_func (g_free);
  for (DkOptionWalk walk = { job }; dk_option_walk_next (&walk);)
    read_option (order, &walk, config, stage->space);

  if (dk_order_count_frames (order) > 1)
    order->output = DK_OUTPUT_NEW_LAYER;
  return order;
}

void
dk_order_free (DkOrder *order)
{
  g_clear_object (&order->file);
  g_clear_pointer (&order->paths, g_ptr_array_unref);
  g_clear_pointer (&order->stops, g_array_unref);
  g_clear_pointer (&order->texture, dk_texture_unref);
  g_ptr_array_unref (order->strings);
  g_free (order);
}

/* An empty string arrives as a file with an empty URI. */
static bool
is_named (GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  return uri != NULL && *uri != '\0';
}

static bool
take_file (DkOrder *order, GFile *file, GError **error)
{
  if (!is_named (file))
    return dk_fail (error, DK_ERROR_INVALID, _ ("Choose a file to draw."));

  order->file = g_object_ref (file);
  return true;
}

static bool
gather_option (DkOrder *order,
               const DkOptionSpec *option,
               GObject *config,
               DkStage *stage,
               GError **error)
{
  g_autoptr (GObject) object = NULL;

  g_object_get (config, option->name, &object, NULL);
  switch (option->kind)
    {
    case DK_OPTION_FILE:
      return take_file (order, G_FILE (object), error);
    case DK_OPTION_EXPORT:
      return true;
    case DK_OPTION_PATH:
      order->paths = dk_resources_get_paths (stage, GIMP_PATH (object), error);
      return order->paths != NULL;
    case DK_OPTION_GRADIENT:
      order->stops = dk_resources_get_stops (stage, GIMP_GRADIENT (object));
      return true;
    case DK_OPTION_PATTERN:
      order->texture = dk_resources_get_pattern (stage, GIMP_PATTERN (object), error);
      return order->texture != NULL;
    default:
      if (object == NULL)
        return dk_fail (error, DK_ERROR_INVALID, _ ("Choose a layer for “%s”."), option->name);
      order->texture = dk_resources_get_texture (stage, GIMP_DRAWABLE (object), error);
      return order->texture != NULL;
    }
}

bool
dk_order_gather (DkOrder *order, GObject *config, DkStage *stage, GError **error)
{
  for (DkOptionWalk walk = { order->job }; dk_option_walk_next (&walk);)
    if (walk.option->kind >= DK_OPTION_FILE && dk_option_walk_applies (&walk, order)
        && !gather_option (order, walk.option, config, stage, error))
      return false;
  return true;
}

bool
dk_order_export (const DkOrder *order, GObject *config, DkStage *stage, GError **error)
{
  for (DkOptionWalk walk = { order->job }; dk_option_walk_next (&walk);)
    {
      g_autoptr (GFile) file = NULL;

      if (walk.option->kind == DK_OPTION_EXPORT)
        g_object_get (config, walk.option->name, &file, NULL);
      if (!is_named (file))
        continue;

      g_autofree char *text = order->job->export (order, stage, walk.option->name, error);

      if (text == NULL
          || !g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE,
                                       NULL, NULL, error))
        return false;
    }
  return true;
}
