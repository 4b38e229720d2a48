/* Pixels of one row that show nothing but one mesh, and wait to be shaded together. */
#pragma once

#include "raster/dk-compositor.h"
#include "raster/sampled/dk-film.h"

/* Starts zeroed.  Its film has no wide filter. */
typedef struct
{
  DkFacetBatch batch;
  guint8 columns[DK_BATCH_SIZE];
  guint8 weights[DK_BATCH_SIZE]; /* how many samples see each */
} DkShadingQueue;

/* Shades what waits, and adds it to the film's @row. */
static inline void
dk_shading_queue_flush (DkShadingQueue *queue,
                        const DkCompositor *compositor,
                        const DkFilm *film,
                        int row)
{
  DkRgba *pixels = film->pixels + (gssize) row * DK_TILE;
  DkRgba colors[DK_BATCH_SIZE];

  queue->batch.textures = &compositor->textures;

  int count = queue->batch.count > 0 ? dk_facet_batch_shade (&queue->batch, colors) : 0;

  for (int i = 0; i < count; i++)
    pixels[queue->columns[i]] +=
      dk_light_from_linear (compositor->curve, colors[i]) * (float) queue->weights[i];
}

/* Ends a pixel whose panes have been added to the batch. */
static inline void
dk_shading_queue_end_pixel (DkShadingQueue *queue, int column, int weight)
{
  queue->columns[queue->batch.n_pixels] = (guint8) column;
  queue->weights[queue->batch.n_pixels] = (guint8) weight;
  dk_facet_batch_end_pixel (&queue->batch);
}
