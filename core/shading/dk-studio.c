#include "shading/dk-studio.h"

/* How far the room's reflection moves from the model's middle to its side, and to its top. */
#define PARALLAX_ACROSS 0.16
#define PARALLAX_UP 0.3

/* In radians: how much each material blurs what it mirrors. */
static const float blurs[] = {
  [DK_MATERIAL_MATTE] = 0.6F,   [DK_MATERIAL_GLOSSY] = 0.01F,    [DK_MATERIAL_METAL] = 0.16F,
  [DK_MATERIAL_GLASS] = 0.004F, [DK_MATERIAL_POLISHED] = 0.012F,
};

static DkRgba
to_direction (DkVector vector)
{
  return dk_direction_from_vector (dk_vector_normalize (vector));
}

DkVector
dk_studio_get_light (double azimuth, double elevation)
{
  azimuth *= DK_RADIANS_PER_DEGREE;
  elevation *= DK_RADIANS_PER_DEGREE;
  return (DkVector) { sin (azimuth) * cos (elevation), sin (elevation),
                      cos (azimuth) * cos (elevation) };
}

bool
dk_studio_init (DkStudio *studio, const DkSubject *subject, DkVector half, GError **error)
{
  const DkShading *shading = subject->shading;
  const DkCamera *camera = subject->camera;
  bool has_face = subject->model->has_flat_face;
  DkVector eye = { 0, 0, 1 };
  DkVector key = dk_studio_get_light (shading->light_azimuth, shading->light_elevation);
  DkVector ahead = dk_studio_get_light (shading->light_azimuth, 0);
  DkVector mirrored =
    dk_vector_advance (dk_vector_scale (eye, -1), camera->front, 2 * camera->front.z);

  /* The fill crosses over as the key does.  An upright wall mirrors the floor's end only if it is a
   * solid's face, on which that line is what reads as metal. */
  studio->lamps = (DkLamps) {
    .key = to_direction (key),
    .fill = to_direction ((DkVector) { dk_clamp (-7.5 * key.x, -3, 3), -1, 2 }),
    .highlight = to_direction (dk_vector_add (key, eye)),
    .ahead = to_direction (ahead),
    .aside = to_direction ((DkVector) { ahead.z, 0, -ahead.x }) * (ahead.x > 0 ? -1.0F : 1.0F),
    .inverse_distance = (float) camera->inverse_distance,
    .right = to_direction (dk_vector_cross (camera->up, camera->front)),
    .up = to_direction (camera->up),
    .parallax = { (float) (PARALLAX_ACROSS / dk_max (half.x, 0.1)),
                  (float) (PARALLAX_UP / dk_max (half.y, 0.02)) },
    .horizon = (float) (-dk_clamp (camera->up.z, -0.5, 0.5) - (has_face ? 0.05 : 0.42)),
    .card = has_face ? to_direction (mirrored) : DK_TRANSPARENT,
  };
  studio->kernels = &dk_lamp_kernels_portable;
#ifdef DK_HAVE_AVX2
  if (dk_kernels_select () == &dk_kernels_avx2)
    studio->kernels = &dk_lamp_kernels_avx2;
#endif
  return shading->surroundings == NULL
         || dk_surroundings_init (&studio->surroundings, shading->surroundings, error);
}

static inline DkRgba
illuminate (DkRgba color, float light, float gloss)
{
  return dk_rgba_with_alpha (dk_rgba_mix (color * light, dk_rgba_splat (color[DK_ALPHA]), gloss),
                             color[DK_ALPHA]);
}

static inline DkRgba
light_classic (DkRgba color, bool is_printed, DkRgba light)
{
  return is_printed
           ? illuminate (color, MIN (0.1F + light[DK_LIGHT_DIRECT], 1),
                         0.1F * light[DK_LIGHT_LAMPS])
           : illuminate (color, MIN (light[DK_LIGHT_DIRECT], 1), 0.35F * light[DK_LIGHT_LAMPS]);
}

/* How much of the pixel has @light's share of the @normal above @level. */
static float
threshold (DkRgba normal, const DkRgba slopes[2], DkRgba light, float level)
{
  float width =
    fabsf (dk_direction_dot (slopes[0], light)) + fabsf (dk_direction_dot (slopes[1], light));

  return (float) dk_clamp (0.5 + (dk_direction_dot (normal, light) - level) / (width + 1e-6), 0, 1);
}

static DkRgba
light_toon (const DkLamps *lamps, DkRgba color, DkRgba normal, const DkRgba slopes[2])
{
  normal /= sqrtf (dk_direction_dot (normal, normal)) + 1e-20F;
  return illuminate (color,
                     0.32F + 0.3F * threshold (normal, slopes, lamps->key, 0.1F)
                       + 0.38F * threshold (normal, slopes, lamps->key, 0.55F),
                     0.6F * threshold (normal, slopes, lamps->highlight, 0.985F));
}

/* White must come close to full light, and still keep its shape there. */
static inline DkRgba
roll_off (DkRgba light)
{
  const float knee = 0.7F;
  DkRgba excess = dk_rgba_max (light - knee, DK_TRANSPARENT) / (1 - knee);

  return dk_rgba_min (light, dk_rgba_splat (knee))
         + (1 - knee) * excess / dk_rgba_sqrt (1 + excess * excess);
}

