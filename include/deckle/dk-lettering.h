/* Text round a circle, along a path, or bent into a shape.  docs/reference.md describes each
 * setting. */
#pragma once

#include <deckle/dk-shape.h>

G_BEGIN_DECLS

typedef enum
{
  DK_LAYOUT_CIRCLE,
  DK_LAYOUT_PATH,
  DK_LAYOUT_BETWEEN,
  DK_LAYOUT_SHAPE,
} DkLetteringLayout;

typedef enum
{
  DK_ALIGN_START,
  DK_ALIGN_MIDDLE,
  DK_ALIGN_END,
  DK_ALIGN_SPREAD,
} DkAlign;

/** What DK_LAYOUT_SHAPE fills. */
typedef enum
{
  DK_MOLD_PATH,
  DK_MOLD_HEART,
  DK_MOLD_LENS,
  DK_MOLD_ARCH,
  DK_MOLD_ELLIPSE,
  DK_MOLD_DIAMOND,
  DK_MOLD_WAVE,
  DK_MOLD_WEDGE,
} DkMold;

typedef struct
{
  const char *text;       /* UTF-8, with no markup */
  const char *lower_text; /* along the bottom of a circle */
  double text_size;       /* pixels; 0 fits the text */
  gboolean text_bold;
  double letter_spacing; /* pixels */

  DkLetteringLayout layout;
  DkPoint center; /* pixels; at 0, 0 it is the middle of the inputs' box */
  double radius;  /* pixels, of the baseline; 0 fits that box */
  DkMold mold;
  DkAlign align;
  double offset;         /* pixels along the curve */
  double baseline_shift; /* pixels above the path */
  gboolean flip;
  gboolean bend_letters;
  gboolean upright; /* between two curves, stems are kept so */

  gboolean fill;
  DkFillStyle fill_style;
  DkStrokeStyle stroke_style;
  DkLongShadow long_shadow;
  gboolean shadow;
  DkShadowStyle shadow_style;
} DkLetteringSettings;

/** The values that lettering is drawn with.  All are pixels, and 0 where the layout has none. */
typedef struct
{
  double text_size;
  DkPoint center;
  double radius;
  DkBox bounds; /* of the letters, without their stroke and shadows */
} DkLetteringMetrics;

/** The recommended settings, from which to start. */
DK_API DkLetteringSettings dk_lettering_settings_default (void);

/** Describes the members of a DkLetteringSettings. */
DK_API const DkOptionTable *dk_lettering_get_options (void);

/** The lettering with its shadows, moved by @matrix.  Of @shape_inputs it reads the font, the
 * stroke's texture, the box that a circle or a ready-made shape fills, and the paths, whose first
 * subpaths are the curves.  The effect's outlines are those of the letters. */
DK_API DkEffect *dk_lettering_prepare (const DkLetteringSettings *settings,
                                       const DkShapeInputs *shape_inputs,
                                       DkMatrix matrix,
                                       const DkEffectInputs *inputs,
                                       GError **error);

/** Sets @metrics, and fails as dk_lettering_prepare() would.  A circle's centre and radius are set
 * even then. */
DK_API gboolean dk_lettering_measure (const DkLetteringSettings *settings,
                                      const DkShapeInputs *inputs,
                                      DkLetteringMetrics *metrics,
                                      GError **error);

/** Where @point lies by the first curve of @path: x is the distance along that to the nearest
 * place, and y the height above it.  With @flip the curve is read from its end. */
DK_API DkPoint dk_lettering_locate (const DkPath *path, gboolean flip, DkPoint point);

G_END_DECLS
