/* From an outline to a model.  Parts that do not touch are built apart, so the time grows in step
 * with their number. */
#include <deckle/dk-extrude.h>

#include "base/dk-failure.h"
#include "base/dk-parallel.h"
#include "model/dk-model.h"
#include "options/dk-options-private.h"
#include "solid/dk-shell.h"
#include "solid/dk-solid-outline.h"
#include "solid/dk-triangulation.h"

/* In pixels.  Without a wall, the front and the back of a hairline would be the same triangles. */
#define THINNEST_WALL 0.01

typedef struct
{
  DkRim rim;
  double widest; /* the deepest that a bevel can reach in it */
  DkTriangleMesh mesh;
} Part;

typedef struct
{
  GArray *outlines;
  Part *parts;
  DkShellPlan plan;
  int n_triangles;
} Work;

static void
work_clear (Work *work)
{
  for (guint i = 0; work->parts != NULL && i < work->outlines->len; i++)
    {
      dk_rim_clear (&work->parts[i].rim);
      dk_triangle_mesh_clear (&work->parts[i].mesh);
    }
  g_free (work->parts);
  g_clear_pointer (&work->outlines, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Work, work_clear)

static bool
find_rim (void *data, int job, int worker, GError **error)
{
  Work *work = data;
  Part *part = &work->parts[job];
  const DkPolygon *outline = &g_array_index (work->outlines, DkPolygon, job);
  const DkSegments *segments = &part->rim.segments;
  double bevel = work->plan.face.bevel;

  if (dk_polygon_failed (outline))
    return dk_fail_memory (error);
  if (!dk_rim_init (&part->rim, outline, error))
    return false;
  for (int i = 0; i < 2 * segments->list.length && part->widest < bevel; i++)
    {
      const DkSegment *segment = &segments->list.items[i / 2];
      const DkRimSide *side = &part->rim.sides[i / 2];
      DkSpoke spoke =
        dk_rim_cast_spoke (&part->rim,
                           dk_point_advance (segment->from, segment->along, i % 2 * 0.5),
                           i % 2 == 0 ? side->mitres[0] : side->normal, bevel);

      part->widest = dk_max (part->widest, spoke.depth);
    }
  return true;
}

static bool
build_shell (void *data, int job, int worker, GError **error)
{
  Work *work = data;
  Part *part = &work->parts[job];

  if (part->rim.segments.list.length > 0
      && !dk_shell_build (&part->mesh, &part->rim, &work->plan, error))
    return false;
  dk_rim_clear (&part->rim);

  int count = part->mesh.triangles.length;

  return g_atomic_int_add (&work->n_triangles, count) + count <= DK_MAX_TRIANGLES
         || dk_rim_fail_intricate (error);
}

/* A bevel is no wider than the thickest stroke allows, and no higher than half of the depth, so the
 * solid is always as deep as was asked. */
static void
plan_shells (Work *work, const DkSolidSettings *settings)
{
  DkShellPlan *plan = &work->plan;
  double widest = 0;

  for (guint i = 0; i < work->outlines->len; i++)
    widest = dk_max (widest, work->parts[i].widest);
  plan->face.bevel = widest > 2 * DK_SOLID_TOLERANCE && settings->depth > 0 ? widest : 0;
  plan->rise = dk_min (plan->face.bevel, settings->depth / 2);
  plan->wall = dk_max (settings->depth / 2 - plan->rise, THINNEST_WALL / 2);
}

static bool
gather (Work *work, DkTriangleMesh *mesh, GError **error)
{
  gint64 n_vertices = 0;

  for (guint i = 0; i < work->outlines->len; i++)
    n_vertices += work->parts[i].mesh.vertices.length;
  if (!dk_array_reserve (&mesh->vertices, n_vertices)
      || !dk_array_reserve (&mesh->triangles, work->n_triangles))
    return dk_fail_memory (error);
  for (guint i = 0; i < work->outlines->len; i++)
    {
      dk_triangle_mesh_append (mesh, &work->parts[i].mesh);
      dk_triangle_mesh_clear (&work->parts[i].mesh);
    }
  return true;
}

static void
frame (DkModel *model)
{
  const DkTriangleMesh *mesh = &model->solid;
  DkBox box = DK_BOX_EMPTY;
  double square = 0;

  for (int i = 0; i < mesh->vertices.length; i++)
    box = dk_box_include (box, (DkPoint) { mesh->vertices.items[i].position.x,
                                           mesh->vertices.items[i].position.y });

  DkVector center = { dk_box_center (box).x, dk_box_center (box).y, 0 };

  for (int i = 0; i < mesh->vertices.length; i++)
    {
      DkVector way = dk_vector_subtract (mesh->vertices.items[i].position, center);

      square = dk_max (square, dk_vector_dot (way, way));
    }
  model->framing = (DkFraming) { center, sqrt (square), sqrt (square), DK_UP_AXIS_Y, true };
}

static bool
fail_empty (GError **error)
{
  return dk_fail (error, DK_ERROR_INVALID,
                  _ ("There is nothing to extrude. Choose a layer that shows something, a "
                     "selection or a closed path."));
}

static bool
build (DkModel *model,
       const DkPath *outline,
       const DkSolidSettings *settings,
       GCancellable *cancellable,
       GError **error)
{
  bool is_balloon = settings->profile == DK_PROFILE_INFLATE;
  int n_workers = dk_parallel_count_workers (settings->threads);
  g_auto (DkPolygon) polygon = { 0 };
  g_auto (Work) work = { .plan.face = { settings->profile, is_balloon ? 0 : settings->bevel,
                                        DK_SOLID_TOLERANCE, cancellable } };

  if (!dk_options_check (dk_solid_get_options (), settings, error)
      || !dk_solid_outline_flatten (&(DkSolidOutline) { &outline, 1 }, &polygon, error))
    return false;
  if (polygon.points.length == 0)
    return fail_empty (error);

  DkBox box = dk_box_around (polygon.points.items, polygon.points.length);

  if (dk_max (dk_box_size (box).x, dk_box_size (box).y) > DK_MAX_TRIANGULATED)
    return dk_fail (error, DK_ERROR_LIMIT, _ ("The outline is more than %d pixels across."),
                    (int) DK_MAX_TRIANGULATED);
  model->face_area = dk_rect_grow (dk_rect_around (box), 1);
  work.plan.picture = dk_box_from_rect (model->face_area);
  work.outlines = dk_solid_outline_divide (&polygon);
  work.parts = g_try_new0 (Part, work.outlines->len);
  if (work.parts == NULL)
    return dk_fail_memory (error);
  if (!dk_parallel_run ((int) work.outlines->len, n_workers, find_rim, &work, cancellable, error))
    return false;
  plan_shells (&work, settings);
  if (!dk_parallel_run ((int) work.outlines->len, n_workers, build_shell, &work, cancellable,
                        error))
    return false;
  return work.n_triangles > 0 ? gather (&work, &model->solid, error) : fail_empty (error);
}

DkModel *
dk_model_new_extruded (const DkPath *outline,
                       const DkSolidSettings *settings,
                       GCancellable *cancellable,
                       GError **error)
{
  g_return_val_if_fail (outline != NULL && settings != NULL, NULL);

  g_autoptr (DkModel) model = dk_model_new (DK_UP_AXIS_Y);

  if (!build (model, outline, settings, cancellable, error))
    return NULL;
  frame (model);
  model->to_canvas = dk_matrix_scaling (1, -1);
  model->has_trim = true;
  model->has_flat_face = settings->profile != DK_PROFILE_INFLATE;
  return g_steal_pointer (&model);
}

DkRect
dk_model_get_face_area (const DkModel *model)
{
  g_return_val_if_fail (model != NULL, (DkRect) { 0 });

  return model->face_area;
}
