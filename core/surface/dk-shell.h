/* A model cut into flat triangles, still in its own space. */
#pragma once

#include <deckle/dk-surface.h>

#include "scene/dk-mesh.h"
#include "surface/dk-patch.h"

typedef struct
{
  DkVector position;
  DkVector normal; /* on the front */
  DkPoint texture;
} DkShellVertex;

/* Triangles run anticlockwise, seen from the front.  Where two parts meet,
 * their positions have the same bits.  Starts zeroed. */
typedef struct
{
  DK_ARRAY (DkShellVertex) vertices;
  DK_ARRAY (DkTriangle) triangles;
  DkLinks wires;
} DkShell;

void dk_shell_clear (DkShell *shell);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkShell, dk_shell_clear)

/* Unless two of its corners are in one place. */
void dk_shell_add_triangle (DkShell *shell, int a, int b, int c);
bool dk_shell_check_size (gint64 n_triangles, GError **error);

/* Divisions that @settings leaves open are chosen to stray by at most @tolerance. */
bool dk_shell_add_patches (DkShell *shell,
                           const DkModel *model,
                           const DkSurfaceSettings *settings,
                           double tolerance,
                           GCancellable *cancellable,
                           GError **error);
bool dk_shell_add_polygons (DkShell *shell,
                            const DkModel *model,
                            const DkSurfaceSettings *settings,
                            double tolerance,
                            GCancellable *cancellable,
                            GError **error);

/* Both of those, as finely as @frame shows. */
bool dk_shell_add_model (DkShell *shell,
                         const DkModel *model,
                         const DkSurfaceSettings *settings,
                         DkBox frame,
                         GCancellable *cancellable,
                         GError **error);
