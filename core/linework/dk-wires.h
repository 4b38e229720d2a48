/* The thin lines that show how a surface is made: its wires and its control net. */
#pragma once

#include <deckle/dk-scene.h>
#include <deckle/dk-shading.h>

#include "linework/dk-sight.h"

void dk_wires_add (DkSceneBuilder *builder,
                   const DkSight *sight,
                   const DkLineStyle *style,
                   bool hides);

/* The net is never hidden. */
void dk_wires_add_net (DkSceneBuilder *builder, const DkCamera *camera, const DkModel *model);
