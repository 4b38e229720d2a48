/* A batch of points goes through three steps: each gets its place and its colours, the studio
 * lights them all, and the panes of each pixel are put together. */
#include "shading/dk-material.h"

#include "sampling/dk-light.h"
#include "shading/dk-coat.h"
#include "shading/dk-glass.h"
#include "shading/dk-shade-map.h"
#include "shading/dk-studio.h"

/* The colour of a label's back. */
#define PAPER ((DkRgba) { 0.7F, 0.68F, 0.62F, 1 })

typedef struct
{
  DkSurfaceShading mode;
  DkMaterial body;
  DkMaterial trim;
  DkMaterial label;
  bool needs_positions;
  float solid_depth; /* of a model that is solid through; otherwise 0 */
  DkCoat coat;
  DkStudio studio;
  DkShadeMap shade;
} Material;

/* Where one point of a batch is among the lit points. */
typedef struct
{
  gint16 body; /* -1 for none */
  gint16 label;
  DkRgba color; /* of the body, unlit */
} Pane;

/* What a body and its label share. */
typedef struct
{
  DkRgba normal;
  DkRgba position;
  float openness;
} Spot;

static inline Spot
locate (const Material *material, const DkFacet *facet, DkPoint point)
{
  const DkVertex *const *vertices = facet->vertices;
  Spot spot = { .openness = 1 };
  double shares[3];

  dk_facet_weigh (facet, point, shares);
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++)
    spot.normal += vertices[i]->attributes * ((float) shares[i] * vertices[i]->inverse_w);
  spot.normal = dk_rgba_with_alpha (facet->clockwise ? -spot.normal : spot.normal, facet->bend);
  if (!material->needs_positions)
    return spot;

  const DkCamera *camera = &material->coat.camera;
  double whole = 1 / (shares[0] + shares[1] + shares[2]);
  DkPoint place = { 0, 0 };
  double nearness = 0;

#pragma GCC unroll 3
  for (int i = 0; i < 3; i++)
    {
      place = dk_point_advance (place, vertices[i]->point, shares[i] * whole);
      nearness += vertices[i]->nearness * (shares[i] * whole);
    }

  DkRgba shade = material->shade.image.pixels != NULL
                   ? dk_shade_map_read (&material->shade, place, (float) nearness)
                   : dk_rgba_splat (1);
  DkVector position =
    dk_camera_unproject (camera, place, nearness, 1 + nearness * camera->inverse_distance);

  spot.position = dk_rgba_with_alpha (dk_direction_from_vector (position), shade[DK_SHADE_LAMP]);
  spot.openness = shade[DK_SHADE_ROOM];
  return spot;
}

static inline gint16
add_point (DkLitPoints *lit, const Spot *spot, DkMaterial kind, DkRgba color, bool is_printed)
{
  lit->normals[lit->count] = spot->normal;
  lit->positions[lit->count] = spot->position;
  lit->openness[lit->count] = spot->openness;
  lit->materials[lit->count] = (guint8) kind;
  lit->are_printed[lit->count] = is_printed;
  lit->colors[lit->count] = color;
  lit->materials_used |= 1U << kind;
  return (gint16) lit->count++;
}

/* Glass shows the back of its label too. */
static DkRgba
find_label (const Material *material, const DkSurfacePoint *point, DkRgba normal)
{
  bool is_back = point->clockwise && material->body == DK_MATERIAL_GLASS;
  DkRgba label =
    dk_coat_get_label (&material->coat, point,
                       dk_vector_normalize (dk_direction_to_vector (is_back ? -normal : normal)));

  return is_back ? PAPER * label[DK_ALPHA] : label;
}

/* For a point that shows a picture, or has the sharp steps of toon shading. */
static Pane
add_detailed_pane (const Material *material,
                   const DkFacetBatch *batch,
                   int index,
                   const Spot *spot,
                   DkLitPoints *lit)
{
  Pane pane = { -1, -1 };
  DkSurfacePoint point;
  DkRgba label = DK_TRANSPARENT;
  bool is_printed = false;
  int first = lit->count;

  dk_facet_interpolate (batch->facets[index], batch->textures, batch->points[index], &point);

  bool is_trim = dk_coat_get_kind (&material->coat, point.corners[0]) == DK_FINISH_TRIM;

  if (material->coat.has_label && !is_trim)
    label = find_label (material, &point, spot->normal);
  if (label[DK_ALPHA] > 0)
    pane.label = add_point (lit, spot, material->label, label, true);
  if (label[DK_ALPHA] < 1)
    {
      pane.color = dk_coat_get_color (&material->coat, &point, &is_printed);
      pane.body =
        add_point (lit, spot, is_trim ? material->trim : material->body, pane.color, is_printed);
    }
  for (int i = first; i < lit->count; i++)
    for (int axis = 0; axis < 2; axis++)
      lit->slopes[i][axis] = point.slopes[axis] * (float) batch->textures->spacing;
  return pane;
}

