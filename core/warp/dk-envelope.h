/* Where a warp takes each place of the picture, by a preset's formula or by a net. */
#pragma once

#include <deckle/dk-warp.h>

#include "warp/dk-net-private.h"
#include "warp/dk-page-curl.h"
#include "warp/dk-cup.h"

typedef struct
{
  DkWarpSettings settings;
  DkPoint size; /* of the picture, in pixels */
  DkNet *net;   /* for the custom preset */
  DkBox seen;   /* the places that are not behind a cylinder */
  bool curls;
  DkPageCurl curl;
  DkPoint corner; /* of the picture, on the canvas */
  DkCup cup;
  bool is_placed; /* by a matrix other than the identity */
  DkMatrix placement;
} DkEnvelope;

bool dk_envelope_init (DkEnvelope *envelope,
                       const DkWarpSettings *settings,
                       DkBox bounds,
                       GError **error);
void dk_envelope_clear (DkEnvelope *envelope);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkEnvelope, dk_envelope_clear)

/* Places run from 0 to 1 over the picture.  To map is to bend, and then to move, scale and turn. */
DkPoint dk_envelope_bend (const DkEnvelope *envelope, DkPoint place);
DkPoint dk_envelope_place (const DkEnvelope *envelope, DkPoint bent);
DkPoint dk_envelope_map (const DkEnvelope *envelope, DkPoint place);

/* The fewest patches that have this shape to within half a pixel, or 8 x 8. */
DkNet *dk_envelope_to_net (const DkEnvelope *envelope);
