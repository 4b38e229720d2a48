#include "base/dk-parallel.h"

typedef struct
{
  DkTask job;
  void *data;
  GCancellable *cancellable;
  int n_jobs;
  int next_job;
} Queue;

typedef struct
{
  Queue *queue;
  int number;
  GThread *thread;
  GError *error;
} Worker;

int
dk_parallel_count_workers (int threads)
{
  int count = threads > 0 ? threads : (int) g_get_num_processors ();

  return MIN (count, DK_MAX_WORKERS);
}

static gpointer
work (gpointer data)
{
  Worker *worker = data;
  Queue *queue = worker->queue;

  while (true)
    {
      int job = g_atomic_int_add (&queue->next_job, 1);

      if (job >= queue->n_jobs)
        return NULL;
      if (g_cancellable_set_error_if_cancelled (queue->cancellable, &worker->error)
          || !queue->job (queue->data, job, worker->number, &worker->error))
        g_atomic_int_set (&queue->next_job, queue->n_jobs);
    }
}

bool
dk_parallel_run (int n_jobs,
                 int n_workers,
                 DkTask job,
                 void *data,
                 GCancellable *cancellable,
                 GError **error)
{
  Queue queue = { job, data, cancellable, n_jobs, 0 };
  Worker workers[DK_MAX_WORKERS] = { { .queue = &queue } };
  bool succeeded = true;

  n_workers = MAX (1, MIN (n_workers, n_jobs));

  /* A thread that cannot start only leaves more for the others. */
  for (int i = 1; i < n_workers; i++)
    {
      workers[i] = (Worker) { .queue = &queue, .number = i };
      workers[i].thread = g_thread_try_new ("deckle", work, &workers[i], NULL);
    }
  work (&workers[0]);

  for (int i = 0; i < n_workers; i++)
    {
      if (workers[i].thread != NULL)
        g_thread_join (workers[i].thread);
      if (workers[i].error != NULL)
        {
          g_propagate_error (succeeded ? error : NULL, workers[i].error);
          succeeded = false;
        }
    }
  return succeeded;
}
