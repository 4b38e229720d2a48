#include "warp/dk-warp-mesh.h"

#include "paint/dk-paint-private.h"
#include "sampling/dk-light.h"

/* In pixels.  A border is cut more finely than the inside, since its error is one of coverage. */
#define BORDER_TOLERANCE 0.0012

/* A footprint's length over its width.  The last pixel of a cylinder 16,000 px wide has this. */
#define MOST_ELONGATION 128.0

enum
{
  MAX_BORDER_DEPTH = 6,
  SHADOW_ROWS = 24,
};

typedef struct
{
  const DkWarpGrid *grid;
  DkMatrix to_texels;
  DkMesh *mesh;
  DkPoints nodes; /* each vertex's place in the grid */
} Builder;

static double
ease (double from, double to, double value)
{
  double t = dk_clamp ((value - from) / (to - from), 0, 1);

  return t * t * (3 - 2 * t);
}

/* How far within @box's sides @point lies, as a shadow @blur wide has it. */
static double
get_cover (DkBox box, DkPoint point, double blur)
{
  return ease (-blur, blur, dk_min (point.x - box.left, box.right - point.x))
         * ease (-blur, blur, dk_min (point.y - box.top, box.bottom - point.y));
}

static inline double
get_longest_square (const DkFootprint *footprint)
{
  return dk_max (dk_point_dot (footprint->across, footprint->across),
                 dk_point_dot (footprint->down, footprint->down));
}

DkFootprint
dk_warp_limit_footprint (DkFootprint footprint, double most)
{
  DkPoint *sides[] = { &footprint.across, &footprint.down };
  double square = get_longest_square (&footprint);

  if (square <= MOST_ELONGATION * MOST_ELONGATION)
    return footprint;

  most =
    dk_min (most, MOST_ELONGATION
                    * dk_max (fabs (dk_point_cross (*sides[0], *sides[1])) / sqrt (square), 1));
  for (int i = 0; i < 2; i++)
    if (dk_point_length (*sides[i]) > most)
      *sides[i] = dk_point_scale (*sides[i], most / dk_point_length (*sides[i]));
  return footprint;
}

DkRgba
dk_warp_mesh_shade (const DkWarpLook *look, const DkTexture *picture, const DkSurfacePoint *point)
{
  if (point->attributes[DK_WARP_IS_SHADOW] > 0.5F)
    {
      DkFootprint blurred = { point->footprint.center,
                              { look->soften / 2, 0 },
                              { 0, look->soften / 2 } };
      double opacity = picture != NULL ? dk_clamp (point->attributes[DK_WARP_OPACITY], 0, 1)
                                           * get_cover (look->texels, blurred.center, look->soften)
                                       : 0;

      return (DkRgba) { 0, 0, 0,
                        opacity > 0 ? (float) opacity
                                        * dk_texture_sample (picture, point->textures,
                                                             DK_WRAP_CLAMP, &blurred)[DK_ALPHA]
                                    : 0 };
    }
  if (picture == NULL)
    return dk_rgba_splat (1);

  const DkFootprint *footprint = &point->footprint;
  DkFootprint limited;

  if (get_longest_square (footprint) > MOST_ELONGATION * MOST_ELONGATION)
    {
      limited = dk_warp_limit_footprint (*footprint, look->most_stretch);
      footprint = &limited;
    }

  DkRgba color = dk_texture_sample (picture, point->textures, DK_WRAP_CLAMP, footprint);

  if (look->curls && !point->clockwise)
    color = dk_rgba_with_alpha (look->back * color[DK_ALPHA] + color * (1 - look->back[DK_ALPHA]),
                                color[DK_ALPHA]);
  return dk_rgba_with_alpha (color * (1 - point->attributes[DK_WARP_DARKNESS]), color[DK_ALPHA]);
}

