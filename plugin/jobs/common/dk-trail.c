#include "jobs/common/dk-trail.h"

/* In the widget's pixels. */
#define STEP 1.5

void
dk_trail_extend (GArray *trail, const DkToolbox *toolbox, DkPoint point)
{
  DkPoint from = g_array_index (trail, DkPoint, trail->len - 1);
  double distance = dk_point_distance (from, point);
  double step = STEP / toolbox->viewport.zoom;

  for (int i = 1; i * step <= distance; i++)
    g_array_append_vals (trail, (DkPoint[]) { dk_point_mix (from, point, i * step / distance) }, 1);
}

/* A mean that narrows towards the ends, so that those stay where they were drawn. */
static DkPoint
smooth_point (const GArray *trail, int index, int most)
{
  int radius = MIN (most, MIN (index, (int) trail->len - 1 - index));
  DkPoint sum = { 0, 0 };

  for (int k = -radius; k <= radius; k++)
    sum = dk_point_advance (sum, g_array_index (trail, DkPoint, index + k), radius + 1 - abs (k));
  return dk_point_scale (sum, 1.0 / ((radius + 1) * (radius + 1)));
}

char *
dk_trail_to_text (const GArray *trail, int radius, int spacing)
{
  int last = (int) trail->len - 1;
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (DkPoint));

  for (int i = 0; i < last - spacing / 2 || i == 0; i += spacing)
    g_array_append_vals (points, (DkPoint[]) { smooth_point (trail, i, radius) }, 1);
  if (last > 0)
    g_array_append_val (points, g_array_index (trail, DkPoint, last));
  return dk_point_list_to_text (&(DkPointList) { (const void *) points->data, (int) points->len },
                                1);
}
