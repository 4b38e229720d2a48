#include "filter/dk-filter-type.h"

enum
{
  MOST_RELAXATIONS = 5,
};

double
dk_filter_type_get_threshold (const DkFilterType *type, const void *settings)
{
  return type->get_threshold != NULL ? type->get_threshold (settings) : 50;
}

DkEffect *
dk_filter_type_prepare_leniently (const DkFilterType *type,
                                  const void *settings,
                                  const DkEffectInputs *inputs,
                                  GError **error)
{
  g_autofree void *relaxed = g_memdup2 (settings, type->settings_size);
  g_autoptr (GError) fault = NULL;
  DkEffect *effect = type->prepare (settings, inputs, &fault);

  for (int i = 0; effect == NULL && type->relax != NULL && i < MOST_RELAXATIONS
                  && g_error_matches (fault, DK_ERROR, DK_ERROR_INVALID);
       i++)
    {
      type->relax (relaxed, inputs);
      effect = type->prepare (relaxed, inputs, NULL);
    }
  if (effect == NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  return effect;
}
