/* The studio is a tall softbox at the key light, a narrow one opposite and behind, and a room that
 * is lighter above.  Tall lamps give the upright highlights that make a bottle look round. */
#include "shading/dk-studio.h"

static DkRgba
to_direction (DkVector vector)
{
  vector = dk_vector_normalize (vector);
  return (DkRgba) { (float) vector.x, (float) vector.y, (float) vector.z };
}

DkVector
dk_studio_get_light (double azimuth, double elevation)
{
  azimuth *= DK_RADIANS_PER_DEGREE;
  elevation *= DK_RADIANS_PER_DEGREE;
  return (DkVector) { sin (azimuth) * cos (elevation), sin (elevation),
                      cos (azimuth) * cos (elevation) };
}

DkStudio
dk_studio_new (const DkShading *shading, double radius)
{
  DkVector key = dk_studio_get_light (shading->light_azimuth, shading->light_elevation);
  double azimuth = shading->light_azimuth * DK_RADIANS_PER_DEGREE;

  /* The fill crosses over as the key does. */
  return (DkStudio) { to_direction (key),
                      to_direction ((DkVector) { dk_clamp (-7.5 * key.x, -3, 3), -1, 2 }),
                      to_direction (dk_vector_add (key, (DkVector) { 0, 0, 1 })),
                      to_direction ((DkVector) { sin (azimuth), 0, cos (azimuth) }),
                      (float) dk_min (12 / radius, 0.4) };
}

static float
ease (float from, float to, float value)
{
  float t = CLAMP ((value - from) / (to - from), 0, 1);

  return t * t * (3 - 2 * t);
}

static DkRgba
illuminate (DkRgba color, float light, float gloss)
{
  return dk_rgba_with_alpha (dk_rgba_mix (color * light, dk_rgba_splat (color[DK_ALPHA]), gloss),
                             color[DK_ALPHA]);
}

static DkRgba
light_classic (const DkStudio *studio, DkRgba color, bool printed, DkRgba normal)
{
  float light = 0.1F + 0.05F * normal[1] + 0.85F * MAX (dk_direction_dot (normal, studio->key), 0)
                + 0.14F * MAX (dk_direction_dot (normal, studio->fill), 0);
  float gloss = MAX (dk_direction_dot (normal, studio->highlight), 0.5F);

  for (int i = 0; i < 6; i++)
    gloss *= gloss;
  return printed ? illuminate (color, MIN (0.1F + light, 1), 0.1F * gloss)
                 : illuminate (color, MIN (light, 1), 0.35F * gloss);
}

/* How much of the pixel has @light's share of the normal above @level. */
static float
threshold (const DkLitPoint *point, DkRgba light, float level)
{
  float width = fabsf (dk_direction_dot (point->slopes[0], light))
                + fabsf (dk_direction_dot (point->slopes[1], light));

  return (float) dk_clamp (0.5 + (dk_direction_dot (point->normal, light) - level) / (width + 1e-6),
                           0, 1);
}

static DkRgba
light_toon (const DkStudio *studio, DkRgba color, const DkLitPoint *point)
{
  return illuminate (color,
                     0.32F + 0.3F * threshold (point, studio->key, 0.1F)
                       + 0.38F * threshold (point, studio->key, 0.55F),
                     0.6F * threshold (point, studio->highlight, 0.985F));
}

/* A softbox's light reaches a little past where a point's would end. */
static float
get_diffuse (const DkStudio *studio, const DkLitPoint *point)
{
  float facing = MAX ((dk_direction_dot (point->normal, studio->key) + 0.4F) / 1.4F, 0);
  float open = 0.35F + 0.65F * point->unshadowed;

  float light = 0.2F + 0.05F * point->normal[1] + 0.16F * MAX (point->normal[2], 0)
                + 0.14F * MAX (dk_direction_dot (point->normal, studio->fill), 0)
                + 0.95F * facing * sqrtf (facing) * open;

  /* White must come close to full light, and still keep its shape there. */
  return light < 0.7F ? light : 0.7F + 0.3F * tanhf ((light - 0.7F) / 0.3F);
}

/* The light that a mirror shows; a lamp is far above 1.  @blur widens the lamps' edges. */
static float
get_reflection (const DkStudio *studio, const DkLitPoint *point, float blur)
{
  /* A highlight must not be narrower than a pixel. */
  blur += studio->least_blur;

  DkRgba ray = 2 * dk_direction_dot (point->normal, point->eye) * point->normal - point->eye;
  float ahead = dk_direction_dot (ray, studio->side);
  float aside =
    (ray[0] * studio->side[2] - ray[2] * studio->side[0]) * (studio->side[0] > 0 ? -1.0F : 1.0F);
  float height = ray[1] - 0.35F * studio->key[1];
  float tall = ease (-1.05F - blur, -0.6F, height) * ease (0.72F + blur, 0.55F, height);
  float key = ease (0.27F + blur, 0.22F - blur, fabsf (aside)) * ease (0, 0.3F, ahead)
              * (0.8F + 0.5F * height);
  float rim = ease (0.2F + blur, 0.1F - blur, fabsf (0.82F * ahead + 0.57F * aside + 0.12F))
              * ease (0.2F, 0.6F, aside);
  float room = 0.1F + 0.5F * ease (-0.15F - blur, 0.9F, ray[1]) + 0.22F * ease (-0.3F, -1, ray[1])
               + 0.2F * ease (-0.4F, 1, ahead);

  return room + tall * (9 * key * (0.3F + 0.7F * point->unshadowed) + 3.5F * rim) / (1 + 6 * blur);
}

/* Schlick's rule, held down where a surface is seen edge on. */
static float
get_fresnel (const DkLitPoint *point)
{
  float slant = 1 - CLAMP (dk_direction_dot (point->normal, point->eye), 0, 1);

  return 0.05F + 0.4F * slant * slant * slant * slant;
}

static DkRgba
light_metal (const DkStudio *studio, DkRgba color, const DkLitPoint *point)
{
  float mirrored = get_reflection (studio, point, 0.22F) * (0.6F + 0.4F * point->unshadowed);

  return illuminate (color, MIN (0.12F * get_diffuse (studio, point) + 0.75F * mirrored, 1),
                     CLAMP (0.28F * (mirrored - 1), 0, 0.8F));
}

DkRgba
dk_studio_light (const DkStudio *studio,
                 DkMaterial material,
                 DkRgba color,
                 bool printed,
                 const DkLitPoint *point)
{
  switch (material)
    {
    case DK_MATERIAL_MATTE:
      return illuminate (color, get_diffuse (studio, point),
                         0.012F * get_reflection (studio, point, 0.6F));
    case DK_MATERIAL_GLOSSY:
      return illuminate (color, get_diffuse (studio, point),
                         MIN ((printed ? 0.45F : 1) * get_fresnel (point)
                                * get_reflection (studio, point, 0.015F),
                              1));
    case DK_MATERIAL_METAL:
      return light_metal (studio, color, point);
    case DK_MATERIAL_TOON:
      return light_toon (studio, color, point);
    default:
      return light_classic (studio, color, printed, point->normal);
    }
}
