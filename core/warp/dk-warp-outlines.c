#include "warp/dk-warp-outlines.h"

#include "effect/dk-vector-picture.h"
#include "geometry/dk-flatten.h"
#include "guide/dk-bend.h"
#include "paint/dk-paint-private.h"
#include "sampling/dk-light.h"
#include "scene/dk-scene-private.h"
#include "warp/dk-warp-mesh.h"

/* In pixels. */
#define TOLERANCE 0.005

/* Up to this, a warp that only moves or turns the picture keeps its very pixels. */
#define LEAST_STRETCH 1.01

bool
dk_warp_suits_outlines (const DkWarpGrid *grid, const DkMesh *mesh)
{
  double areas[2] = { 0, 0 }; /* of the triangles that face each way */
  bool is_enlarged = false;

  for (int i = 0; i < mesh->triangles.length; i++)
    {
      const int *corners = mesh->triangles.items[i].corners;
      DkPoint sides[2];

      for (int k = 0; k < 2; k++)
        {
          const DkVertex *from = &mesh->vertices.items[corners[k]];
          const DkVertex *to = &mesh->vertices.items[corners[k + 1]];

          sides[k] = dk_point_subtract (to->point, from->point);
          is_enlarged |= dk_point_length (sides[k]) * grid->scale
                         > LEAST_STRETCH * dk_point_distance (from->place, to->place);
        }
      areas[dk_point_cross (sides[0], sides[1]) > 0] += fabs (dk_point_cross (sides[0], sides[1]));
    }
  return is_enlarged && !grid->envelope.curls
         && dk_min (areas[0], areas[1]) < 1e-3 * dk_max (areas[0], areas[1]);
}

typedef struct
{
  const DkWarpGrid *grid;
  int repeat;
} Copy;

/* An outline may pass the picture's sides by a hair. */
static DkPoint
bend_point (const void *data, DkPoint point)
{
  const Copy *copy = data;
  DkRect bounds = copy->grid->bounds;

  return dk_warp_grid_map (copy->grid,
                           (DkPoint) { 2 * copy->repeat
                                         + dk_clamp ((point.x - bounds.x) / bounds.width, 0, 1),
                                       dk_clamp ((point.y - bounds.y) / bounds.height, 0, 1) });
}

static DkPath *
bend_outlines (const DkWarpGrid *grid, const DkPath *outlines)
{
  DkMatrix to_canvas = dk_matrix_from_box (dk_box_from_rect (grid->bounds));
  DkBox seen = dk_box_transform (grid->envelope.seen, &to_canvas);
  g_autoptr (DkPath) trimmed = dk_path_new ();
  DkPath *bent = dk_path_new ();

  /* What passes behind a cylinder is cut off. */
  if (!dk_box_contains (dk_box_grow (seen, 1), outlines->bounds))
    {
      g_auto (DkPolygon) polygon = { 0 };

      dk_flatten (dk_path_get_view (outlines), (DkMatrix[]) { dk_matrix_identity () },
                  outlines->bounds, &polygon);
      dk_polygon_confine (&polygon, seen);
      dk_path_add_contours (trimmed, &polygon);
      outlines = trimmed;
    }
  for (int repeat = 0; repeat < grid->envelope.repeats; repeat++)
    dk_bend_add_outline (&(DkBend) { bend_point, &(Copy) { grid, repeat },
                                     TOLERANCE / grid->scale },
                         dk_path_get_view (outlines), bent);
  return bent;
}

static DkRgba
shade (const void *material, const DkSurfacePoint *point)
{
  DkRgba color = *(const DkRgba *) material;

  return dk_rgba_with_alpha (color * (1 - point->attributes[DK_WARP_DARKNESS]), color[DK_ALPHA]);
}

/* The warp's own mesh has the darkness of its slopes. */
static void
add_shaded (DkSceneBuilder *builder, const DkWarpGrid *grid, const DkPath *path, DkColor color)
{
  DkMesh *mesh = dk_warp_mesh_new (grid, dk_box_from_rect (grid->bounds), &(DkWarpLook) { 0 });
  DkRgba linear = dk_rgba_premultiply (dk_light_decode_straight (dk_color_to_rgba (color)));

  mesh->shade = shade;
  mesh->material = g_memdup2 (&linear, sizeof linear);
  mesh->free_material = g_free;
  dk_scene_builder_push_clip (builder, path, DK_FILL_RULE_NONZERO);
  dk_scene_builder_add_mesh (builder, mesh);
  dk_scene_builder_pop (builder);
}

DkScene *
dk_warp_outlines_to_scene (const DkWarpGrid *grid, const DkVectorPicture *picture, GError **error)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();

  for (int i = 0; i < picture->count; i++)
    {
      g_autoptr (DkPath) bent = bend_outlines (grid, picture->paths[i]);
      g_autoptr (DkPaint) paint = dk_paint_new_solid (picture->colors[i]);

      if (grid->envelope.settings.shading > 0)
        add_shaded (builder, grid, bent, picture->colors[i]);
      else
        dk_scene_builder_fill (builder, bent, DK_FILL_RULE_NONZERO, paint);
    }
  return dk_scene_builder_finish (builder, error);
}
