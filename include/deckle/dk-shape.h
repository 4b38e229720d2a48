/* Paths and ready-made shapes, filled and stroked. */
#pragma once

#include <deckle/dk-options.h>
#include <deckle/dk-scene.h>

G_BEGIN_DECLS

typedef enum
{
  DK_SHAPE_PATH,
  DK_SHAPE_RECTANGLE,
  DK_SHAPE_ELLIPSE,
  DK_SHAPE_POLYGON,
  DK_SHAPE_STAR,
  DK_SHAPE_LINE,
  DK_SHAPE_ARROW,
} DkShapeKind;

typedef enum
{
  DK_FILL_COLOR,
  DK_FILL_LINEAR,
  DK_FILL_RADIAL,
  DK_FILL_PATTERN,
  DK_FILL_LAYER,
} DkFillType;

typedef struct
{
  DkShapeKind kind;
  double corner_radius; /* pixels */
  int corners;          /* a count */
  double inner_radius;  /* percent of a star's outer radius */
  double thickness;     /* pixels; 0 chooses one */
  double rotation;      /* degrees clockwise, within the shape's box */
  double x;             /* pixels: the box's left side, if it has a width */
  double y;             /* pixels: its top, if it has a height */
  double width;         /* pixels; 0 takes the frame's */
  double height;        /* pixels; 0 takes the frame's */

  gboolean fill;
  DkFillType fill_type;
  DkColor fill_color;
  double fill_angle;    /* degrees clockwise */
  double texture_scale; /* percent */
  DkWrap wrap;
  DkFillRule fill_rule;

  double stroke_width; /* pixels; 0 for no stroke */
  DkColor stroke_color;
  DkCap cap;
  DkJoin join;
  double miter_limit; /* stroke widths */
  const char *dashes; /* lengths in pixels, such as "8 4" */
  double dash_offset; /* pixels */

  gint64 reserved[48];
} DkShapeSettings;

/* The objects that the settings call for. */
typedef struct
{
  DkBox frame;                /* pixels: where a shape goes that has no size of its own */
  const DkPath *const *paths; /* back to front */
  int n_paths;
  const DkStop *stops;
  int n_stops;
  DkTexture *texture;
  gint64 reserved[16];
} DkShapeInputs;

DK_API DkShapeSettings dk_shape_settings_default (void);
DK_API const DkOptionTable *dk_shape_get_options (void);

DK_API DkScene *dk_shape_to_scene (const DkShapeSettings *settings,
                                   const DkShapeInputs *inputs,
                                   GError **error);

G_END_DECLS
