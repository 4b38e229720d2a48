#include "support/variation.h"

void
set_options (const DkOptionTable *table, void *settings, const char *words)
{
  g_autoptr (GError) error = NULL;

  dk_options_parse (table, words, settings, &error);
  assert_no_error (error);
}

DkRenderSettings
render_settings (const char *words)
{
  DkRenderSettings settings = dk_render_settings_default ();

  set_options (dk_render_get_options (), &settings, words);
  return settings;
}

DkWarpSettings
warp_settings (const char *words)
{
  DkWarpSettings settings = dk_warp_settings_default ();

  set_options (dk_warp_get_options (), &settings, words);
  return settings;
}

/* Gives @option its value number @index.  Returns false past the last. */
static bool
vary (const DkOption *option, void *settings, int index)
{
  bool narrowed = option->slider_min < option->slider_max;
  double low = narrowed ? option->slider_min : option->minimum;
  double high = narrowed ? option->slider_max : option->maximum;

  if (index >= (option->kind == DK_OPTION_CHOICE ? dk_option_count_choices (option) : 2))
    return false;

  if (option->kind == DK_OPTION_CHOICE || option->kind == DK_OPTION_BOOLEAN)
    dk_option_set_number (option, settings, index);
  else if (index == 0)
    return true;
  else if (option->kind == DK_OPTION_COLOR)
    G_STRUCT_MEMBER (DkColor, settings, option->offset) = (DkColor) { 0.1F, 0.9F, 0.7F, 1 };
  else if (option->kind == DK_OPTION_TEXT)
    G_STRUCT_MEMBER (const char *, settings, option->offset) = option->example;
  else if (option->kind == DK_OPTION_PARSED)
    G_STRUCT_MEMBER (gpointer, settings, option->offset) =
      option->syntax->parse (option->example, option->label, NULL);
  else
    dk_option_set_number (option, settings, low + (high - low) * (high > 500 ? 0.023 : 0.33));
  return true;
}

/* The core draws these as it does an earlier choice, and other tests tell them apart. */
static bool
is_twin (const DkOption *option, int index)
{
  static const char *const twins[] = { "layer",       "double-step", "symmetric", "de-casteljau",
                                       "basis-table", "forward",     "central",   "y",
                                       "path",        NULL };

  return option->kind == DK_OPTION_CHOICE && g_strv_contains (twins, option->choices[index].nick);
}

static void
assert_option_matters (const DkOption *option, void *settings, Painter paint)
{
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; vary (option, settings, i); i++)
    {
      if (option->kind == DK_OPTION_CHOICE && !dk_option_takes_choice (option, i))
        continue;

      Picture *picture = paint (settings);

      for (guint j = 0; j < pictures->len && !is_twin (option, i); j++)
        ck_assert_msg (!picture_identical (picture, pictures->pdata[j]),
                       "%s: value %d looks like an earlier one", option->name, i);
      g_ptr_array_add (pictures, picture);
    }
  if (option->kind == DK_OPTION_PARSED)
    option->syntax->free (G_STRUCT_MEMBER (gpointer, settings, option->offset));
}

void
assert_every_option_matters (const DkOptionTable *table,
                             gsize size,
                             const char *const *contexts,
                             Painter paint)
{
  g_autofree void *settings = g_malloc0 (size);

  for (const DkPreset *preset = table->presets; preset != NULL && preset->label != NULL; preset++)
    {
      dk_options_set_defaults (table, settings);
      set_options (table, settings, preset->values);
      ck_assert_msg (dk_options_check (table, settings, NULL), "%s is out of range", preset->label);
    }

  for (const DkOption *option = table->rows; option < table->rows + table->n_rows; option++)
    {
      const char *const *context = contexts;

      if (!dk_option_has_member (option))
        continue;
      do
        {
          ck_assert_msg (*context != NULL, "%s never applies", option->name);
          dk_options_set_defaults (table, settings);
          set_options (table, settings, *context++);
        }
      while (!dk_options_is_used (table, option, settings));
      assert_option_matters (option, settings, paint);
    }
}
