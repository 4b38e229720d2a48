/* The last page of every dialog: the sampling and the job's methods, with charts below the preview.
 */
#pragma once

#include "dialog/dk-editor.h"
#include "dialog/sampling/dk-sampling-view.h"

typedef struct
{
  DkEditor *editor;
  GtkWidget *charts;
  GtkWidget *comparison; /* a menu of DkComparison */
  int count;             /* of samples, as it was last settled */
} DkSamplingPage;

/* @charts are from dk_sampling_view_new(), and show only while the page does. */
void dk_sampling_page_add (DkSamplingPage *page, DkEditor *editor, GtkWidget *charts);

/* Makes the argument "samples" a count that the scheme can take. */
void dk_sampling_page_settle_count (DkSamplingPage *page);

/* Says that the arguments have changed. */
void dk_sampling_page_follow (DkSamplingPage *page);
