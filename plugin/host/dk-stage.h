/* The image as a job finds it. */
#pragma once

#include <libgimp/gimp.h>

#include "common/dk-source.h"
#include "common/dk-memo.h"

typedef struct
{
  /* Only the main thread may talk to GIMP. */
  GimpImage *image;
  GimpLayer *layer; /* the first selected one, or NULL */
  int n_drawables;
  DkMemo paths;
  DkMemo stops;
  DkMemo texture;

  DkRect canvas;
  DkRect frame; /* the selection's bounds, or the canvas */
  const Babl *space;
  bool alpha_locked;

  /* GIMP's own buffers, until a preview swaps them for copies that any thread may read. */
  DkSource pixels;
  DkSource selection;

  /* For the one thread that is preparing the job. */
  DkMemo input;
  DkMemo derived;
} DkStage;

void dk_stage_init (DkStage *stage, GimpImage *image, GimpDrawable **drawables);
void dk_stage_clear (DkStage *stage);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkStage, dk_stage_clear)

/* The caller unrefs the buffer. */
DkSource dk_source_from_drawable (GimpDrawable *drawable, const Babl *space);

/* Fails unless just one layer is selected. */
bool dk_stage_need_layer (const DkStage *stage, GError **error);
bool dk_stage_need_selection (const DkStage *stage, GError **error);
