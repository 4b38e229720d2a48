/* Editing a surface: a drag moves control points at their own depth, or else orbits. */
#pragma once

#include "canvas/dk-net-tool.h"
#include "image/dk-image-context.h"

/* @context has the path of a revolved model. */
DkNetTool *dk_surface_net_add (DkToolbox *toolbox, DkImageContext *context);
