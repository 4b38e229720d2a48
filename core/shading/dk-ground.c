/* A shadow is blurred more, the higher its caster is.  So each texel goes into the level of a
 * pyramid that suits that height, and the levels are blurred alike and added up.  The lamp and the
 * light from all round have a channel each.  The latter darkens every level from the caster's own
 * upward, so it is deepest where the model touches the ground. */
#include "shading/dk-ground.h"

#include "base/dk-failure.h"
#include "image/dk-blur.h"
#include "raster/dk-facet.h"

/* In radii of the model. */
#define REACH 1.7

/* A lower light would throw its shadow out of the picture.  This is the sine of its height. */
#define LOWEST_LIGHT 0.5

/* In the texels of each level. */
#define LEVEL_BLUR 0.85

enum
{
  TEXELS = 90000,
  LEVELS = 7,
  CELLS = 16,
  CAST = 0,
  AMBIENT = 1,
};

typedef struct
{
  double gap;       /* between the model and the plane, over the model's height */
  double length;    /* of the lamp's shadow, over its true length */
  double softness;  /* the lamp's blur, over the caster's height */
  double cast;      /* the opacity of the lamp's shadow at the foot */
  double fading;    /* how much lighter that is at the top */
  double ambient;   /* the density that the finest level takes of the light from all round */
  double surrounds; /* how far that shade reaches, over the model's height */
} Look;

static const Look looks[] = {
  [DK_GROUND_FLOOR] = { 0, 1, 0.15, 0.6, 3.0, 1.35, 0.13 },
  [DK_GROUND_PAGE] = { 0.15, 0.5, 0.14, 0.66, 0.3, 0.2, 0.6 },
};

typedef struct
{
  const Look *look;
  double height; /* of the model's top */
  double texel;
  DkImage levels[LEVELS];
} Pyramid;

