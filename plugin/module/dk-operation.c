/* The GEGL module: one operation for each filter.  It runs inside GIMP, and its
 * values come from XCF files, so nothing here may abort.
 *
 * Never set "op-version": GIMP drops a stored filter whose version differs. */
#include <gegl-plugin.h>

#include "common/dk-refusal.h"
#include "filter/dk-filter-boxes.h"
#include "filter/dk-stored-paint.h"
#include "module/dk-filter-cache.h"
#include "module/dk-properties.h"
#include "options/dk-arguments.h"
#include "options/dk-former-defaults.h"

G_MODULE_EXPORT const GeglModuleInfo *gegl_module_query (GTypeModule *module);
G_MODULE_EXPORT gboolean gegl_module_register (GTypeModule *module);

static const DkSection render_sections[] = { { dk_render_get_options, 0 }, { 0 } };

enum
{
  MAX_PROPERTIES = 64,
};

/* The hidden properties, in which the plug-in records the layer's place and the region. */
enum
{
  ORIGIN_X = 1,
  ORIGIN_Y,
  CONTOURS,
  BOXES,
  PATHS,
  GRADIENT,
  PATTERN,
  FIRST_OPTION,
};

typedef struct
{
  GeglOperationFilterClass parent_class;
  const DkFilterType *filter;
  guint n_properties;
} OperationClass;

typedef struct
{
  GeglOperationFilter parent_instance;
  GRecMutex lock; /* the settings are read as properties, with it held */
  GValue values[MAX_PROPERTIES];
  DkFilterCache *cache; /* NULL after a change */
} Operation;

static const OperationClass *
get_class (const Operation *self)
{
  return (const OperationClass *) G_OBJECT_GET_CLASS (self);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  Operation *self = (Operation *) object;
  g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&self->lock);

  g_value_unset (&self->values[id]);
  g_value_copy (value, g_value_init (&self->values[id], spec->value_type));
  g_clear_pointer (&self->cache, dk_filter_cache_unref);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  Operation *self = (Operation *) object;
  g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&self->lock);

  g_value_copy (&self->values[id], value);
}

/* Returns false if a text that is in use cannot be read. */
static bool
read_settings (Operation *self, const DkSection *sections, void *settings, DkFilterCache *cache)
{
  DkValueReader reader = { cache->source.space, .rounds_doubles = true, .owned = &cache->owned };

  dk_arguments_read (G_OBJECT (self), sections, settings, &reader);
  for (DkOptionIter iter = { sections }; dk_option_iter_next (&iter);)
    {
      void *own = dk_option_iter_get_settings (&iter, settings);

      if (iter.option->unit == DK_UNIT_PIXELS_PER_INCH
          && G_STRUCT_MEMBER (double, own, iter.option->offset) == 0)
        G_STRUCT_MEMBER (double, own, iter.option->offset) = DK_FILTER_RESOLUTION;
      if (dk_options_is_used (iter.table, iter.option, own)
          && !dk_arguments_check_text (G_OBJECT (self), &iter, settings, &reader, NULL))
        return false;
    }
  return true;
}

static DkFilterCache *
read_values (Operation *self, DkSource source, DkRect input)
{
  const OperationClass *class = get_class (self);
  DkFilterCache *cache = dk_filter_cache_new (class->filter);
  const char *contours =
    class->filter->stores_region ? g_value_get_string (&self->values[CONTOURS]) : NULL;

  DkFilterBoxes boxes = dk_filter_boxes_parse (g_value_get_string (&self->values[BOXES]));

  cache->input = input;
  cache->source = source;
  cache->source.bounds =
    dk_rect_move (dk_rect_intersect (dk_filter_boxes_get_content (&boxes, input), input),
                  source.origin_x, source.origin_y);
  cache->region =
    dk_filter_read_region (contours, dk_filter_boxes_get_scaling (&boxes, input, source.origin_x,
                                                                  source.origin_y));

  if (class->filter->drop_paint != NULL)
    {
      cache->stops = dk_stored_paint_to_stops (g_value_get_string (&self->values[GRADIENT]));
      cache->pattern =
        dk_stored_paint_to_texture (g_value_get_string (&self->values[PATTERN]), source.space);
    }

  if (read_settings (self, class->filter->sections, cache->settings, cache)
      && read_settings (self, render_sections, &cache->render, cache))
    dk_filter_cache_start (cache);
  return cache;
}

