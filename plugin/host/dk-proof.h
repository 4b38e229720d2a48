/* The pixels of a job's result, as the preview shows them and as the layer gets them. */
#pragma once

#include "jobs/dk-job.h"

/* One picture of one order, ready to render.  Areas are in the shot's pixels. */
typedef struct
{
  const DkOrder *order;
  DkStage *stage;
  DkShot shot;

  DkArtwork artwork;
  DkRenderer *renderer;
  DkRect extent; /* all that the result reaches */
} DkProof;

/* The first three members must be set, and the rest zero.  Nothing outside
 * @window, unless that is NULL, will be asked for. */
bool dk_proof_prepare (DkProof *proof, const DkRect *window, GError **error);
void dk_proof_clear (DkProof *proof);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkProof, dk_proof_clear)

/* What happens to the selected layer in @area.  A drawing keeps it where it draws nothing. */
DkEffectAction dk_proof_classify (const DkProof *proof, DkRect area);

/* Makes @result, the new layer's pixels or the selected layer's as they will be. */
bool dk_proof_render (const DkProof *proof,
                      DkOutput output,
                      DkRect area,
                      DkImage *result,
                      GError **error);

/* Whether the selection limits the result. */
bool dk_proof_is_limited (const DkProof *proof);

/* Whether the renderer's own pixels are all that a new layer needs. */
bool dk_proof_is_plain (const DkProof *proof);

/* @front over @back, mixed in the order's light. */
DkRgba dk_proof_composite (const DkProof *proof, DkRgba front, DkRgba back);
