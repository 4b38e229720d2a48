/* How much of the room, and how much of the lamp, each point that the eye sees can itself see. */
#pragma once

#include "image/dk-image-private.h"
#include "shading/dk-subject.h"

/* The channels of a texel. */
enum
{
  DK_SHADE_ROOM,
  DK_SHADE_LAMP,
  DK_SHADE_NEARNESS,
  DK_SHADE_COVER, /* 1 on the model, and 0 beside it */
};

/* Starts zeroed. */
typedef struct
{
  DkImage image;  /* with a clear texel all round */
  DkPoint origin; /* in the picture */
  double density; /* texels for each of the picture's units */
  float slack;    /* the nearness by which neighbours on one surface may differ */
} DkShadeMap;

/* Only the triangles of @projected count, which are those in front of the eye.  The model reaches
 * @half from its middle along its own right, up and front. */
bool dk_shade_map_init (DkShadeMap *map,
                        const DkMesh *projected,
                        const DkSubject *subject,
                        DkVector half,
                        GError **error);

/* The light at the @point of the picture that has this @nearness.  Texels of other surfaces hardly
 * count, so no shade crosses a silhouette. */
static inline DkRgba
dk_shade_map_read (const DkShadeMap *map, DkPoint point, float nearness)
{
  DkRect area = map->image.area;
  double x = dk_clamp ((point.x - map->origin.x) * map->density - 0.5, 0, area.width - 1.001);
  double y = dk_clamp ((point.y - map->origin.y) * map->density - 0.5, 0, area.height - 1.001);
  const DkRgba *upper = (const DkRgba *) map->image.pixels + (gssize) y * area.width + (int) x;
  const DkRgba *lower = upper + area.width;
  float across = (float) (x - (int) x);
  float down = (float) (y - (int) y);
  DkRgba gaps = ((DkRgba) { upper[0][DK_SHADE_NEARNESS], upper[1][DK_SHADE_NEARNESS],
                            lower[0][DK_SHADE_NEARNESS], lower[1][DK_SHADE_NEARNESS] }
                 - nearness)
                / map->slack;
  DkRgba doubts = 1 + gaps * gaps;
  DkRgba weights = (DkRgba) { 1 - across, across, 1 - across, across }
                   * (DkRgba) { 1 - down, 1 - down, down, down } / (doubts * doubts);
  DkRgba sum = upper[0] * weights[0] + upper[1] * weights[1] + lower[0] * weights[2]
               + lower[1] * weights[3] + 1e-5F;

  return sum / sum[DK_SHADE_COVER];
}
