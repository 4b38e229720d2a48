#include "shading/dk-surroundings.h"

#include <deckle/dk-paint.h>

#include "shading/dk-lamps.h"

/* In radians: the blur of the soft panorama. */
#define SOFT_BLUR 0.16F

/* The light of the room where the picture is clear. */
#define BARE_WALL 0.18F

enum
{
  ROWS = 20,
  COLUMNS = 2 * ROWS,
  SOFT_SQUARINGS = 5, /* of the cosine */
};

/* From 0 to 1 across a panorama, whose middle is behind the eye. */
static DkPoint
find_place (DkRgba direction)
{
  return (DkPoint) { 0.5 + atan2 ((double) direction[0], (double) direction[2]) / (2 * G_PI),
                     acos (dk_clamp (direction[1], -1, 1)) / G_PI };
}

/* A picture clips its lamps to white, so the brightest parts are taken to be brighter still. */
static DkRgba
sample (const DkTexture *texture, DkRgba ray, double blur)
{
  DkPoint size = { texture->levels[0].width, texture->levels[0].height };
  bool is_panorama = fabs (size.x - 2 * size.y) <= 1;

  ray[2] = is_panorama ? ray[2] : fabsf (ray[2]);

  DkPoint place = find_place (ray);
  double width = blur * size.y / G_PI;
  DkFootprint footprint = { { size.x * (is_panorama ? place.x : 2 * place.x - 0.5),
                              size.y * place.y },
                            { width, 0 },
                            { 0, width } };
  DkRenderSettings usual = dk_render_settings_default ();
  DkRgba color =
    dk_texture_sample (texture, &(DkTextureMode) { usual.pixel_sampling, usual.level_sampling, 1 },
                       DK_WRAP_CLAMP, &footprint);

  color = dk_rgba_over (color, dk_rgba_splat (BARE_WALL));

  float white = MIN ((color[0] + color[1] + color[2]) / 3, 1);

  return color * (1.2F + 2 * white * white * white * white);
}

/* The columns at either end are both straight ahead, so that interpolating needs no wrap. */
static DkRgba
get_direction (int column, int row)
{
  double turn = (2.0 * column / COLUMNS - 1) * G_PI;
  double drop = (row + 0.5) * G_PI / ROWS;

  return dk_direction_from_vector (
    (DkVector) { sin (turn) * sin (drop), cos (drop), cos (turn) * sin (drop) });
}

bool
dk_surroundings_init (DkSurroundings *surroundings, DkTexture *texture, GError **error)
{
  DkRect area = { 0, 0, COLUMNS + 1, ROWS };
  DkRgba directions[ROWS * COLUMNS];
  DkRgba lights[ROWS * COLUMNS]; /* times their share of the sphere, which is their alpha */

  surroundings->texture = dk_texture_ref (texture);
  if (!dk_image_init (&surroundings->soft, area, error)
      || !dk_image_init (&surroundings->diffuse, area, error))
    return false;
  for (int i = 0; i < ROWS * COLUMNS; i++)
    {
      directions[i] = get_direction (i % COLUMNS, i / COLUMNS);
      lights[i] = dk_rgba_with_alpha (sample (texture, directions[i], G_PI / ROWS), 1)
                  * sqrtf (1 - directions[i][1] * directions[i][1]);
    }
  for (int y = 0; y < ROWS; y++)
    for (int x = 0; x <= COLUMNS; x++)
      {
        DkRgba soft = { 0 };
        DkRgba diffuse = { 0 };

        for (int i = 0; i < ROWS * COLUMNS; i++)
          {
            float weight = dk_direction_dot (directions[i], directions[y * COLUMNS + x % COLUMNS]);

            diffuse += lights[i] * MAX (weight, 0);
            weight = MAX (weight, 0.5F);
            for (int k = 0; k < SOFT_SQUARINGS; k++)
              weight *= weight;
            soft += lights[i] * weight;
          }
        *dk_image_at (&surroundings->soft, x, y) = soft / soft[DK_ALPHA];
        *dk_image_at (&surroundings->diffuse, x, y) = diffuse / diffuse[DK_ALPHA];
      }
  return true;
}

void
dk_surroundings_clear (DkSurroundings *surroundings)
{
  g_clear_pointer (&surroundings->texture, dk_texture_unref);
  dk_image_clear (&surroundings->soft);
  dk_image_clear (&surroundings->diffuse);
}

static DkRgba
look_up (const DkImage *panorama, DkRgba direction)
{
  DkPoint place = find_place (direction);

  return dk_image_interpolate (panorama, (DkPoint) { place.x * COLUMNS + 0.5, place.y * ROWS });
}

DkRgba
dk_surroundings_mirror (const DkSurroundings *surroundings, DkRgba ray, float blur)
{
  float softness = 2 * blur / SOFT_BLUR - 1;

  if (softness >= 1)
    return look_up (&surroundings->soft, ray);

  DkRgba sharp = sample (surroundings->texture, ray, 2 * blur);

  return softness > 0 ? dk_rgba_mix (sharp, look_up (&surroundings->soft, ray), softness) : sharp;
}

DkRgba
dk_surroundings_illuminate (const DkSurroundings *surroundings, DkRgba normal)
{
  return look_up (&surroundings->diffuse, normal);
}
