/* Paper has no line, so its loose fibres use that channel. */
#include "tear/dk-tear-shading.h"

/* In pixels.  Distances from the edge are measured to a simpler copy of it. */
#define SIMPLIFICATION 0.15

struct DkTearShading
{
  DkClassicPaper *classic; /* at most one of these two is set */
  DkPaper *paper;
  double core_reach;
  bool clips_line;

  DK_ARRAY (DkPaperSide) sides; /* only if the paper or the clipping needs them */
  DkMatrix to_result;           /* from where the edges are */
  DkMatrix to_edges;
};

DkTearShading *
dk_tear_shading_new (const DkTearSettings *settings, double zoom)
{
  DkTearShading *shading = g_new0 (DkTearShading, 1);

  if (dk_paper_is_used (settings))
    {
      shading->paper = dk_paper_new (settings, zoom);
      shading->core_reach = dk_paper_get_core_reach (settings, zoom);
    }
  else if (settings->style == DK_TEAR_STYLE_PAPER)
    shading->classic = dk_classic_paper_new (settings, zoom);
  shading->clips_line = settings->clip_line;
  return shading;
}

static void
shading_free (gpointer data)
{
  DkTearShading *shading = data;

  for (int i = 0; i < shading->sides.length; i++)
    dk_segments_clear (&shading->sides.items[i].edge);
  dk_array_clear (&shading->sides);
  g_clear_pointer (&shading->classic, dk_classic_paper_free);
  g_free (shading->paper);
  g_free (shading);
}

static bool
keep_side (DkTearShading *shading, const DkTornEdge *torn, GError **error)
{
  g_auto (DkPolygon) simple = { 0 };

  if (shading->classic != NULL && !dk_classic_paper_add (shading->classic, torn, error))
    return false;
  if (shading->paper == NULL && !shading->clips_line)
    return true;

  dk_array_push (&shading->sides,
                 (DkPaperSide) { .pan = torn->ripple.pan, .inverted = torn->inverted });
  if (shading->sides.failed)
    return dk_fail_memory (error);
  dk_polygon_append_simplified (&simple, &torn->edge,
                                SIMPLIFICATION * torn->track.spacing / DK_STATION_SPACING);
  return dk_segments_build (&dk_array_last (&shading->sides).edge, &simple, error);
}

/* Gives @channel what lies in the polygon at @offset of every side. */
static void
add_intersection (DkMatte *matte,
                  DkMatteChannel channel,
                  const DkTornEdge *const *sides,
                  int n_sides,
                  gsize offset,
                  DkBox clip)
{
  for (int i = 1; i < n_sides; i++)
    dk_matte_push_clip (matte, G_STRUCT_MEMBER_P (sides[i], offset),
                        channel == DK_MATTE_PICTURE ? DK_FILL_RULE_EVEN_ODD : DK_FILL_RULE_NONZERO,
                        clip);
  dk_matte_add (matte, channel, G_STRUCT_MEMBER_P (sides[0], offset), clip);
  for (int i = 1; i < n_sides; i++)
    dk_scene_builder_pop (matte->builder);
}

static void
add_classic_paper (DkMatte *matte, const DkTornEdge *const *sides, int n_sides, DkBox clip)
{
  add_intersection (matte, DK_MATTE_CORE, sides, n_sides, offsetof (DkTornEdge, edge), clip);
  for (int i = 0; i < n_sides; i++)
    dk_matte_push_clip (matte, &sides[i]->edge, DK_FILL_RULE_NONZERO, clip);
  add_intersection (matte, DK_MATTE_PICTURE, sides, n_sides, offsetof (DkTornEdge, print), clip);
  for (int i = 0; i < n_sides; i++)
    dk_scene_builder_pop (matte->builder);
}

bool
dk_tear_shading_add_piece (DkTearShading *shading,
                           const DkTornEdge *const *sides,
                           int n_sides,
                           const DkPolygon *fibers,
                           DkBox clip,
                           DkMatte *matte,
                           GError **error)
{
  shading->to_result = matte->matrix;
  dk_matrix_invert (matte->matrix, &shading->to_edges);

  /* An edge with no track only parts two pieces that are already apart. */
  for (int i = 0; i < n_sides; i++)
    if (sides[i]->track.stations.length > 0 && !keep_side (shading, sides[i], error))
      return false;

  dk_matte_add (matte, shading->paper != NULL ? DK_MATTE_LINE : DK_MATTE_CORE, fibers, clip);
  if (shading->classic != NULL)
    {
      add_classic_paper (matte, sides, n_sides, clip);
      return true;
    }
  if (sides[0]->line.ends.length > 0)
    add_intersection (matte, DK_MATTE_LINE, sides, n_sides, offsetof (DkTornEdge, line), clip);

  int first_edge = matte->edges.length;

  add_intersection (matte, DK_MATTE_PICTURE, sides, n_sides, offsetof (DkTornEdge, edge), clip);
  dk_matte_widen_edges (matte, first_edge, shading->core_reach);
  return true;
}

