/* GIMP's progress bar, of which a job may have only a part. */
#pragma once

void dk_progress_begin (const char *title);
void dk_progress_update (double share);

/* With the bar goes its Cancel button, unless the job is enclosed. */
void dk_progress_end (void);

/* Until this is called with no @title, jobs show that one, and keep between @start and @end. */
void dk_progress_enclose (const char *title, double start, double end);
