/* Times candidates in turn, so that a busy machine slows them all alike. */
#pragma once

#include <glib.h>

typedef void (*Candidate) (void *data, int index);

/* Fills @milliseconds with each candidate's best wall-clock time. */
void stopwatch_race (Candidate candidate, void *data, int count, int rounds, double *milliseconds);

/* Ends the program with @error's message, unless it is NULL. */
void stopwatch_check (const GError *error);
