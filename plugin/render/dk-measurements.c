#include "render/dk-measurements.h"

void
dk_measurements_set (DkMeasurements *measurements, const char *name, double value)
{
  g_datalist_set_data_full (&measurements->values, name, g_memdup2 (&value, sizeof value), g_free);
}

static void
line_free (gpointer line)
{
  g_free ((gpointer) ((DkPointList *) line)->points);
  g_free (line);
}

void
dk_measurements_add_line (DkMeasurements *measurements, DkPointList line)
{
  if (measurements->lines == NULL)
    measurements->lines = g_ptr_array_new_with_free_func (line_free);
  line.points = g_memdup2 (line.points, (gsize) line.count * sizeof (DkPoint));
  g_ptr_array_add (measurements->lines, g_memdup2 (&line, sizeof line));
}

double
dk_measurements_get (const DkMeasurements *measurements, const char *name)
{
  const double *value = g_datalist_get_data ((GData **) &measurements->values, name);

  return value != NULL ? *value : 0;
}

int
dk_render_settings_count_samples (const DkRenderSettings *settings)
{
  g_autoptr (GArray) samples = dk_render_settings_list_samples (settings, 0, 0, NULL);

  return samples != NULL ? (int) samples->len : 0;
}

void
dk_measurements_take (DkMeasurements *measurements, const DkJobRun *run)
{
  measurements->file_bytes = run->result.file_bytes;
  const DkJobCall *call = run->call;
  double radius = 0;

  /* An engine's `resolve` has put some of the numbers in the call. */
  for (DkOptionIter iter = dk_job_iterate (call->job); dk_option_iter_next (&iter);)
    if (iter.option->is_automatic && iter.option->kind == DK_OPTION_DOUBLE)
      dk_measurements_set (measurements, iter.option->name,
                           G_STRUCT_MEMBER (double, dk_option_iter_get_settings (&iter, call),
                                            iter.option->offset));

  dk_render_settings_plot_filter (&call->render, &radius, &(double) { 0 }, 1, NULL);
  dk_measurements_set (measurements, "filter-radius", radius);
  dk_measurements_set (measurements, "samples", dk_render_settings_count_samples (&call->render));
  if (call->job->engine->measure != NULL)
    call->job->engine->measure (run, measurements);
}

void
dk_measurements_clear (DkMeasurements *measurements)
{
  g_clear_pointer (&measurements->colors, g_array_unref);
  g_datalist_clear (&measurements->values);
  g_clear_pointer (&measurements->lines, g_ptr_array_unref);
  g_clear_pointer (&measurements->summary, g_free);
}
