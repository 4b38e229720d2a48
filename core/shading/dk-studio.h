/* What each material makes of the lamps and the room.  Colours are linear and premultiplied. */
#pragma once

#include "raster/dk-facet.h"
#include "shading/dk-lamps.h"
#include "shading/dk-subject.h"
#include "shading/dk-surroundings.h"

typedef struct
{
  DkLamps lamps;
  const DkLampKernels *kernels;
  DkSurroundings surroundings;
} DkStudio;

enum
{
  DK_MAX_LIT_POINTS = 2 * DK_BATCH_SIZE, /* a body and a label at each */
  DK_LIT_ROOM = DK_MAX_LIT_POINTS + DK_MOST_LANES,
};

/* Points of a surface, as they are seen. */
typedef struct
{
  int count;
  guint32 materials_used;            /* a bit for each */
  DkRgba normals[DK_LIT_ROOM];       /* of any length; the last channel is the facet's bend */
  DkRgba positions[DK_LIT_ROOM];     /* the last channel is how much of the key reaches it */
  float openness[DK_MAX_LIT_POINTS]; /* how much of the room it sees */
  guint8 materials[DK_MAX_LIT_POINTS];
  bool are_printed[DK_MAX_LIT_POINTS]; /* from a picture, which stays lighter and less glossy */
  DkRgba slopes[DK_MAX_LIT_POINTS][2]; /* for toon: the normal's change to the next point */
  DkRgba colors[DK_MAX_LIT_POINTS];
  float cosines[DK_MAX_LIT_POINTS]; /* for glass, between the normal and the eye */
} DkLitPoints;

/* The way to a lamp, from its angles in degrees. */
DkVector dk_studio_get_light (double azimuth, double elevation);

/* For a model that reaches @half from its middle along its own right, up and front. */
bool dk_studio_init (DkStudio *studio, const DkSubject *subject, DkVector half, GError **error);

/* Whether @material shows the room, rather than point lamps alone. */
static inline bool
dk_material_shows_room (DkMaterial material)
{
  return material != DK_MATERIAL_CLASSIC && material != DK_MATERIAL_TOON;
}

/* Lights the colours of @points.  That of glass becomes what its surface mirrors, with the share
 * that it turns away as its alpha, and its cosine is set. */
void dk_studio_light (const DkStudio *studio, DkLitPoints *points);
