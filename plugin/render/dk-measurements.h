/* The numbers and the lines that a run has chosen by itself, for a dialog to show. */
#pragma once

#include "render/dk-job-run.h"

/* Starts zeroed. */
struct DkMeasurements
{
  GData *values;
  GPtrArray *lines;  /* of DkPointList, in the job's coordinates; may be NULL */
  GArray *colors;    /* of guint32: those of a drawing, as 0xRRGGBB; may be NULL */
  gint64 file_bytes; /* as in a DkJobResult */
  char *summary;     /* figures for students, as a phrase; may be NULL */
};

/* For a @run that has been prepared. */
void dk_measurements_take (DkMeasurements *measurements, const DkJobRun *run);
void dk_measurements_clear (DkMeasurements *measurements);

void dk_measurements_set (DkMeasurements *measurements, const char *name, double value);

/* Keeps a copy of @line. */
void dk_measurements_add_line (DkMeasurements *measurements, DkPointList line);

/* 0 if the option @name has not been measured. */
double dk_measurements_get (const DkMeasurements *measurements, const char *name);

/* How many samples a pixel gets. */
int dk_render_settings_count_samples (const DkRenderSettings *settings);
