#include "linework/dk-hatching.h"

#include "base/dk-failure.h"
#include "base/dk-parallel.h"
#include "linework/dk-grain.h"
#include "linework/dk-joining.h"
#include "linework/dk-tone.h"
#include "shading/dk-ground.h"
#include "shading/dk-shadow-map.h"

/* In spacings. */
#define STEP 0.5
#define THINNEST 0.012
#define SHORTEST 0.9

/* In pixels. */
#define LEAST_STEP 2.0

/* In radii of the model: shadows are looked up so far off the surface, so that it does not shade
 * itself. */
#define CLEARANCE 0.035

/* As a share of the box: the ground's shadow fades before it reaches the sides. */
#define GROUND_FADE 0.08

/* As a share of the deepest shade, which the model should keep for itself. */
#define GROUND_DARKNESS 0.7

enum
{
  N_TASKS = 16,
  MOST_CORNERS = 3 + DK_SIGHT_WALLS,
};

typedef struct
{
  const DkHatcher *hatcher;
  const DkSight *sight;
  DkShadowMap shadows;
  DkGrain grain;
  DkLines found[N_TASKS];
} Shader;

/* One line's way across one triangle. */
typedef struct
{
  const Shader *shader;
  DkGrainPoint ends[2];
  int rank;
  guint32 quirk;
} Stroke;

/* A hand does not end all its lines at the same tone. */
static DkVerdict
get_verdict (const DkHatcher *hatcher, double cover, int rank, double distance, guint32 quirk)
{
  double unevenness = hatcher->roughness / 100 * (quirk % 1024 / 1024.0 - 0.5);
  double width = dk_tone_get_width (&hatcher->style, cover * (1 + unevenness), rank, distance);

  return (DkVerdict) { width > THINNEST * hatcher->style.spacing ? DK_LINE_HATCH : DK_LINE_NONE,
                       width };
}

static double
get_step (const DkHatcher *hatcher)
{
  return dk_max (STEP * hatcher->style.spacing, LEAST_STEP);
}

/* The light wraps a little round the form, and some comes back into the shadow from the other side,
 * so that a dark side still shows its shape. */
static double
get_light (const Shader *shader, const DkGrainPoint *point)
{
  DkVector normal = dk_vector_normalize (point->normal);
  DkVector eye = dk_camera_get_eye (shader->sight->camera, point->position);

  normal = dk_vector_scale (normal, dk_vector_dot (normal, eye) < 0 ? -1 : 1);

  double facing = dk_vector_dot (normal, shader->hatcher->light);
  double open = dk_shadow_map_get_light (&shader->shadows,
                                         dk_vector_advance (point->position, normal, CLEARANCE));

  return dk_max (facing + 0.2, 0) / 1.2 * (0.3 + 0.7 * open) + 0.3 * dk_max (-facing - 0.2, 0);
}

static DkVerdict
judge_model (const void *data, DkVector position, double t)
{
  const Stroke *stroke = data;
  const Shader *shader = stroke->shader;
  const DkHatchStyle *style = &shader->hatcher->style;
  DkGrainPoint point = dk_grain_point_mix (&stroke->ends[0], &stroke->ends[1], t);
  double cover = dk_tone_split (style, dk_tone_from_light (style, get_light (shader, &point)),
                                shader->grain.set);
  double crowding;
  double distance = dk_grain_get_distance (&shader->grain, &point, &crowding);
  DkVerdict verdict = get_verdict (shader->hatcher, cover, stroke->rank, distance, stroke->quirk);

  /* Sight costs the most, and so comes last. */
  if (verdict.kind != DK_LINE_NONE && !dk_sight_sees (shader->sight, position))
    verdict.kind = DK_LINE_NONE;
  verdict.share *= crowding;
  return verdict;
}

/* Keeps the part of a convex polygon that is within @wall.  Returns its number of corners. */
static int
clip_polygon (const DkSight *sight, int wall, DkGrainPoint corners[MOST_CORNERS], int count)
{
  DkGrainPoint kept[MOST_CORNERS];
  double margins[MOST_CORNERS];
  bool is_whole = true;
  int n_kept = 0;

  for (int i = 0; i < count; i++)
    {
      margins[i] = dk_sight_get_margin (sight, wall, corners[i].position);
      is_whole &= margins[i] > 0;
    }
  if (is_whole)
    return count;
  for (int i = 0; i < count; i++)
    {
      int next = (i + 1) % count;

      if (margins[i] > 0 && n_kept < MOST_CORNERS)
        kept[n_kept++] = corners[i];
      if ((margins[i] > 0) != (margins[next] > 0) && n_kept < MOST_CORNERS)
        kept[n_kept++] = dk_grain_point_mix (&corners[i], &corners[next],
                                             margins[i] / (margins[i] - margins[next]));
    }
  memcpy (corners, kept, (gsize) n_kept * sizeof *kept);
  return n_kept;
}

