/* Curved surfaces in three dimensions.  docs/reference.md describes each setting. */
#pragma once

#include <deckle/dk-options.h>
#include <deckle/dk-scene.h>
#include <gio/gio.h>

G_BEGIN_DECLS

/* Immutable, so threads share it freely. */
typedef struct DkModel DkModel;

/* Reads Bézier patches from a .bpt or Newell file, or polygons from an OBJ file.  Links to
 * materials and pictures reach only into the file's own folder and below. */
DK_API DkModel *dk_model_load (GFile *file, GCancellable *cancellable, GError **error);

/* The same, but links may also reach into @link_folder, which may be NULL. */
DK_API DkModel *dk_model_load_with_links (GFile *file,
                                          GFile *link_folder,
                                          GCancellable *cancellable,
                                          GError **error);

/* The paths of the linked files that were left out for where they lie.  NULL ends the list. */
DK_API const char *const *dk_model_get_outside_links (const DkModel *model);

/* Says what of the file will not be drawn, such as a missing texture.  NULL ends the list. */
DK_API const char *const *dk_model_get_warnings (const DkModel *model);

/* Turns @path, whose y runs down, round an upright axis.  That lies @axis_distance beside the path,
 * on the side that the path's lower end is nearer to. */
DK_API DkModel *dk_model_new_revolved (const DkPath *path, double axis_distance, GError **error);

/* One patch from (@degree_u + 1) (@degree_v + 1) triples of x, y and z, with u running fastest. */
DK_API DkModel *dk_model_new_patch (int degree_u,
                                    int degree_v,
                                    const double *coordinates,
                                    GError **error);

typedef enum
{
  DK_MODEL_CONVEX,
  DK_MODEL_SINE,
  DK_MODEL_PLANE,
  DK_MODEL_SPHERE,
  DK_MODEL_TORUS,
  DK_MODEL_VASE,
  DK_MODEL_FILE, /* stands for dk_model_load() in the option table */
  DK_MODEL_MUG,
  DK_MODEL_BOTTLE,
  DK_MODEL_CAN,
  DK_MODEL_BOX,
  DK_MODEL_REVOLVE, /* stands for dk_model_new_revolved() */
} DkModelKind;

typedef struct
{
  DkModelKind kind;
  int degree_u; /* of a sheet: one less than its control points across */
  int degree_v;
  double axis_distance; /* pixels */
  gint64 reserved[7];
} DkModelSettings;

DK_API const DkOptionTable *dk_model_get_options (void);

/* A ready-made model, which spans about -50 to 50 with y up. */
DK_API DkModel *dk_model_new_builtin (const DkModelSettings *settings, GError **error);

/* A net is .bpt text whose first line, a comment, holds the model's place in the picture and a
 * one-word @note.  Both writers return NULL for a model of polygons. */
DK_API DkModel *dk_model_parse_net (const char *text, GError **error);
DK_API char *dk_model_to_net (const DkModel *model, const char *note);

/* With z up, as .bpt files have it. */
DK_API char *dk_model_to_bpt (const DkModel *model);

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

typedef enum
{
  DK_MATERIAL_CLASSIC,
  DK_MATERIAL_MATTE,
  DK_MATERIAL_GLOSSY,
  DK_MATERIAL_METAL,
  DK_MATERIAL_TOON,
} DkMaterial;

/* How the texture is laid on a model. */
typedef enum
{
  DK_MAPPING_OWN,
  DK_MAPPING_CYLINDRICAL,
  DK_MAPPING_PLANAR,
} DkMapping;

typedef struct
{
  int divisions_u; /* cells across each patch; 0 takes as many as look smooth */
  int divisions_v; /* cells along each patch */
  DkTessellator tessellator;
  DkCurving curving;
  int segments; /* for each edge of a polygon; 0 takes as many as look smooth */
  DkDetail detail;
  double crease_angle; /* degrees */

  double azimuth;   /* degrees */
  double elevation; /* degrees */
  double zoom;      /* a factor */
  DkProjection projection;
  double field_angle;   /* degrees */
  double visual_radius; /* the model's units; 0 fits the model */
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
  double ink_width; /* pixels */
  DkColor ink_color;
  double ink_roughness; /* percent of the width */
  int seed;             /* any number from 0 */

  double light_azimuth; /* degrees, as the eye sees them */
  double light_elevation;
  DkMaterial material;
  gboolean file_colors;
  gboolean ground_shadow;
  DkMapping mapping;
  double shadow_opacity; /* percent */
  double label_size;     /* percent of the model's height, as is the next */
  double label_height;
  double label_turn; /* degrees */
  gint64 reserved[8];
} DkSurfaceSettings;

DK_API DkSurfaceSettings dk_surface_settings_default (void);
DK_API const DkOptionTable *dk_surface_get_options (void);

/* Pictures @model within @frame. */
DK_API DkScene *dk_model_to_scene (const DkModel *model,
                                   const DkSurfaceSettings *settings,
                                   DkBox frame,
                                   GCancellable *cancellable,
                                   GError **error);

/* The triangles that dk_model_to_scene() would draw, as the text of an OBJ file with y up. */
DK_API char *dk_model_to_obj (const DkModel *model,
                              const DkSurfaceSettings *settings,
                              DkBox frame,
                              GCancellable *cancellable,
                              GError **error);

typedef struct
{
  double position[3]; /* in the model's units */
  DkPoint point;      /* in the picture */
  gboolean visible;   /* it is not behind the eye */
  int neighbors[2];   /* the indices of the points before it along u and v; -1 for none */
} DkControlPoint;

/* An array of DkControlPoint, patch by patch, for the picture in @frame.  The caller unrefs it. */
DK_API GArray *dk_model_project_net (const DkModel *model,
                                     const DkSurfaceSettings *settings,
                                     DkBox frame,
                                     GError **error);

/* A new model in which each @selected control point has moved, at its own depth, by @shift in
 * that picture.  The rest of the picture stays where it was. */
DK_API DkModel *dk_model_move_points (const DkModel *model,
                                      const DkSurfaceSettings *settings,
                                      DkBox frame,
                                      const gboolean *selected,
                                      DkPoint shift,
                                      GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkModel, dk_model_unref)

G_END_DECLS
