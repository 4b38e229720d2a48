#include "jobs/dk-placement.h"

static const DkOption drawing_rows[] = {
  { "frame-angle", N_ ("Turn"),
    N_ ("Turns the whole drawing clockwise, about the middle of its box"), N_ ("Place"),
    DK_ROW_DEGREES (0, -360, 360), .usual = { -180, 180 },
    .offset = offsetof (DkJobCall, frame_angle) },
  { "fit-layer", N_ ("Fit the layer to the drawing"),
    N_ ("Makes the new layer as large as the drawing, rather than as the canvas"), N_ ("Place"),
    DK_ROW_BOOLEAN (FALSE), .offset = offsetof (DkJobCall, fit_layer) },
};

static const DkOption altering_rows[] = {
  { "hide-source", N_ ("Hide the original layer"),
    N_ ("Hides the layer that the new one is made from, so that the result takes its place"),
    DK_ROW_BOOLEAN (TRUE), .offset = offsetof (DkJobCall, hide_source) },
};

DK_DEFINE_TABLE (dk_placement_get_drawing_options, drawing_rows)
DK_DEFINE_TABLE (dk_placement_get_altering_options, altering_rows)

void
dk_placement_set_frame (GObject *config, const DkFrame *frame)
{
  const double most = DK_MAX_CANVAS;
  const double least = 0.01;
  DkPoint size = dk_box_get_size (frame->box);

  g_object_set (config, "x", CLAMP (frame->box.left, -most, most), "y",
                CLAMP (frame->box.top, -most, most), "width", CLAMP (size.x, least, most), "height",
                CLAMP (size.y, least, most), "frame-angle", remainder (frame->angle, 360), NULL);
}

DkBox
dk_placement_get_box (double x, double y, double width, double height, DkBox usual)
{
  return (DkBox) { width > 0 ? x : usual.left, height > 0 ? y : usual.top,
                   width > 0 ? x + width : usual.right, height > 0 ? y + height : usual.bottom };
}

void
dk_placement_forget_stale_frame (GObject *config, const DkImageContext *context)
{
  double numbers[4];

  g_object_get (config, "x", &numbers[0], "y", &numbers[1], "width", &numbers[2], "height",
                &numbers[3], NULL);

  DkBox box = dk_placement_get_box (numbers[0], numbers[1], numbers[2], numbers[3],
                                    dk_box_from_rect (context->frame));

  if (context->selection.buffer != NULL
      || !dk_rect_overlaps (dk_rect_around (box), context->canvas))
    g_object_set (config, "x", 0.0, "y", 0.0, "width", 0.0, "height", 0.0, NULL);
}

DkRect
dk_placement_get_bounds (const DkJobCall *call,
                         const DkImageContext *context,
                         const DkFrame *frame,
                         double margin)
{
  DkRect canvas = context->canvas;
  DkRect reach = dk_rect_grow (dk_rect_around (dk_frame_get_bounds (frame)),
                               (int) ceil (fmin (margin, DK_MAX_CANVAS)));

  if (!call->fit_layer || call->output != DK_OUTPUT_NEW_LAYER
      || dk_job_call_count_frames (call) > 1)
    return canvas;

  /* What lies more than a canvas away is left out, so that a stray path makes no vast layer. */
  return dk_rect_union (canvas,
                        dk_rect_intersect (reach, dk_rect_grow (canvas, MAX (canvas.width,
                                                                             canvas.height))));
}