static inline Pane
add_pane (const Material *material, const DkFacetBatch *batch, int index, DkLitPoints *lit)
{
  const DkFacet *facet = batch->facets[index];
  Spot spot = locate (material, facet, batch->points[index]);
  int kind = dk_coat_get_kind (&material->coat, facet->vertices[0]);
  Pane pane = { .label = -1 };

  if (!dk_coat_get_even_color (&material->coat, kind, &pane.color)
      || material->body == DK_MATERIAL_TOON
      || dk_coat_may_have_label (&material->coat, dk_direction_to_vector (spot.position)))
    return add_detailed_pane (material, batch, index, &spot, lit);
  pane.body = add_point (lit, &spot, kind == DK_FINISH_TRIM ? material->trim : material->body,
                         pane.color, false);
  return pane;
}

// NOLINTBEGIN(clang-analyzer-core.*): the studio has filled in each point that a pane names.

/* In a solid, the glass reaches from a face that is turned to the eye to the next one. */
static float
measure_glass (const Material *material,
               const DkLitPoints *lit,
               const Pane *pane,
               const Pane *next,
               bool is_entered)
{
  if (material->solid_depth == 0)
    return dk_glass_measure_wall (lit->cosines[pane->body]);
  if (!is_entered || next == NULL)
    return 0;

  DkRgba way = lit->positions[next->body] - lit->positions[pane->body];

  return MIN (sqrtf (dk_direction_dot (way, way)) / material->solid_depth, 8);
}

static DkRgba
look_through_glass (const Material *material,
                    const DkLitPoints *lit,
                    const DkFacet *const *facets,
                    const Pane *panes,
                    int count)
{
  DkPanes sum = DK_NO_PANES;

  for (int i = 0; i < count; i++)
    {
      const Pane *pane = &panes[i];

      if (pane->label >= 0)
        dk_panes_add_color (&sum, lit->colors[pane->label]);
      if (pane->body < 0)
        break;
      if (lit->materials[pane->body] != DK_MATERIAL_GLASS)
        dk_panes_add_color (&sum, lit->colors[pane->body]);
      else
        dk_panes_add_glass (&sum, lit->colors[pane->body], lit->cosines[pane->body], pane->color,
                            measure_glass (material, lit, pane, i + 1 < count ? pane + 1 : NULL,
                                           !facets[i]->clockwise));
    }
  return dk_panes_to_color (&sum);
}

static inline DkRgba
get_color (const DkLitPoints *lit, const Pane *pane)
{
  DkRgba body = pane->body >= 0 ? lit->colors[pane->body] : DK_TRANSPARENT;

  return pane->label >= 0 ? dk_rgba_over (lit->colors[pane->label], body) : body;
}

/* Translucent paint is composited as layers are, by its encoded colours. */
static DkRgba
look_through_paint (const DkLitPoints *lit, const Pane *panes, int count)
{
  DkRgba sum = DK_TRANSPARENT;

  for (int i = count - 1; i >= 0; i--)
    sum = dk_rgba_over (dk_light_encode (get_color (lit, &panes[i])), sum);
  return dk_light_decode (sum);
}

// NOLINTEND(clang-analyzer-core.*)

static void
shade_batch (const void *data, const DkFacetBatch *batch, DkRgba *colors)
{
  const Material *material = data;
  Pane panes[DK_BATCH_SIZE];
  DkLitPoints lit;

  lit.count = 0;
  lit.materials_used = 0;
  for (int i = 0; i < batch->count; i++)
    panes[i] = add_pane (material, batch, i, &lit);
  if (material->mode != DK_SURFACE_SHADING_FLAT)
    dk_studio_light (&material->studio, &lit);

  for (int pixel = 0, first = 0; pixel < batch->n_pixels; first = batch->ends[pixel++])
    {
      int count = batch->ends[pixel] - first;

      if (material->body == DK_MATERIAL_GLASS)
        colors[pixel] =
          look_through_glass (material, &lit, batch->facets + first, panes + first, count);
      else
        colors[pixel] = count == 1 ? get_color (&lit, panes + first)
                                   : look_through_paint (&lit, panes + first, count);
    }
}

