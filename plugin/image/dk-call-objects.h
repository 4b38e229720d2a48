/* The arguments of a call that are not plain values: files, paths, layers and resources. */
#pragma once

#include "image/dk-image-context.h"

/* Fetches the file, paths, gradient and texture that the call uses. */
bool dk_job_call_fetch_objects (DkJobCall *call,
                                GObject *config,
                                DkImageContext *context,
                                GError **error);

/* Does nothing unless both have the argument "link-folder".  @from may be NULL. */
void dk_config_copy_link_folder (GObject *from, GObject *to);

/* The arguments of the job's procedure, with every default. */
GObject *dk_config_new (const DkJob *job);

/* An empty string arrives as a file with an empty URI.  @file may be NULL. */
bool dk_file_is_named (GFile *file);
