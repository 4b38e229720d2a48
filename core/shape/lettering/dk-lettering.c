/* Lettering is a shape whose path is its letters. */
#include "base/dk-failure.h"
#include "contour/dk-overlaps.h"
#include "options/dk-options-private.h"
#include "shape/dk-figure.h"
#include "shape/lettering/dk-layouts.h"

static void
lettering_clear (DkLettering *lettering)
{
  dk_type_clear (&lettering->type);
  dk_type_clear (&lettering->lower_type);
  dk_path_free (lettering->curves);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkLettering, lettering_clear)

static bool
set_type (DkLettering *lettering, const DkShapeInputs *inputs, GError **error)
{
  const DkLetteringSettings *settings = lettering->settings;

  for (int i = 0; i < inputs->n_paths; i++)
    dk_path_add_path (lettering->curves, inputs->paths[i], dk_matrix_identity ());
  if (!dk_path_check (lettering->curves, error)
      || !dk_type_init (&lettering->type, settings->text, inputs->font, settings, error)
      || (settings->layout == DK_LAYOUT_CIRCLE
          && !dk_type_init (&lettering->lower_type, settings->lower_text, inputs->font, settings,
                            error)))
    return false;
  return lettering->type.letters.length + lettering->lower_type.letters.length > 0
         || dk_fail (error, DK_ERROR_INVALID, _ ("There is no text. Type some."));
}

static bool
lay_out (const DkLetteringSettings *settings,
         const DkShapeInputs *inputs,
         DkLetters *letters,
         DkLetteringMetrics *metrics,
         GError **error)
{
  g_auto (DkLettering) lettering = { settings, .box = inputs->box, .curves = dk_path_new () };

  *letters = (DkLetters) { g_ptr_array_new_with_free_func ((GDestroyNotify) dk_path_free),
                           { dk_path_new () } };
  *metrics = (DkLetteringMetrics) { 0 };
  if (settings->layout == DK_LAYOUT_CIRCLE)
    dk_layout_find_circle (settings, inputs->box, metrics);
  if (!dk_options_check (dk_lettering_get_options (), settings, error)
      || !set_type (&lettering, inputs, error))
    return false;
  if (settings->layout == DK_LAYOUT_CIRCLE)
    return dk_layout_round_circle (&lettering, letters, metrics, error);
  if (settings->layout == DK_LAYOUT_PATH)
    return dk_layout_along_path (&lettering, letters, metrics, error);
  return dk_layout_in_span (&lettering, letters, error);
}

gboolean
dk_lettering_measure (const DkLetteringSettings *settings,
                      const DkShapeInputs *inputs,
                      DkLetteringMetrics *metrics,
                      GError **error)
{
  g_return_val_if_fail (settings != NULL && inputs != NULL && metrics != NULL, FALSE);

  g_auto (DkLetters) letters = { 0 };

  if (!lay_out (settings, inputs, &letters, metrics, error))
    return FALSE;
  metrics->bounds = dk_set_text_get_bounds (&letters.pictures);
  for (guint i = 0; i < letters.outlines->len; i++)
    metrics->bounds =
      dk_box_union (metrics->bounds,
                    dk_path_view_get_extent (dk_path_get_view (letters.outlines->pdata[i])));
  return TRUE;
}

/* A plain fill hides where outlines overlap. */
static DkPath *
join_letters (const DkLetteringSettings *settings,
              const DkLetters *letters,
              GCancellable *cancellable,
              GError **error)
{
  const DkStrokeStyle *stroke = &settings->stroke_style;
  g_autoptr (DkPath) path = dk_path_new ();

  if (stroke->width > 0 || stroke->wobble > 0 || settings->long_shadow.length > 0)
    return dk_overlaps_remove (letters->outlines, path, cancellable, error)
             ? g_steal_pointer (&path)
             : NULL;
  for (guint i = 0; i < letters->outlines->len; i++)
    dk_path_add_path (path, letters->outlines->pdata[i], dk_matrix_identity ());
  return g_steal_pointer (&path);
}

DkEffect *
dk_lettering_prepare (const DkLetteringSettings *settings,
                      const DkShapeInputs *shape_inputs,
                      DkMatrix matrix,
                      const DkEffectInputs *inputs,
                      GError **error)
{
  g_return_val_if_fail (settings != NULL && shape_inputs != NULL && inputs != NULL, NULL);

  g_auto (DkLetters) letters = { 0 };
  DkLetteringMetrics metrics;
  DkShapeSettings shape = dk_shape_settings_default ();

  if (!lay_out (settings, shape_inputs, &letters, &metrics, error))
    return NULL;

  g_autoptr (DkPath) path = join_letters (settings, &letters, inputs->cancellable, error);
  DkShapeInputs figure_inputs = { .paths = (const DkPath *[]) { path },
                                  .n_paths = 1,
                                  .stroke_texture = shape_inputs->stroke_texture };

  if (path == NULL)
    return NULL;
  shape.fill = settings->fill;
  shape.fill_style = settings->fill_style;
  shape.stroke_style = settings->stroke_style;
  shape.shadow = settings->shadow;
  shape.shadow_style = settings->shadow_style;
  return dk_figure_prepare (&shape, &figure_inputs, &settings->long_shadow, &letters.pictures,
                            matrix, inputs, error);
}
