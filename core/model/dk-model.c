#include "model/dk-model.h"

#include "base/dk-failure.h"
#include "model/dk-evaluator.h"

/* Fourth powers of lengths, which normals need, stay finite. */
#define MAX_COORDINATE 1e50

enum
{
  MAX_WARNINGS = 20,
  PROBE_CELLS = 8,
  PROBE_POINTS = (PROBE_CELLS + 1) * (PROBE_CELLS + 1),
};

DkModel *
dk_model_new (DkUpAxis up_axis)
{
  DkModel *model = g_atomic_rc_box_new0 (DkModel);

  model->framing.up_axis = up_axis;
  model->textures = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_texture_unref);
  model->warnings = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (model->warnings, NULL);
  dk_link_scope_init (&model->links);
  return model;
}

void
dk_model_warn (DkModel *model, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *bytes = g_strdup_vprintf (format, arguments);
  g_autofree char *warning = g_utf8_make_valid (bytes, -1);

  va_end (arguments);
  if (model->warnings->len <= MAX_WARNINGS
      && !g_strv_contains (dk_model_get_warnings (model), warning))
    g_ptr_array_insert (model->warnings, (int) model->warnings->len - 1,
                        g_steal_pointer (&warning));
}

const char *const *
dk_model_get_warnings (const DkModel *model)
{
  return (const char *const *) model->warnings->pdata;
}

const char *const *
dk_model_get_outside_links (const DkModel *model)
{
  return (const char *const *) model->links.outside->pdata;
}

DkModel *
dk_model_ref (DkModel *model)
{
  return g_atomic_rc_box_acquire (model);
}

static void
clear_model (void *data)
{
  DkModel *model = data;

  dk_array_clear (&model->patches);
  dk_arena_clear (&model->arena);
  g_ptr_array_unref (model->textures);
  g_ptr_array_unref (model->warnings);
  dk_link_scope_clear (&model->links);
  dk_polygons_clear (&model->polygons);
  dk_triangle_mesh_clear (&model->solid);
  dk_array_clear (&model->skins);
}

void
dk_model_unref (DkModel *model)
{
  if (model != NULL)
    g_atomic_rc_box_release_full (model, clear_model);
}

DkPatch *
dk_model_add_patch (DkModel *model, int degree_u, int degree_v, GError **error)
{
  DkPatch patch = { degree_u, degree_v, NULL, { .xx = 1, .yy = -1, .y0 = 1 } };

  if (MIN (degree_u, degree_v) < 1 || MAX (degree_u, degree_v) > DK_MAX_DEGREE)
    {
      dk_fail (error, DK_ERROR_LIMIT, _ ("A patch’s degree must be between 1 and %d."),
               DK_MAX_DEGREE);
      return NULL;
    }
  patch.points =
    dk_arena_allocate (&model->arena, (gsize) dk_patch_count_points (&patch) * sizeof (DkVector));
  dk_array_push (&model->patches, patch);
  if (patch.points == NULL || model->patches.failed)
    {
      dk_fail_memory (error);
      return NULL;
    }
  return &dk_array_last (&model->patches);
}

static bool
check_points (const DkVector *points, int count, GError **error)
{
  for (int i = 0; i < count; i++)
    if (!(fabs (points[i].x) + fabs (points[i].y) + fabs (points[i].z) <= MAX_COORDINATE))
      return dk_fail (error, DK_ERROR_INVALID,
                      _ ("The model has a coordinate that is too large or not a number."));
  return true;
}

static void
measure (DkModel *model, const DkVectors *points)
{
  DkVector low = points->items[0];
  DkVector high = low;

  for (int i = 0; i < points->length; i++)
    {
      DkVector point = points->items[i];

      low =
        (DkVector) { dk_min (low.x, point.x), dk_min (low.y, point.y), dk_min (low.z, point.z) };
      high =
        (DkVector) { dk_max (high.x, point.x), dk_max (high.y, point.y), dk_max (high.z, point.z) };
    }
  model->framing.center = dk_vector_mix (low, high, 0.5);
  for (int i = 0; i < points->length; i++)
    model->framing.radius =
      dk_max (model->framing.radius, dk_vector_distance (points->items[i], model->framing.center));
}

