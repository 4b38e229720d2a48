/* Each part is a band between ovals, so the holes of the tab need no cutting. */
#include "model/dk-ring-pull.h"

#include "model/dk-revolve.h"

/* One line round a part. */
typedef struct
{
  double z;     /* of its middle; the opening is towards the front */
  double width; /* from its middle along x */
  double depth; /* and along z */
  double height;
  double squareness; /* 0 for an ellipse */
} Oval;

/* Each part is cubics of ovals, from its outside inward. */
static const Oval tab[] = {
  { -4.6, 5.4, 9.6, 0.25, 0.5 },  { -4.6, 6.3, 10.5, 0.25, 0.5 }, { -4.6, 6.3, 10.5, 1.35, 0.5 },
  { -4.6, 5.4, 9.6, 1.35, 0.5 },

  { -4.6, 4.9, 9.1, 1.35, 0.5 },  { -4.6, 5.0, 9.2, 0.85, 0.5 },  { -4.9, 4.7, 8.6, 0.85, 0.5 },

  { -6.1, 4.6, 7.2, 0.85, 0.45 }, { -7.3, 4.5, 5.8, 0.85, 0.4 },  { -8.5, 4.4, 4.4, 0.85, 0.35 },

  { -8.5, 4.1, 4.1, 0.85, 0.35 }, { -8.5, 4.3, 4.3, 1.3, 0.35 },  { -8.5, 3.9, 3.8, 1.3, 0.35 },

  { -8.5, 3.2, 3.1, 1.3, 0.35 },  { -8.5, 3.2, 3.1, 0.25, 0.35 }, { -8.5, 3.9, 3.8, 0.25, 0.35 },
};

static const Oval rivet[] = {
  { 0, 2.1, 2.1, 0.8 },
  { 0, 2.1, 2.1, 1.6 },
  { 0, 1.6, 1.6, 1.6 },
  { 0, 0, 0, 1.6 },
};

static const Oval bead[] = {
  { 9.4, 9.6, 7.4, -0.05, 0.1 },
  { 9.4, 9.2, 7.0, 0.6, 0.1 },
  { 9.4, 8.6, 6.4, 0.6, 0.1 },
  { 9.4, 8.2, 6.0, -0.05, 0.1 },
};

static const Oval flap[] = {
  { 10.2, 6.6, 4.2, -0.05, 0.1 },
  { 10.2, 6.4, 4.0, 0.3, 0.1 },
  { 10.2, 6.2, 3.8, 0.25, 0.1 },
  { 10.2, 0, 0, 0.25, 0.1 },
};

static bool
add_part (DkModel *model, const Oval *ovals, int count, double height, double scale, GError **error)
{
  for (int part = 0; part < count / 3 * 4; part++)
    {
      DkPatch *patch = dk_model_add_patch (model, 3, 3, error);

      if (patch == NULL)
        return false;
      patch->is_trim = true;
      for (int i = 0; i < 16; i++)
        {
          const Oval *oval = &ovals[part / 4 * 3 + i / 4];
          double handle = DK_ROUND + (1 - DK_ROUND) * oval->squareness;
          DkPoint way =
            (DkPoint[]) { { 0, -1 }, { -handle, -1 }, { -1, -handle }, { -1, 0 } }[i % 4];

          for (int turn = 0; turn < part % 4; turn++)
            way = dk_point_left (way);
          patch->points[i] =
            (DkVector) { scale * oval->width * way.x, height + scale * oval->height,
                         scale * (oval->z + oval->depth * way.y) };
        }
    }
  return true;
}

bool
dk_ring_pull_add (DkModel *model, double height, double scale, GError **error)
{
  return add_part (model, tab, G_N_ELEMENTS (tab), height, scale, error)
         && add_part (model, rivet, G_N_ELEMENTS (rivet), height, scale, error)
         && add_part (model, bead, G_N_ELEMENTS (bead), height, scale, error)
         && add_part (model, flap, G_N_ELEMENTS (flap), height, scale, error);
}
