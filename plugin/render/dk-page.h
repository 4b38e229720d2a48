/* The rows of a dialog's page.  A page's text has a space between two rows.  Within a row, options
 * with plus signs between them stand side by side, and those with bars share one place, in which
 * the first that belongs to the call is shown.  So no control moves when another appears. */
#pragma once

#include "render/dk-job-call.h"

/* On a page, this stands for the pictures of the job's presets. */
#define DK_PRESETS "presets"

/* On the last page of every dialog, the job's methods lie between these two. */
#define DK_SAMPLING_ROWS "sampling samples filter filter-radius light pixel-sampling level-sampling"
#define DK_RARE_SAMPLING_ROWS                                                                      \
  "gamma window|kernel sample-positions|jitter|depth-weighting|line-algorithm stagger"

enum
{
  DK_MOST_IN_ROW = 6,
};

typedef struct
{
  const DkOption *options[DK_MOST_IN_ROW];
  int count; /* 0 for the presets */
  bool shares_place;
} DkRow;

/* An array of DkRow.  @text is the program's own, and must name options that @job has. */
GArray *dk_rows_parse (const DkJob *job, const char *text);

/* As dk_job_call_get_option_use(), for a control. */
DkOptionUse dk_job_call_get_control_use (const DkJobCall *call, const DkOption *option);

/* The index of the first of the row's options that belongs to @call, or -1. */
int dk_row_find_relevant (const DkRow *row, const DkJobCall *call);
