/* A model cut into flat triangles, still in its own space. */
#pragma once

#include "scene/dk-mesh.h"
#include "surface/dk-model.h"

typedef struct
{
  DkVector position;
  DkVector normal; /* on the front */
  DkPoint texture;
} DkShellVertex;

/* Triangles run anticlockwise, seen from the front.  Where two parts meet,
 * their positions have the same bits.
 */
typedef struct
{
  DK_ARRAY (DkShellVertex) vertices;
  DK_ARRAY (DkTriangle) triangles;
} DkShell;

void dk_shell_clear (DkShell *shell);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkShell, dk_shell_clear)

/* Divisions that @settings leaves open are chosen to stray by at most @tolerance. */
bool dk_shell_add_patches (DkShell *shell,
                           const DkModel *model,
                           const DkSurfaceSettings *settings,
                           double tolerance,
                           GCancellable *cancellable,
                           GError **error);
