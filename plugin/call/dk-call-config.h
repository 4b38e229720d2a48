/* Between a DkJobCall and the object that holds its arguments: a procedure's config or a filter's.
 */
#pragma once

#include "jobs/dk-job.h"

/* Reads only the plain values, with colours in @space.  What @config lacks has its default. */
DkJobCall *dk_job_call_read_config (const DkJob *job, GObject *config, const Babl *space);

/* The same in the image's colours, with the output and the source that @context implies. */
DkJobCall *dk_job_call_new (const DkJob *job, GObject *config, const DkImageContext *context);

/* Sets those plain values that @config has: all of them, or only those of one @section. */
void dk_job_call_write_config (const DkJobCall *call,
                               const DkSection *section,
                               GObject *config,
                               const Babl *space);

/* Script-Fu passes an omitted colour as transparent black.  Gives each such one its default. */
void dk_config_replace_omitted_colors (const DkJob *job, GObject *config);

/* Does nothing unless both have the argument "link-folder". */
void dk_config_copy_link_folder (GObject *from, GObject *to);

/* Whether @config has the property. */
static inline bool
dk_config_has (GObject *config, const char *name)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (config), name) != NULL;
}
