/* What dk-paper-build.c works out for dk-paper-shade.c. */
#pragma once

#include "tear/paper/dk-paper.h"

/* In millimetres. */
#define DK_FELT_WIDTH 0.1

/* In the core's usual width: its widest swelling, and that with the print's raggedness. */
#define DK_CORE_WIDEST 2.6
#define DK_CORE_REACH 3.7

enum
{
  DK_STREAK_DIRECTIONS = 5,
  DK_MAX_PLIES = 3,
};

/* Lengths are in millimetres. */
typedef struct
{
  DkColor tint;
  double core;      /* its usual width, as a share of the depth */
  double swelling;  /* from 0, an even core, to 1, one that pinches out */
  int plies;        /* steps in the core */
  double roughness; /* of the edge */
  double fiber_length;
  double fibers;  /* to a millimetre */
  double felt;    /* the contrast between the core's fibres */
  double feather; /* over which the print gives way to the core */
  double fade;    /* the same, as a share of the core's width */
  double rim;     /* the translucent part */
  double grain;   /* how much longer ripples are along it */
} DkPaperTraits;

struct DkPaper
{
  const DkPaperTraits *kind;
  double zoom;
  double millimeter; /* in canvas pixels, as are the next two */
  double width;      /* of the core, usually */
  double reach;
  double fibrous; /* from 0, with no loose fibres, to 1 */
  DkRgba color;   /* linear and straight */

  /* In the ripple field's units. */
  DkNoise swell;
  DkNoise ragged[DK_MAX_PLIES + 1];

  /* In millimetres. */
  DkNoise felt[DK_STREAK_DIRECTIONS];
  DkNoise curl[2];
  DkNoise mottle;
  DkNoise flakes;
};
