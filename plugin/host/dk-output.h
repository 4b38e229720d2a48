/* Puts a job's result into the image.  Cancel kills a plug-in outright, so all
 * is rendered out of sight first, and the image changes in one short step. */
#pragma once

#include "host/dk-proof.h"

/* Fails if the layer cannot take the order's output. */
bool dk_output_check (const DkOrder *order, const DkStage *stage, GError **error);

/* Fails if GIMP could not hold @count layers of these @bounds. */
bool dk_output_check_size (DkRect bounds, int count, GError **error);

/* Returns the layer that holds the result. */
GimpLayer *dk_output_deliver (const DkOrder *order,
                              GObject *config,
                              DkStage *stage,
                              GError **error);

/* The three outputs.  Each makes one undo step. */
GimpLayer *dk_output_add_layers (const DkOrder *order, DkStage *stage, GError **error);
GimpLayer *dk_output_change_layer (const DkOrder *order, DkStage *stage, GError **error);

GimpLayer *dk_output_attach_filter (const DkOrder *order,
                                    GObject *config,
                                    DkStage *stage,
                                    GError **error);

/* Ends the undo step that the output began, and gives the image its new canvas. */
void dk_output_finish (const DkProof *proof);

/* Whether @item, or a group that it is in, has this lock. */
bool dk_item_is_locked (GimpItem *item, gboolean (*get_lock) (GimpItem *item));