static const Babl *
get_space (GeglOperation *operation)
{
  return dk_space_for_format (
    babl_format_with_space ("RGBA float", gegl_operation_get_source_space (operation, "input")));
}

static DkFilterCache *
get_cache (GeglOperation *operation)
{
  Operation *self = (Operation *) operation;
  const GeglRectangle *box = gegl_operation_source_get_bounding_box (operation, "input");
  DkSource source = { .space = get_space (operation) };
  DkRect input = { 0 };
  g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&self->lock);

  source.origin_x = g_value_get_int (&self->values[ORIGIN_X]);
  source.origin_y = g_value_get_int (&self->values[ORIGIN_Y]);

  /* An endless input counts as none. */
  if (box != NULL && MAX (box->width, box->height) <= DK_MAX_CANVAS / 2)
    input = (DkRect) { box->x, box->y, box->width, box->height };

  if (self->cache == NULL || self->cache->source.space != source.space
      || !dk_rect_equal (self->cache->input, input))
    {
      g_clear_pointer (&self->cache, dk_filter_cache_unref);
      self->cache = read_values (self, source, input);
    }
  return g_atomic_rc_box_acquire (self->cache);
}

static GeglRectangle
to_buffer (const DkFilterCache *cache, DkRect area)
{
  return dk_rect_to_gegl (area, cache->source.origin_x, cache->source.origin_y);
}

/* GEGL's endless plane becomes the largest canvas. */
static DkRect
to_canvas (const DkFilterCache *cache, const GeglRectangle *area)
{
  double x = (double) area->x + cache->source.origin_x;
  double y = (double) area->y + cache->source.origin_y;

  return dk_rect_around ((DkBox) { x, y, x + area->width, y + area->height });
}

static GeglRectangle
get_bounding_box (GeglOperation *operation)
{
  g_autoptr (DkFilterCache) cache = get_cache (operation);

  return to_buffer (cache, dk_filter_cache_get_extent (cache));
}

static GeglRectangle
get_required_for_output (GeglOperation *operation, const char *pad, const GeglRectangle *area)
{
  g_autoptr (DkFilterCache) cache = get_cache (operation);

  return to_buffer (cache, dk_filter_cache_get_source_area (cache, to_canvas (cache, area)));
}

static GeglRectangle
get_invalidated_by_change (GeglOperation *operation, const char *pad, const GeglRectangle *area)
{
  g_autoptr (DkFilterCache) cache = get_cache (operation);

  return to_buffer (cache, dk_filter_cache_invalidate (cache, to_canvas (cache, area)));
}

static void
prepare (GeglOperation *operation)
{
  const Babl *format = dk_format_to_babl (DK_FORMAT_LINEAR_FLOAT, get_space (operation));

  gegl_operation_set_format (operation, "input", format);
  gegl_operation_set_format (operation, "output", format);
}

static gboolean
process (GeglOperation *operation,
         GeglBuffer *input,
         GeglBuffer *output,
         const GeglRectangle *area,
         int level)
{
  g_autoptr (DkFilterCache) cache = get_cache (operation);

  if (input != NULL)
    dk_filter_cache_render (cache, input, output,
                            dk_rect_intersect (to_canvas (cache, area),
                                               dk_filter_cache_get_extent (cache)));
  return TRUE;
}

static void
finalize (GObject *object)
{
  Operation *self = (Operation *) object;

  for (int id = 0; id < MAX_PROPERTIES; id++)
    g_value_unset (&self->values[id]);
  g_clear_pointer (&self->cache, dk_filter_cache_unref);
  g_rec_mutex_clear (&self->lock);
  G_OBJECT_CLASS (g_type_class_peek (GEGL_TYPE_OPERATION_FILTER))->finalize (object);
}

static void
install_options (OperationClass *class, const DkSection *sections)
{
  for (DkOptionIter iter = { sections }; dk_option_iter_next (&iter);)
    {
      if (g_object_class_find_property (G_OBJECT_CLASS (class), iter.option->name) != NULL
          || dk_name_is_among (iter.option->name, class->filter->omitted))
        continue;

      GParamSpec *spec = dk_property_new (iter.table, iter.option, G_OBJECT_CLASS_NAME (class));

      if (spec != NULL)
        g_object_class_install_property (G_OBJECT_CLASS (class), class->n_properties++, spec);
    }
}

static void
install_hidden_text (GObjectClass *class, guint id, const char *name, const char *help)
{
  g_object_class_install_property (class, id,
                                   dk_property_hide (
                                     g_param_spec_string (name, NULL, help, "",
                                                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT)));
}

