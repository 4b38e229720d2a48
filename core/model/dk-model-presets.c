/* The ready-made models.  All span about -50 to 50, with y up. */
#include "model/dk-products.h"
#include "model/dk-revolve.h"
#include "options/dk-options-private.h"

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

static const DkPoint sphere[] = { { 0, -50 }, { 50 * DK_ROUND, -50 }, { 50, -50 * DK_ROUND },
                                  { 50, 0 },  { 50, 50 * DK_ROUND },  { 50 * DK_ROUND, 50 },
                                  { 0, 50 } };

static const DkPoint torus[] = {
  { 20, 0 },   { 20, -15 * DK_ROUND },      { 35 - 15 * DK_ROUND, -15 },
  { 35, -15 }, { 35 + 15 * DK_ROUND, -15 }, { 50, -15 * DK_ROUND },
  { 50, 0 },   { 50, 15 * DK_ROUND },       { 35 + 15 * DK_ROUND, 15 },
  { 35, 15 },  { 35 - 15 * DK_ROUND, 15 },  { 20, 15 * DK_ROUND },
  { 20, 0 },
};

static const DkPoint vase[] = {
  { 0, -50 }, { 6, -50 }, { 11, -50 }, { 16, -50 }, { 19, -40 }, { 32, -26 }, { 32, -8 },
  { 32, 13 }, { 11, 17 }, { 11, 33 },  { 11, 41 },  { 16, 47 },  { 20, 50 },
};

static bool
add_patches (DkModel *model, const DkModelSettings *settings, GError **error)
{
  if (settings->kind >= DK_MODEL_MUG)
    return dk_product_add (model, settings, error);
  if (settings->kind == DK_MODEL_SPHERE)
    return dk_revolve (model, sphere, G_N_ELEMENTS (sphere) / 3, error);
  if (settings->kind == DK_MODEL_TORUS)
    return dk_revolve (model, torus, G_N_ELEMENTS (torus) / 3, error);
  if (settings->kind == DK_MODEL_VASE)
    return dk_revolve (model, vase, G_N_ELEMENTS (vase) / 3, error);

  DkPatch *patch = dk_model_add_patch (model, settings->degree_u, settings->degree_v, error);

  if (patch != NULL)
    shape_sheet (patch, settings->kind);
  return patch != NULL;
}

DkModel *
dk_model_new_builtin (const DkModelSettings *settings, GError **error)
{
  g_return_val_if_fail (settings != NULL && settings->kind != DK_MODEL_FILE
                          && settings->kind < DK_MODEL_REVOLVE,
                        NULL);

  DkModelSettings used = *settings;

  if (used.kind >= DK_MODEL_SPHERE)
    {
      used.degree_u = 1;
      used.degree_v = 1;
    }
  if (!dk_options_check (dk_model_get_options (), &used, error))
    return NULL;

  g_autoptr (DkModel) model = dk_model_new (DK_UP_AXIS_Y);

  return add_patches (model, settings, error) ? dk_model_finish (g_steal_pointer (&model), error)
                                              : NULL;
}
