/* From torn edges to a matte, and from that matte to colours. */
#pragma once

#include "effect/dk-matte-effect.h"
#include "tear/paper/dk-classic-paper.h"
#include "tear/paper/dk-paper.h"

typedef struct DkTearShading DkTearShading;

/* The rule's data is a DkTearShading. */
extern const DkMatteRule dk_tear_rule;

DkTearShading *dk_tear_shading_new (const DkTearSettings *settings, double zoom);

/* Adds the piece that lies within @clip and on the inside of all the traced @sides. */
bool dk_tear_shading_add_piece (DkTearShading *shading,
                                const DkTornEdge *const *sides,
                                int n_sides,
                                const DkPolygon *fibers,
                                DkBox clip,
                                DkMatte *matte,
                                GError **error);
