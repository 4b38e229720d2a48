/* Grows a shape's box until its text fits. */
#include "options/dk-options-private.h"
#include "shape/dk-shape-text.h"

/* How much larger each further try is. */
#define GROWTH 1.04

/* The share of a box's shorter side that text of a given size keeps clear, with a little to spare.
 */
#define AIR 0.025

enum
{
  MOST_TRIES = 60,
};

static bool
can_grow (const DkShapeSettings *settings)
{
  guint32 kinds = DK_WHEN_VALUE (DK_SHAPE_RECTANGLE) | DK_WHEN_VALUE (DK_SHAPE_ELLIPSE)
                  | DK_WHEN_VALUE (DK_SHAPE_POLYGON) | DK_WHEN_VALUE (DK_SHAPE_STAR)
                  | DK_WHEN_VALUE (DK_SHAPE_CALLOUT) | DK_WHEN_VALUE (DK_SHAPE_SPEECH)
                  | DK_WHEN_VALUE (DK_SHAPE_STEP);

  return dk_options_check (dk_shape_get_options (), settings, NULL)
         && (kinds & DK_WHEN_VALUE (settings->kind)) != 0 && settings->text_size > 0
         && settings->text != NULL && settings->text[0] != '\0';
}

static bool
holds_text (const DkShapeSettings *settings, DkShapeInputs inputs, DkBox box)
{
  inputs.box = box;
  return dk_shape_measure (settings, &inputs, &(DkShapeMetrics) { 0 }, NULL);
}

/* Along one axis: where a span starts once it is @size long, if it grows away from @tip. */
static double
place_span (double start, double end, double size, double tip)
{
  if (tip < start)
    return start;
  return tip > end ? end - size : start - round ((size - (end - start)) / 2);
}

static DkBox
enlarge (const DkShapeSettings *settings, DkBox box, DkPoint size)
{
  bool has_tip = (settings->kind == DK_SHAPE_CALLOUT || settings->kind == DK_SHAPE_SPEECH)
                 && settings->points != NULL && settings->points->count == 1;
  DkPoint tip = has_tip ? settings->points->points[0] : dk_box_center (box);

  size = (DkPoint) { dk_max (ceil (size.x), dk_box_size (box).x),
                     dk_max (ceil (size.y), dk_box_size (box).y) };

  DkPoint corner = { place_span (box.left, box.right, size.x, tip.x),
                     place_span (box.top, box.bottom, size.y, tip.y) };

  return (DkBox) { corner.x, corner.y, corner.x + size.x, corner.y + size.y };
}

DkBox
dk_shape_make_room_for_text (const DkShapeSettings *settings, const DkShapeInputs *inputs)
{
  g_return_val_if_fail (settings != NULL && inputs != NULL, DK_BOX_EMPTY);

  DkBox box = inputs->box;

  if (!can_grow (settings) || holds_text (settings, *inputs, box))
    return box;

  double margins = 2 * (settings->stroke_style.width + settings->text_padding) + 1;
  DkPoint text = dk_shape_text_measure (settings, inputs->font, dk_box_size (box).x - margins);
  double air = 2 * AIR * (dk_max (dk_min (text.x, text.y) + margins, dk_box_size (box).y));
  DkPoint size = dk_point_add (text, (DkPoint) { margins + air, margins + air });

  if (settings->kind == DK_SHAPE_STEP || settings->kind == DK_SHAPE_POLYGON
      || settings->kind == DK_SHAPE_STAR)
    size = (DkPoint) { dk_point_length (size), dk_point_length (size) };
  else if (settings->kind == DK_SHAPE_ELLIPSE || settings->kind == DK_SHAPE_SPEECH)
    size = dk_point_scale (size, G_SQRT2);

  /* Text that fails for another reason, such as a missing glyph, fails in any box. */
  if (text.x == 0
      || !holds_text (settings, *inputs,
                      enlarge (settings, box, dk_point_scale (size, pow (GROWTH, MOST_TRIES)))))
    return box;

  for (int i = 0; i < MOST_TRIES && !holds_text (settings, *inputs, enlarge (settings, box, size));
       i++)
    size = dk_point_scale (size, GROWTH);
  return enlarge (settings, box, size);
}