/* Red to yellow on the front, and navy to sky on the back. */
static DkRgba
shade_by_height (const void *data, const DkSurfacePoint *point)
{
  static const DkRgba ends[2][2] = { { { 0.72F, 0.1F, 0.08F, 1 }, { 1, 0.92F, 0.3F, 1 } },
                                     { { 0.08F, 0.16F, 0.5F, 1 }, { 0.45F, 0.88F, 0.98F, 1 } } };

  return dk_light_decode (dk_rgba_mix (ends[point->clockwise][0], ends[point->clockwise][1],
                                       (float) dk_clamp ((point->attributes[3] + 1) / 2, 0, 1)));
}

static bool
look_alike (const void *material, const DkVertex *first, const DkVertex *second)
{
  return dk_coat_looks_alike (&((const Material *) material)->coat, first, second);
}

static void
material_free (gpointer data)
{
  Material *material = data;

  dk_coat_clear (&material->coat);
  dk_surroundings_clear (&material->studio.surroundings);
  dk_image_clear (&material->shade.image);
  g_free (material);
}

DkMaterial
dk_shading_get_body_material (const DkShading *shading)
{
  if (shading->mode == DK_SURFACE_SHADING_TOON)
    return DK_MATERIAL_TOON;
  return shading->mode == DK_SURFACE_SHADING_LIT || shading->mode == DK_SURFACE_SHADING_TEXTURE
           ? shading->material
           : DK_MATERIAL_CLASSIC;
}

/* Ink on metal is not itself metal, and glass has a paper label. */
static DkMaterial
choose_label (DkLabelMaterial wanted, DkMaterial body)
{
  static const DkMaterial named[] = { [DK_LABEL_MATERIAL_MATTE] = DK_MATERIAL_MATTE,
                                      [DK_LABEL_MATERIAL_GLOSSY] = DK_MATERIAL_GLOSSY,
                                      [DK_LABEL_MATERIAL_METAL] = DK_MATERIAL_METAL };

  if (wanted != DK_LABEL_MATERIAL_AUTO)
    return named[wanted];
  if (body == DK_MATERIAL_METAL || body == DK_MATERIAL_POLISHED)
    return DK_MATERIAL_GLOSSY;
  return body == DK_MATERIAL_GLASS ? DK_MATERIAL_MATTE : body;
}

/* How far the model reaches from its middle, along its own right, up and front. */
static DkVector
measure_model (const DkTriangleMesh *viewed, const DkCamera *camera)
{
  DkVector right = dk_vector_cross (camera->up, camera->front);
  DkVector half = { 1e-3, 1e-3, 1e-3 };

  for (int i = 0; i < viewed->vertices.length; i++)
    {
      DkVector position = viewed->vertices.items[i].position;

      half = (DkVector) { dk_max (half.x, fabs (dk_vector_dot (position, right))),
                          dk_max (half.y, fabs (dk_vector_dot (position, camera->up))),
                          dk_max (half.z, fabs (dk_vector_dot (position, camera->front))) };
    }
  return half;
}

bool
dk_material_attach (DkMesh *projected, const DkSubject *subject, GError **error)
{
  const DkShading *shading = subject->shading;

  if (shading->mode == DK_SURFACE_SHADING_HEIGHT)
    {
      projected->shade = shade_by_height;
      projected->ignores_slopes = true;
      projected->opaque = true;
      return true;
    }

  Material *material = g_new0 (Material, 1);
  DkMaterial body = dk_shading_get_body_material (shading);
  DkVector half = measure_model (subject->viewed, subject->camera);

  material->mode = shading->mode;
  material->body = body;
  material->trim = dk_material_shows_room (body) ? DK_MATERIAL_METAL : body;
  material->label = choose_label (shading->label_material, body);
  material->solid_depth = dk_model_is_solid (subject->model) ? (float) (2 * half.z) : 0;
  projected->material = material;
  projected->free_material = material_free;
  projected->shade_batch = shade_batch;
  projected->look_alike = look_alike;
  if (!dk_coat_init (&material->coat, projected, subject, error)
      || !dk_studio_init (&material->studio, subject, half, error))
    return false;

  projected->opaque = material->coat.is_opaque && body != DK_MATERIAL_GLASS;
  material->needs_positions = dk_material_shows_room (body) || material->coat.has_label;
  return !dk_material_shows_room (body) || body == DK_MATERIAL_GLASS
         || dk_shade_map_init (&material->shade, projected, subject, half, error);
}
