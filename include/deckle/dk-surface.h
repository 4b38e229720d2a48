/* Curved surfaces in three dimensions.  docs/reference.md describes each setting. */
#pragma once

#include <deckle/dk-scene.h>
#include <gio/gio.h>

G_BEGIN_DECLS

/* Immutable, so threads share it freely. */
typedef struct DkModel DkModel;

/* Reads Bézier patches from a .bpt or Newell file. */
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
  DK_UP_AXIS_AUTO,
  DK_UP_AXIS_Y,
  DK_UP_AXIS_Z,
} DkUpAxis;

typedef struct
{
  int divisions_u;
  int divisions_v;
  double azimuth;
  double elevation;
  DkUpAxis up_axis;
  DkColor color;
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
