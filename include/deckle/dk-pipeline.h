/* Work on a large picture, block by block, with reading and writing overlapped with rendering. */
#pragma once

#include <deckle/dk-error.h>

G_BEGIN_DECLS

/** One step for the block of this @index.  It returns FALSE only after setting @error. */
typedef gboolean (*DkPipelineStep) (int index, gpointer data, GError **error);

/** The steps that each block goes through. */
typedef struct
{
  DkPipelineStep read;   /* on the caller's thread, in order */
  DkPipelineStep render; /* on any thread, for several blocks at once */
  DkPipelineStep write;  /* on the caller's thread, in any order */
} DkPipeline;

/** Takes @n_blocks blocks through the @steps, on so many @threads or, with 0, on every processor.
 * Only a few more blocks than threads are under way at a time.  The first failure stops the rest.
 */
DK_API gboolean
dk_pipeline_run (const DkPipeline *steps, int n_blocks, int threads, gpointer data, GError **error);

G_END_DECLS