/* The picture's alpha just inside the torn edge that is nearest to @point. */
static float
find_alpha_beside (const DkMatteEffect *effect, const DkReader *reader, DkPoint point)
{
  const DkTearShading *shading = effect->data;
  double scale = effect->base.scale;
  DkNearest nearest = { point, (effect->source_reach - 2) / scale };

  for (int i = 0; i < shading->sides.length; i++)
    {
      DkNearest own =
        dk_segments_find_within (&shading->sides.items[i].edge, point, fabs (nearest.distance));

      nearest = isfinite (own.distance) ? own : nearest;
    }

  DkPoint inside =
    dk_point_advance (nearest.point, dk_point_normalize (dk_point_subtract (nearest.point, point)),
                      copysign (1 / scale, nearest.distance));
  DkPoint pixel = dk_point_scale (dk_point_transform (inside, &shading->to_result), scale);
  DkRect area = effect->source;
  DkRgba color = DK_TRANSPARENT;
  DkRect beside = { (int) dk_clamp (floor (pixel.x), area.x, area.x + area.width - 1),
                    (int) dk_clamp (floor (pixel.y), area.y, area.y + area.height - 1), 1, 1 };

  reader->read (reader, &(DkImage) { beside, (float *) &color }, NULL);
  return color[DK_ALPHA];
}

static DkRgba
compose (const DkMatteEffect *effect, const DkMattePixel *pixel)
{
  const DkTearShading *shading = effect->data;
  DkRgba matte = pixel->matte;
  DkRgba picture = pixel->picture;

  if (matte[DK_ALPHA] == 0)
    return DK_TRANSPARENT;
  if (matte[DK_MATTE_PICTURE] >= DK_MATTE_FULL)
    return picture;

  DkPoint point = dk_point_transform (pixel->center, &shading->to_edges);
  float alpha = picture[DK_ALPHA];

  DkRgba added =
    matte[DK_MATTE_LINE]
    * (shading->paper != NULL
         ? dk_light_from_linear (effect->light, dk_paper_get_fiber_color (shading->paper))
         : effect->line_color);

  if (shading->classic != NULL && matte[DK_MATTE_CORE] > 1 - DK_MATTE_FULL)
    added +=
      matte[DK_MATTE_CORE]
      * dk_light_from_linear (effect->light, dk_classic_paper_shade (shading->classic, point,
                                                                     1 / effect->base.scale));
  if (shading->clips_line && alpha < 1 && added[DK_ALPHA] > 0)
    added *= MAX (alpha, find_alpha_beside (effect, pixel->reader, point));

  DkRgba mixed = dk_light_from_linear (effect->light, picture) * matte[DK_MATTE_PICTURE] + added;

  return dk_light_to_linear (effect->light, dk_rgba_with_alpha (mixed, MIN (mixed[DK_ALPHA], 1)));
}

static DkAreaKind
classify_area (const DkMatteEffect *effect, DkRgba matte, DkRect area)
{
  if (matte[DK_ALPHA] == 0)
    return DK_AREA_CLEAR;
  return matte[DK_MATTE_PICTURE] >= DK_MATTE_FULL ? DK_AREA_SAME : DK_AREA_CHANGED;
}

static void
shade (const DkMatteEffect *effect, const DkImage *matte, const DkImage *picture, DkRect area)
{
  const DkTearShading *shading = effect->data;
  double size = 1 / effect->base.scale;

  if (shading->paper != NULL)
    dk_paper_shade (shading->paper,
                    &(DkPaperView) {
                      shading->sides.items, shading->sides.length,
                      dk_matrix_multiply (shading->to_edges, dk_matrix_scaling (size, size)), size,
                      shading->clips_line, matte, picture },
                    area);
}

const DkMatteRule dk_tear_rule = { compose, classify_area, shading_free, shade };
