/* Each step works only where its result is both needed and not clear.  The first is found from the
 * last step backwards, and the second from the first step forwards. */
#include "base/dk-failure.h"
#include "sampling/dk-light.h"
#include "svg/filter/dk-svg-filter.h"

enum
{
  WORK_PER_STEP = 500,
  WORK_PER_SHAPE = 50,
  ROWS_PER_JOB = 16,
};

/* In pixels.  Rounding must not add a row to a region that ends on a pixel's border. */
#define BORDER_SLACK 1e-6

typedef struct
{
  DkRect region;
  DkRect area; /* that it computes */
  DkBox reach;
  int last_use;
  DkImage image;
  bool linear;
} Plan;

typedef struct
{
  const DkSvgFilter *filter;
  DkSvgDrawing *drawing;
  DkMatrix to_pixels;
  Plan *plans;
} Run;

typedef struct
{
  DkSvgPixelFunction *shade;
  const DkSvgPass *pass;
  const DkImage *output;
} Shading;

static DkRect
to_rect (const Run *run, DkBox box)
{
  return dk_box_has_area (box)
           ? dk_rect_around (dk_box_grow (dk_box_transform (box, &run->to_pixels), -BORDER_SLACK))
           : (DkRect) { 0 };
}

static DkRect
spread (DkRect rect, DkBox reach)
{
  DkBox box = dk_box_from_rect (rect);

  return dk_rect_is_empty (rect)
           ? rect
           : dk_rect_around ((DkBox) { box.left + reach.left, box.top + reach.top,
                                       box.right + reach.right, box.bottom + reach.bottom });
}

static void
find_needs (const Run *run, DkRect area)
{
  const DkSvgFilter *filter = run->filter;
  DkMatrix scaling = dk_matrix_scaling (run->to_pixels.xx, run->to_pixels.yy);
  DkRect whole = to_rect (run, filter->region);

  run->plans[filter->n_steps - 1].area = area;
  for (int i = filter->n_steps - 1; i >= 0; i--)
    {
      const DkSvgStep *step = &filter->steps[i];
      Plan *plan = &run->plans[i];

      plan->region = dk_rect_intersect (to_rect (run, step->region), whole);
      plan->area = dk_rect_intersect (plan->area, plan->region);
      plan->reach = dk_box_grow (dk_box_transform (step->reach, &scaling), step->margin);
      for (int k = 0; k < 2 && step->inputs[k] != DK_SVG_NO_INPUT && !dk_rect_is_empty (plan->area);
           k++)
        {
          Plan *input = &run->plans[step->inputs[k]];

          input->area =
            dk_rect_union (input->area, step->reads_all ? whole : spread (plan->area, plan->reach));
          input->last_use = MAX (input->last_use, i);
        }
    }
}

static DkRect
find_ink (const Run *run, const DkSvgStep *step, DkBox reach)
{
  DkRect ink = step->node != NULL ? to_rect (run, step->node->ink) : (DkRect) { 0 };

  for (int k = 0; k < 2 && step->inputs[k] != DK_SVG_NO_INPUT; k++)
    ink = dk_rect_union (ink,
                         spread (run->plans[step->inputs[k]].area,
                                 (DkBox) { -reach.right, -reach.bottom, -reach.left, -reach.top }));
  return ink;
}

static bool
shade_rows (void *data, int job, int worker, GError **error)
{
  const Shading *shading = data;
  DkRect area = shading->output->area;

  for (int y = area.y + job * ROWS_PER_JOB;
       y < area.y + MIN ((job + 1) * ROWS_PER_JOB, area.height); y++)
    {
      DkRgba *row = dk_image_at (shading->output, area.x, y);

      for (int x = 0; x < area.width; x++)
        row[x] = dk_rgba_clamp_premultiplied (shading->shade (shading->pass, area.x + x, y));
    }
  return true;
}

static bool
shade (const Run *run, DkSvgPixelFunction *function, const DkSvgPass *pass, const DkImage *output)
{
  return dk_parallel_run ((output->area.height + ROWS_PER_JOB - 1) / ROWS_PER_JOB,
                          dk_image_count_workers (output, run->drawing->threads), shade_rows,
                          &(Shading) { function, pass, output }, run->drawing->cancellable,
                          &run->drawing->error);
}

static DkRgba
decode (const DkSvgPass *pass, int x, int y)
{
  DkRgba color = *dk_image_at (pass->inputs[0], x, y);

  return color[0] + color[1] + color[2] > 0 ? dk_light_decode (color) : color;
}

static DkRgba
encode (const DkSvgPass *pass, int x, int y)
{
  DkRgba color = *dk_image_at (pass->inputs[0], x, y);

  return color[0] + color[1] + color[2] > 0 ? dk_light_encode (color) : color;
}

