/* Models in three dimensions: how they are made, cut into triangles and seen. */
#pragma once

#include <deckle/dk-bundle.h>
#include <deckle/dk-options.h>
#include <deckle/dk-path.h>
#include <gio/gio.h>

G_BEGIN_DECLS

/** Patches or polygons.  A model is immutable, so threads share it freely. */
typedef struct DkModel DkModel;

/** Reads Bézier patches from a .bpt or Newell file, or polygons from an OBJ file.  Links to
 * materials and pictures reach only into the file's own folder and below. */
DK_API DkModel *dk_model_load (GFile *file, GCancellable *cancellable, GError **error);

/** As dk_model_load(), but links may also reach into @link_folder, which may be NULL. */
DK_API DkModel *dk_model_load_with_links (GFile *file,
                                          GFile *link_folder,
                                          GCancellable *cancellable,
                                          GError **error);

/** As dk_model_load_with_links(), from a file or a bundle. */
DK_API DkModel *dk_model_open (const DkFileSource *source,
                               GCancellable *cancellable,
                               GError **error);

/** How many bytes were read for @model, from its file and the linked ones. */
DK_API gint64 dk_model_get_file_size (const DkModel *model);

/** Reads the files of a loaded @model again, as a bundle, which the caller unrefs. */
DK_API GVariant *dk_model_to_bundle (const DkModel *model,
                                     GCancellable *cancellable,
                                     GError **error);

/** The paths of the linked files that were left out for where they lie.  NULL ends the list. */
DK_API const char *const *dk_model_get_outside_links (const DkModel *model);

/** Says what of the file will not be drawn, such as a missing texture.  NULL ends the list. */
DK_API const char *const *dk_model_get_warnings (const DkModel *model);

/** Turns @path, whose y runs down, round an upright axis.  That lies @axis_distance beside the
 * path, on the side that the path's lower end is nearer to. */
DK_API DkModel *dk_model_new_revolved (const DkPath *path, double axis_distance, GError **error);

/** One patch from (@degree_u + 1) (@degree_v + 1) triples of x, y and z, with u running fastest. */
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

  /* Of a product.  Each is the change from the usual size, in percent. */
  double body_width;
  double neck_length;
  double neck_width;
  gboolean has_closure; /* a bottle's cap, or a can's bare lid and ring pull */
} DkModelSettings;

/** The recommended settings, from which to start. */
DK_API DkModelSettings dk_model_settings_default (void);

/** Describes the members of a DkModelSettings. */
DK_API const DkOptionTable *dk_model_get_options (void);

/** A ready-made model, which spans about -50 to 50 with y up. */
DK_API DkModel *dk_model_new_builtin (const DkModelSettings *settings, GError **error);

/** Reads a net: .bpt text whose first line, a comment, holds the model's place in the picture. */
DK_API DkModel *dk_model_parse_net (const char *text, GError **error);

/** The net of @model, with a one-word @note.  NULL for a model of polygons.  The caller frees it.
 */
DK_API char *dk_model_to_net (const DkModel *model, const char *note);

/** The text of a .bpt file, with z up.  NULL for a model of polygons.  The caller frees it. */
DK_API char *dk_model_to_bpt (const DkModel *model);

/** Adds a reference, and returns @model. */
DK_API DkModel *dk_model_ref (DkModel *model);

/** Drops a reference.  The last frees the model. */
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

/** How a polygon is curved to follow its vertex normals. */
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

/** How a model is cut into triangles. */
typedef struct
{
  DkTessellator tessellator;
  int divisions_u; /* cells across each patch; 0 takes as many as look smooth */
  int divisions_v; /* cells along each patch */

  DkCurving curving;
  int segments; /* for each edge of a polygon; 0 takes as many as look smooth */
  DkDetail detail;
  double crease_angle; /* degrees */

  gboolean show_wires; /* the sides of the cells are drawn */
} DkTessellation;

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

/** Where the camera stands. */
typedef struct
{
  double azimuth;   /* degrees */
  double elevation; /* degrees */
  DkUpAxis up_axis;

  DkProjection projection;
  double field_angle;   /* degrees */
  double zoom;          /* a factor */
  double visual_radius; /* the model's units; 0 fits the model */
  gboolean show_net;    /* the control net is drawn, and must fit too */
} DkView;

/** How far from its middle a picture of @model reaches before the zoom, in the model's units. */
DK_API double dk_model_get_visual_radius (const DkModel *model, const DkView *view);

/** The box in which a revolved or extruded @model lies where its path was drawn. */
DK_API DkBox dk_model_get_drawn_box (const DkModel *model, const DkView *view);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkModel, dk_model_unref)

G_END_DECLS
