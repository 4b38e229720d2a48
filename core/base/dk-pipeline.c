/* The caller's thread reads and writes, and renders too whenever it has nothing else to do. */
#include <deckle/dk-pipeline.h>

#include "base/dk-parallel.h"

enum
{
  /* Blocks that are under way for each thread, so that none waits while the caller is busy. */
  BLOCKS_PER_THREAD = 2,
  MOST_THREADS = 16, /* beyond this, a block's own work is shared out, which takes less memory */
};

/* Counted by reference, since a helper may arrive after the last block is done. */
typedef struct
{
  DkErrand errand;
  DkPipelineStep render;
  gpointer data;
  bool has_spare_threads;

  GMutex lock;
  GCond changed;
  int n_read;
  int n_taken;   /* for rendering */
  int n_running; /* of those */
  GQueue rendered;
  bool is_closed;
  GError *error;
} Line;

static void
line_clear (gpointer data)
{
  Line *line = data;

  g_queue_clear (&line->rendered);
  g_mutex_clear (&line->lock);
  g_cond_clear (&line->changed);
}

/* Lets go of the lock while the @step runs. */
static void
take_step (Line *line, DkPipelineStep step, int index)
{
  GError *error = NULL;

  g_mutex_unlock (&line->lock);
  step (index, line->data, &error);
  g_mutex_lock (&line->lock);
  if (error != NULL)
    {
      line->is_closed = true;
      g_propagate_error (line->error == NULL ? &line->error : NULL, error);
    }
}

static void
render_next (Line *line)
{
  int index = line->n_taken++;

  line->n_running++;
  dk_parallel_set_alone (!line->has_spare_threads);
  take_step (line, line->render, index);
  dk_parallel_set_alone (false);
  line->n_running--;
  g_queue_push_tail (&line->rendered, GINT_TO_POINTER (index));
  g_cond_broadcast (&line->changed);
}

static void
help (DkErrand *errand)
{
  Line *line = (Line *) errand;

  g_mutex_lock (&line->lock);
  while (!line->is_closed)
    {
      if (line->n_taken < line->n_read)
        render_next (line);
      else
        g_cond_wait (&line->changed, &line->lock);
    }
  g_mutex_unlock (&line->lock);
  g_atomic_rc_box_release_full (line, line_clear);
}

static void
lead (Line *line, const DkPipeline *steps, int n_blocks, int most_under_way)
{
  for (int n_written = 0; n_written < n_blocks && !line->is_closed;)
    {
      if (line->n_read < MIN (n_blocks, n_written + most_under_way))
        {
          take_step (line, steps->read, line->n_read);
          line->n_read++;
          g_cond_broadcast (&line->changed);
        }
      else if (line->rendered.length > 0)
        {
          take_step (line, steps->write, GPOINTER_TO_INT (g_queue_pop_head (&line->rendered)));
          n_written++;
        }
      else if (line->n_taken < line->n_read)
        render_next (line);
      else
        g_cond_wait (&line->changed, &line->lock);
    }
}

gboolean
dk_pipeline_run (const DkPipeline *steps, int n_blocks, int threads, gpointer data, GError **error)
{
  g_return_val_if_fail (steps != NULL, FALSE);

  int n_workers = dk_parallel_count_workers (threads);
  int n_threads = MIN (MIN (n_workers, n_blocks), MOST_THREADS);
  Line *line = g_atomic_rc_box_new (Line);

  *line = (Line) { { help }, steps->render, data, n_threads < n_workers };
  g_mutex_init (&line->lock);
  g_cond_init (&line->changed);
  for (int i = 1; i < n_threads; i++)
    dk_parallel_start ((DkErrand *) g_atomic_rc_box_acquire (line));

  g_mutex_lock (&line->lock);
  lead (line, steps, n_blocks, BLOCKS_PER_THREAD * n_threads);
  line->is_closed = true;
  g_cond_broadcast (&line->changed);
  while (line->n_running > 0)
    g_cond_wait (&line->changed, &line->lock);
  g_mutex_unlock (&line->lock);

  bool succeeded = line->error == NULL;

  if (!succeeded)
    g_propagate_error (error, line->error);
  g_atomic_rc_box_release_full (line, line_clear);
  return succeeded;
}
