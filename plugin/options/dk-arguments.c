#include "options/dk-arguments.h"

#include "common/dk-source.h"

/* A value for each property, by its id. */
typedef struct
{
  GObject parent_instance;
  GArray *values;
} Arguments;

static GValue *
get_slot (GObject *object, guint id, const GParamSpec *spec)
{
  GArray *values = ((Arguments *) object)->values;

  g_array_set_size (values, MAX (values->len, id + 1));

  GValue *slot = &g_array_index (values, GValue, id);

  return G_IS_VALUE (slot) ? slot : g_value_init (slot, spec->value_type);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  g_value_copy (value, get_slot (object, id, spec));
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_copy (&g_array_index (((Arguments *) object)->values, GValue, id), value);
}

static void
finalize (GObject *object)
{
  g_array_unref (((Arguments *) object)->values);
  G_OBJECT_CLASS (g_type_class_peek (G_TYPE_OBJECT))->finalize (object);
}

static void
init_class (gpointer data, gpointer sections)
{
  GObjectClass *class = data;
  guint id = 1;

  class->set_property = set_property;
  class->get_property = get_property;
  class->finalize = finalize;
  for (DkOptionIter iter = { sections }; dk_option_iter_next (&iter);)
    if (dk_option_has_member (iter.option) && !dk_option_iter_is_repeat (&iter))
      g_object_class_install_property (class, id++,
                                       dk_option_new_spec (iter.option, 0,
                                                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT));
}

static void
init_instance (GTypeInstance *instance, gpointer class)
{
  GArray *values = g_array_new (FALSE, TRUE, sizeof (GValue));

  g_array_set_clear_func (values, (GDestroyNotify) g_value_unset);
  ((Arguments *) instance)->values = values;
}

GObject *
dk_arguments_new (const char *name, const DkSection *sections)
{
  g_autofree char *type_name = g_strconcat ("DkArguments-", name, NULL);
  GType type = g_type_from_name (type_name);
  GTypeInfo info = { .class_size = sizeof (GObjectClass),
                     .class_init = init_class,
                     .class_data = sections,
                     .instance_size = sizeof (Arguments),
                     .instance_init = init_instance };

  if (type == 0)
    type = g_type_register_static (G_TYPE_OBJECT, type_name, &info, 0);
  return g_object_new (type, NULL);
}

static bool
holds (GObject *arguments, const DkOption *option)
{
  return dk_option_has_member (option) && dk_arguments_has (arguments, option->name);
}

/* Into the unset @value.  A colour that is missing counts as the default. */
static bool
get_value (GObject *arguments, const DkOption *option, GValue *value)
{
  if (!holds (arguments, option))
    return false;
  g_object_get_property (arguments, option->name, value);
  if (option->kind == DK_OPTION_COLOR && g_value_get_object (value) == NULL)
    g_value_take_object (value, dk_color_to_gegl (option->color));
  return true;
}

bool
dk_arguments_is (GObject *arguments, const char *name, const char *text)
{
  g_auto (GValue) value = G_VALUE_INIT;

  if (!dk_arguments_has (arguments, name))
    return false;
  g_object_get_property (arguments, name, &value);

  g_autofree char *present = dk_value_to_text (&value);

  return g_str_equal (present, text);
}

bool
dk_arguments_set_text (GObject *arguments, const DkOption *option, const char *text)
{
  g_auto (GValue) value = G_VALUE_INIT;

  if (!dk_option_parse_value (option, text, &value))
    return false;
  g_object_set_property (arguments, option->name, &value);
  return true;
}

void
dk_arguments_set_words (GObject *arguments, const DkSection *sections, const char *words)
{
  g_auto (GStrv) list = g_strsplit (words, " ", -1);

  for (char **word = list; *word != NULL; word++)
    {
      g_auto (GStrv) parts = g_strsplit (*word, "=", 2);
      DkOptionIter iter = { sections };

      if (!dk_option_iter_find (&iter, parts[0])
          || !dk_arguments_set_text (arguments, iter.option, parts[1]))
        g_critical ("\"%s\" is not an option and one of its values", *word);
    }
}

void
dk_arguments_copy_option (GObject *from, GObject *to, const DkOption *option)
{
  g_auto (GValue) value = G_VALUE_INIT;

  if (!holds (to, option) || !get_value (from, option, &value))
    return;

  /* GIMP's colour widgets change their colour in place. */
  if (option->kind == DK_OPTION_COLOR)
    g_value_take_object (&value, gegl_color_duplicate (g_value_get_object (&value)));
  g_object_set_property (to, option->name, &value);
}

