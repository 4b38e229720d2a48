/* The studio has a tall softbox at the key, a strip opposite and behind, and a wide lamp overhead.
 * Tall lamps give the upright highlights that make a bottle look round.  Dark flags stand between
 * lit walls, over a white floor.  All are smooth functions of the ray, so a reflection has no
 * resolution, and blurring it only widens their edges. */
#include "shading/dk-lamps.h"

#include "raster/kernels/dk-lanes.h"

#define INLINE static inline __attribute__ ((always_inline))

INLINE DkFloats
dot (const DkFloats *vector, DkRgba direction)
{
  return vector[0] * direction[0] + vector[1] * direction[1] + vector[2] * direction[2];
}

INLINE DkFloats
positive (DkFloats value)
{
  return dk_lanes_clamp (value, 0, 1e30F);
}

/* The zero vector faces the eye. */
INLINE void
normalize (DkFloats *vector)
{
  DkFloats square = vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2];
  DkFloats zero = { 0 };
  DkFloats share = dk_lanes_select (square > 1e-20F, 1 / dk_lanes_sqrt (square), zero);

  vector[0] *= share;
  vector[1] *= share;
  vector[2] = dk_lanes_select (square > 1e-20F, vector[2] * share, zero + 1);
}

/* From 0 to 1 as @value passes zero, within @width of it. */
INLINE DkFloats
rise (DkFloats value, DkFloats width)
{
  DkFloats t = dk_lanes_clamp (0.5F + 0.5F * value / width, 0, 1);

  return t * t * (3 - 2 * t);
}

/* 1 within @half of zero. */
INLINE DkFloats
band (DkFloats value, float half, DkFloats width)
{
  return rise (half + value, width) * rise (half - value, width);
}

INLINE DkFloats
mirror_lamps (const DkLamps *lamps, const DkFloats *ray, DkFloats blur, DkFloats unshadowed)
{
  DkFloats ahead = dot (ray, lamps->ahead);
  DkFloats aside = dot (ray, lamps->aside);
  DkFloats height = ray[1] - 0.3F * lamps->key[1];
  DkFloats tall = rise (height + 0.98F, blur + 0.22F) * rise (0.74F - height, blur + 0.03F);
  DkFloats key = band (aside, 0.25F, blur + 0.012F) * rise (ahead - 0.2F, blur + 0.2F)
                 * (0.85F + 0.5F * height - 0.9F * aside);
  DkFloats strip = band (0.82F * ahead + 0.57F * aside + 0.05F, 0.15F, blur + 0.02F)
                   * rise (aside - 0.4F, blur + 0.2F);
  DkFloats overhead = rise (ray[1] - 0.5F * ray[2] - 0.82F, blur + 0.3F);

  return (tall * (15 * key * unshadowed + 5 * strip) + 3 * overhead) / (1 + 3 * blur);
}

INLINE DkFloats
mirror_room (const DkLamps *lamps, const DkFloats *ray, DkFloats blur, DkFloats card)
{
  DkFloats ahead = dot (ray, lamps->ahead);
  DkFloats aside = dot (ray, lamps->aside);
  DkFloats height = dot (ray, lamps->up) - lamps->horizon;
  DkFloats front = band (aside - 0.8F, 0.13F, blur + 0.1F) * rise (ahead, blur + 0.2F);
  DkFloats back = rise (-0.62F - ray[2], blur + 0.3F);
  DkFloats bounce = band (ahead + 0.1F, 0.3F, blur + 0.12F) * rise (-aside - 0.5F, blur + 0.2F);
  DkFloats flags = 0.035F + 0.25F * rise (ahead - 0.55F, blur + 0.45F) + 0.8F * front + 0.55F * back
                   + bounce * (0.9F - 0.6F * height);
  DkFloats scrim = 1.15F - 0.75F * rise (height - 0.25F, blur + 0.3F) + 0.2F * aside;
  DkFloats walls = flags + (scrim - flags) * card;
  DkFloats floor =
    0.03F + 0.04F * card + 0.7F * rise (-height - 0.4F + 0.22F * card, blur + 0.4F - 0.2F * card);

  return floor + (walls - floor) * rise (height, blur + 0.015F);
}

static void
light_studio (const DkLamps *lamps,
              DkRgba *normals,
              const DkRgba *positions,
              int count,
              DkRgba *lights,
              DkRgba *rays)
{
  for (int first = 0; first < count; first += DK_LANES)
    {
      DkFloats normal[4];
      DkFloats position[4];
      DkFloats light[4];
      DkFloats ray[4];

      dk_lanes_from_pixels (normals + first, normal);
      dk_lanes_from_pixels (positions + first, position);
      normalize (normal);

      DkFloats eye[] = { -lamps->inverse_distance * position[0],
                         -lamps->inverse_distance * position[1],
                         1 - lamps->inverse_distance * position[2] };
      DkFloats across = dot (position, lamps->right) * lamps->parallax[0];
      DkFloats upward = dot (position, lamps->up) * lamps->parallax[1];

      normalize (eye);
      ray[3] = dk_lanes_clamp (normal[0] * eye[0] + normal[1] * eye[1] + normal[2] * eye[2], 0, 1);
#pragma GCC unroll 3
      for (int i = 0; i < 3; i++)
        ray[i] = 2 * ray[3] * normal[i] - eye[i] + across * lamps->right[i] + upward * lamps->up[i];
      normalize (ray);

      /* A softbox's light reaches a little past where a point's would end. */
      DkFloats facing = positive ((dot (normal, lamps->key) + 0.35F) / 1.35F);
      DkFloats card = rise (dot (ray, lamps->card) - 0.78F, normal[3] + 0.1F);

      light[DK_LIGHT_DIRECT] =
        1.05F * facing * dk_lanes_sqrt (facing) * (0.15F + 0.85F * position[3]);
      light[DK_LIGHT_AMBIENT] = 0.22F + 0.06F * normal[1] + 0.18F * positive (normal[2])
                                + 0.14F * positive (dot (normal, lamps->fill));
      light[DK_LIGHT_LAMPS] = mirror_lamps (lamps, ray, normal[3], position[3]) * (1 - card);
      light[DK_LIGHT_ROOM] = mirror_room (lamps, ray, normal[3], card);
      dk_lanes_to_pixels (normal, normals + first);
      dk_lanes_to_pixels (light, lights + first);
      dk_lanes_to_pixels (ray, rays + first);
    }
}

static void
light_classic (const DkLamps *lamps, const DkRgba *normals, int count, DkRgba *lights)
{
  for (int first = 0; first < count; first += DK_LANES)
    {
      DkFloats normal[4];
      DkFloats light[4] = { { 0 } };

      dk_lanes_from_pixels (normals + first, normal);
      normalize (normal);

      DkFloats gloss = dk_lanes_clamp (dot (normal, lamps->highlight), 0.5F, 1);

      for (int i = 0; i < 6; i++)
        gloss *= gloss;
      light[DK_LIGHT_DIRECT] = 0.1F + 0.05F * normal[1]
                               + 0.85F * positive (dot (normal, lamps->key))
                               + 0.14F * positive (dot (normal, lamps->fill));
      light[DK_LIGHT_LAMPS] = gloss;
      dk_lanes_to_pixels (light, lights + first);
    }
}

const DkLampKernels DK_VARIANT (dk_lamp_kernels) = { light_studio, light_classic };
