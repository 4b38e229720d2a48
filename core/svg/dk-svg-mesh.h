/* SVG 2's meshgradient element. */
#pragma once

#include <libxml/tree.h>

#include "scene/dk-mesh-gradient.h"

/* Adds to @stops the elements that give the corners their colours, in the order of the corners'
 * indices. */
DkMeshGradient *dk_svg_read_mesh (xmlNode *element, GPtrArray *stops, GError **error);
