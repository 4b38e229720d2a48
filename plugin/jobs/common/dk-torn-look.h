/* What Tear, Rip and Cut Out share beside their option table. */
#pragma once

#include "common/dk-refusal.h"
#include "render/dk-shared-rows.h"

/* Rows of a dialog's page. */
#define DK_TORN_LOOK_CONTROLS                                                                      \
  "style paper-kind line-width|core-width line-color|core-color scatter fibers resolution "        \
  "grain-angle"
#define DK_TORN_METHOD_CONTROLS "zoom line-method orientations line-scaling"

/* Gives @arguments the print resolution that suits the source. */
void dk_torn_look_choose_resolution (GObject *arguments, const DkSnapshot *snapshot);

/* An engine's `resolve`, which does that if the call's resolution is 0. */
void dk_torn_look_resolve (DkJobCall *call, const DkSnapshot *snapshot);