static void
install_properties (OperationClass *class)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT;
  const DkFilterType *filter = class->filter;
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  class->n_properties = FIRST_OPTION;
  install_options (class, filter->sections);
  install_options (class, render_sections);

  for (guint id = ORIGIN_X; id <= ORIGIN_Y; id++)
    g_object_class_install_property (object_class, id,
                                     dk_property_hide (
                                       g_param_spec_int (id == ORIGIN_X ? "origin-x" : "origin-y",
                                                         NULL,
                                                         _ ("Where the layer lay in the image"),
                                                         -DK_MAX_CANVAS, DK_MAX_CANVAS, 0, flags)));
  if (filter->stores_region)
    {
      install_hidden_text (object_class, CONTOURS, "contours",
                           _ ("The selection or path, as it was"));
      install_hidden_text (object_class, PATHS, "paths", _ ("Which paths those were"));
    }
  if (filter->drop_paint != NULL)
    {
      install_hidden_text (object_class, GRADIENT, "gradient-snapshot",
                           _ ("The gradient, as it was"));
      install_hidden_text (object_class, PATTERN, "pattern-snapshot", _ ("The pattern, as it was"));
    }
  install_hidden_text (object_class, BOXES, "boxes",
                       _ ("The size of the filter’s input, as it was"));
}

static void
init_class (gpointer data, gpointer filter)
{
  OperationClass *class = data;
  GObjectClass *object_class = data;
  GeglOperationClass *operation_class = data;
  g_autofree char *title =
    g_strdup_printf (_ ("Deckle: %s"), _ (((const DkFilterType *) filter)->title));

  class->filter = filter;
  class->parent_class.process = process;
  object_class->set_property = set_property;
  object_class->get_property = get_property;
  object_class->finalize = finalize;
  operation_class->prepare = prepare;
  operation_class->get_bounding_box = get_bounding_box;
  operation_class->get_required_for_output = get_required_for_output;
  operation_class->get_invalidated_by_change = get_invalidated_by_change;

  operation_class->threaded = FALSE;

  install_properties (class);
  gegl_operation_class_set_keys (operation_class, "name", class->filter->operation, "title", title,
                                 "description", title, "categories", "decor", "needs-alpha", "true",
                                 NULL);
}

static void
init_instance (GTypeInstance *instance, gpointer class)
{
  g_rec_mutex_init (&((Operation *) instance)->lock);
}

G_MODULE_EXPORT const char *g_module_check_init (GModule *module);

/* GEGL unloads a module once it has registered, which static types would not survive. */
G_MODULE_EXPORT const char *
g_module_check_init (GModule *module)
{
  g_module_make_resident (module);
  return NULL;
}

static bool
bind_catalogues_in (const char *data_folder)
{
  g_autofree char *folder = g_build_filename (data_folder, "deckle", "locale", NULL);

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return false;
#ifdef G_OS_WIN32
  g_autofree wchar_t *wide = g_utf8_to_utf16 (folder, -1, NULL, NULL, NULL);

  return wbindtextdomain (GETTEXT_PACKAGE, wide) != NULL;
#else
  return bindtextdomain (GETTEXT_PACKAGE, folder) != NULL;
#endif
}

static void
bind_catalogues (void)
{
  /* Inside the plug-in, libgimp has done it already. */
  bool bound = g_strcmp0 (textdomain (NULL), GETTEXT_PACKAGE) == 0
               || bind_catalogues_in (g_get_user_data_dir ());

  for (const char *const *folder = g_get_system_data_dirs (); !bound && *folder != NULL; folder++)
    bound = bind_catalogues_in (*folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
}

G_MODULE_EXPORT const GeglModuleInfo *
gegl_module_query (GTypeModule *module)
{
  static const GeglModuleInfo info = { GEGL_MODULE_ABI_VERSION };

  return &info;
}

G_MODULE_EXPORT gboolean
gegl_module_register (GTypeModule *module)
{
  bind_catalogues ();
  for (const DkFilterType *const *type = dk_filter_types;
       *type != NULL && g_type_from_name ((*type)->type_name) == 0; type++)
    {
      GTypeInfo info = { .class_size = sizeof (OperationClass),
                         .class_init = init_class,
                         .class_data = *type,
                         .instance_size = sizeof (Operation),
                         .instance_init = init_instance };

      g_type_register_static (GEGL_TYPE_OPERATION_FILTER, (*type)->type_name, &info, 0);
    }
  return TRUE;
}
