/* Words that stay in a file when their pixels have gone: in a layer's name, and in the last-used
 * values that GIMP saves with an image. */
#pragma once

#include <libgimp/gimp.h>
#include <stdbool.h>

#include "render/dk-job.h"

/* Whether @job has an option for the user's own words. */
bool dk_job_takes_words (const DkJob *job);

/* Whether @layer is text, or is made from text through any chain, and so may be named for it. */
bool dk_layer_holds_words (GimpLayer *layer);

/* Removes the @image's last-used values of every job that takes words. */
void dk_image_forget_last_words (GimpImage *image);
