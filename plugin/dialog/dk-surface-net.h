/* Editing a surface: a drag moves control points at their own depth, or else orbits. */
#pragma once

#include "dialog/dk-net-editor.h"

extern const DkNetKind dk_surface_net_kind;
