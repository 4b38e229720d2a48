/* What each kind of effect implements.  Its own struct starts with a DkEffect. */
#pragma once

#include <deckle/dk-effect.h>

#include "base/dk-failure.h"
#include "image/dk-image-private.h"

/* The areas given to the first three lie within the effect's window, and are not empty. */
typedef struct
{
  bool (*render) (const DkEffect *effect,
                  const DkPixels *source,
                  const DkPixels *target,
                  GCancellable *cancellable,
                  GError **error);
  DkAreaKind (*classify_area) (const DkEffect *effect, DkRect area);
  bool (*add_outlines) (const DkEffect *effect,
                        DkPath *path,
                        GCancellable *cancellable,
                        GError **error);

  /* These two hooks are NULL for an effect with no source. */
  DkRect (*get_source_area) (const DkEffect *effect, DkRect area);
  DkRect (*get_changed_area) (const DkEffect *effect, DkRect area);

  /* Frees the members, which may still be zero. */
  void (*clear) (DkEffect *effect);
} DkEffectClass;

struct DkEffect
{
  const DkEffectClass *class;
  double scale;
  int threads; /* as in the render settings */
  DkRect extent;
  DkRect window; /* the part of the extent that can be rendered */
};

/* The start of an effect that changes the pixels of another, and has its outlines. */
typedef struct
{
  DkEffect base;
  DkEffect *inner;
} DkWrapperEffect;

/* Two hooks for the class of such an effect. */
bool dk_wrapper_effect_add_outlines (const DkEffect *effect,
                                     DkPath *path,
                                     GCancellable *cancellable,
                                     GError **error);
void dk_wrapper_effect_clear (DkEffect *effect);

bool dk_effect_inputs_check (const DkEffectInputs *inputs, GError **error);
DkRenderSettings dk_effect_inputs_get_render (const DkEffectInputs *inputs);

/* Whether only areas will be asked for, and no pixels. */
static inline bool
dk_effect_inputs_want_areas_only (const DkEffectInputs *inputs)
{
  return inputs->window != NULL && dk_rect_is_empty (*inputs->window);
}

/* A zeroed struct of @size bytes. */
void *dk_effect_new (const DkEffectClass *class, gsize size, const DkEffectInputs *inputs);

/* Sets the window too. */
void dk_effect_set_extent (DkEffect *effect, DkRect extent, const DkEffectInputs *inputs);
