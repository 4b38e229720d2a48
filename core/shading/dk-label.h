/* One picture placed on a whole model, round its axis or straight onto one side. */
#pragma once

#include <deckle/dk-shading.h>

#include "model/dk-camera.h"

enum
{
  DK_LABEL_BANDS = 48,
};

/* A label's space has y up, z towards the label's middle, and the model's radius as its unit.  The
 * origin is on the axis, at the label's height. */
typedef struct
{
  DkMapping mapping;
  DkVector axes[3]; /* in view space */
  DkVector origin;
  DkPoint size;    /* the width is an angle on a cylinder */
  double radius;   /* of the body there, or how far a box's face is from the origin */
  double travel;   /* how far a degree of its turn moves it */
  bool is_on_face; /* of a box */

  /* For each band of heights, the radius beyond which a round body has only handles and spouts. */
  double bottom;
  double top;
  double reaches[DK_LABEL_BANDS];
} DkLabel;

/* @mesh is in view space. */
void dk_label_init (DkLabel *label,
                    const DkTriangleMesh *mesh,
                    const DkCamera *camera,
                    const DkShading *shading);

DkVector dk_label_turn (const DkLabel *label, DkVector direction);

/* Where @position of the label's space lies in the picture, from 0 to 1. */
DkPoint dk_label_find_place (const DkLabel *label, DkVector position);

/* From 0 to 1: whether a surface there with this @normal is the outside of the body. */
double dk_label_get_grip (const DkLabel *label, DkVector position, DkVector normal);

void dk_label_project (const DkLabel *label, const DkCamera *camera, DkLabelPlace *place);
