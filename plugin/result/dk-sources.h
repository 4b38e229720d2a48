/* The layers that results are made from, and making a result final, which lets go of those. */
#pragma once

#include <libgimp/gimp.h>

#include "result/dk-record.h"

enum
{
  DK_LONGEST_CHAIN = 32, /* of sources; the records in a file could name each other in a circle */
};

/* The layer that @record's result was made from; NULL if there is none in @image. */
GimpLayer *dk_record_find_source (const DkRecord *record, GimpImage *image);

/* Every layer that a result in @image is made from or painted with. */
GPtrArray *dk_sources_list_all (GimpImage *image);

/* The layers that @layer's result is made from or painted with. */
GPtrArray *dk_sources_list (GimpLayer *layer);

/* The hidden sources of @holder's result.  @holder is a layer, or a rip's group. */
GPtrArray *dk_sources_list_hidden (GimpLayer *holder);

/* Whether @source would stay in the image if @holder's result were made final. */
bool dk_source_is_shared (GimpLayer *source, GimpLayer *holder);

/* Deletes the record of @holder's result and its hidden sources, and theirs in turn.  A source
 * stays if another result needs it or it is locked, and is then added to @kept, which may be NULL.
 */
void dk_result_make_final (GimpLayer *holder, GPtrArray *kept);
