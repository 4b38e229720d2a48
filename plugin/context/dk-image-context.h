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
  DkMemo input;   /* a loaded file, or a traced region */
  DkMemo derived; /* what is made from that */
} DkImageContext;

void dk_image_context_init (DkImageContext *context, GimpImage *image, GimpDrawable **drawables);
void dk_image_context_clear (DkImageContext *context);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkImageContext, dk_image_context_clear)

/* The caller unrefs the buffer. */
DkSource dk_source_from_drawable (GimpDrawable *drawable, const Babl *space);

/* Fails unless just one layer is selected. */
bool dk_image_context_need_layer (const DkImageContext *context, GError **error);
bool dk_image_context_need_selection (const DkImageContext *context, GError **error);
