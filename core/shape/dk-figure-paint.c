/* A figure as a scene. */
#include "base/dk-failure.h"
#include "edge/dk-hatch-fill.h"
#include "paint/dk-fill.h"
#include "shape/dk-figure.h"

/* In ems: between a label and the hatching round it. */
#define LABEL_ROOM 0.25

/* The picture, enlarged about the middle of the box. */
static DkPaint *
magnify_picture (const DkShapeSettings *settings, const DkShapeInputs *inputs)
{
  double factor = settings->magnification;
  DkPoint corner = dk_point_mix (dk_box_center (inputs->box), inputs->picture_origin, factor);
  g_autoptr (DkPaint) picture = dk_paint_new_texture (inputs->picture, DK_WRAP_CLAMP);

  return dk_paint_new_transformed (picture,
                                   (DkMatrix) { factor, 0, 0, factor, corner.x, corner.y });
}

/* All fills come before any stroke, or each would hide half of its neighbours' strokes. */
static bool
add_fills (const DkFigure *figure,
           const DkShapeSettings *settings,
           DkBox bounds,
           DkPaint *paint,
           DkSceneBuilder *builder,
           GError **error)
{
  bool is_hatched = dk_fill_is_hatched (settings->fill_style.type);
  DkHatchFill hatch = { &settings->fill_style, settings->stroke_style.wobble,
                        settings->stroke_style.seed, dk_box_center (bounds),
                        dk_box_grow (figure->text.size > 0 ? dk_set_text_get_bounds (&figure->text)
                                                           : DK_BOX_EMPTY,
                                     LABEL_ROOM * figure->text.size) };

  if (is_hatched && !dk_hatch_fill_check (&hatch, bounds, error))
    return false;
  for (guint i = 0; i < figure->paths->len; i++)
    {
      if (is_hatched)
        dk_hatch_fill_draw (&hatch, figure->paths->pdata[i], figure->rule, paint, builder);
      else
        dk_scene_builder_fill (builder, figure->paths->pdata[i], figure->rule, paint);
    }
  return true;
}

DkScene *
dk_figure_paint (const DkFigure *figure,
                 const DkShapeSettings *settings,
                 const DkShapeInputs *shape_inputs,
                 const DkEffectInputs *inputs,
                 GError **error)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_autoptr (DkPath) ink = dk_path_new ();
  DkFillStyle fill = settings->fill_style;
  DkEffectInputs stroke_inputs = *inputs;
  DkBox bounds = DK_BOX_EMPTY;

  if (!settings->fill)
    fill.type = DK_FILL_COLOR;

  /* A line with no stroke is painted as a fill would be. */
  DkFillStyle stroke = fill;

  if (settings->stroke_style.width > 0)
    {
      stroke.type = settings->stroke_style.type;
      stroke.color = settings->stroke_style.color;
      if (shape_inputs->stroke_texture != NULL)
        stroke_inputs.texture = shape_inputs->stroke_texture;
    }
  if (settings->kind == DK_SHAPE_MAGNIFIER && shape_inputs->picture == NULL)
    {
      dk_fail (error, DK_ERROR_INVALID, _ ("The settings ask for a texture, and none is given."));
      return NULL;
    }
  if (!dk_fill_check (fill.type, inputs, error)
      || !dk_fill_check (stroke.type, &stroke_inputs, error))
    return NULL;

  dk_path_add_contours (ink, &figure->ink);
  for (guint i = 0; i < figure->paths->len; i++)
    bounds = dk_box_union (bounds, dk_path_get_bounds (figure->paths->pdata[i]));

  DkBox stroke_bounds = dk_box_union (dk_box_grow (bounds, figure->stroke.width / 2), ink->bounds);
  g_autoptr (DkPaint) fill_paint = settings->kind == DK_SHAPE_MAGNIFIER
                                     ? magnify_picture (settings, shape_inputs)
                                     : dk_fill_to_paint (&fill, settings->wrap, inputs, bounds);
  g_autoptr (DkPaint) stroke_paint =
    dk_fill_to_paint (&stroke, settings->wrap, &stroke_inputs, stroke_bounds);

  if (figure->long_shadow.length > 0 && !dk_figure_add_long_shadow (figure, builder, error))
    return NULL;
  if (figure->is_filled && !add_fills (figure, settings, bounds, fill_paint, builder, error))
    return NULL;
  for (guint i = 0; figure->stroke.width > 0 && i < figure->paths->len; i++)
    dk_scene_builder_stroke (builder, figure->paths->pdata[i], &figure->stroke, stroke_paint);
  if (ink->points.length > 0)
    dk_scene_builder_fill (builder, ink, DK_FILL_RULE_NONZERO, stroke_paint);
  dk_set_text_draw (&figure->text, settings->text_color, builder);
  return dk_scene_builder_finish (builder, error);
}
