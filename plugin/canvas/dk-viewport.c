#include "canvas/dk-viewport.h"

#define MOST_ZOOM 64.0
#define STEPS_TO_DOUBLE 3.0 /* so each step is about 1.26 */

/* In the widget's pixels. */
enum
{
  MARGIN = 16,
  SLACK = 4,
};

/* Whole, so that pixels land on pixels. */
static DkPoint
get_origin (const DkViewport *viewport)
{
  DkPoint origin =
    dk_point_advance (dk_point_scale (viewport->size, 0.5),
                      dk_matrix_apply (viewport->turn, viewport->center), -viewport->zoom);

  return (DkPoint) { round (origin.x), round (origin.y) };
}

DkPoint
dk_viewport_to_widget (const DkViewport *viewport, DkPoint point)
{
  return dk_point_advance (get_origin (viewport), dk_matrix_apply (viewport->turn, point),
                           viewport->zoom);
}

DkBox
dk_viewport_box_to_widget (const DkViewport *viewport, DkBox box)
{
  return dk_box_include (dk_box_include (DK_BOX_EMPTY,
                                         dk_viewport_to_widget (viewport,
                                                                (DkPoint) { box.left, box.top })),
                         dk_viewport_to_widget (viewport, (DkPoint) { box.right, box.bottom }));
}

DkPoint
dk_viewport_turn_to_canvas (const DkViewport *viewport, DkPoint direction)
{
  DkMatrix turn = viewport->turn;

  return dk_matrix_apply ((DkMatrix) { turn.xx, turn.xy, turn.yx, turn.yy }, direction);
}

DkPoint
dk_viewport_to_canvas (const DkViewport *viewport, DkPoint point)
{
  return dk_point_scale (dk_viewport_turn_to_canvas (viewport,
                                                     dk_point_subtract (point,
                                                                        get_origin (viewport))),
                         1 / viewport->zoom);
}

DkRect
dk_viewport_get_window (const DkViewport *viewport, int density, double *scale)
{
  *scale = fmin (1, viewport->zoom * density);

  DkPoint first = dk_point_scale (dk_viewport_to_canvas (viewport, (DkPoint) { 0, 0 }), *scale);
  DkPoint last = dk_point_scale (dk_viewport_to_canvas (viewport, viewport->size), *scale);

  return dk_rect_around (dk_box_include (dk_box_include (DK_BOX_EMPTY, first), last));
}

static double
get_fitting_zoom (const DkViewport *viewport)
{
  DkPoint room = dk_viewport_turn_to_canvas (viewport, viewport->size);
  double zoom = fmin (fmax (fabs (room.x) - 2 * MARGIN, 1) / viewport->fitted.width,
                      fmax (fabs (room.y) - 2 * MARGIN, 1) / viewport->fitted.height);

  return zoom > 1 ? fmin (floor (zoom), MOST_ZOOM) : zoom;
}

static void
keep_in_view (DkViewport *viewport)
{
  DkBox box = dk_box_from_rect (viewport->fitted);

  if (viewport->fits)
    {
      viewport->zoom = get_fitting_zoom (viewport);
      viewport->center = dk_box_center (box);
    }
  viewport->center.x = CLAMP (viewport->center.x, box.left, box.right);
  viewport->center.y = CLAMP (viewport->center.y, box.top, box.bottom);
}

DkViewport
dk_viewport_new (DkRect canvas, DkRect least)
{
  return (DkViewport) { .canvas = canvas,
                        .least = least,
                        .fitted = dk_rect_union (canvas, least),
                        .zoom = 1,
                        .fits = true,
                        .turn = dk_matrix_identity () };
}

void
dk_viewport_set_size (DkViewport *viewport, DkPoint size)
{
  viewport->size = size;
  keep_in_view (viewport);
}

/* A grown canvas is rounded to a picture's pixels, so it depends on the zoom.  Fitting the zoom to
 * each small change would never end. */
void
dk_viewport_set_canvas (DkViewport *viewport, DkRect canvas)
{
  DkRect fitted = viewport->fitted;
  DkRect wanted = dk_rect_union (canvas, viewport->least);
  int shift = MAX (abs (wanted.x - fitted.x), abs (wanted.y - fitted.y));
  int growth = MAX (abs (wanted.width - fitted.width), abs (wanted.height - fitted.height));

  viewport->canvas = canvas;
  if (MAX (shift, growth) * viewport->zoom > SLACK)
    viewport->fitted = wanted;
  keep_in_view (viewport);
}

void
dk_viewport_pan (DkViewport *viewport, DkPoint point, DkPoint anchor)
{
  DkPoint offset =
    dk_viewport_turn_to_canvas (viewport, dk_point_advance (anchor, viewport->size, -0.5));

  viewport->center = dk_point_advance (point, offset, -1 / viewport->zoom);
  viewport->fits = false;
  keep_in_view (viewport);
}

void
dk_viewport_step_zoom (DkViewport *viewport, int direction, DkPoint anchor)
{
  DkPoint held = dk_viewport_to_canvas (viewport, anchor);
  double level = round (STEPS_TO_DOUBLE * log2 (viewport->zoom)) + direction;
  double least = fmin (1, get_fitting_zoom (viewport)) / 4;

  viewport->zoom = CLAMP (exp2 (level / STEPS_TO_DOUBLE), least, MOST_ZOOM);
  dk_viewport_pan (viewport, held, anchor);
}

void
dk_viewport_zoom_to_fit (DkViewport *viewport)
{
  viewport->fits = true;
  keep_in_view (viewport);
}

void
dk_viewport_zoom_to_pixels (DkViewport *viewport, DkPoint focus)
{
  viewport->fits = false;
  viewport->zoom = 1;
  viewport->center = focus;
  keep_in_view (viewport);
}
