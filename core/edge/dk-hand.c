#include "edge/dk-hand.h"

#include "contour/dk-union.h"
#include "edge/dk-wobble.h"

static bool
draw_line (const DkStrokeStyle *style,
           const DkStroke *stroke,
           DkPath *path,
           DkPolygon *ink,
           GError **error)
{
  return (style->roughness == 0 || dk_pen_waver (style, stroke->width, path, error))
         && (stroke->width == 0 || dk_pen_stroke (style, stroke, path, ink, error));
}

static DkMarker
unless_arrow (DkMarker marker)
{
  return marker == DK_MARKER_ARROW ? DK_MARKER_NONE : marker;
}

bool
dk_hand_draw (const DkStrokeStyle *style,
              const DkStroke *stroke,
              DkPath *path,
              DkPolygon *ink,
              GError **error)
{
  if (!dk_union_check_bounds (path, error))
    return false;
  if (style->wobble == 0)
    return draw_line (style, stroke, path, ink, error);

  g_autoptr (DkPath) lines = dk_path_new ();
  g_autoptr (DkPath) flourishes = dk_path_new ();
  DkStrokeStyle barbed = *style;
  DkStrokeStyle bare = *style;

  barbed.start_marker = unless_arrow (style->start_marker);
  barbed.end_marker = unless_arrow (style->end_marker);
  bare.start_marker = DK_MARKER_NONE;
  bare.end_marker = DK_MARKER_NONE;
  if (!dk_wobble_sketch (style, stroke->width, path, lines, flourishes, error))
    return false;
  if (stroke->width == 0)
    return draw_line (style, stroke, path, ink, error);
  return draw_line (&barbed, stroke, lines, ink, error)
         && draw_line (&bare, stroke, flourishes, ink, error);
}
