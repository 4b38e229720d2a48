/* The GEGL module: one operation for each recipe.  It runs inside GIMP, and its
 * values come from XCF files, so nothing here may abort.
 *
 * Never set "op-version": GIMP drops a stored filter whose version differs. */
#include "contour/dk-region-private.h"
#include "gegl/dk-baking.h"
#include "gegl/dk-properties.h"
#include "sampling/dk-render-options.h"

G_MODULE_EXPORT const GeglModuleInfo *gegl_module_query (GTypeModule *module);
G_MODULE_EXPORT gboolean gegl_module_register (GTypeModule *module);

enum
{
  MAX_PROPERTIES = 64,
};

/* What the plug-in snapshots. */
enum
{
  ORIGIN_X = 1,
  ORIGIN_Y,
  CONTOURS,
  FIRST_OPTION,
};

typedef struct
{
  GeglOperationFilterClass parent_class;
  const DkRecipe *recipe;
  guint n_properties;

  struct
  {
    const DkOptionSpec *option;
    const DkSection *section; /* NULL for the render settings */
  } rows[MAX_PROPERTIES];
} OperationClass;

typedef struct
{
  GeglOperationFilter parent_instance;
  GMutex lock;
  GValue values[MAX_PROPERTIES];
  DkBaking *baking; /* NULL after a change */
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
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_value_unset (&self->values[id]);
  g_value_copy (value, g_value_init (&self->values[id], spec->value_type));
  g_clear_pointer (&self->baking, dk_baking_unref);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  Operation *self = (Operation *) object;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_value_copy (&self->values[id], value);
}

static DkBaking *
read_values (const Operation *self, DkSource source)
{
  const OperationClass *class = get_class (self);
  DkBaking *baking = dk_baking_new (class->recipe);
  const char *contours =
    class->recipe->takes_region ? g_value_get_string (&self->values[CONTOURS]) : NULL;

  baking->source = source;
  if (contours != NULL && *contours != '\0')
    baking->region = dk_region_new_from_text (contours, NULL);

  for (guint id = FIRST_OPTION; id < class->n_properties; id++)
    {
      const DkOptionSpec *option = class->rows[id].option;
      const DkSection *section = class->rows[id].section;
      void *settings =
        section != NULL ? G_STRUCT_MEMBER_P (baking->settings, section->offset) : &baking->render;

      dk_property_read (option, &self->values[id], source.space, settings);
      if (option->kind == DK_OPTION_TEXT)
        {
          char **text = G_STRUCT_MEMBER_P (settings, option->offset);

          *text = g_strdup (*text);
          g_ptr_array_add (baking->strings, *text);
        }
      if (g_str_equal (option->name, "seed"))
        baking->render.seed = g_value_get_int (&self->values[id]);
    }

  if (!dk_rect_is_empty (source.bounds))
    baking->extent = class->recipe->get_extent (baking->settings, source.bounds, baking->region);
  return baking;
}

static const Babl *
get_space (GeglOperation *operation)
{
  return dk_space_for_format (
    babl_format_with_space ("RGBA float", gegl_operation_get_source_space (operation, "input")));
}

static DkBaking *
get_baking (GeglOperation *operation)
{
  Operation *self = (Operation *) operation;
  const GeglRectangle *box = gegl_operation_source_get_bounding_box (operation, "input");
  DkSource source = { .space = get_space (operation) };
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  source.origin_x = g_value_get_int (&self->values[ORIGIN_X]);
  source.origin_y = g_value_get_int (&self->values[ORIGIN_Y]);

  /* An endless input counts as none. */
  if (box != NULL && MAX (box->width, box->height) <= DK_MAX_CANVAS / 2)
    source.bounds =
      (DkRect) { box->x + source.origin_x, box->y + source.origin_y, box->width, box->height };

  if (self->baking == NULL || self->baking->source.space != source.space
      || !dk_rect_equal (self->baking->source.bounds, source.bounds))
    {
      g_clear_pointer (&self->baking, dk_baking_unref);
      self->baking = read_values (self, source);
    }
  return g_atomic_rc_box_acquire (self->baking);
}

static int
get_reach (GeglOperation *operation)
{
  g_autoptr (DkBaking) baking = get_baking (operation);

  return baking->recipe->get_reach (baking->settings);
}

static GeglRectangle
get_bounding_box (GeglOperation *operation)
{
  g_autoptr (DkBaking) baking = get_baking (operation);
  const DkSource *source = &baking->source;

  return dk_rect_to_gegl (baking->extent, source->origin_x, source->origin_y);
}

static GeglRectangle
grow (const GeglRectangle *area, int margin)
{
  return (GeglRectangle) { area->x - margin, area->y - margin, area->width + 2 * margin,
                           area->height + 2 * margin };
}

static GeglRectangle
get_required_for_output (GeglOperation *operation, const char *pad, const GeglRectangle *area)
{
  g_autoptr (DkBaking) baking = get_baking (operation);
  int reach = get_reach (operation);

  return reach < 0 ? dk_rect_to_gegl (baking->source.bounds, baking->source.origin_x,
                                      baking->source.origin_y)
                   : grow (area, reach);
}

static GeglRectangle
get_invalidated_by_change (GeglOperation *operation, const char *pad, const GeglRectangle *area)
{
  int reach = get_reach (operation);

  return reach < 0 || gegl_rectangle_is_infinite_plane (area) ? get_bounding_box (operation)
                                                              : grow (area, reach);
}

