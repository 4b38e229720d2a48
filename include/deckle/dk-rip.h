/* A picture torn into several pieces.  docs/reference.md describes each setting. */
#pragma once

#include <deckle/dk-numbers.h>
#include <deckle/dk-tear.h>

G_BEGIN_DECLS

typedef struct
{
  int pieces;     /* a count, which applies if there are no paths */
  double angle;   /* degrees clockwise from straight down, of the first tear */
  double gap;     /* pixels */
  double turn;    /* degrees: the most that a piece turns, either way */
  double stretch; /* percent: Deckle's own lines are those of a picture that was stretched down by
                     this */

  /* Pixels by which the two ends of each of Deckle's own lines are moved.  They count only if each
   * line has both.  May be NULL. */
  const DkPointList *line_shifts;
} DkRipSettings;

/** A picture's tears and pieces.  A rip is immutable, so threads share it freely. */
typedef struct DkRip DkRip;

/** The recommended settings, from which to start. */
DK_API DkRipSettings dk_rip_settings_default (void);

/** Describes the members of a DkRipSettings. */
DK_API const DkOptionTable *dk_rip_get_options (void);

/** Tears the source along each subpath of @paths.  An open one is extended to the source's sides.
 * If the inputs have a region, only that counts as picture when pieces are shared out. */
DK_API DkRip *dk_rip_new (const DkRipSettings *settings,
                          const DkTearSettings *tear,
                          const DkPath *const *paths,
                          int n_paths,
                          const DkEffectInputs *inputs,
                          GError **error);

/** Frees @rip, which may be NULL.  Its pieces' effects stay valid. */
DK_API void dk_rip_free (DkRip *rip);

/** How many pieces there are, which paths may make more or fewer than the settings ask. */
DK_API int dk_rip_count_pieces (const DkRip *rip);

/** One of the lines that Deckle has chosen, counted from 0, as far as it crosses the piece that it
 * splits.  It is empty past the last, and for a rip along paths.  The points belong to @rip. */
DK_API DkPointList dk_rip_get_line (const DkRip *rip, int line);

/** How far the caller should move a @piece, in whole canvas pixels.  Its effect only turns it where
 * it lies. */
DK_API DkPoint dk_rip_get_shift (const DkRip *rip, int piece);

/** The effect that makes one @piece, counted from 0.  Of @inputs only the window, the render
 * settings and the cancellable count. */
DK_API DkEffect *dk_rip_prepare (const DkRip *rip,
                                 int piece,
                                 const DkEffectInputs *inputs,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkRip, dk_rip_free)

G_END_DECLS
