/* Where a warp takes each place of the picture, by a preset's formula or by a net. */
#pragma once

#include <deckle/dk-warp.h>

#include "warp/dk-net-private.h"

typedef struct
{
  DkWarpSettings settings;
  DkPoint size; /* of the picture, in pixels */
  DkNet *net;   /* for the custom preset */
  DkBox seen;   /* the places that are not behind a cylinder */
} DkEnvelope;

bool dk_envelope_init (DkEnvelope *envelope,
                       const DkWarpSettings *settings,
                       DkPoint size,
                       GError **error);
void dk_envelope_clear (DkEnvelope *envelope);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkEnvelope, dk_envelope_clear)

/* Both run from 0 to 1 over the picture. */
DkPoint dk_envelope_map (const DkEnvelope *envelope, DkPoint place);

/* The fewest patches that have this shape to within half a pixel, or 8 x 8. */
DkNet *dk_envelope_to_net (const DkEnvelope *envelope);
