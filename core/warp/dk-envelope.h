/* Where a warp takes each place of the picture, by a preset's formula or by a net. */
#pragma once

#include <deckle/dk-warp.h>

#include "guide/dk-span.h"
#include "warp/dk-cup.h"
#include "warp/dk-net-private.h"
#include "warp/dk-page-curl.h"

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
  DkGuide ribbon; /* this and the span are in pixels from the picture's corner */
  DkSpan span;
  int repeats;    /* of the picture along the ribbon; otherwise 1 */
  bool is_placed; /* by a matrix other than the identity */
  DkMatrix placement;
} DkEnvelope;

bool dk_envelope_init (DkEnvelope *envelope,
                       const DkWarpSettings *settings,
                       DkBox bounds,
                       GError **error);
void dk_envelope_clear (DkEnvelope *envelope);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkEnvelope, dk_envelope_clear)

/* Whether the picture follows curves, and its columns stay straight. */
static inline bool
dk_envelope_is_guided (const DkEnvelope *envelope)
{
  return envelope->settings.preset == DK_WARP_PATH || envelope->settings.preset == DK_WARP_BETWEEN;
}

/* Places run from 0 to 1 over the picture, or over all of its repeats.  To map is to bend, and then
 * to move, scale and turn. */
DkPoint dk_envelope_bend (const DkEnvelope *envelope, DkPoint place);
DkPoint dk_envelope_place (const DkEnvelope *envelope, DkPoint bent);
DkPoint dk_envelope_map (const DkEnvelope *envelope, DkPoint place);

/* The fewest patches that have this shape to within half a pixel, or 8 x 8. */
DkNet *dk_envelope_to_net (const DkEnvelope *envelope);
