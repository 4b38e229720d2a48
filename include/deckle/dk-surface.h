/* Curved surfaces in three dimensions.  docs/reference.md describes each setting. */
#pragma once

#include <deckle/dk-scene.h>
#include <gio/gio.h>

G_BEGIN_DECLS

/* Immutable, so threads share it freely. */
typedef struct DkModel DkModel;

/* Reads Bézier patches from a .bpt or Newell file, or polygons from an OBJ file. */
DK_API DkModel *dk_model_load (GFile *file, GCancellable *cancellable, GError **error);

/* One patch from (@degree_u + 1) (@degree_v + 1) triples of x, y and z, with u running fastest. */
DK_API DkModel *dk_model_new_patch (int degree_u,
                                    int degree_v,
                                    const double *coordinates,
                                    GError **error);
DK_API DkModel *dk_model_ref (DkModel *model);
DK_API void dk_model_unref (DkModel *model);

typedef enum
{
  DK_TESSELLATOR_AUTO,
  DK_TESSELLATOR_DE_CASTELJAU,
  DK_TESSELLATOR_BASIS_TABLE,
  DK_TESSELLATOR_FORWARD,
  DK_TESSELLATOR_CENTRAL,
  DK_TESSELLATOR_ADAPTIVE_FORWARD,
} DkTessellator;

/* How a polygon is curved to follow its vertex normals. */
typedef enum
{
  DK_CURVING_PN,
  DK_CURVING_FRACTAL,
  DK_CURVING_LINEAR,
  DK_CURVING_FLAT,
} DkCurving;

typedef enum
{
  DK_DETAIL_PER_EDGE,
  DK_DETAIL_PER_MESH,
} DkDetail;

typedef enum
{
  DK_UP_AXIS_AUTO,
  DK_UP_AXIS_Y,
  DK_UP_AXIS_Z,
} DkUpAxis;

typedef enum
{
  DK_PROJECTION_PERSPECTIVE,
  DK_PROJECTION_ORTHOGRAPHIC,
} DkProjection;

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
  DK_HIDING_DEPTH_BUFFER,
  DK_HIDING_SORT,
  DK_HIDING_OFF,
} DkHiding;

typedef struct
{
  int divisions_u;
  int divisions_v;
  DkTessellator tessellator;
  DkCurving curving;
  int segments;
  DkDetail detail;
  double crease_angle;

  double azimuth;
  double elevation;
  double zoom;
  DkProjection projection;
  double field_angle;
  double visual_radius;
  DkUpAxis up_axis;
  DkHiding hiding;

  gboolean show_surface;
  DkSurfaceShading shading;
  DkColor color;
  DkTexture *texture; /* for DK_SURFACE_SHADING_TEXTURE */

  gboolean show_wires;
  DkColor wire_color;
  DkColor back_wire_color;
  gboolean show_net;
  double ink_width;
  DkColor ink_color;
  double ink_roughness;
  int seed;

  gint64 reserved[16];
} DkSurfaceSettings;

DK_API DkSurfaceSettings dk_surface_settings_default (void);

/* Pictures @model within @frame. */
DK_API DkScene *dk_model_to_scene (const DkModel *model,
                                   const DkSurfaceSettings *settings,
                                   DkBox frame,
                                   GCancellable *cancellable,
                                   GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkModel, dk_model_unref)

G_END_DECLS
