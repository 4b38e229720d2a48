/* Layers and paths: listing them, and naming them in a way that lasts.  GIMP's own ids end with
 * the session, and duplicating an image renumbers tattoos, so a parasite holds the name. */
#pragma once

#include <deckle/deckle.h>
#include <libgimp/gimp.h>
#include <stdbool.h>

/* All of the image's layers from the top, with each group before its members. */
GPtrArray *dk_items_list_layers (GimpImage *image);

/* @layer and, if it is a group, all that it holds, in the same order. */
GPtrArray *dk_items_list_with_members (GimpLayer *layer);

bool dk_items_has_layer (GimpImage *image, GimpLayer *layer);

/* Whether @item is @group, or lies within it. */
bool dk_item_is_within (GimpItem *item, GimpItem *group);

/* The names of an array of items as a message lists them, each in quotation marks. */
char *dk_items_quote_names (const GPtrArray *items);

/* Renames @item from @old to @name, unless the user has named it otherwise. */
void dk_item_follow_name (GimpItem *item, const char *old, const char *name);

/* Gives @item a lasting name if it has none, which is an undo step. */
char *dk_item_get_lasting_name (GimpItem *item);

/* Has @heir found under the lasting name of @item, which is about to be removed. */
void dk_item_pass_on_lasting_name (GimpItem *item, GimpItem *heir);

/* The layer or path of that name, or NULL.  Of several copies, the original. */
GimpItem *dk_item_find (GimpImage *image, const char *name);

/* The names of an array of items, with spaces between them. */
char *dk_items_get_lasting_names (const GPtrArray *items);

/* The named paths that are still there.  @complete gets whether all of them are. */
GPtrArray *dk_items_find_paths (GimpImage *image, const char *names, bool *complete);

/* A parasite's data as text; NULL if there is none.  Frees @parasite. */
char *dk_parasite_to_text (GimpParasite *parasite);

/* Attaches a parasite that XCF files keep and Undo takes back. */
void dk_item_attach_data (GimpItem *item, const char *name, gconstpointer data, gsize size);
void dk_item_attach_text (GimpItem *item, const char *name, const char *text);

/* Whether @item is a text, vector or link layer, which resizing or painting would turn into pixels.
 */
bool dk_item_draws_itself (GimpItem *item);

/* Whether @item is a text layer that has not been turned into pixels. */
bool dk_item_is_text (GimpItem *item);

/* Whether @item and every group that it is in are visible. */
bool dk_item_is_shown (GimpItem *item);

/* Whether @item, or a group that it is in, has this lock. */
bool dk_item_is_locked (GimpItem *item, gboolean (*get_lock) (GimpItem *item));

/* Whether a lock keeps @layer from being drawn again, moved or hidden. */
bool dk_layer_has_any_lock (GimpLayer *layer);

/* In the image's coordinates. */
DkRect dk_drawable_get_bounds (GimpDrawable *drawable);

DkRect dk_image_get_canvas (GimpImage *image);