bool
dk_warp_mesh_describe (const DkWarpLook *look,
                       const DkTexture *picture,
                       const DkSurfacePoint *point,
                       DkPlainLook *plain)
{
  if (picture == NULL || point->corners[0]->attributes[DK_WARP_IS_SHADOW] > 0)
    return false;

  DkFootprint footprint = dk_warp_limit_footprint (point->footprint, look->most_stretch);

  *plain =
    (DkPlainLook) { dk_texture_plan_probes (picture, point->textures, DK_WRAP_CLAMP, &footprint),
                    look->curls && !point->clockwise ? look->back : DK_TRANSPARENT,
                    DK_WARP_DARKNESS };
  return true;
}

/* A flat warp has no depth, so slope is read from it: what is squeezed has turned away, and what
 * runs downhill has turned from the light.  Gives that tilt, and the area that a pixel takes. */
static DkRgba
measure_slope (const DkWarpGrid *grid, DkPoint place)
{
  const double probe = 1e-4;
  const DkEnvelope *envelope = &grid->envelope;
  DkPoint point = dk_envelope_bend (envelope, place);
  DkPoint across =
    dk_point_scale (dk_point_subtract (dk_envelope_bend (envelope,
                                                         (DkPoint) { place.x + probe, place.y }),
                                       point),
                    1 / probe);
  DkPoint down =
    dk_point_scale (dk_point_subtract (dk_envelope_bend (envelope,
                                                         (DkPoint) { place.x, place.y + probe }),
                                       point),
                    1 / probe);

  across.y *= envelope->size.y / envelope->size.x;
  down.x *= envelope->size.x / envelope->size.y;
  return (DkRgba) { (float) dk_point_dot (dk_point_normalize (across), dk_point_normalize (down)),
                    (float) fabs (dk_point_cross (across, down)) };
}

static void
add_shading (DkMesh *mesh, double amount)
{
  double most_area = 1e-12;
  double least_tilt = INFINITY;

  for (int i = 0; i < mesh->vertices.length; i++)
    {
      most_area = dk_max (most_area, mesh->vertices.items[i].attributes[DK_WARP_AREA]);
      least_tilt = dk_min (least_tilt, mesh->vertices.items[i].attributes[DK_WARP_DARKNESS]
                                         * mesh->vertices.items[i].attributes[DK_WARP_AREA]);
    }
  for (int i = 0; i < mesh->vertices.length; i++)
    {
      DkRgba *attributes = &mesh->vertices.items[i].attributes;
      double facing = (*attributes)[DK_WARP_AREA] / most_area;
      double tilt =
        ((*attributes)[DK_WARP_DARKNESS] * (*attributes)[DK_WARP_AREA] - least_tilt) / most_area;

      (*attributes)[DK_WARP_DARKNESS] =
        (float) (amount * (1 - facing * dk_clamp (1 - 0.8 * tilt, 0, 1)));
    }
}

/* The front darkens as it rises into the roll.  The back is lightest on top of the roll. */
static double
get_curl_darkness (const DkEnvelope *envelope, DkPoint place)
{
  const DkPageCurl *curl = &envelope->curl;
  DkPoint point = { place.x * envelope->size.x, place.y * envelope->size.y };
  double angle = dk_page_curl_get_angle (curl, point);
  double along = (dk_point_dot (point, curl->direction) - curl->start) / curl->radius;

  if (angle < G_PI_2)
    return envelope->settings.shading / 100 * ease (0, G_PI_2, angle);
  return envelope->settings.shading / 100
         * (pow (1 - ease (G_PI_2 - 0.8, 0.84 * G_PI, angle), 0.7) / 0.9
            + 0.3 * ease (0.8 * G_PI, 2 * G_PI, along));
}

static int
add_vertex (Builder *builder, DkPoint node, DkRgba attributes)
{
  dk_array_push (&builder->nodes, node);
  dk_array_push (&builder->mesh->vertices,
                 (DkVertex) { dk_warp_grid_map (builder->grid, node), 0,
                              dk_point_transform (dk_warp_grid_locate (builder->grid, node),
                                                  &builder->to_texels),
                              attributes, 1 });
  return builder->mesh->vertices.length - 1;
}