/* Asking for the whole result makes GEGL call process() once, not for each chunk. */
static GeglRectangle
get_cached_region (GeglOperation *operation, const GeglRectangle *area)
{
  return get_reach (operation) < 0 ? get_bounding_box (operation) : *area;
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
  g_autoptr (DkBaking) baking = get_baking (operation);
  GeglRectangle box = get_bounding_box (operation);

  if (input != NULL && gegl_rectangle_intersect (&box, &box, area))
    dk_baking_process (baking, input, output,
                       (DkRect) { box.x + baking->source.origin_x, box.y + baking->source.origin_y,
                                  box.width, box.height });
  return TRUE;
}

static void
finalize (GObject *object)
{
  Operation *self = (Operation *) object;

  for (int id = 0; id < MAX_PROPERTIES; id++)
    g_value_unset (&self->values[id]);
  g_clear_pointer (&self->baking, dk_baking_unref);
  g_mutex_clear (&self->lock);
  G_OBJECT_CLASS (g_type_class_peek (GEGL_TYPE_OPERATION_FILTER))->finalize (object);
}

static void
install_table (OperationClass *class, const DkOptionTable *table, const DkSection *section)
{
  for (const DkOptionSpec *option = table->rows; option < table->rows + table->n_rows; option++)
    {
      bool shared = g_object_class_find_property (G_OBJECT_CLASS (class), option->name) != NULL;
      GParamSpec *spec =
        shared ? NULL : dk_property_new (table, option, G_OBJECT_CLASS_NAME (class));

      if (spec == NULL)
        continue;
      class->rows[class->n_properties].option = option;
      class->rows[class->n_properties].section = section;
      g_object_class_install_property (G_OBJECT_CLASS (class), class->n_properties++, spec);
    }
}

static void
install_properties (OperationClass *class)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT;
  const DkRecipe *recipe = class->recipe;
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  class->n_properties = FIRST_OPTION;
  for (int i = 0; i < DK_MAX_RECIPE_SECTIONS && recipe->sections[i].table != NULL; i++)
    install_table (class, recipe->sections[i].table, &recipe->sections[i]);
  install_table (class, &dk_render_options, NULL);

  for (guint id = ORIGIN_X; id <= ORIGIN_Y; id++)
    g_object_class_install_property (object_class, id,
                                     dk_property_hide (
                                       g_param_spec_int (id == ORIGIN_X ? "origin-x" : "origin-y",
                                                         NULL,
                                                         _ ("Where the layer lay in the image"),
                                                         -DK_MAX_CANVAS, DK_MAX_CANVAS, 0, flags)));
  if (recipe->takes_region)
    g_object_class_install_property (object_class, CONTOURS,
                                     dk_property_hide (g_param_spec_string ("contours", NULL,
                                                                            _ ("The selection or "
                                                                               "path, as it was"),
                                                                            "", flags)));
}

static void
init_class (gpointer data, gpointer recipe)
{
  OperationClass *class = data;
  GObjectClass *object_class = data;
  GeglOperationClass *operation_class = data;
  g_autofree char *title =
    g_strdup_printf (_ ("Deckle: %s"), _ (((const DkRecipe *) recipe)->title));

  class->recipe = recipe;
  class->parent_class.process = process;
  object_class->set_property = set_property;
  object_class->get_property = get_property;
  object_class->finalize = finalize;
  operation_class->prepare = prepare;
  operation_class->get_bounding_box = get_bounding_box;
  operation_class->get_required_for_output = get_required_for_output;
  operation_class->get_invalidated_by_change = get_invalidated_by_change;
  operation_class->get_cached_region = get_cached_region;
  operation_class->threaded = FALSE;

  install_properties (class);
  gegl_operation_class_set_keys (operation_class, "name", class->recipe->operation, "title", title,
                                 "description", title, "categories", "decor", "needs-alpha", "true",
                                 NULL);
}

static void
init_instance (GTypeInstance *instance, gpointer class)
{
  g_mutex_init (&((Operation *) instance)->lock);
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
  static const DkRecipe *const recipes[] = { &dk_tear_recipe, &dk_outline_recipe, &dk_warp_recipe };
  static const char *const type_names[] = { "DeckleTear", "DeckleOutline", "DeckleWarp" };
  g_autofree char *own_locale = g_build_filename (g_get_user_data_dir (), "deckle", "locale", NULL);

  /* Inside the plug-in, libgimp has bound the catalogue already. */
  if (g_strcmp0 (textdomain (NULL), GETTEXT_PACKAGE) != 0)
    bindtextdomain (GETTEXT_PACKAGE,
                    g_file_test (own_locale, G_FILE_TEST_IS_DIR) ? own_locale : DK_LOCALE_FOLDER);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");

  /* The module is linked to stay loaded, so its types are static. */
  for (gsize i = 0; i < G_N_ELEMENTS (recipes) && g_type_from_name (type_names[i]) == 0; i++)
    {
      GTypeInfo info = { .class_size = sizeof (OperationClass),
                         .class_init = init_class,
                         .class_data = recipes[i],
                         .instance_size = sizeof (Operation),
                         .instance_init = init_instance };

      g_type_register_static (GEGL_TYPE_OPERATION_FILTER, type_names[i], &info, 0);
    }
  return TRUE;
}
