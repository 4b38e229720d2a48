/* The model's own shadows are an exponential map (Annen et al., "Exponential shadow maps", 2008),
 * which can be blurred.  The ground's are blurred more where what casts them is higher. */
#include "shading/dk-shadow-map.h"

#include "base/dk-failure.h"
#include "image/dk-blur.h"
#include "geometry/dk-polygon.h"

/* Lengths are in radii of the model. */
#define MAP_REACH 1.1
#define GROUND_REACH 1.6
#define SHARPNESS 14.0
#define MAP_BLUR 1.6

/* A lower light would throw its shadow out of the picture.  This is the sine of its height. */
#define LOWEST_LIGHT 0.45

enum
{
  MAP_SIZE = 160,
  GROUND_SIZE = 288,
  GROUND_CELLS = 12,
  CAST = 0, /* the ground's channels, for the lamp and for the light from all round */
  AMBIENT = 1,
};

/* An affine map to an image's x and y, and to the value that is drawn there. */
typedef struct
{
  DkVector rows[3];
  DkVector offset;
} Projection;

static DkVector
project (const Projection *projection, DkVector position)
{
  return dk_vector_add (projection->offset,
                        (DkVector) { dk_vector_dot (projection->rows[0], position),
                                     dk_vector_dot (projection->rows[1], position),
                                     dk_vector_dot (projection->rows[2], position) });
}

static void
draw_triangle (const DkImage *image, int channel, const DkVector p[3])
{
  DkPoint flat[] = { { p[0].x, p[0].y }, { p[1].x, p[1].y }, { p[2].x, p[2].y } };
  DkPoint first = dk_point_subtract (flat[1], flat[0]);
  DkPoint second = dk_point_subtract (flat[2], flat[0]);
  double area = dk_point_cross (first, second);
  DkBox box = dk_box_intersect (dk_box_around (flat, 3), dk_box_from_rect (image->area));

  if (!(fabs (area) > 1e-12) || !dk_box_has_area (box))
    return;
  for (int y = (int) (box.top + 0.5); y + 0.5 <= box.bottom; y++)
    {
      DkBox row =
        dk_box_intersect (dk_box_grow (dk_triangle_get_band (flat, y + 0.5, y + 0.5), 1e-6), box);

      for (int x = (int) dk_min (row.left + 0.5, box.right); x + 0.5 <= row.right; x++)
        {
          DkPoint at = dk_point_subtract ((DkPoint) { x + 0.5, y + 0.5 }, flat[0]);
          double u = dk_point_cross (at, second) / area;
          double v = dk_point_cross (first, at) / area;
          DkRgba *pixel = dk_image_at (image, x, y);

          if (u >= -1e-9 && v >= -1e-9 && u + v <= 1 + 1e-9)
            (*pixel)[channel] = MAX ((*pixel)[channel], (float) (p[0].z + u * (p[1].z - p[0].z)
                                                                 + v * (p[2].z - p[0].z)));
        }
    }
}

/* Keeps the greatest value in each pixel. */
static void
draw_mesh (const DkImage *image,
           int channel,
           const DkTriangleMesh *mesh,
           const Projection *projection)
{
  for (int i = 0; i < mesh->triangles.length; i++)
    {
      DkVector points[3];

      for (int corner = 0; corner < 3; corner++)
        points[corner] =
          project (projection,
                   mesh->vertices.items[mesh->triangles.items[i].corners[corner]].position);
      draw_triangle (image, channel, points);
    }
}

/* Depths run from 0 to 4, of which the model takes the middle half. */
static Projection
get_light_view (const DkShadowMap *map)
{
  double scale = MAP_SIZE / (2 * MAP_REACH);

  return (Projection) { { dk_vector_scale (map->axes[0], scale),
                          dk_vector_scale (map->axes[1], scale), map->axes[2] },
                        { MAP_SIZE / 2.0, MAP_SIZE / 2.0, 2 } };
}