/* The net may lie far outside its surface, so the surface is what is measured. */
static bool
probe_surface (const DkModel *model, DkVectors *points, GError **error)
{
  DkKnots knots = dk_knots_new_even (PROBE_CELLS);

  if (!dk_array_resize (points, (gint64) model->patches.length * PROBE_POINTS))
    return dk_fail_memory (error);
  for (int i = 0; i < model->patches.length; i++)
    {
      const DkPatch *patch = &model->patches.items[i];

      if (!check_points (patch->points, dk_patch_count_points (patch), error)
          || !dk_patch_evaluate_grid (patch, DK_TESSELLATOR_AUTO, &knots, &knots,
                                      points->items + (gssize) i * PROBE_POINTS, error))
        return false;
    }

  /* A position that no face uses may lie anywhere. */
  g_autofree bool *is_used = g_try_new0 (bool, (gsize) model->polygons.positions.length + 1);

  if (is_used == NULL)
    return dk_fail_memory (error);
  for (int i = 0; i < 3 * model->polygons.faces.length; i++)
    is_used[dk_polygons_get_corner (&model->polygons, i, 0).position] = true;
  for (int i = 0; i < model->polygons.positions.length; i++)
    if (is_used[i])
      /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): an array with room has items. */
      dk_array_push (points, model->polygons.positions.items[i]);
  return (!points->failed || dk_fail_memory (error))
         && check_points (points->items, points->length, error);
}

void
dk_model_list_net (const DkModel *model, DkVectors *points, DkLinks *links)
{
  for (int k = 0; k < model->patches.length; k++)
    {
      const DkPatch *patch = &model->patches.items[k];

      for (int i = 0, width = patch->degree_u + 1; i < dk_patch_count_points (patch); i++)
        {
          if (i % width > 0)
            dk_array_push (links, (DkLink) { points->length - 1, points->length });
          if (i >= width)
            dk_array_push (links, (DkLink) { points->length - width, points->length });
          dk_array_push (points, patch->points[i]);
        }
    }
}

static void
measure_net (DkModel *model)
{
  DkFraming *framing = &model->framing;

  framing->net_radius = framing->radius;
  for (int k = 0; k < model->patches.length; k++)
    for (int i = 0; i < dk_patch_count_points (&model->patches.items[k]); i++)
      framing->net_radius =
        dk_max (framing->net_radius,
                dk_vector_distance (model->patches.items[k].points[i], framing->center));
}

DkModel *
dk_model_finish (DkModel *model, GError **error)
{
  DkVectors points = { 0 };
  bool ok = probe_surface (model, &points, error);

  if (ok && points.length > 0)
    {
      measure (model, &points);
      measure_net (model);
    }
  dk_array_clear (&points);
  for (int i = 0; i < model->patches.length; i++)
    model->has_trim |= model->patches.items[i].is_trim;
  if (ok && model->framing.radius > 1 / MAX_COORDINATE)
    return model;
  if (ok)
    dk_fail (error, DK_ERROR_INVALID, _ ("The model has no surface."));
  dk_model_unref (model);
  return NULL;
}

DkModel *
dk_model_new_patch (int degree_u, int degree_v, const double *coordinates, GError **error)
{
  g_autoptr (DkModel) model = dk_model_new (DK_UP_AXIS_Y);
  DkPatch *patch = dk_model_add_patch (model, degree_u, degree_v, error);

  if (patch == NULL)
    return NULL;
  memcpy (patch->points, coordinates, (gsize) dk_patch_count_points (patch) * sizeof (DkVector));
  return dk_model_finish (g_steal_pointer (&model), error);
}
