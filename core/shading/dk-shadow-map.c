/* An exponential map (Annen et al., "Exponential shadow maps", 2008), which can be blurred. */
#include "shading/dk-shadow-map.h"

#include "shading/dk-depth-map.h"

/* Lengths are in radii of the model. */
#define MAP_REACH 1.1
#define SHARPNESS 14.0
#define MAP_BLUR 1.6

enum
{
  MAP_SIZE = 160,
};

/* Depths run from 0 to 4, of which the model takes the middle half. */
static DkMapView
get_light_view (const DkShadowMap *map)
{
  double scale = MAP_SIZE / (2 * MAP_REACH);

  return (DkMapView) { { dk_vector_scale (map->axes[0], scale),
                         dk_vector_scale (map->axes[1], scale), map->axes[2] },
                       { MAP_SIZE / 2.0, MAP_SIZE / 2.0, 2 } };
}

bool
dk_shadow_map_init (DkShadowMap *map, const DkTriangleMesh *mesh, DkVector light, GError **error)
{
  DkMapView from_light = dk_map_view_from_light (light);

  memcpy (map->axes, from_light.rows, sizeof map->axes);

  g_auto (DkDepthMap) drawn = { 0 };

  if (!dk_image_init (&map->image, (DkRect) { 0, 0, MAP_SIZE, MAP_SIZE }, error)
      || !dk_depth_map_init (&drawn, MAP_SIZE, MAP_SIZE, error))
    return false;

  DkMapView view = get_light_view (map);
  DkRgba *pixels = dk_image_at (&map->image, 0, 0);

  dk_depth_map_draw_mesh (&drawn, mesh, &view);

  /* Where nothing is drawn, all light passes.  Channel 1 counts that, as a float would overflow. */
  for (int i = 0; i < MAP_SIZE * MAP_SIZE; i++)
    pixels[i] = drawn.depths[i] > 0
                  ? (DkRgba) { expf ((float) -SHARPNESS * (MIN (drawn.depths[i], 4) - 2)) }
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
  DkMapView view = get_light_view (map);
  DkVector point = dk_map_view_apply (&view, position);
  DkRgba texel = dk_image_interpolate (&map->image, (DkPoint) { point.x, point.y });

  return MIN (texel[0] * expf ((float) (SHARPNESS * (dk_min (point.z, 4) - 2))) + texel[1], 1);
}