/* The light at one point, in colour. */
typedef struct
{
  DkRgba diffuse;
  DkRgba room;
  float lamps;
  float openness;
  float rim; /* Schlick's share of what is mirrored only at a slant */
} Light;

/* A hollow mirrors the metal round it, which deepens its colour. */
static inline DkRgba
light_metal (DkRgba color, const Light *light, float matte)
{
  DkRgba straight = dk_rgba_unpremultiply (color);
  DkRgba mirrored = (light->room + 0.22F * light->lamps) * light->openness;
  DkRgba deep = straight * straight;
  DkRgba tint = deep + (straight - deep) * dk_rgba_min (0.25F + mirrored, dk_rgba_splat (1));
  DkRgba lit = (tint + (1 - tint) * (0.6F * light->rim)) * mirrored + deep * light->diffuse * matte
               + 0.2F * dk_rgba_max (mirrored - 1, DK_TRANSPARENT);

  return dk_rgba_with_alpha (roll_off (lit), 1) * color[DK_ALPHA];
}

static inline DkRgba
mirror_in_varnish (const Light *light, float gloss)
{
  float share = gloss * (0.045F + 0.3F * light->rim);

  /* A lamp that is seen at a slant would bleach a whole wall. */
  DkRgba mirrored =
    (light->room * share + light->lamps * gloss * (0.045F + 0.05F * light->rim)) * light->openness;

  return dk_rgba_with_alpha (dk_rgba_min (mirrored, dk_rgba_splat (1)), share);
}

static inline DkRgba
light_varnished (DkRgba color, const Light *light, float gloss)
{
  DkRgba lit = color * roll_off (light->diffuse);

  return dk_rgba_with_alpha (lit + (color[DK_ALPHA] - lit) * mirror_in_varnish (light, gloss),
                             color[DK_ALPHA]);
}

static inline Light
gather_light (const DkStudio *studio, DkRgba fields, DkRgba normal, DkRgba ray, float openness)
{
  float slant = 1 - ray[3];
  Light light = { dk_rgba_splat (fields[DK_LIGHT_AMBIENT] * openness
                                 + fields[DK_LIGHT_DIRECT] * (0.5F + 0.5F * openness)),
                  dk_rgba_splat (fields[DK_LIGHT_ROOM]), fields[DK_LIGHT_LAMPS], openness,
                  slant * slant * slant * slant * slant };

  if (studio->surroundings.texture == NULL)
    return light;

  /* The key stays, so that the model keeps its form and its shadow. */
  light.diffuse = 0.6F * light.diffuse
                  + 0.55F * openness * dk_surroundings_illuminate (&studio->surroundings, normal);
  light.room = dk_surroundings_mirror (&studio->surroundings, ray, normal[3]);
  light.lamps *= 0.3F;
  return light;
}

static void
light_in_room (const DkStudio *studio, DkLitPoints *points)
{
  DkRgba fields[DK_LIT_ROOM];
  DkRgba rays[DK_LIT_ROOM];

  /* No edge of a lamp may be sharper than a pixel. */
  for (int i = 0; i < points->count; i++)
    points->normals[i][3] = MAX (blurs[points->materials[i]], 1.2F * points->normals[i][3]);
  studio->kernels->light_studio (&studio->lamps, points->normals, points->positions, points->count,
                                 fields, rays);
  for (int i = 0; i < points->count; i++)
    {
      Light light =
        gather_light (studio, fields[i], points->normals[i], rays[i], points->openness[i]);
      DkRgba *color = &points->colors[i];

      switch (points->materials[i])
        {
        case DK_MATERIAL_MATTE:
          light.rim = 0;
          *color = light_varnished (*color, &light, 0.2F);
          break;
        case DK_MATERIAL_GLOSSY:
          *color = light_varnished (*color, &light, points->are_printed[i] ? 0.3F : 1);
          break;
        case DK_MATERIAL_METAL:
          *color = light_metal (*color, &light, 0.26F);
          break;
        case DK_MATERIAL_POLISHED:
          *color = light_metal (*color, &light, 0.04F);
          break;
        case DK_MATERIAL_GLASS:
          *color = mirror_in_varnish (&light, 1.6F);
          points->cosines[i] = rays[i][3];
          break;
        default:
          break;
        }
    }
}

void
dk_studio_light (const DkStudio *studio, DkLitPoints *points)
{
  const guint32 classic = 1U << DK_MATERIAL_CLASSIC;
  const guint32 toon = 1U << DK_MATERIAL_TOON;

  memset (points->normals + points->count, 0, DK_MOST_LANES * sizeof (DkRgba));
  memset (points->positions + points->count, 0, DK_MOST_LANES * sizeof (DkRgba));
  if ((points->materials_used & classic) != 0)
    {
      DkRgba fields[DK_LIT_ROOM];

      studio->kernels->light_classic (&studio->lamps, points->normals, points->count, fields);
      for (int i = 0; i < points->count; i++)
        if (points->materials[i] == DK_MATERIAL_CLASSIC)
          points->colors[i] = light_classic (points->colors[i], points->are_printed[i], fields[i]);
    }
  for (int i = 0; i < points->count && (points->materials_used & toon) != 0; i++)
    if (points->materials[i] == DK_MATERIAL_TOON)
      points->colors[i] =
        light_toon (&studio->lamps, points->colors[i], points->normals[i], points->slopes[i]);
  if ((points->materials_used & ~(classic | toon)) != 0)
    light_in_room (studio, points);
}