static void
add_level (const Shader *shader,
           const DkGrainPoint *corners,
           int count,
           double level,
           int rank,
           DkLines *lines)
{
  Stroke stroke = { shader, .rank = rank,
                    .quirk = (guint32) dk_vector_hash ((DkVector) { level, shader->grain.set }) };
  int n_ends = 0;

  for (int i = 0; i < count && n_ends < 2; i++)
    {
      const DkGrainPoint *from = &corners[i];
      const DkGrainPoint *to = &corners[(i + 1) % count];

      if ((from->level > level) != (to->level > level))
        stroke.ends[n_ends++] =
          dk_grain_point_mix (from, to, (level - from->level) / (to->level - from->level));
    }
  if (n_ends == 2)
    dk_sight_trace (shader->sight,
                    &(DkTracer) { judge_model, &stroke, get_step (shader->hatcher), stroke.quirk },
                    stroke.ends[0].position, stroke.ends[1].position, lines);
}

static void
shade_triangle (const Shader *shader, int triangle, DkLines *lines)
{
  const DkHatchStyle *style = &shader->hatcher->style;
  const DkGrain *grain = &shader->grain;
  DkGrainPoint corners[MOST_CORNERS];
  DkPoint points[MOST_CORNERS];
  double levels[] = { INFINITY, -INFINITY };
  double widest = 0;
  double crowding;
  int count = 3;

  dk_grain_get_corners (grain, triangle, corners);
  for (int wall = 0; wall < DK_SIGHT_WALLS; wall++)
    count = clip_polygon (shader->sight, wall, corners, count);
  for (int i = 0; i < count; i++)
    {
      points[i] = dk_camera_project (shader->sight->camera, corners[i].position);
      levels[0] = dk_min (levels[0], corners[i].level);
      levels[1] = dk_max (levels[1], corners[i].level);
      widest = dk_max (dk_grain_get_distance (grain, &corners[i], &crowding), widest);
    }
  if (count < 3 || !(levels[1] - levels[0] > 1e-12))
    return;

  /* Where the levels stand still, the distance is endless, but the triangle has room for only so
   * many. */
  double span = dk_point_length (dk_box_size (dk_box_around (points, count)));
  int lowest = dk_tone_get_lowest_rank (style, dk_min (1.1 * widest, 2 * span * grain->rank_step
                                                                       / (levels[1] - levels[0])));
  double step = ldexp (grain->rank_step, lowest);

  for (gint64 index = (gint64) dk_clamp (ceil (levels[0] / step), -1e15, 1e15);
       fabs ((double) index) < 1e15 && (double) index * step < levels[1]; index++)
    add_level (shader, corners, count, (double) index * step, dk_tone_get_rank (index, lowest),
               lines);
}

static bool
shade_triangles (void *data, int task, int worker, GError **error)
{
  Shader *shader = data;
  gint64 count = shader->sight->mesh->triangles.length;

  for (int i = (int) (count * task / N_TASKS);
       i < count * (task + 1) / N_TASKS && !g_cancellable_is_cancelled (shader->sight->cancellable);
       i++)
    shade_triangle (shader, i, &shader->found[task]);
  return !g_cancellable_set_error_if_cancelled (shader->sight->cancellable, error);
}

static void
add_strokes (DkLines *lines, const DkLines *strokes, double spacing)
{
  for (int i = 0; i < strokes->lines.length; i++)
    {
      DkLine line = strokes->lines.items[i];

      line.is_free[0] = !line.closed;
      line.is_free[1] = !line.closed;
      if (dk_lines_measure (strokes, &line) >= SHORTEST * spacing)
        dk_lines_copy_line (lines, strokes, &line);
    }
}

static bool
shade_set (Shader *shader, int set, DkLines *lines, GError **error)
{
  const DkHatcher *hatcher = shader->hatcher;
  g_auto (DkLines) strokes = { 0 };
  bool done =
    dk_grain_init (&shader->grain, shader->sight, &hatcher->style, hatcher->has_patches, set, error)
    && dk_parallel_run (N_TASKS, dk_parallel_count_workers (shader->sight->threads),
                        shade_triangles, shader, shader->sight->cancellable, error);

  dk_grain_clear (&shader->grain);
  for (int task = 0; task < N_TASKS; task++)
    {
      dk_lines_append (&strokes, &shader->found[task]);
      dk_lines_clear (&shader->found[task]);
    }
  if (!done || !dk_lines_join (&strokes, DK_SAME_POINT, error))
    return false;
  add_strokes (lines, &strokes, hatcher->style.spacing);
  return dk_lines_check (lines, error);
}

static int
count_sets (const DkHatchStyle *style)
{
  return (style->kind != DK_HATCHING_NONE) + (style->kind == DK_HATCHING_CROSS);
}

