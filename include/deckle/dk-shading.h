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
} DkMaterial;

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
  gboolean file_colors;
  double light_azimuth;   /* degrees, as the eye sees them */
  double light_elevation; /* degrees */

  DkTexture *texture; /* for DK_SURFACE_SHADING_TEXTURE */
  DkMapping mapping;
  double label_size;   /* percent of the model's height */
  double label_height; /* percent of the model's height */
  double label_turn;   /* degrees */
} DkShading;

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

G_END_DECLS