bool
dk_shadow_map_init (DkShadowMap *map, const DkTriangleMesh *mesh, DkVector light, GError **error)
{
  map->axes[0] = dk_vector_normalize (
    dk_vector_cross (fabs (light.y) < 0.9 ? (DkVector) { 0, 1, 0 } : (DkVector) { 1, 0, 0 },
                     light));
  map->axes[1] = dk_vector_cross (light, map->axes[0]);
  map->axes[2] = light;
  if (!dk_image_init (&map->image, (DkRect) { 0, 0, MAP_SIZE, MAP_SIZE }, error))
    return false;

  Projection view = get_light_view (map);
  DkRgba *pixels = dk_image_at (&map->image, 0, 0);

  draw_mesh (&map->image, 0, mesh, &view);

  /* Where nothing is drawn, all light passes.  Channel 1 counts that, as a float would overflow. */
  for (int i = 0; i < MAP_SIZE * MAP_SIZE; i++)
    pixels[i] = pixels[i][0] > 0
                  ? (DkRgba) { expf ((float) -SHARPNESS * (MIN (pixels[i][0], 4) - 2)) }
                  : (DkRgba) { 0, 1 };
  for (int pass = 0; pass < 2 * (int) (2 * MAP_BLUR * MAP_BLUR); pass++)
    {
      int step = pass % 2 == 0 ? 1 : MAP_SIZE;
      DkRgba before[MAP_SIZE];

      memcpy (before, pixels, sizeof before);
      for (int i = step; i < MAP_SIZE * MAP_SIZE - step; i++)
        {
          DkRgba own = pixels[i];
          DkRgba *earlier = &before[i % step];

          pixels[i] = (*earlier + 2 * own + pixels[i + step]) / 4;
          *earlier = own;
        }
    }
  return true;
}

float
dk_shadow_map_get_light (const DkShadowMap *map, DkVector position)
{
  Projection view = get_light_view (map);
  DkVector point = project (&view, position);
  DkRgba texel = dk_image_interpolate (&map->image, (DkPoint) { point.x, point.y });

  return MIN (texel[0] * expf ((float) (SHARPNESS * (dk_min (point.z, 4) - 2))) + texel[1], 1);
}

/* Each level takes what is about this high. */
static const double level_heights[] = { 0, 0.06, 0.25, 0.8, 2 };

/* The share of a thing at @height that level @level takes. */
static float
get_share (int level, double height)
{
  const double *own = &level_heights[level];

  if (height < own[0])
    return level == 0 ? 1 : (float) dk_max ((height - own[-1]) / (own[0] - own[-1]), 0);
  return level + 1 == G_N_ELEMENTS (level_heights)
           ? 1
           : (float) dk_max ((own[1] - height) / (own[1] - own[0]), 0);
}

/* @heights holds 4 less the least height of what casts each shadow, or 0 for none. */
static bool
add_level (const DkImage *shadow, const DkImage *heights, int level, int threads, GError **error)
{
  double blur = (0.014 + 0.13 * level_heights[level]) * GROUND_SIZE / (2 * GROUND_REACH);
  float lamp = (float) (0.62 * exp (-0.75 * level_heights[level]));
  float sky = (float) (0.95 * exp (-2.2 * level_heights[level]));
  g_auto (DkImage) image = { 0 };

  if (!dk_image_init (&image, shadow->area, error))
    return false;

  const DkRgba *drawn = dk_image_at (heights, 0, 0);
  DkRgba *pixels = dk_image_at (&image, 0, 0);

  for (int i = 0; i < GROUND_SIZE * GROUND_SIZE; i++)
    {
      /* The blur keeps each channel below the alpha. */
      pixels[i][DK_ALPHA] = 1;
      for (int channel = CAST; channel <= AMBIENT; channel++)
        pixels[i][channel] = drawn[i][channel] > 0 ? get_share (level, 4 - drawn[i][channel]) : 0;
    }
  if (!dk_image_blur (&image, (DkPoint) { blur, blur }, threads, NULL, error))
    return false;
  for (int i = 0; i < GROUND_SIZE * GROUND_SIZE; i++)
    dk_image_at (shadow, 0, 0)[i] += pixels[i] * (DkRgba) { lamp, sky };
  return true;
}

/* A wall also hides the sky from the ground beside it, and @heights is used up to find that. */
static bool
finish_ground (const DkImage *shadow, const DkImage *heights, int threads, GError **error)
{
  double blur = 0.09 * GROUND_SIZE / (2 * GROUND_REACH);
  DkRgba *near = dk_image_at (heights, 0, 0);

  for (int i = 0; i < GROUND_SIZE * GROUND_SIZE; i++)
    near[i] =
      (DkRgba) { near[i][AMBIENT] > 0 ? expf (-3 * MAX (4 - near[i][AMBIENT], 0)) : 0, 0, 0, 1 };
  if (!dk_image_blur (heights, (DkPoint) { blur, blur }, threads, NULL, error))
    return false;

  for (int y = 0; y < GROUND_SIZE; y++)
    for (int x = 0; x < GROUND_SIZE; x++)
      {
        DkRgba *pixel = dk_image_at (shadow, x, y);
        double fade = dk_clamp ((1
                                 - dk_point_length ((DkPoint) { 2 * (x + 0.5) / GROUND_SIZE - 1,
                                                                2 * (y + 0.5) / GROUND_SIZE - 1 }))
                                  / 0.6,
                                0, 1);
        float light = (1 - MIN ((*pixel)[CAST], 1)) * (1 - MIN ((*pixel)[AMBIENT], 1))
                      * (1 - 0.7F * (*dk_image_at (heights, x, y))[0]);

        *pixel = (DkRgba) { (float) (dk_clamp (1 - light, 0, 1) * fade * fade * (3 - 2 * fade)) };
      }
  return true;
}

