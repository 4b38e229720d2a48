#include "stopwatch.h"

#include <math.h>

void
stopwatch_race (Candidate candidate, void *data, int count, int rounds, double *milliseconds)
{
  for (int i = 0; i < count; i++)
    milliseconds[i] = INFINITY;

  for (int round = 0; round < rounds; round++)
    for (int i = 0; i < count; i++)
      {
        gint64 start = g_get_monotonic_time ();

        candidate (data, i);
        milliseconds[i] = fmin (milliseconds[i], (double) (g_get_monotonic_time () - start) / 1000);
      }
}

void
stopwatch_check (const GError *error)
{
  if (error != NULL)
    g_error ("%s", error->message);
}