/* Whether the side from vertex @from to @to is on the border, and strays from it. */
static bool
strays (const Builder *builder, int from, int to)
{
  const DkBox *seen = &builder->grid->envelope.seen;
  DkPoint a = builder->nodes.items[from];
  DkPoint b = builder->nodes.items[to];

  if (!(a.x == b.x && (a.x == seen->left || a.x == seen->right))
      && !(a.y == b.y && (a.y == seen->top || a.y == seen->bottom)))
    return false;

  DkPoint start = builder->mesh->vertices.items[from].point;
  DkPoint along = dk_point_subtract (builder->mesh->vertices.items[to].point, start);

  for (int i = 1; i < 3; i++)
    if (fabs (
          dk_point_cross (along, dk_point_subtract (dk_warp_grid_map (builder->grid,
                                                                      dk_point_mix (a, b, i / 3.0)),
                                                    start)))
        > BORDER_TOLERANCE / builder->grid->scale * dk_point_length (along))
      return true;
  return false;
}

static void
add_triangle (Builder *builder, DkTriangle triangle, int depth)
{
  DkMesh *mesh = builder->mesh;

  for (int i = 0; i < 3 && depth > 0 && builder->nodes.items != NULL && !mesh->vertices.failed
                  && !builder->nodes.failed;
       i++)
    {
      int from = triangle.corners[i];
      int to = triangle.corners[(i + 1) % 3];
      int opposite = triangle.corners[(i + 2) % 3];

      if (strays (builder, from, to))
        {
          int middle =
            add_vertex (builder,
                        dk_point_mix (builder->nodes.items[from], builder->nodes.items[to], 0.5),
                        (mesh->vertices.items[from].attributes
                         + mesh->vertices.items[to].attributes)
                          / 2);

          add_triangle (builder, (DkTriangle) { { from, middle, opposite } }, depth - 1);
          add_triangle (builder, (DkTriangle) { { middle, to, opposite } }, depth - 1);
          return;
        }
    }
  dk_array_push (&mesh->triangles, triangle);
}

/* The triangles that have just been added are parts of @whole or, with NULL, whole themselves. */
static void
mark_wholes (DkMesh *mesh, const DkTriangle *whole)
{
  for (int i = mesh->wholes.length; i < mesh->triangles.length; i++)
    dk_array_push (&mesh->wholes, whole != NULL ? *whole : mesh->triangles.items[i]);
}

static void
add_row (Builder *builder, int row)
{
  int width = builder->grid->places[0].length;

  for (int corner = row * width; corner < (row + 1) * width - 1; corner++)
    {
      DkTriangle halves[] = { { { corner, corner + 1, corner + width + 1 } },
                              { { corner, corner + width + 1, corner + width } } };

      /* Between two repeats the picture starts again, in the same place. */
      if (builder->grid->envelope.repeats > 1
          && fmod (builder->grid->places[0].items[corner % width], 2) == 1)
        continue;
      for (int i = 0; i < 2; i++)
        {
          add_triangle (builder, halves[i], builder->grid->is_sampled ? 0 : MAX_BORDER_DEPTH);
          mark_wholes (builder->mesh, &halves[i]);
        }
    }
}

/* A band across the page and past its sides, which the shader trims to the page's outline.  It lies
 * on the ground beyond the roll or, with @of_flap, where the part that is turned over is seen. */
