/* The benchmark's scenes, as path objects for Deckle and for cairo. */
#pragma once

#include <cairo.h>
#include <deckle/deckle.h>
#include <stdbool.h>

typedef struct
{
  DkPath *path;
  cairo_path_t *cairo_path;
  DkColor color;
  DkFillRule rule;
  DkStroke stroke; /* a fill has no width */
  DkPath *clip;    /* with one, the mark is filled by a gradient across it; NULL for none */
  cairo_path_t *cairo_clip;
  bool is_radial;
} Mark;

typedef struct
{
  const char *name;
  int width;
  int height;
  GArray *marks; /* NULL if the scene's file is absent */
} Scene;

enum
{
  N_SCENES = 10,
};

Scene scene_new (int index);

/* Each has its corners within @reach of a random point. */
Scene scene_new_triangles (int side, int count, double reach);
void scene_clear (Scene *scene);
