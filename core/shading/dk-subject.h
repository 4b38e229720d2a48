/* A model as it stands in the studio. */
#pragma once

#include <deckle/dk-shading.h>

#include "model/dk-camera.h"

typedef struct
{
  const DkTriangleMesh *viewed; /* in view space */
  const DkModel *model;
  const DkCamera *camera;
  const DkShading *shading;
  bool is_on_floor;
  int threads;
} DkSubject;
