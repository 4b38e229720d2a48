/* Each texel looks at a few others of the eye's own depth map for what hides the room (McGuire et
 * al., "Scalable ambient obscurance", 2012), and at the lamp's for what hides that (Fernando,
 * "Percentage-closer soft shadows", 2005).  The sixteen texels of a block look in different
 * directions, and are then averaged, which leaves no pattern. */
#include "shading/dk-shade-map.h"

#include "base/dk-failure.h"
#include "shading/dk-depth-map.h"
#include "shading/dk-studio.h"

/* In the picture's pixels. */
#define FINEST_TEXEL 2.0

/* The tangent of the lamp's apparent radius. */
#define LAMP_SIZE 0.2F

/* The sine of the height above a surface below which nothing shades it.  Its own facets lie there.
 */
#define HORIZON 0.16F

enum
{
  MOST_TEXELS = 200000,
  PHASES = 16,
  ROOM_TAPS = 12,
  LAMP_TAPS = 4,
  ROWS_PER_JOB = 16,
};

typedef struct
{
  const DkSubject *subject;
  const DkMesh *projected;
  DkShadeMap *map;
  double girth; /* how wide the model's hollows may be */
  double floor; /* its height */

  DkDepthMap seen;
  DkImage positions; /* in view space; far behind where nothing is seen */

  DkDepthMap lit;
  DkRgba lamp_axes[3]; /* to that map's texels; the last channel is the offset */
  float lamp_texel;

  int room_taps[PHASES][ROOM_TAPS][2];
  float lamp_taps[PHASES][LAMP_TAPS][2]; /* in the unit disc */
} Work;

static void
work_clear (Work *work)
{
  dk_depth_map_clear (&work->seen);
  dk_depth_map_clear (&work->lit);
  dk_image_clear (&work->positions);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Work, work_clear)

static DkVector
get_corner (const Work *work, int triangle, int corner)
{
  int index = work->projected->triangles.items[triangle].corners[corner];

  return work->subject->viewed->vertices.items[index].position;
}

/* The model's part of the picture.  If it is zoomed far in, that is just the middle. */
static DkBox
find_box (const DkSubject *subject)
{
  const DkCamera *camera = subject->camera;
  DkBox box = DK_BOX_EMPTY;

  for (int i = 0; i < subject->viewed->vertices.length; i++)
    box =
      dk_box_include (box, dk_camera_project (camera, subject->viewed->vertices.items[i].position));
  return dk_box_intersect (box,
                           dk_box_grow (dk_box_around (&camera->center, 1), 3 * camera->reach));
}

static bool
draw_seen (Work *work, DkBox box, GError **error)
{
  const DkSubject *subject = work->subject;
  DkShadeMap *map = work->map;
  double texel = dk_max (dk_depth_map_get_texel (box, MOST_TEXELS), FINEST_TEXEL);
  DkRect area = { 0, 0, (int) (dk_box_size (box).x / texel) + 6,
                  (int) (dk_box_size (box).y / texel) + 6 };

  map->origin = (DkPoint) { box.left - 2.5 * texel, box.top - 2.5 * texel };
  map->density = 1 / texel;
  map->slack = (float) (3 * texel / subject->camera->scale);
  if (!dk_image_init (&map->image, area, error)
      || !dk_image_allocate (&work->positions, area, error)
      || !dk_depth_map_init (&work->seen, area.width, area.height, error))
    return false;

  for (int i = 0; i < work->projected->triangles.length; i++)
    {
      DkVector corners[3];

      for (int k = 0; k < 3; k++)
        {
          DkVector position = get_corner (work, i, k);
          DkPoint point = dk_camera_project (subject->camera, position);

          corners[k] = (DkVector) { (point.x - map->origin.x) * map->density,
                                    (point.y - map->origin.y) * map->density,
                                    dk_camera_get_nearness (subject->camera, position) };
        }
      dk_depth_map_draw_triangle (&work->seen, corners, i);
    }
  return true;
}

