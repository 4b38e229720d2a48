/* All work goes to one pool of threads, which GLib ends when they have long been idle. */
#include "base/dk-parallel.h"

/* Set on a thread whose neighbours have work of their own, so that it asks for no help. */
static GPrivate works_alone;

static void
run_errand (gpointer errand, gpointer unused)
{
  ((DkErrand *) errand)->run (errand);
}

void
dk_parallel_start (DkErrand *errand)
{
  static GThreadPool *pool;

  if (g_once_init_enter (&pool))
    g_once_init_leave (&pool, g_thread_pool_new (run_errand, NULL, -1, FALSE, NULL));

  g_thread_pool_push (pool, errand, NULL);
}

void
dk_parallel_set_alone (bool is_alone)
{
  g_private_set (&works_alone, is_alone ? &works_alone : NULL);
}

int
dk_parallel_count_workers (int threads)
{
  int count = threads > 0 ? threads : (int) g_get_num_processors ();

  return MIN (count, DK_MAX_WORKERS);
}

/* Counted by reference, since a helper may arrive after the last job is done. */
typedef struct
{
  DkErrand errand;
  DkTask job;
  void *data;
  GCancellable *cancellable;
  int n_jobs;
  int next_job;

  GMutex lock;
  GCond helper_left;
  int n_arrived;
  int n_working;
  bool is_closed;
  GError *error;
} Queue;

static void
queue_clear (gpointer data)
{
  Queue *queue = data;

  g_mutex_clear (&queue->lock);
  g_cond_clear (&queue->helper_left);
}

static void
work (Queue *queue, int worker)
{
  for (int job; (job = g_atomic_int_add (&queue->next_job, 1)) < queue->n_jobs;)
    {
      GError *error = NULL;

      if (!g_cancellable_set_error_if_cancelled (queue->cancellable, &error)
          && queue->job (queue->data, job, worker, &error))
        continue;

      g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&queue->lock);

      g_atomic_int_set (&queue->next_job, queue->n_jobs);
      g_propagate_error (queue->error == NULL ? &queue->error : NULL, error);
    }
}

static void
help (DkErrand *errand)
{
  Queue *queue = (Queue *) errand;

  g_mutex_lock (&queue->lock);
  if (!queue->is_closed)
    {
      int worker = ++queue->n_arrived;

      queue->n_working++;
      g_mutex_unlock (&queue->lock);
      dk_parallel_set_alone (true);
      work (queue, worker);
      g_mutex_lock (&queue->lock);
      queue->n_working--;
      g_cond_signal (&queue->helper_left);
    }
  g_mutex_unlock (&queue->lock);
  g_atomic_rc_box_release_full (queue, queue_clear);
}

bool
dk_parallel_run (int n_jobs,
                 int n_workers,
                 DkTask job,
                 void *data,
                 GCancellable *cancellable,
                 GError **error)
{
  Queue *queue = g_atomic_rc_box_new (Queue);
  bool was_alone = g_private_get (&works_alone) != NULL;
  int n_helpers = was_alone ? 0 : MIN (n_workers, n_jobs) - 1;

  *queue = (Queue) { { help }, job, data, cancellable, n_jobs };
  g_mutex_init (&queue->lock);
  g_cond_init (&queue->helper_left);
  for (int i = 0; i < n_helpers; i++)
    dk_parallel_start ((DkErrand *) g_atomic_rc_box_acquire (queue));
  dk_parallel_set_alone (was_alone || n_helpers > 0);
  work (queue, 0);
  dk_parallel_set_alone (was_alone);

  g_mutex_lock (&queue->lock);
  queue->is_closed = true;
  while (queue->n_working > 0)
    g_cond_wait (&queue->helper_left, &queue->lock);
  g_mutex_unlock (&queue->lock);

  bool succeeded = queue->error == NULL;

  if (!succeeded)
    g_propagate_error (error, queue->error);
  g_atomic_rc_box_release_full (queue, queue_clear);
  return succeeded;
}
