/* Paths and ready-made shapes, filled and stroked. */
#pragma once

#include <deckle/dk-effect.h>
#include <deckle/dk-options.h>
#include <deckle/dk-style.h>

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
  DK_SHAPE_CALLOUT,
  DK_SHAPE_SPEECH,
  DK_SHAPE_STEP,
  DK_SHAPE_FREEHAND,
  DK_SHAPE_HIGHLIGHT, /* a rectangle, which the caller should multiply into its picture */
  DK_SHAPE_MAGNIFIER,
  DK_SHAPE_REDACT, /* whole pixels of one opaque colour; the caller must erase what they cover */
} DkShapeKind;

/** What the upper paths do to the lowest. */
typedef enum
{
  DK_COMBINE_NONE,
  DK_COMBINE_UNITE,
  DK_COMBINE_SUBTRACT,
  DK_COMBINE_INTERSECT,
} DkCombine;

typedef struct
{
  DkShapeKind kind;
  double corner_radius; /* pixels */
  int corners;          /* a count */
  double inner_radius;  /* percent of a star's outer radius */
  double thickness;     /* pixels; 0 chooses one */
  double rotation;      /* degrees clockwise, within the shape's box */
  double magnification; /* a factor */
  DkCombine combine;
  /* A line's or an arrow's tail, any bend, and tip; a callout's tip; or what a freehand line passes
   * through.  May be NULL. */
  const DkPointList *points;

  gboolean fill;
  DkFillStyle fill_style;
  DkWrap wrap; /* of a texture */
  DkFillRule fill_rule;
  DkStrokeStyle stroke_style;

  const char *text; /* UTF-8, with no markup */
  DkColor text_color;
  double text_size;    /* pixels; 0 fits the text to the shape */
  double text_padding; /* pixels between the text and the stroke */
  gboolean text_bold;

  gboolean shadow;
  DkShadowStyle shadow_style;
} DkShapeSettings;

/** What a shape needs beside the effect's inputs, which have its gradient and its texture. */
typedef struct
{
  DkBox box;                  /* pixels: what a ready-made shape fills */
  const DkPath *const *paths; /* back to front */
  int n_paths;
  DkTexture *stroke_texture; /* NULL for the fill's */
  const char *font;          /* as Pango describes one, such as "DejaVu Sans Bold"; may be NULL */
  DkTexture *picture;        /* what a magnifier shows */
  DkPoint picture_origin;    /* pixels: where that picture's corner lies */
} DkShapeInputs;

/** The values that a shape is drawn with, where its settings leave them open.  All are pixels. */
typedef struct
{
  double thickness;
  double text_size; /* 0 with no text */
} DkShapeMetrics;

/** The recommended settings, from which to start. */
DK_API DkShapeSettings dk_shape_settings_default (void);

/** Describes the members of a DkShapeSettings. */
DK_API const DkOptionTable *dk_shape_get_options (void);

/** The shape with its shadow, moved by @matrix.  Its outlines are its outer edge, as curves. */
DK_API DkEffect *dk_shape_prepare (const DkShapeSettings *settings,
                                   const DkShapeInputs *shape_inputs,
                                   DkMatrix matrix,
                                   const DkEffectInputs *inputs,
                                   GError **error);

/** Sets @metrics, and fails as dk_shape_prepare() would. */
DK_API gboolean dk_shape_measure (const DkShapeSettings *settings,
                                  const DkShapeInputs *inputs,
                                  DkShapeMetrics *metrics,
                                  GError **error);

/** The inputs' box, grown until the text fits at its given size.  A callout grows away from its
 * tip. The box stays as it is for text of no given size, and for a shape that has no box to grow.
 */
DK_API DkBox dk_shape_make_room_for_text (const DkShapeSettings *settings,
                                          const DkShapeInputs *inputs);

G_END_DECLS
