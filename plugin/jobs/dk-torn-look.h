/* What Tear, Rip and Cut Out share beside their option table. */
#pragma once

#include "jobs/dk-job.h"

#define DK_TORN_LOOK_PAGE                                                                          \
  { "Look", "scatter core-width core-color fibers resolution grain-angle clip-line shadow-blur "   \
            "shadow-offset shadow-opacity" }
#define DK_TORN_METHOD_PAGE(more)                                                                  \
  { N_ ("Method"), "zoom line-method orientations line-scaling" more }

void dk_torn_look_complete (DkTearSettings *settings, const DkImageContext *context);
void dk_torn_look_set_initial_values (GObject *config, const DkImageContext *context);

/* Ripples are tied to the canvas, whose corner moves when a tear enlarges it.  So that the other
 * piece still fits, the image remembers where the corner of the new @canvas lies among them. */
void dk_torn_look_store_origin (const DkImageContext *context, DkKeep keep, DkRect canvas);

/* Shifts @context to that origin.  With a @config, only if it keeps the other piece. */
void dk_torn_look_restore_origin (DkImageContext *context, GObject *config);