void
dk_arguments_copy (GObject *from, GObject *to, const DkSection *sections)
{
  g_object_freeze_notify (to);
  for (DkOptionIter iter = { sections }; dk_option_iter_next (&iter);)
    dk_arguments_copy_option (from, to, iter.option);
  g_object_thaw_notify (to);
}

bool
dk_arguments_agree (GObject *first, GObject *second, const DkOption *option)
{
  g_auto (GValue) a = G_VALUE_INIT;
  g_auto (GValue) b = G_VALUE_INIT;

  return !get_value (first, option, &a) || !get_value (second, option, &b)
         || dk_values_equal (&a, &b);
}

bool
dk_arguments_all_agree (GObject *first,
                        GObject *second,
                        const DkSection *sections,
                        const char *ignored)
{
  for (DkOptionIter iter = { sections }; dk_option_iter_next (&iter);)
    if (!dk_name_is_among (iter.option->name, ignored)
        && !dk_arguments_agree (first, second, iter.option))
      return false;
  return true;
}

void
dk_arguments_scale_option (GObject *arguments, const DkOption *option, double factor)
{
  g_auto (GValue) value = G_VALUE_INIT;

  if (factor == 1 || !get_value (arguments, option, &value))
    return;
  dk_option_scale_value (option, &value, factor);
  g_object_set_property (arguments, option->name, &value);
}

void
dk_arguments_scale (GObject *arguments, const DkSection *sections, double factor)
{
  for (DkOptionIter iter = { sections }; dk_option_iter_next (&iter);)
    if (iter.table != dk_render_get_options () && !dk_option_iter_is_repeat (&iter))
      dk_arguments_scale_option (arguments, iter.option, factor);
}

void
dk_arguments_save_option (GObject *arguments,
                          const DkOption *option,
                          GKeyFile *file,
                          const char *group)
{
  g_auto (GValue) value = G_VALUE_INIT;

  if (!get_value (arguments, option, &value))
    return;

  g_autofree char *text = dk_value_to_text (&value);

  g_key_file_set_string (file, group, option->name, text);
}

bool
dk_arguments_load_option (GObject *arguments,
                          const DkOption *option,
                          GKeyFile *file,
                          const char *group)
{
  if (!holds (arguments, option) || !g_key_file_has_key (file, group, option->name, NULL))
    return true;

  g_autofree char *text = g_key_file_get_string (file, group, option->name, NULL);

  return text != NULL && dk_arguments_set_text (arguments, option, text);
}

static bool
read_option (GObject *arguments,
             const DkOptionIter *iter,
             void *settings,
             const DkValueReader *reader,
             GError **error)
{
  g_auto (GValue) value = G_VALUE_INIT;

  return !get_value (arguments, iter->option, &value)
         || dk_option_store_value (iter->option, &value,
                                   dk_option_iter_get_settings (iter, settings), reader, error);
}

void
dk_arguments_read (GObject *arguments,
                   const DkSection *sections,
                   void *settings,
                   const DkValueReader *reader)
{
  for (DkOptionIter iter = { sections }; dk_option_iter_next (&iter);)
    {
      if (iter.option == iter.table->rows)
        dk_options_set_defaults (iter.table, dk_option_iter_get_settings (&iter, settings));
      read_option (arguments, &iter, settings, reader, NULL);
    }
}

bool
dk_arguments_check_text (GObject *arguments,
                         const DkOptionIter *iter,
                         void *settings,
                         const DkValueReader *reader,
                         GError **error)
{
  const void *own = dk_option_iter_get_settings (iter, settings);

  return iter->option->syntax == NULL
         || G_STRUCT_MEMBER (gpointer, own, iter->option->offset) != NULL
         || read_option (arguments, iter, settings, reader, error);
}

void
dk_arguments_replace_omitted_colors (GObject *arguments, const DkSection *sections)
{
  for (DkOptionIter iter = { sections }; dk_option_iter_next (&iter);)
    if (iter.option->kind == DK_OPTION_COLOR)
      {
        g_autoptr (DkGeglColor) usual = dk_color_to_gegl (iter.option->color);
        g_auto (GValue) value = G_VALUE_INIT;

        get_value (arguments, iter.option, &value);

        DkColor color = dk_color_from_gegl (g_value_get_object (&value), babl_space ("sRGB"));

        if (color.red == 0 && color.green == 0 && color.blue == 0 && color.alpha == 0)
          g_object_set (arguments, iter.option->name, usual, NULL);
      }
}
