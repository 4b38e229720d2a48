/* The result is drawn small, and searched for the changed pixel that is nearest to its middle. */
#include "preview/dk-focus.h"

/* In pixels: the longer side of that small picture. */
#define SEARCH_SIZE 500.0

/* Of 1, in any channel. */
#define LEAST_CHANGE 0.04F

/* @source is NULL for a result that is compared with nothing. */
static bool
is_changed (const DkImage *result, const DkImage *source, int x, int y)
{
  const float *pixel = dk_image_get_pixel (result, x, y);

  for (int i = 0; i < 4; i++)
    if (fabsf (pixel[i] - (source != NULL ? dk_image_get_pixel (source, x, y)[i] : 0))
        > LEAST_CHANGE)
      return true;
  return false;
}

/* What a tear removes is changed too, so against a source only the border of a change counts. */
static bool
is_candidate (const DkImage *result, const DkImage *source, int x, int y)
{
  bool here = is_changed (result, source, x, y);

  if (source == NULL)
    return here;
  return here != is_changed (result, source, x - 1, y)
         || here != is_changed (result, source, x, y - 1);
}

static DkPoint
find_nearest (const DkImage *result, const DkImage *source, DkPoint middle)
{
  DkRect area = result->area;
  DkPoint nearest = middle;
  double least = INFINITY;

  for (int y = area.y + 1; y < area.y + area.height; y++)
    for (int x = area.x + 1; x < area.x + area.width; x++)
      {
        DkPoint point = { x, y };

        if (dk_point_distance (point, middle) < least && is_candidate (result, source, x, y))
          {
            nearest = point;
            least = dk_point_distance (point, middle);
          }
      }
  return nearest;
}

static bool
search (const DkJobRun *run, DkPoint *focus)
{
  double scale = run->request.scale;
  bool lies_on_source = run->call->job->engine->source_use == DK_SOURCE_IN_PLACE;
  DkRect area = dk_rect_intersect (run->extent, dk_rect_scale (run->result.canvas, scale));
  DkPoint middle = dk_box_center (dk_box_from_rect (area));
  g_auto (DkImage) result = { 0 };
  g_auto (DkImage) source = { 0 };

  if (run->result.placement.kind != DK_PLACEMENT_NONE)
    middle =
      dk_point_scale (dk_box_center (dk_placement_get_bounds (&run->result.placement)), scale);
  if (dk_rect_is_empty (area) || !dk_job_run_render (run, DK_RENDER_ALONE, area, &result, NULL)
      || (lies_on_source
          && !dk_source_read_image (run->result.input.whole, area, scale, &source, NULL)))
    return false;
  *focus =
    dk_point_advance (run->result.shift,
                      find_nearest (&result, lies_on_source ? &source : NULL, middle), 1 / scale);
  return true;
}

bool
dk_focus_find (const DkJobCall *call,
               const DkSnapshot *snapshot,
               DkRenderCache *cache,
               DkPoint *focus)
{
  DkRect subject = dk_job_reads_source (call->job) ? snapshot->source_box : snapshot->canvas;
  g_auto (DkJobRun) run = { call,
                            snapshot,
                            cache,
                            { .scale = fmin (1, SEARCH_SIZE / MAX (subject.width, subject.height)),
                              .part = dk_job_makes_pieces (call->job) ? MAX (snapshot->edit.part, 1)
                                                                      : 0 } };
  const DkPlacement *placement = &run.result.placement;

  if (!dk_job_run_prepare (&run, NULL))
    return false;
  *focus = dk_box_center (placement->box);

  /* A band has closed up at its start. */
  if (placement->kind == DK_PLACEMENT_ROWS)
    focus->y = placement->box.top;
  else if (placement->kind == DK_PLACEMENT_COLUMNS)
    focus->x = placement->box.left;
  else
    return search (&run, focus);
  return true;
}
