/* What Tear, Rip and Cut Out share beside their option table. */
#pragma once

#include "common/dk-refusal.h"
#include "render/dk-job-call.h"

#define DK_TORN_LOOK_PAGE                                                                          \
  { N_ ("Look"), "scatter core-width core-color fibers resolution grain-angle clip-line "          \
                 "shadow-blur shadow-offset shadow-opacity shadow-angle shadow-color" }
#define DK_TORN_METHOD_PAGE(more)                                                                  \
  { N_ ("Method"), "zoom line-method orientations line-scaling" more }

/* Gives @arguments the print resolution that suits the source. */
void dk_torn_look_choose_resolution (GObject *arguments, const DkSnapshot *snapshot);

/* An engine's `resolve`, which does that if the call's resolution is 0. */
void dk_torn_look_resolve (DkJobCall *call, const DkSnapshot *snapshot);