static void
find_positions (Work *work)
{
  const DkCamera *camera = work->subject->camera;
  const DkShadeMap *map = work->map;
  DkRgba *position = dk_image_at (&work->positions, 0, 0);
  const float *depth = work->seen.depths;

  for (int y = 0; y < work->seen.height; y++)
    for (int x = 0; x < work->seen.width; x++, depth++, position++)
      {
        DkPoint point =
          dk_point_advance (map->origin, (DkPoint) { x + 0.5, y + 0.5 }, 1 / map->density);

        *position = (DkRgba) { 0, 0, -1e6F };
        if (*depth > -INFINITY)
          *position = dk_direction_from_vector (
            dk_camera_unproject (camera, point, *depth, 1 + *depth * camera->inverse_distance));
      }
}

static bool
draw_lit (Work *work, GError **error)
{
  const DkShading *shading = work->subject->shading;
  DkVector light = dk_studio_get_light (shading->light_azimuth, shading->light_elevation);
  DkMapView view = dk_map_view_from_light (light);
  DkBox box = dk_map_view_measure (&view, work->subject->viewed);
  double texel = dk_depth_map_get_texel (box, work->seen.width * work->seen.height);

  if (!dk_depth_map_init (&work->lit, (int) (dk_box_size (box).x / texel) + 1,
                          (int) (dk_box_size (box).y / texel) + 1, error))
    return false;
  dk_map_view_fit (&view, box, texel);
  dk_depth_map_draw_mesh (&work->lit, work->subject->viewed, &view);
  for (int i = 0; i < 3; i++)
    work->lamp_axes[i] = dk_direction_from_vector (view.rows[i]);
  work->lamp_axes[0][3] = (float) view.offset.x;
  work->lamp_axes[1][3] = (float) view.offset.y;
  work->lamp_texel = (float) texel;
  return true;
}

/* Both sets of taps lie on a spiral of golden angles, which the phases share out. */
static void
plan_taps (Work *work)
{
  const double golden_angle = 2.399963229728653;
  double reach =
    dk_clamp (work->girth * work->subject->camera->scale * work->map->density, 3, DK_MAX_CANVAS);

  for (int phase = 0; phase < PHASES; phase++)
    for (int tap = 0; tap < ROOM_TAPS; tap++)
      {
        int index = tap * PHASES + phase * 7 % PHASES;
        DkPoint way = { cos (index * golden_angle), sin (index * golden_angle) };
        double share = (index + 0.5) / (ROOM_TAPS * PHASES);
        double radius = 1.4 + reach * share * share;

        work->room_taps[phase][tap][0] = (int) lround (way.x * radius);
        work->room_taps[phase][tap][1] = (int) lround (way.y * radius);
        if (tap >= LAMP_TAPS)
          continue;
        radius = sqrt ((index + 0.5) / (LAMP_TAPS * PHASES));
        work->lamp_taps[phase][tap][0] = (float) (way.x * radius);
        work->lamp_taps[phase][tap][1] = (float) (way.y * radius);
      }
}

/* The floor is in shadow round the model's foot, and so gives it little light. */
static float
find_floor (const Work *work, DkRgba position, DkRgba normal)
{
  DkRgba up = dk_direction_from_vector (work->subject->camera->up);
  float height = (float) ((dk_direction_dot (position, up) - work->floor) / work->girth);
  float facing = 0.5F - 0.5F * dk_direction_dot (normal, up);

  return 1.6F * facing * facing / (1 + 30 * height * height);
}

