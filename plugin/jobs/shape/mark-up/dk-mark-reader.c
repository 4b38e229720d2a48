#include "jobs/shape/mark-up/dk-mark-reader.h"

#include "common/dk-refusal.h"
#include "image/dk-call-objects.h"
#include "image/dk-items.h"
#include "image/dk-seen-layer.h"
#include "jobs/shape/dk-magnifiers.h"
#include "output/proof/dk-proof.h"
#include "preview/dk-capture.h"
#include "result/dk-record-layer.h"

typedef struct
{
  DkMarkedImage *marked;
  GHashTable *found; /* a DkMark for each layer that holds one */
  GArray *magnifiers;
  DkScratch scratch; /* in which whatever joins the marks is hidden */
} Reader;

static void
context_free (gpointer context)
{
  dk_image_context_clear (context);
  g_free (context);
}

static void
source_free (gpointer source)
{
  dk_source_clear (source);
  g_free (source);
}

bool
dk_mark_layer_reopen (const DkJob *job,
                      GimpLayer *layer,
                      DkImageContext *context,
                      GObject *config,
                      GError **error)
{
  GimpImage *image = gimp_item_get_image (GIMP_ITEM (layer));
  GimpDrawable *drawables[] = { GIMP_DRAWABLE (layer), NULL };
  DkStoredResult result = { job, DK_NO_FILTER };
  g_auto (DkReopenNotes) notes = { 0 };

  dk_image_context_init (context, image, drawables);
  if (!dk_reopen (context, result, DK_REOPEN_AS_STORED, config, &notes, error))
    return false;
  dk_proof_settle (result, config, image, drawables, &notes);

  const char *loss = notes.missing != NULL ? notes.missing : dk_reopen_notes_describe_loss (&notes);

  return loss == NULL || dk_refuse (error, "%s", loss);
}

static DkMark *
read_mark (DkMarkedImage *marked, const DkJob *job, GObject *config, GimpLayer *layer)
{
  DkImageContext *context = g_new0 (DkImageContext, 1);
  g_autoptr (GObject) font = NULL;

  g_ptr_array_add (marked->contexts, context);
  if (dk_layer_has_any_lock (layer) || !dk_mark_layer_reopen (job, layer, context, config, NULL)
      || context->snapshot.facing != 0)
    return NULL;

  g_autoptr (DkJobCall) call = dk_job_call_new (job, config, &context->snapshot);

  /* The window gives a magnifier its own picture, so none need be fetched. */
  context->snapshot.underlay = dk_source_new_like (&context->snapshot.pixels);
  if (!dk_job_call_fetch_objects (call, config, context, NULL))
    return NULL;

  DkMark *mark = dk_mark_new (g_steal_pointer (&call), &context->snapshot);

  g_object_get (config, "font", &font, NULL);
  mark->font = font;
  mark->layer = layer;
  return mark;
}

static void
find_marks (const Reader *reader, const DkJob *job)
{
  for (guint i = 0; i < reader->scratch.originals->len; i++)
    {
      GimpLayer *layer = reader->scratch.originals->pdata[i];
      g_autoptr (DkRecord) record =
        dk_item_is_shown (GIMP_ITEM (layer)) ? dk_record_read (layer, NULL) : NULL;

      if (record == NULL || record->job != job)
        continue;

      g_autoptr (GObject) config = dk_config_new (job);
      DkMark *mark = read_mark (reader->marked, job, config, layer);

      if (mark != NULL)
        g_hash_table_insert (reader->found, layer, mark);
      else
        reader->marked->n_fixed++;
    }
}

static bool
holds_mark (const Reader *reader, GimpLayer *layer)
{
  g_autoptr (GPtrArray) members = dk_items_list_with_members (layer);

  for (guint i = 0; i < members->len; i++)
    if (g_hash_table_contains (reader->found, members->pdata[i]))
      return true;
  return false;
}

static bool
is_masked (GimpLayer *layer)
{
  return gimp_layer_get_mask (layer) != NULL && gimp_layer_get_apply_mask (layer);
}

