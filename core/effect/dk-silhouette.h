/* The edge of what a renderer covers. */
#pragma once

#include <deckle/dk-renderer.h>

#include "effect/dk-effect-private.h"

/* Appends where @renderer's alpha passes one half within @effect's window, in canvas pixels. */
bool dk_silhouette_add (const DkEffect *effect,
                        DkRenderer *renderer,
                        DkPath *path,
                        GCancellable *cancellable,
                        GError **error);