bool
dk_hatcher_shade_model (const DkHatcher *hatcher,
                        const DkSight *sight,
                        DkLines *lines,
                        GError **error)
{
  Shader shader = { hatcher, sight };
  int n_sets = count_sets (&hatcher->style);
  bool done =
    n_sets == 0 || dk_shadow_map_init (&shader.shadows, sight->mesh, hatcher->light, error);

  for (int set = 0; set < n_sets && done; set++)
    done = shade_set (&shader, set, lines, error);
  dk_image_clear (&shader.shadows.image);
  return done;
}

double
dk_hatcher_estimate_area (const DkHatcher *hatcher, const DkSight *sight)
{
  const DkMesh *mesh = sight->occlusion->mesh;
  double area = 0;

  for (int triangle = 0; triangle < mesh->triangles.length; triangle++)
    {
      DkPoint corners[3];

      for (int i = 0; i < 3; i++)
        corners[i] = mesh->vertices.items[mesh->triangles.items[triangle].corners[i]].point;

      DkBox around = dk_box_around (corners, 3);
      DkPoint size = dk_box_touches (around, sight->box)
                       ? dk_box_size (dk_box_intersect (around, sight->box))
                       : (DkPoint) { 0 };

      area += dk_min (fabs (dk_point_cross (dk_point_subtract (corners[1], corners[0]),
                                            dk_point_subtract (corners[2], corners[0])))
                        / 2,
                      size.x * size.y);
    }
  return MAX (count_sets (&hatcher->style), 1) * area;
}

/* One level line across the picture. */
typedef struct
{
  DkHatcher hatcher;
  const DkSight *sight;
  const DkGround *ground;
  int rank;
  guint32 quirk;
} Row;

static DkVerdict
judge_ground (const void *data, DkVector position, double t)
{
  const Row *row = data;
  const DkHatchStyle *style = &row->hatcher.style;
  DkBox box = row->sight->box;
  DkPoint point = dk_camera_project (row->sight->camera, position);
  double room = dk_min (dk_min (point.x - box.left, box.right - point.x),
                        dk_min (point.y - box.top, box.bottom - point.y));
  double fade =
    dk_clamp (room / (GROUND_FADE * dk_min (box.right - box.left, box.bottom - box.top)), 0, 1);

  /* An engraver leaves out the faint rim of a soft shadow. */
  double shade =
    fade * dk_clamp ((dk_ground_get_shadow (row->ground, position) - 0.1) / 0.45, 0, 1);

  if (shade == 0 || !dk_sight_sees (row->sight, position))
    return (DkVerdict) { DK_LINE_NONE };
  return get_verdict (&row->hatcher, GROUND_DARKNESS * shade * style->darkness / 100, row->rank,
                      style->spacing, row->quirk);
}

/* The camera does not roll, so each row of the picture shows one straight line of the ground. */
static void
add_row (const Row *row, double y, DkLines *lines)
{
  const DkCamera *camera = row->sight->camera;
  DkVector start = dk_camera_unproject (camera, (DkPoint) { camera->center.x, y }, 0, 1);
  DkVector ray = dk_camera_get_eye (camera, start);
  double rise = dk_vector_dot (ray, camera->up);
  DkVector middle =
    dk_vector_advance (start, ray,
                       dk_vector_dot (dk_vector_subtract (row->ground->middle, start), camera->up)
                         / rise);
  DkVector half = { 2, 0, 0 };

  if (rise > 0 && dk_vector_distance (middle, row->ground->middle) < half.x)
    dk_sight_trace (row->sight,
                    &(DkTracer) { judge_ground, row, get_step (&row->hatcher), row->quirk },
                    dk_vector_subtract (middle, half), dk_vector_add (middle, half), lines);
}

bool
dk_hatcher_shade_ground (const DkHatcher *hatcher,
                         const DkSight *sight,
                         DkLines *lines,
                         GError **error)
{
  g_auto (DkGround) ground = { 0 };
  g_auto (DkLines) strokes = { 0 };
  Row row = { *hatcher, sight, &ground };
  double spacing = hatcher->style.spacing;
  int n_rows = (int) (dk_box_size (sight->box).y / spacing);

  if (!dk_ground_init (&ground, DK_GROUND_FLOOR, sight->mesh, sight->camera, hatcher->light, error))
    return false;
  row.hatcher.style.kind = DK_HATCHING_LINES;
  for (int i = 1; i <= n_rows && dk_ground_is_seen (&ground, sight->camera); i++)
    {
      if (g_cancellable_set_error_if_cancelled (sight->cancellable, error))
        return false;
      row.rank = dk_tone_get_rank (i, 0);
      row.quirk = (guint32) dk_hash ((guint64) i);
      add_row (&row, sight->box.top + i * spacing, &strokes);
    }
  add_strokes (lines, &strokes, spacing);
  return dk_lines_check (&strokes, error) && dk_lines_check (lines, error);
}
