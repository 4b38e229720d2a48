/* The lines on a surface: wires, ink, and the control net.  What is hidden is
 * cut away first, and the rest is drawn as ordinary strokes. */
#pragma once

#include <deckle/dk-scene.h>
#include <deckle/dk-shading.h>

#include "linework/dk-occlusion.h"
#include "model/dk-camera.h"

typedef struct
{
  const DkLineStyle *style;
  double crease_angle; /* degrees */
  const DkCamera *camera;
  const DkTriangleMesh *mesh; /* in view space */
  const DkOcclusion *occlusion;
  DkBox box;
  DkSceneBuilder *builder;
} DkLinework;

void dk_linework_add_wires (const DkLinework *linework);

/* Along silhouettes, borders and creases. */
bool dk_linework_add_ink (const DkLinework *linework, GError **error);

/* Never hidden. */
void dk_linework_add_net (const DkLinework *linework, const DkModel *model);