static float
find_room (const Work *work, int x, int y, DkRgba normal, int phase)
{
  DkRect area = work->positions.area;
  DkRgba own = *dk_image_at (&work->positions, x, y);
  float range = (float) (work->girth * work->girth);
  DkRgba sum = { 0 };

  for (int first = 0; first < ROOM_TAPS; first += 4)
    {
      DkRgba ways[4];

#pragma GCC unroll 4
      for (int i = 0; i < 4; i++)
        {
          const int *tap = work->room_taps[phase][first + i];

          ways[i] = *dk_image_at (&work->positions, CLAMP (x + tap[0], 0, area.width - 1),
                                  CLAMP (y + tap[1], 0, area.height - 1))
                    - own;
        }

      DkRgba across = { ways[0][0], ways[1][0], ways[2][0], ways[3][0] };
      DkRgba up = { ways[0][1], ways[1][1], ways[2][1], ways[3][1] };
      DkRgba out = { ways[0][2], ways[1][2], ways[2][2], ways[3][2] };
      DkRgba flat = across * across + up * up + 1e-12F;
      DkRgba squares = flat + out * out;
      DkRgba sines =
        (across * normal[0] + up * normal[1] + out * normal[2]) / dk_rgba_sqrt (squares);

      /* What is much nearer the eye than it is beside the point would cast a halo. */
      sum +=
        dk_rgba_max (sines - HORIZON, DK_TRANSPARENT)
        / (1 + squares * squares / (range * dk_rgba_min (40 * flat, dk_rgba_splat (9 * range))));
    }

  float hidden = (sum[0] + sum[1] + sum[2] + sum[3]) * (4.0F / ROOM_TAPS);

  if (work->subject->is_on_floor)
    hidden += find_floor (work, own, normal);

  return 1 / (1 + hidden * (1 + hidden));
}

/* A point as the lamp sees it. */
typedef struct
{
  float x, y, depth;
  float slopes[2]; /* of its own plane, for each texel */
} Receiver;

/* How far in front of the receiver's plane the lamp's map is, at @tap times @radius from it. */
static float
find_gap (const Work *work, const Receiver *receiver, const float tap[2], float radius)
{
  float x = receiver->x + tap[0] * radius;
  float y = receiver->y + tap[1] * radius;

  if (!(x >= 0 && y >= 0 && x < (float) work->lit.width && y < (float) work->lit.height))
    return 0;

  float across = (float) (int) x + 0.5F - receiver->x;
  float down = (float) (int) y + 0.5F - receiver->y;
  float plane = receiver->depth + across * receiver->slopes[0] + down * receiver->slopes[1];
  float gap = work->lit.depths[(int) y * work->lit.width + (int) x] - MAX (plane, receiver->depth);

  return gap > work->lamp_texel * (2 + fabsf (across) + fabsf (down)) ? gap : 0;
}

static float
find_lamp (const Work *work, DkRgba position, DkRgba normal, int phase)
{
  const DkRgba *axes = work->lamp_axes;
  float facing = dk_direction_dot (normal, axes[2]);
  float steepness = work->lamp_texel * work->lamp_texel / -MAX (facing, 0.15F);
  Receiver receiver = { dk_direction_dot (position, axes[0]) + axes[0][3],
                        dk_direction_dot (position, axes[1]) + axes[1][3],
                        dk_direction_dot (position, axes[2]),
                        { steepness * dk_direction_dot (normal, axes[0]),
                          steepness * dk_direction_dot (normal, axes[1]) } };
  float search = LAMP_SIZE * (float) work->girth / work->lamp_texel + 1;
  float gaps = find_gap (work, &receiver, work->lamp_taps[phase][0], 0);
  int n_gaps = gaps > 0;
  int n_lit = 0;

  /* A surface that is turned away is dark already, and its own bulk would make that a step. */
  if (facing <= 0)
    return 1;
  for (int i = 0; i < LAMP_TAPS; i++)
    {
      float gap = find_gap (work, &receiver, work->lamp_taps[phase][i], search);

      gaps += gap;
      n_gaps += gap > 0;
    }
  if (n_gaps == 0)
    return 1;

  float radius = MIN (LAMP_SIZE * gaps / (float) n_gaps / work->lamp_texel + 1, search);

  for (int i = 0; i < LAMP_TAPS; i++)
    n_lit += find_gap (work, &receiver, work->lamp_taps[(phase + 5) % PHASES][i], radius) == 0;
  return 1 - MIN (4 * facing, 1) * (float) (LAMP_TAPS - n_lit) / LAMP_TAPS;
}

