/* Solids that are made from outlines.  docs/reference.md describes each setting. */
#pragma once

#include <deckle/dk-image.h>
#include <deckle/dk-region.h>
#include <deckle/dk-surface.h>

G_BEGIN_DECLS

typedef enum
{
  DK_PROFILE_ROUND,
  DK_PROFILE_CHISEL,
  DK_PROFILE_INFLATE,
} DkProfile;

/** The form of a solid. */
typedef struct
{
  DkProfile profile;
  double depth; /* pixels */
  double bevel; /* pixels */
  int threads;  /* as in the render settings */
} DkSolidSettings;

/** The recommended settings, from which to start. */
DK_API DkSolidSettings dk_solid_settings_default (void);

/** Describes the members of a DkSolidSettings. */
DK_API const DkOptionTable *dk_solid_get_options (void);

/** What a solid covers.  With both paths and a region, the paths are used if the region's edge
 * stays within @slack pixels of them. */
typedef struct
{
  const DkPath *const *paths; /* filled by the nonzero rule; they may cross and overlap */
  int n_paths;
  gboolean is_drawn; /* a contour within another is a hole, whichever way they run */
  const DkRegion *region;
  double slack;
} DkSolidOutline;

/** A path of straight lines along @outline, which the caller frees. */
DK_API DkPath *dk_solid_outline_to_path (const DkSolidOutline *outline, GError **error);

/** A closed solid of what @outline fills by the nonzero rule.  It has the canvas's x, the canvas's
 * y negated, and z towards the eye. */
DK_API DkModel *dk_model_new_extruded (const DkPath *outline,
                                       const DkSolidSettings *settings,
                                       GCancellable *cancellable,
                                       GError **error);

/** The part of the canvas that the picture on an extruded @model's face must show. */
DK_API DkRect dk_model_get_face_area (const DkModel *model);

/** How an extruded model is pictured. */
typedef struct
{
  DkSolidSettings solid; /* for dk_model_new_extruded() */
  gboolean keeps_picture;

  DkView view;       /* without the radius in view, and the up axis */
  DkShading shading; /* its texture is the face, its trim the sides; it has no mode or label */
  DkLineStyle lines;

  gboolean ground_shadow;
  DkGroundKind ground_kind;
  double shadow_opacity; /* percent */
  DkColor shadow_color;
} DkExtrudeSettings;

/** The recommended settings, from which to start. */
DK_API DkExtrudeSettings dk_extrude_settings_default (void);

/** Describes the members of a DkExtrudeSettings. */
DK_API const DkOptionTable *dk_extrude_get_options (void);

/** Gives @settings the face's picture, which is @image of the model's face area at any scale, and
 * makes its mean their colour.  The old colour shows where the picture is clear, unless that
 * @is_cut_out.  The caller unrefs `shading.texture`, which is NULL if one colour will do. */
DK_API gboolean dk_extrude_settings_take_picture (DkExtrudeSettings *settings,
                                                  const DkImage *image,
                                                  gboolean is_cut_out,
                                                  GError **error);

/** Pictures an extruded @model where its outline lay, with all lengths times @scale.  @bounds,
 * unless it is NULL, gets a box round the picture. */
DK_API DkScene *dk_extrude_to_scene (const DkModel *model,
                                     const DkExtrudeSettings *settings,
                                     double scale,
                                     DkBox *bounds,
                                     GCancellable *cancellable,
                                     GError **error);

G_END_DECLS
