#include "jobs/common/dk-stroke-options.h"

/* At a wobble of 100%: a share of the box's size, and so many widths of the stroke. */
#define WOBBLE_REACH 0.35
#define BARB_REACH 8.0

/* The stroke shares the fill's gradient or pattern. */
bool
dk_stroke_style_uses (const DkStrokeStyle *stroke, const char *name)
{
  static const char *const names[] = {
    [DK_FILL_COLOR] = "",
    [DK_FILL_LINEAR] = "gradient fill-angle",
    [DK_FILL_RADIAL] = "gradient",
    [DK_FILL_PATTERN] = "pattern fill-angle texture-scale wrap",
  };

  if (g_str_equal (name, "seed"))
    return stroke->wobble > 0;
  return stroke->width > 0 && dk_name_is_among (name, names[stroke->type]);
}

double
dk_stroke_style_get_reach (const DkStrokeStyle *stroke, DkBox box)
{
  double size = fmax (dk_box_size (box).x, dk_box_size (box).y);

  return stroke->width * stroke->miter_limit
         + stroke->wobble / 100 * (WOBBLE_REACH * size + BARB_REACH * stroke->width);
}
