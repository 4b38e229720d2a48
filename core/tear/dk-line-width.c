#include "tear/dk-line-width.h"

#include "geometry/dk-vector.h"

DkZoomLevels
dk_zoom_levels_find (double zoom)
{
  double level = dk_max (0, -log2 (zoom));

  return (DkZoomLevels) { (int) level, level - floor (level) };
}

double
dk_line_width_at_level (const DkTearSettings *settings, int level)
{
  return settings->line_width * exp2 (level * (1 - settings->line_scaling));
}

double
dk_line_width_at_zoom (const DkTearSettings *settings, double zoom)
{
  DkZoomLevels levels = dk_zoom_levels_find (zoom);

  if (settings->style == DK_TEAR_STYLE_PAPER)
    return 0;
  return zoom
         * ((1 - levels.blend) * dk_line_width_at_level (settings, levels.finer)
            + levels.blend * dk_line_width_at_level (settings, levels.finer + 1));
}
