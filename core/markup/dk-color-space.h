/* The colour spaces of CSS Color Level 4. */
#pragma once

#include <stdbool.h>

typedef struct DkColorSpace DkColorSpace;

struct DkColorSpace
{
  const char *name;     /* as keywords */
  const char *channels; /* their keywords in a relative colour */
  double wholes[3];     /* what 100% stands for; 0 marks a hue */

  /* Each space is defined from another, and so in the end from sRGB. */
  const DkColorSpace *base;
  void (*convert) (const DkColorSpace *space, bool to_base, double color[3]);
  const double *numbers; /* for `convert` */
};

/* Reads a space's name, or returns NULL.  "rgb" is sRGB from 0 to 255. */
const DkColorSpace *dk_color_space_read (const char **text);

void dk_color_space_to_srgb (const DkColorSpace *space, double color[3]);
void dk_color_space_from_srgb (const DkColorSpace *space, double color[3]);