/* On the side that is seen. */
static DkRgba
find_normal (const Work *work, int triangle)
{
  DkVector first = get_corner (work, triangle, 0);
  DkVector normal = dk_vector_cross (dk_vector_subtract (get_corner (work, triangle, 1), first),
                                     dk_vector_subtract (get_corner (work, triangle, 2), first));
  bool is_front = dk_vector_dot (normal, dk_camera_get_eye (work->subject->camera, first)) > 0;

  return dk_direction_from_vector (dk_vector_normalize (normal)) * (is_front ? 1.0F : -1.0F);
}

static bool
shade_rows (void *data, int job, int worker, GError **error)
{
  const Work *work = data;
  const DkDepthMap *seen = &work->seen;
  DkRgba normal = { 0 };
  int triangle = -1;

  for (int y = MAX (job * ROWS_PER_JOB, 2); y < MIN ((job + 1) * ROWS_PER_JOB, seen->height - 2);
       y++)
    for (int x = 2; x < seen->width - 2; x++)
      {
        int index = y * seen->width + x;
        int phase = y % 4 * 4 + x % 4;

        if (seen->depths[index] == -INFINITY)
          continue;
        if (seen->triangles[index] != triangle)
          normal = find_normal (work, seen->triangles[index]);
        triangle = seen->triangles[index];
        *dk_image_at (&work->map->image, x, y) =
          (DkRgba) { find_room (work, x, y, normal, phase),
                     find_lamp (work, *dk_image_at (&work->positions, x, y), normal, phase),
                     seen->depths[index], 1 };
      }
  return true;
}

/* Averages a block's width of texels that lie @step apart, and on one surface. */
static void
average (const DkShadeMap *map, const DkImage *from, const DkImage *to, gssize step)
{
  const DkRgba *texel = dk_image_at (from, 0, 0);
  DkRgba *result = dk_image_at (to, 0, 0);

  for (gsize i = 0; i < dk_image_count_pixels (from); i++, texel++, result++)
    {
      *result = *texel;
      if ((*texel)[DK_SHADE_COVER] == 0)
        continue;

      DkRgba near[] = { texel[-2 * step], texel[-step], texel[step], texel[2 * step] };
      DkRgba gaps = ((DkRgba) { near[0][DK_SHADE_NEARNESS], near[1][DK_SHADE_NEARNESS],
                                near[2][DK_SHADE_NEARNESS], near[3][DK_SHADE_NEARNESS] }
                     - (*texel)[DK_SHADE_NEARNESS])
                    / (3 * map->slack);
      DkRgba squares = gaps * gaps;
      DkRgba weights = (DkRgba) { 0.5F, 1, 1, 0.5F } / (1 + squares * squares);
      DkRgba sum = *texel + near[0] * weights[0] + near[1] * weights[1] + near[2] * weights[2]
                   + near[3] * weights[3];

      *result = sum / sum[DK_SHADE_COVER];
      (*result)[DK_SHADE_NEARNESS] = (*texel)[DK_SHADE_NEARNESS];
    }
}

bool
dk_shade_map_init (DkShadeMap *map,
                   const DkMesh *projected,
                   const DkSubject *subject,
                   DkVector half,
                   GError **error)
{
  g_auto (Work) work = { subject, projected, map,
                         dk_clamp (half.z, dk_min (half.x, half.y), dk_max (half.x, half.y)),
                         -half.y };
  DkBox box = find_box (subject);

  if (!dk_box_has_area (box))
    return true;
  if (!draw_seen (&work, box, error) || !draw_lit (&work, error))
    return false;
  find_positions (&work);
  plan_taps (&work);
  if (!dk_parallel_run (work.seen.height / ROWS_PER_JOB + 1,
                        dk_image_count_workers (&map->image, subject->threads), shade_rows, &work,
                        NULL, error))
    return false;

  /* The second round takes out what the first leaves where it meets an edge. */
  for (int round = 0; round < 2; round++)
    {
      average (map, &map->image, &work.positions, 1);
      average (map, &work.positions, &map->image, map->image.area.width);
    }
  return true;
}
