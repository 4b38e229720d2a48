/* The benchmark's scenes, as path objects for Deckle and for cairo. */
#pragma once

#include <cairo.h>
#include <deckle/deckle.h>

typedef struct
{
  DkPath *path;
  cairo_path_t *cairo_path;
  DkColor color;
  DkFillRule rule;
  DkStroke stroke; /* a fill has no width */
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
  N_SCENES = 7,
};

Scene scene_new (int index);

/* Each has its corners within @reach of a random point. */
Scene scene_new_triangles (int side, int count, double reach);
void scene_clear (Scene *scene);
