/* Results form a graph: each is made from its sources and from any cutting line that it follows,
 * and a group from its members.  Every list here is of GimpLayer, has a rip's group in place of its
 * pieces, and has sources first. */
#pragma once

#include <libgimp/gimp.h>
#include <stdbool.h>

#include "result/dk-record.h"

/* Every layer that has a result, as its content or as a filter. */
GPtrArray *dk_graph_list_results (GimpImage *image);

/* The results that are made from any of the @changed layers, through any chain.  With @with_own,
 * those of the changed layers too. */
GPtrArray *dk_graph_list_dependents (GimpImage *image, const GPtrArray *changed, bool with_own);

/* @layer, and all that it is made from, through any chain. */
GPtrArray *dk_graph_list_chain (GimpLayer *layer);

/* NULL if @record's result has no cutting line in @image. */
GimpPath *dk_record_find_cutting_line (const DkRecord *record, GimpImage *image);

/* The lowest layer whose cutting line @path is, or NULL. */
GimpLayer *dk_graph_find_line_owner (GimpPath *path);