/* A copy of @layer with its filters and its mask. */
static const DkSource *
copy_as_seen (DkMarkedImage *marked, GimpLayer *layer)
{
  g_auto (DkSource) own = dk_layer_read_filtered (layer, marked->context.snapshot.space);
  g_auto (DkSource) mask = { 0 };

  if (own.buffer == NULL)
    own = dk_image_context_read (&marked->context, GIMP_DRAWABLE (layer));
  if (is_masked (layer))
    mask = dk_image_context_read (&marked->context, GIMP_DRAWABLE (gimp_layer_get_mask (layer)));

  DkSource copy = mask.buffer != NULL ? dk_source_new_masked (&own, &mask, own.bounds)
                                      : dk_source_new_copy (&own);

  g_ptr_array_add (marked->sources, g_memdup2 (&copy, sizeof copy));
  return marked->sources->pdata[marked->sources->len - 1];
}

/* A lens that has been moved by itself still shows its old place, until it is changed. */
static bool
shows_own_pixels (const Reader *reader, const DkMark *mark, GimpLayer *layer)
{
  for (guint i = 0; i < reader->magnifiers->len; i++)
    if (g_array_index (reader->magnifiers, DkMagnifier, i).layer == layer && mark->call != NULL)
      return g_array_index (reader->magnifiers, DkMagnifier, i).is_moved;
  return mark->call == NULL || is_masked (layer) || dk_layer_has_visible_filter (layer);
}

/* A layer in a mode that only GIMP can blend stays in the base, and so shows below the marks. */
static void
add_layer (const Reader *reader, GimpLayer *layer, double opacity)
{
  DkMarkedImage *marked = reader->marked;
  DkMark *mark = g_hash_table_lookup (reader->found, layer);
  DkBlending blending = dk_layer_get_blending (layer);

  blending.opacity *= opacity;
  blending.multiplies = blending.mode.mode == GIMP_LAYER_MODE_MULTIPLY;
  if (mark == NULL && (marked->marks->len == 0 || !(blending.is_normal || blending.multiplies)))
    return;
  mark = mark != NULL ? dk_mark_ref (mark) : dk_mark_new (NULL, NULL);
  mark->blending = blending;
  if (shows_own_pixels (reader, mark, layer))
    mark->pixels = copy_as_seen (marked, layer);
  g_ptr_array_add (marked->marks, mark);
  gimp_item_set_visible (GIMP_ITEM (dk_scratch_get_copy (&reader->scratch, layer)), FALSE);
}

/* Frees @items, which are listed from the top. */
static void
add_level (const Reader *reader, GimpItem **items, double opacity)
{
  for (gsize i = gimp_core_object_array_get_length ((GObject **) items); i-- > 0;)
    {
      GimpLayer *layer = GIMP_LAYER (items[i]);

      if (gimp_item_is_group (items[i]) && holds_mark (reader, layer))
        add_level (reader, gimp_item_get_children (items[i]),
                   opacity * gimp_layer_get_opacity (layer) / 100);
      else if (gimp_item_get_visible (items[i]))
        add_layer (reader, layer, opacity);
    }
  g_free (items);
}

void
dk_marked_image_read (DkMarkedImage *marked, const DkJob *job, GimpImage *image)
{
  g_autoptr (GHashTable) found =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) dk_mark_unref);
  g_autoptr (GArray) magnifiers = dk_magnifiers_list (image);
  Reader reader = { marked, found, magnifiers };

  *marked =
    (DkMarkedImage) { .marks = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_mark_unref),
                      .contexts = g_ptr_array_new_with_free_func (context_free),
                      .sources = g_ptr_array_new_with_free_func (source_free) };
  dk_image_context_init (&marked->context, image, (GimpDrawable *[]) { NULL });
  dk_snapshot_set_selection (&marked->context.snapshot, (DkSource) { 0 });
  dk_scratch_init (&reader.scratch, image);
  find_marks (&reader, job);
  add_level (&reader, (GimpItem **) gimp_image_get_layers (image), 1);

  DkSource visible = dk_scratch_read_visible (&reader.scratch, marked->context.snapshot.space);

  marked->base = dk_source_new_copy (&visible);
  dk_source_keep_reduced_copy (&marked->base);
  dk_source_clear (&visible);
  dk_scratch_clear (&reader.scratch);
}

void
dk_marked_image_clear (DkMarkedImage *marked)
{
  g_clear_pointer (&marked->marks, g_ptr_array_unref);
  g_clear_pointer (&marked->contexts, g_ptr_array_unref);
  g_clear_pointer (&marked->sources, g_ptr_array_unref);
  dk_source_clear (&marked->base);
  dk_image_context_clear (&marked->context);
}
