/* How a model is lit, coloured and drawn in lines. */
#pragma once

#include <deckle/dk-paint.h>

G_BEGIN_DECLS

typedef enum
{
  DK_SURFACE_SHADING_LIT,
  DK_SURFACE_SHADING_HEIGHT,
  DK_SURFACE_SHADING_TOON,
  DK_SURFACE_SHADING_TEXTURE,
  DK_SURFACE_SHADING_FLAT,
} DkSurfaceShading;

typedef enum
{
  DK_MATERIAL_CLASSIC,
  DK_MATERIAL_MATTE,
  DK_MATERIAL_GLOSSY,
  DK_MATERIAL_METAL,
  DK_MATERIAL_TOON,
  DK_MATERIAL_GLASS,
  DK_MATERIAL_POLISHED, /* metal */
} DkMaterial;

typedef enum
{
  DK_LABEL_MATERIAL_AUTO,
  DK_LABEL_MATERIAL_MATTE,
  DK_LABEL_MATERIAL_GLOSSY,
  DK_LABEL_MATERIAL_METAL,
} DkLabelMaterial;

/** How the texture is laid on a model. */
typedef enum
{
  DK_MAPPING_OWN,
  DK_MAPPING_CYLINDRICAL,
  DK_MAPPING_PLANAR,
} DkMapping;

/** The colours of a model's surface. */
typedef struct
{
  DkSurfaceShading mode;
  DkMaterial material;
  DkColor color;
  DkColor trim_color; /* of a product's cap or lid, or of a solid's sides */
  gboolean file_colors;
  double light_azimuth;    /* degrees, as the eye sees them */
  double light_elevation;  /* degrees */
  DkTexture *surroundings; /* that the model mirrors, or NULL for the studio */

  DkTexture *texture; /* for DK_SURFACE_SHADING_TEXTURE */
  DkMapping mapping;
  double label_size;    /* percent of the model's height */
  double label_height;  /* percent of the model's height */
  double label_turn;    /* degrees */
  gboolean label_wraps; /* round the corners of a box */
  DkLabelMaterial label_material;
} DkShading;

enum
{
  DK_LABEL_BORDER_POINTS = 24,
};

/** Where a label is in the picture, for dragging it. */
typedef struct
{
  DkPoint border[DK_LABEL_BORDER_POINTS]; /* of the part that faces the eye */
  int n_points;                           /* 0 if none does */
  double turning;                         /* pixels to the right, for each degree of its turn */
  double rising;                          /* pixels upward, for each percent of its height */
} DkLabelPlace;

/** What a model's shadow falls on. */
typedef enum
{
  DK_GROUND_FLOOR,
  DK_GROUND_PAGE, /* along the model's back, or along its front if it is seen from behind */
} DkGroundKind;

/** The lines on a model. */
typedef struct
{
  double ink_width; /* pixels; 0 for no ink */
  DkColor ink_color;
  double ink_roughness; /* percent of the width */
  int seed;             /* any number from 0 */

  DkColor wire_color;
  DkColor back_wire_color;
} DkLineStyle;

typedef enum
{
  DK_HATCHING_NONE,
  DK_HATCHING_LINES,
  DK_HATCHING_CROSS,
} DkHatching;

/** Shade that is made of lines. */
typedef struct
{
  DkHatching kind;
  double spacing;  /* pixels, where the shade is darkest */
  double darkness; /* percent of the paper that ink covers there */
  double reach;    /* percent of full light, above which the paper stays bare */
  double swell;    /* percent: at 100 lighter shade has thinner lines, and at 0 it has fewer */
  double angle;    /* degrees by which the lines are tilted; 0 follows the model's own */
} DkHatchStyle;

G_END_DECLS
