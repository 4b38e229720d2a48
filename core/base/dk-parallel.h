/* Shares numbered jobs among threads. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

enum
{
  DK_MAX_WORKERS = 64,
};

/* No two jobs run on one @worker at once, so it can index scratch memory. */
typedef bool (*DkTask) (void *data, int job, int worker, GError **error);

/* How many workers to use when the user asks for @threads; 0 means all processors. */
int dk_parallel_count_workers (int threads);

/* Stops at the first failure.  The caller's thread is worker 0. */
bool dk_parallel_run (int n_jobs,
                      int n_workers,
                      DkTask job,
                      void *data,
                      GCancellable *cancellable,
                      GError **error);

/* Something for a thread of the pool to do.  Its own struct starts with this. */
typedef struct DkErrand
{
  void (*run) (struct DkErrand *errand);
} DkErrand;

/* If no thread can be started, @errand may never run, so a caller must not depend on it. */
void dk_parallel_start (DkErrand *errand);

/* While this thread @is_alone, dk_parallel_run() does all its jobs there. */
void dk_parallel_set_alone (bool is_alone);