static DkRgba
copy (const DkSvgPass *pass, int x, int y)
{
  return dk_svg_pass_read (pass, 0, x, y);
}

static bool
convert (const Run *run, Plan *plan, bool linear)
{
  bool same = plan->linear == linear || plan->image.pixels == NULL;

  plan->linear = linear;
  return same
         || shade (run, linear ? decode : encode, &(DkSvgPass) { .inputs = { &plan->image } },
                   &plan->image);
}

static bool
process (const Run *run, const DkSvgStep *step, const DkSvgPass *pass, DkRect room, Plan *plan)
{
  DkSvgDrawing *drawing = run->drawing;
  g_auto (DkImage) image = { 0 };

  if (!dk_image_init (&image, room, &drawing->error))
    return false;
  dk_image_copy (pass->inputs[0], &image, room);
  return step->process (pass, &image, drawing->cancellable, &drawing->error)
         && shade (run, copy, &(DkSvgPass) { .inputs = { &image } }, &plan->image);
}

static bool
check_limits (const Run *run, const DkSvgStep *step, DkBox reach, DkRect room)
{
  double n_pixels = (double) room.width * room.height;
  DkPoint span = dk_box_size (reach);
  GError **error = &run->drawing->error;

  if (n_pixels > DK_MAX_FILTER_AREA)
    return dk_fail (error, DK_ERROR_LIMIT, _ ("At this size, a filter covers more than %d pixels."),
                    DK_MAX_FILTER_AREA);
  if (!(dk_max (span.x, span.y) <= 2 * DK_MAX_FILTER_RADIUS))
    return dk_fail (error, DK_ERROR_LIMIT,
                    _ ("At this size, a filter’s radius is more than %d pixels."),
                    DK_MAX_FILTER_RADIUS);
  return dk_svg_drawing_charge (run->drawing,
                                WORK_PER_STEP + n_pixels * (1 + step->cost)
                                  + (step->node != NULL ? WORK_PER_SHAPE * step->node->weight : 0));
}

static bool
run_step (const Run *run, const DkSvgStep *step, Plan *plan)
{
  DkSvgPass pass = { step->settings, .region = plan->region, .to_pixels = run->to_pixels,
                     .threads = run->drawing->threads };
  DkRect room = plan->area;

  if (step->inputs[0] != DK_SVG_NO_INPUT)
    pass.input_region = run->plans[step->inputs[0]].region;
  if (step->process != NULL)
    room = dk_rect_union (room, dk_rect_intersect (run->plans[step->inputs[0]].area,
                                                   spread (room, plan->reach)));
  if (!check_limits (run, step, plan->reach, room))
    return false;

  plan->linear = step->linear || step->node != NULL;
  if (step->node != NULL)
    return dk_svg_rasterize (run->drawing, step->node, run->to_pixels, plan->area, &plan->image);
  if (run->drawing->dry_run)
    return true;
  for (int k = 0; k < 2 && step->inputs[k] != DK_SVG_NO_INPUT; k++)
    {
      pass.inputs[k] = &run->plans[step->inputs[k]].image;
      if (!convert (run, &run->plans[step->inputs[k]], step->linear))
        return false;
    }
  if (!dk_image_init (&plan->image, plan->area, &run->drawing->error))
    return false;
  return step->process != NULL ? process (run, step, &pass, room, plan)
                               : shade (run, step->shade, &pass, &plan->image);
}

void
dk_svg_filter_run (const DkSvgFilter *filter,
                   DkSvgDrawing *drawing,
                   DkMatrix to_pixels,
                   DkRect area,
                   DkImage *image)
{
  g_autofree Plan *plans = g_new0 (Plan, (gsize) filter->n_steps);
  Run run = { filter, drawing, to_pixels, plans };
  Plan *last = &plans[filter->n_steps - 1];
  bool going = dk_svg_drawing_charge (drawing, (double) WORK_PER_SHAPE * filter->n_steps);

  find_needs (&run, area);
  for (int i = 0; i < filter->n_steps && going; i++)
    {
      const DkSvgStep *step = &filter->steps[i];

      if (!step->fills)
        plans[i].area = dk_rect_intersect (plans[i].area, find_ink (&run, step, plans[i].reach));
      going = dk_rect_is_empty (plans[i].area) || run_step (&run, step, &plans[i]);
      for (int k = 0; k < 2 && step->inputs[k] != DK_SVG_NO_INPUT; k++)
        if (plans[step->inputs[k]].last_use == i)
          dk_image_clear (&plans[step->inputs[k]].image);
    }
  if (going && convert (&run, last, true))
    *image = (DkImage) { last->image.area, g_steal_pointer (&last->image.pixels) };
  for (int i = 0; i < filter->n_steps; i++)
    dk_image_clear (&plans[i].image);
}
