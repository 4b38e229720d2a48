/* Paths and ready-made shapes, filled and stroked. */
#pragma once

#include <deckle/dk-scene.h>
#include <stdbool.h>

typedef enum
{
  DK_FIGURE_PATH,
  DK_FIGURE_RECTANGLE,
  DK_FIGURE_ELLIPSE,
  DK_FIGURE_POLYGON,
  DK_FIGURE_STAR,
  DK_FIGURE_LINE,
  DK_FIGURE_ARROW,
} DkFigureKind;

typedef enum
{
  DK_FILL_COLOR,
  DK_FILL_LINEAR,
  DK_FILL_RADIAL,
  DK_FILL_PATTERN,
  DK_FILL_LAYER,
} DkFillType;

/* dk_figure_options describes each member. */
typedef struct
{
  DkFigureKind kind;
  double corner_radius;
  int corners;
  double inner_radius;
  double thickness;
  double rotation;
  double x;
  double y;
  double width;
  double height;

  gboolean fill;
  DkFillType fill_type;
  DkColor fill_color;
  double fill_angle;
  double texture_scale;
  DkWrap wrap;
  DkFillRule fill_rule;

  double stroke_width;
  DkColor stroke_color;
  DkCap cap;
  DkJoin join;
  double miter_limit;
  const char *dashes;
  double dash_offset;
} DkFigureSettings;

/* What the host supplies. */
typedef struct
{
  DkBox frame;                /* where a shape goes that has no bounds of its own */
  const DkPath *const *paths; /* back to front */
  int n_paths;
  const DkStop *stops;
  int n_stops;
  DkTexture *texture;
} DkFigureInputs;

DkScene *dk_figure_to_scene (const DkFigureSettings *settings,
                             const DkFigureInputs *inputs,
                             GError **error);

/* Replaces @path with the ready-made shape, whose outline touches @box from within. */
void dk_figure_trace (const DkFigureSettings *settings, DkBox box, DkPath *path);