/* In cells, so that the near plane can cut it. */
static bool
lay_ground (DkTriangleMesh *mesh, const DkVector axes[2], DkVector middle, GError **error)
{
  for (int row = 0, corner = 0; row <= GROUND_CELLS; row++)
    for (int column = 0; column <= GROUND_CELLS; column++, corner++)
      {
        DkPoint place = { (double) column / GROUND_CELLS, (double) row / GROUND_CELLS };

        dk_array_push (&mesh->vertices,
                       (DkSpaceVertex) {
                         dk_vector_advance (dk_vector_advance (middle, axes[0],
                                                               (2 * place.x - 1) * GROUND_REACH),
                                            axes[1], (2 * place.y - 1) * GROUND_REACH),
                         .texture = dk_point_scale (place, GROUND_SIZE) });
        if (row > 0 && column > 0)
          {
            dk_triangle_mesh_add_triangle (mesh, corner - GROUND_CELLS - 2, corner - 1, corner);
            dk_triangle_mesh_add_triangle (mesh, corner - GROUND_CELLS - 2, corner,
                                           corner - GROUND_CELLS - 1);
          }
      }
  return !(mesh->vertices.failed || mesh->triangles.failed) || dk_fail_memory (error);
}

bool
dk_ground_init (DkGround *ground,
                const DkTriangleMesh *mesh,
                const DkCamera *camera,
                DkVector light,
                int threads,
                GError **error)
{
  DkRect area = { 0, 0, GROUND_SIZE, GROUND_SIZE };
  DkVector axes[] = { dk_vector_cross (camera->up, camera->front), camera->front };
  double scale = GROUND_SIZE / (2 * GROUND_REACH);
  double floor_height = INFINITY;
  g_auto (DkImage) heights = { 0 };

  if (!dk_image_init (&heights, area, error) || !dk_image_init (&ground->shadow, area, error))
    return false;
  for (int i = 0; i < mesh->vertices.length; i++)
    floor_height =
      dk_min (floor_height, dk_vector_dot (mesh->vertices.items[i].position, camera->up));

  for (int channel = CAST; channel <= AMBIENT; channel++)
    {
      double rise = dk_max (dk_vector_dot (light, camera->up), LOWEST_LIGHT);
      double slants[2];
      Projection projection = { .rows[2] = dk_vector_scale (camera->up, -1) };

      for (int i = 0; i < 2; i++)
        {
          slants[i] = channel == CAST ? dk_vector_dot (light, axes[i]) / rise : 0;
          projection.rows[i] =
            dk_vector_scale (dk_vector_advance (axes[i], camera->up, -slants[i]), scale);
        }
      projection.offset =
        (DkVector) { scale * (GROUND_REACH + slants[0] * floor_height),
                     scale * (GROUND_REACH + slants[1] * floor_height), 4 + floor_height };
      draw_mesh (&heights, channel, mesh, &projection);
    }
  for (int level = 0; level < (int) G_N_ELEMENTS (level_heights); level++)
    if (!add_level (&ground->shadow, &heights, level, threads, error))
      return false;
  memcpy (ground->axes, axes, sizeof axes);
  ground->middle = dk_vector_scale (camera->up, floor_height);
  return finish_ground (&ground->shadow, &heights, threads, error)
         && lay_ground (&ground->mesh, axes, ground->middle, error);
}

void
dk_ground_clear (DkGround *ground)
{
  dk_image_clear (&ground->shadow);
  dk_triangle_mesh_clear (&ground->mesh);
}

float
dk_ground_get_shadow (const DkGround *ground, DkVector position)
{
  DkPoint place = { dk_vector_dot (position, ground->axes[0]) + GROUND_REACH,
                    dk_vector_dot (position, ground->axes[1]) + GROUND_REACH };

  if (dk_min (place.x, place.y) <= 0 || dk_max (place.x, place.y) >= 2 * GROUND_REACH)
    return 0;
  return dk_image_interpolate (&ground->shadow,
                               dk_point_scale (place, GROUND_SIZE / (2 * GROUND_REACH)))[0];
}

bool
dk_ground_is_seen (const DkGround *ground, const DkCamera *camera)
{
  return dk_vector_dot (dk_camera_get_eye (camera, ground->middle), camera->up) > 0;
}
