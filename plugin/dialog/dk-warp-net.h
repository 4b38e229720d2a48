/* Editing a warp.  A preset shows as the net that fits it, and the first change makes that the
 * custom one. */
#pragma once

#include "dialog/dk-net-editor.h"

extern const DkNetKind dk_warp_net_kind;
