/* The ready-made models.  All span -50 to 50, with y up. */
#include "options/dk-surface-options.h"
#include "surface/dk-model.h"

#define HALF_SPAN 50.0

static double
get_height (DkModelKind kind, double x, double z)
{
  if (kind == DK_MODEL_CONVEX)
    return (1 - x * x) * (1 - z * z);
  return kind == DK_MODEL_SINE ? sin (G_PI * x) * cos (G_PI * z) : 0;
}

/* v runs towards -z, so that the front is the side seen from above. */
static void
shape_sheet (DkPatch *patch, DkModelKind kind)
{
  double low = INFINITY;
  double high = -INFINITY;

  for (int j = 0; j <= patch->degree_v; j++)
    for (int i = 0; i <= patch->degree_u; i++)
      {
        double x = 2.0 * i / patch->degree_u - 1;
        double z = 1 - 2.0 * j / patch->degree_v;
        double y = get_height (kind, x, z);

        *dk_patch_at (patch, i, j) = (DkVector) { HALF_SPAN * x, y, HALF_SPAN * z };
        low = dk_min (low, y);
        high = dk_max (high, y);
      }

  /* A net too coarse to vary stays flat, whatever rounding left in it. */
  for (int i = 0; i < dk_patch_count_points (patch); i++)
    patch->points[i].y =
      high - low > 1e-9 ? HALF_SPAN * (2 * (patch->points[i].y - low) / (high - low) - 1) : 0;
}

DkModel *
dk_model_new_preset (const DkModelSettings *settings, GError **error)
{
  g_autoptr (DkModel) model = dk_model_new (DK_UP_AXIS_Y);
  DkPatch *patch = dk_model_add_patch (model, settings->degree_u, settings->degree_v, error);

  if (patch == NULL)
    return NULL;
  shape_sheet (patch, settings->kind);
  return dk_model_finish (g_steal_pointer (&model), error);
}