static void
pyramid_clear (Pyramid *pyramid)
{
  for (int i = 0; i < LEVELS; i++)
    dk_image_clear (&pyramid->levels[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pyramid, pyramid_clear)

/* The level that has this @blur, with a fraction. */
static double
find_level (const Pyramid *pyramid, double blur)
{
  int octave = 0;
  double mantissa = frexp (dk_max (blur / pyramid->texel, 1), &octave);

  return dk_min (octave + 2 * mantissa - 2, LEVELS - 1.001);
}

static void
add_casters (const Pyramid *pyramid, const DkDepthMap *map, int channel)
{
  const Look *look = pyramid->look;

  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      {
        double height = -map->depths[y * map->width + x];

        if (height == INFINITY)
          continue;

        double place = find_level (pyramid, height * (channel == CAST ? look->softness : 0.6));
        double fade = 1 + look->fading * height / pyramid->height;
        double amount = channel == CAST ? look->cast / fade : 1;

        for (int level = (int) place; level <= (int) place + 1; level++)
          (*dk_image_at (&pyramid->levels[level], x >> level, y >> level))[channel] +=
            (float) (amount * (1 - fabs (level - place)) / (1 << 2 * level));
      }
}

/* What hides the sky at one level hides it at the coarser ones too. */
static void
spread_ambient (const Pyramid *pyramid)
{
  double last = find_level (pyramid, pyramid->look->surrounds * pyramid->height);

  for (int level = 0; level < LEVELS; level++)
    {
      const DkImage *image = &pyramid->levels[level];
      float density =
        (float) (pyramid->look->ambient * dk_clamp (last + 1 - level, 0, 1) / (1 + 0.45 * level));

      for (int y = 0; y < image->area.height; y++)
        for (int x = 0; x < image->area.width; x++)
          {
            DkRgba *pixel = dk_image_at (image, x, y);

            if (level + 1 < LEVELS)
              (*dk_image_at (image + 1, x / 2, y / 2))[AMBIENT] += (*pixel)[AMBIENT] / 4;
            (*pixel)[AMBIENT] *= density;
          }
    }
}

static bool
collapse (const Pyramid *pyramid, GError **error)
{
  for (int level = LEVELS - 1; level >= 0; level--)
    {
      const DkImage *image = &pyramid->levels[level];

      for (int y = 0; y < image->area.height && level + 1 < LEVELS; y++)
        for (int x = 0; x < image->area.width; x++)
          *dk_image_at (image, x, y) +=
            dk_image_interpolate (image + 1, (DkPoint) { (x + 0.5) / 2, (y + 0.5) / 2 });
      if (!dk_image_soften (image, LEVEL_BLUR, error))
        return false;
    }
  return true;
}

/* From 0 at either end of @count texels to 1 at @margin from them. */
static float
fade_out (int index, int count, double margin)
{
  double t = dk_clamp (MIN (index, count - 1 - index) / margin, 0, 1);

  return (float) (t * t * (3 - 2 * t));
}

static void
find_opacity (const DkImage *shadow, double margin)
{
  for (int y = 0; y < shadow->area.height; y++)
    for (int x = 0; x < shadow->area.width; x++)
      {
        DkRgba *pixel = dk_image_at (shadow, x, y);
        float density = (*pixel)[AMBIENT];
        float light = (1 - (*pixel)[CAST]) / (1 + density * (1 + density * (0.5F + density)));

        *pixel = (DkRgba) { CLAMP (1 - light, 0, 1) * fade_out (x, shadow->area.width, margin)
                            * fade_out (y, shadow->area.height, margin) };
      }
}

static bool
has_shadow (const DkImage *shadow, DkBox box)
{
  DkRect part = dk_rect_intersect (dk_rect_grow (dk_rect_around (box), 1), shadow->area);

  for (int y = part.y; y < part.y + part.height; y++)
    for (int x = part.x; x < part.x + part.width; x++)
      if ((*dk_image_at (shadow, x, y))[0] > 1e-3F)
        return true;
  return false;
}

/* In cells, so that the near plane can cut it, and so that the clear ones cost nothing. */
static bool
lay_mesh (DkGround *ground, DkBox box, double texel, GError **error)
{
  DkTriangleMesh *mesh = &ground->mesh;
  DkPoint cell = { (double) ground->shadow.area.width / CELLS,
                   (double) ground->shadow.area.height / CELLS };

  for (int row = 0, corner = 0; row <= CELLS; row++)
    for (int column = 0; column <= CELLS; column++, corner++)
      {
        DkPoint place = { column * cell.x, row * cell.y };
        DkVector across =
          dk_vector_advance (ground->middle, ground->axes[0], box.left + place.x * texel);

        dk_array_push (&mesh->vertices,
                       (DkSpaceVertex) {
                         dk_vector_advance (across, ground->axes[1], box.top + place.y * texel),
                         .texture = place });
        if (row > 0 && column > 0
            && has_shadow (&ground->shadow,
                           (DkBox) { place.x - cell.x, place.y - cell.y, place.x, place.y }))
          {
            dk_triangle_mesh_add_triangle (mesh, corner - CELLS - 2, corner - 1, corner);
            dk_triangle_mesh_add_triangle (mesh, corner - CELLS - 2, corner, corner - CELLS - 1);
          }
      }
  return !(mesh->vertices.failed || mesh->triangles.failed) || dk_fail_memory (error);
}

/* Sets the axes and the middle.  Returns the height of the model's top. */
static double
place_plane (DkGround *ground,
             DkGroundKind kind,
             const DkTriangleMesh *mesh,
             const DkCamera *camera)
{
  DkVector away = dk_vector_scale (camera->front, camera->front.z < 0 ? -1 : 1);
  double low = INFINITY;
  double high = -INFINITY;

  ground->axes[0] = dk_vector_cross (camera->up, camera->front);
  ground->axes[1] = kind == DK_GROUND_FLOOR ? camera->front : camera->up;
  ground->axes[2] = kind == DK_GROUND_FLOOR ? camera->up : away;
  for (int i = 0; i < mesh->vertices.length; i++)
    {
      double height = dk_vector_dot (mesh->vertices.items[i].position, ground->axes[2]);

      low = dk_min (low, height);
      high = dk_max (high, height);
    }
  low -= looks[kind].gap * (high - low);
  ground->middle = dk_vector_scale (ground->axes[2], low);
  return dk_max (high - low, 0.01);
}

/* Along the @light onto the plane.  The value that is drawn is the height, negated. */
static DkMapView
get_view (const DkGround *ground, DkVector light, double length)
{
  double rise = dk_max (dk_vector_dot (light, ground->axes[2]), LOWEST_LIGHT);
  DkMapView view = { .rows[2] = dk_vector_scale (ground->axes[2], -1) };

  for (int i = 0; i < 2; i++)
    view.rows[i] = dk_vector_advance (ground->axes[i], ground->axes[2],
                                      -length * dk_vector_dot (light, ground->axes[i]) / rise);
  view.offset = dk_vector_scale (dk_map_view_apply (&view, ground->middle), -1);
  return view;
}

bool
dk_ground_init (DkGround *ground,
                DkGroundKind kind,
                const DkTriangleMesh *mesh,
                const DkCamera *camera,
                DkVector light,
                GError **error)
{
  g_auto (Pyramid) pyramid = { &looks[kind], place_plane (ground, kind, mesh, camera) };
  DkMapView views[] = {
    [CAST] = get_view (ground, light, looks[kind].length), [AMBIENT] = get_view (ground, light, 0)
  };
  double margin = 3 * dk_max (looks[kind].softness, looks[kind].surrounds) * pyramid.height;
  DkBox box = dk_box_intersect (dk_box_grow (dk_box_union (dk_map_view_measure (&views[0], mesh),
                                                           dk_map_view_measure (&views[1], mesh)),
                                             margin),
                                dk_box_grow ((DkBox) { 0 }, REACH));

  /* A net that was edited may have left its frame. */
  if (!dk_box_has_area (box))
    box = dk_box_grow ((DkBox) { 0 }, REACH);
  pyramid.texel = dk_depth_map_get_texel (box, TEXELS);

  int width = (int) (dk_box_size (box).x / pyramid.texel) + 1;
  int height = (int) (dk_box_size (box).y / pyramid.texel) + 1;

  for (int i = 0; i < LEVELS; i++)
    if (!dk_image_init (&pyramid.levels[i], (DkRect) { 0, 0, (width >> i) + 1, (height >> i) + 1 },
                        error))
      return false;
  for (int channel = CAST; channel <= AMBIENT; channel++)
    {
      g_auto (DkDepthMap) map = { 0 };

      if (!dk_depth_map_init (&map, width, height, error))
        return false;
      dk_map_view_fit (&views[channel], box, pyramid.texel);
      dk_depth_map_draw_mesh (&map, mesh, &views[channel]);
      add_casters (&pyramid, &map, channel);
    }
  spread_ambient (&pyramid);
  if (!collapse (&pyramid, error))
    return false;

  ground->view = views[AMBIENT];
  ground->shadow = pyramid.levels[0];
  pyramid.levels[0] = (DkImage) { 0 };
  find_opacity (&ground->shadow, dk_min (0.8 * margin, REACH - 1) / pyramid.texel);
  return lay_mesh (ground, box, pyramid.texel, error);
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
  DkVector place = dk_map_view_apply (&ground->view, position);

  return dk_image_interpolate (&ground->shadow, (DkPoint) { place.x, place.y })[0];
}

bool
dk_ground_is_seen (const DkGround *ground, const DkCamera *camera)
{
  return dk_vector_dot (dk_camera_get_eye (camera, ground->middle), ground->axes[2]) > 0;
}

static void
shade_ground (const void *shadow, const DkFacetBatch *batch, DkRgba *colors)
{
  for (int pixel = 0, first = 0; pixel < batch->n_pixels; first = batch->ends[pixel++])
    {
      const DkVertex *const *vertices = batch->facets[first]->vertices;
      DkPoint sum = { 0, 0 };
      double total = 0;
      double shares[3];

      dk_facet_weigh (batch->facets[first], batch->points[first], shares);
#pragma GCC unroll 3
      for (int i = 0; i < 3; i++)
        {
          sum = dk_point_advance (sum, vertices[i]->place, shares[i] * vertices[i]->inverse_w);
          total += shares[i] * vertices[i]->inverse_w;
        }
      colors[pixel] = dk_image_interpolate (shadow, dk_point_scale (sum, 1 / total));
    }
}

static void
free_shadow (gpointer image)
{
  dk_image_clear (image);
  g_free (image);
}

void
dk_ground_attach (DkGround *ground, DkMesh *projected, DkRgba darkest)
{
  DkRgba *pixels = dk_image_at (&ground->shadow, 0, 0);

  for (gsize i = 0; i < dk_image_count_pixels (&ground->shadow); i++)
    pixels[i] = darkest * pixels[i][0];
  projected->material = g_memdup2 (&ground->shadow, sizeof (DkImage));
  projected->free_material = free_shadow;
  projected->shade_batch = shade_ground;
  projected->ordered = true;
  projected->is_sampled = true;
  projected->has_normals = true;
  ground->shadow = (DkImage) { 0 };
}
