/* All the lines of a drawing, ready for the pen. */
#pragma once

#include <deckle/dk-line-drawing.h>

#include "linework/dk-inking.h"
#include "model/dk-camera.h"

/* Starts zeroed. */
typedef struct
{
  DkLines lines; /* in the box's pixels */
  DkInking inking;

  /* These are in the pixels of the detail that was asked for. */
  DkCamera camera;
  DkTriangleMesh viewed;
  DkMesh *projected; /* has no material */
} DkTracing;

bool dk_tracing_init (DkTracing *tracing,
                      const DkModel *model,
                      const DkLineDrawingSettings *settings,
                      DkBox box,
                      double detail,
                      GCancellable *cancellable,
                      GError **error);
void dk_tracing_clear (DkTracing *tracing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkTracing, dk_tracing_clear)