static void
add_shadow (Builder *builder, bool of_flap)
{
  const DkWarpGrid *grid = builder->grid;
  const DkPageCurl *curl = &grid->envelope.curl;
  double blur = dk_warp_grid_get_shadow_blur (grid);
  double start = curl->start + (of_flap ? G_PI_2 * curl->radius : 0);
  double end = of_flap ? curl->last + 1.5 * blur : curl->start + 3 * curl->radius;
  int first = builder->mesh->vertices.length;

  for (int row = 0; row <= SHADOW_ROWS; row++)
    {
      double share = (double) row / SHADOW_ROWS;
      double reach = start + share * (end - start);
      double opacity = grid->envelope.settings.curl_shadow / 100
                       * (of_flap ? ease (0, 1.2 * curl->radius, reach - start)
                                  : ease (0, 0.25, share) * pow (1 - ease (0.1, 1, share), 1.5));

      for (int side = 0; side < 2; side++)
        {
          DkPoint point = dk_page_curl_locate (curl, side,
                                               dk_clamp ((reach - 1.5 * blur - curl->first)
                                                           / (curl->last - curl->first),
                                                         0, 1));

          point = dk_point_advance (point, curl->direction,
                                    reach - dk_point_dot (point, curl->direction));
          point =
            dk_point_advance (point, dk_point_left (curl->direction), (2 * side - 1) * 1.5 * blur);

          DkPoint place = { point.x / curl->size.x, point.y / curl->size.y };
          DkPoint seen = of_flap ? dk_point_advance (dk_page_curl_map (curl, point),
                                                     curl->direction, -0.5 * blur * share)
                                 : point;

          dk_array_push (&builder->nodes, place);
          dk_array_push (&builder->mesh->vertices,
                         (DkVertex) {
                           dk_warp_grid_place (grid, (DkPoint) { seen.x / curl->size.x,
                                                                 seen.y / curl->size.y }),
                           0,
                           dk_point_transform (place, &builder->to_texels),
                           { 0, 0, (float) opacity, 1 },
                           1 });
        }
    }
  dk_mesh_add_grid (builder->mesh, first, 1, SHADOW_ROWS);
  mark_wholes (builder->mesh, NULL);
}

static void
add_vertices (Builder *builder)
{
  const DkWarpGrid *grid = builder->grid;
  const DkEnvelope *envelope = &grid->envelope;
  bool shades_slopes = envelope->settings.shading > 0 && !envelope->curls;

  for (int j = 0; j < grid->places[1].length; j++)
    for (int i = 0; i < grid->places[0].length; i++)
      {
        DkPoint node = { grid->places[0].items[i], grid->places[1].items[j] };
        DkRgba attributes =
          shades_slopes ? measure_slope (grid, dk_warp_grid_unfold (grid, node)) : DK_TRANSPARENT;

        if (envelope->curls)
          attributes[DK_WARP_DARKNESS] =
            (float) dk_min (get_curl_darkness (envelope, dk_warp_grid_locate (grid, node)), 1);
        add_vertex (builder, node, attributes);
      }
  if (shades_slopes)
    add_shading (builder->mesh, envelope->settings.shading / 100);
}

DkMesh *
dk_warp_mesh_new (const DkWarpGrid *grid, DkBox texels, DkWarpLook *look)
{
  const DkPageCurl *curl = &grid->envelope.curl;
  Builder builder = { grid, dk_matrix_from_box (texels), g_new0 (DkMesh, 1) };
  double blur = dk_warp_grid_get_shadow_blur (grid);
  bool flap_is_due = blur > 0;

  *look = (DkWarpLook) { grid->envelope.curls,
                         dk_rgba_premultiply (dk_light_decode_straight (
                           dk_color_to_rgba (grid->envelope.settings.back_color))),
                         texels, blur * dk_box_size (texels).x / grid->bounds.width, INFINITY };
  builder.mesh->ordered = true;
  add_vertices (&builder);
  if (blur > 0)
    add_shadow (&builder, false);
  for (int row = 0; row < grid->places[1].length - 1; row++)
    {
      if (flap_is_due
          && curl->first + grid->places[1].items[row + 1] * (curl->last - curl->first)
               > curl->start + (G_PI_2 + 1e-6) * curl->radius)
        {
          add_shadow (&builder, true);
          flap_is_due = false;
        }
      add_row (&builder, row);
    }
  builder.mesh->vertices.failed |= builder.nodes.failed;
  dk_array_clear (&builder.nodes);
  return builder.mesh;
}
