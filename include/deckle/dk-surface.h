/* A picture of a model.  docs/reference.md describes each setting. */
#pragma once

#include <deckle/dk-model.h>
#include <deckle/dk-scene.h>
#include <deckle/dk-shading.h>

G_BEGIN_DECLS

typedef enum
{
  DK_HIDING_DEPTH_BUFFER,
  DK_HIDING_SORT,
  DK_HIDING_OFF,
} DkHiding;

typedef struct
{
  DkTessellation tessellation;
  DkView view;
  DkHiding hiding;

  gboolean show_surface;
  DkShading shading;
  DkLineStyle lines;

  gboolean ground_shadow;
  DkGroundKind ground_kind;
  double shadow_opacity; /* percent */
  DkColor shadow_color;

  int threads; /* as in the render settings, for making the scene */
} DkSurfaceSettings;

/** The recommended settings, from which to start. */
DK_API DkSurfaceSettings dk_surface_settings_default (void);

/** Describes the members of a DkSurfaceSettings. */
DK_API const DkOptionTable *dk_surface_get_options (void);

/** Pictures @model within @box. */
DK_API DkScene *dk_model_to_scene (const DkModel *model,
                                   const DkSurfaceSettings *settings,
                                   DkBox box,
                                   GCancellable *cancellable,
                                   GError **error);

/** The triangles that dk_model_to_scene() would draw, as the text of an OBJ file with y up. */
DK_API char *dk_model_to_obj (const DkModel *model,
                              const DkSurfaceSettings *settings,
                              DkBox box,
                              GCancellable *cancellable,
                              GError **error);

/** As dk_model_to_obj(), as the text of an STL file with z up.  An extruded solid lies on its back.
 */
DK_API char *dk_model_to_stl (const DkModel *model,
                              const DkSurfaceSettings *settings,
                              DkBox box,
                              GCancellable *cancellable,
                              GError **error);

/** What the settings come to in the mesh that dk_model_to_scene() would draw. */
typedef struct
{
  int n_triangles;
  int divisions[2];     /* the most that a patch has, along u and v; 0 for polygons */
  int segments;         /* the most that a polygon's edge has; 0 for patches */
  double visual_radius; /* in the model's units */
  double error; /* pixels: how far the tessellator's points lie from de Casteljau's, at worst */
  DkLabelPlace label;
} DkMeshFigures;

/** Sets @figures for the picture in @box.  The error is taken at up to 16 × 16 points of a patch.
 */
DK_API gboolean dk_model_measure_mesh (const DkModel *model,
                                       const DkSurfaceSettings *settings,
                                       DkBox box,
                                       DkMeshFigures *figures,
                                       GCancellable *cancellable,
                                       GError **error);

typedef struct
{
  double position[3]; /* in the model's units */
  DkPoint point;      /* in the picture */
  gboolean visible;   /* it is not behind the eye */
  int neighbors[2];   /* the indices of the points before it along u and v; -1 for none */
} DkControlPoint;

/** An array of DkControlPoint, patch by patch, for the picture in @box.  The caller unrefs it. */
DK_API GArray *dk_model_project_net (const DkModel *model,
                                     const DkSurfaceSettings *settings,
                                     DkBox box,
                                     GError **error);

/** A new model in which each @selected control point has moved, at its own depth, by @shift in
 * that picture.  The rest of the picture stays where it was. */
DK_API DkModel *dk_model_move_points (const DkModel *model,
                                      const DkSurfaceSettings *settings,
                                      DkBox box,
                                      const gboolean *selected,
                                      DkPoint shift,
                                      GError **error);

G_END_DECLS
