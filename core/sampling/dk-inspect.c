/* Shows a program where a scheme samples and how its filter weighs. */
#include "options/dk-options-private.h"
#include "sampling/dk-filter.h"

static DkScheme *
make_scheme (const DkRenderSettings *settings, GError **error)
{
  g_autofree DkScheme *scheme = g_new0 (DkScheme, 1);

  if (!dk_options_check (dk_render_get_options (), settings, error)
      || !dk_scheme_init (scheme, settings, error))
    return NULL;
  return g_steal_pointer (&scheme);
}

GArray *
dk_render_settings_list_samples (const DkRenderSettings *settings, int x, int y, GError **error)
{
  g_return_val_if_fail (settings != NULL, NULL);

  g_autofree DkScheme *scheme = make_scheme (settings, error);
  DkSamples room;

  if (scheme == NULL)
    return NULL;

  GArray *list = g_array_new (FALSE, FALSE, sizeof (DkSample));

  for (int pass = 0; pass < scheme->n_passes && settings->sampling != DK_SAMPLING_EXACT; pass++)
    {
      const DkSamples *samples = dk_scheme_get_samples (scheme, x, y, pass, &room);

      for (int i = 0; i < samples->count; i++)
        {
          DkSample sample = { { samples->x[i], samples->y[i] },
                              scheme->resolve != DK_RESOLVE_BY_STORED || i < DK_STORED_COLORS };

          g_array_append_val (list, sample);
        }
    }
  return list;
}

gboolean
dk_render_settings_plot_filter (const DkRenderSettings *settings,
                                double *radius,
                                double *weights,
                                int n_weights,
                                GError **error)
{
  g_return_val_if_fail (settings != NULL && radius != NULL && weights != NULL, FALSE);

  g_autofree DkScheme *scheme = make_scheme (settings, error);
  DkFilterShape shape;

  if (scheme == NULL || !dk_filter_shape_init (&shape, settings, scheme, error))
    return FALSE;

  *radius = shape.radius;
  for (int i = 0; i < n_weights; i++)
    weights[i] = dk_filter_shape_evaluate (&shape, shape.radius * ((2.0 * i + 1) / n_weights - 1));
  return TRUE;
}
