/* The picture that lies beneath a job's layer. */
#pragma once

#include "image/dk-image-context.h"

/* Merges the visible layers below the selected one into the snapshot's `underlay`, once. */
void dk_underlay_fetch (DkImageContext *context);
