/* Growable arrays that survive a lack of memory, which GArray does not.
 *
 * A failed push is dropped and sets `failed`, so a producer checks once at
 * its end.  A zeroed struct is an empty array.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define DK_ARRAY(Type)                                                                             \
  struct                                                                                           \
  {                                                                                                \
    Type *items;                                                                                   \
    int length;                                                                                    \
    int capacity;                                                                                  \
    bool failed;                                                                                   \
  }

/* Returns the larger block, or @items with @failed set. */
void *dk_array_grow (void *items, int *capacity, bool *failed, gint64 wanted, gsize item_size);

/* True if there is now room for @count items in all. */
#define dk_array_reserve(array, count)                                                             \
  (G_LIKELY ((gint64) (count) <= (array)->capacity)                                                \
   || ((array)->items = dk_array_grow ((array)->items, &(array)->capacity, &(array)->failed,       \
                                       (count), sizeof *(array)->items),                           \
       (gint64) (count) <= (array)->capacity))

#define dk_array_push(array, ...)                                                                  \
  (dk_array_reserve (array, (gint64) (array)->length + 1)                                          \
     ? (void) ((array)->items[(array)->length++] = (__VA_ARGS__))                                  \
     : (void) 0)

/* New items are not cleared. */
#define dk_array_resize(array, count)                                                              \
  (dk_array_reserve (array, count) && ((array)->length = (int) (count), true))

/* Keeps the first @count items, and gives the rest of the memory back. */
#define dk_array_shrink(array, count)                                                              \
  ((array)->capacity = (array)->length = (count),                                                  \
   (array)->items = g_realloc_n ((array)->items, (gsize) (array)->length, sizeof *(array)->items))

/* Declares @item, a pointer to each in turn.  An empty array may have NULL for its items, to which
 * not even 0 may be added. */
#define DK_FOR_EACH(Type, item, array)                                                             \
  for (__typeof__ (Type) *(item) = (array)->items;                                                 \
       (item) != NULL && (item) < (array)->items + (array)->length; (item)++)

#define dk_array_last(array) ((array)->items[(array)->length - 1])

#define dk_array_clear(array) (g_free ((array)->items), (void) memset ((array), 0, sizeof *(array)))

/* From the least. */
void dk_sort_numbers (double *numbers, int count);
