#include "output/safeguard/dk-covers.h"

#include "image/dk-filter-trial.h"
#include "image/dk-items.h"
#include "options/dk-arguments.h"
#include "render/dk-pose.h"
#include "result/dk-layer-history.h"
#include "result/dk-record-layer.h"
#include "result/dk-record-place.h"

enum
{
  STRIP = 64, /* rows that are read at once */
};

static GimpLayer *
get_parent (GimpLayer *layer)
{
  return GIMP_LAYER (gimp_item_get_parent (GIMP_ITEM (layer)));
}

static bool
mask_hides_part (GimpLayerMask *mask, GimpLayer *layer)
{
  g_auto (DkSource) values = dk_drawable_read (GIMP_DRAWABLE (mask), babl_space ("sRGB"));
  g_auto (DkSource) pixels = dk_drawable_read (GIMP_DRAWABLE (layer), babl_space ("sRGB"));
  DkRect area = dk_rect_intersect (values.bounds, pixels.bounds);
  g_autofree guint8 *shown = g_malloc_n ((gsize) area.width, STRIP);
  g_autofree guint8 *alpha = g_malloc_n ((gsize) area.width, STRIP);

  for (int y = 0; y < area.height; y += STRIP)
    {
      DkRect rows = { area.x, area.y + y, area.width, MIN (STRIP, area.height - y) };

      dk_source_read (&values, rows, 1, babl_format ("Y u8"), shown);
      dk_source_read (&pixels, rows, 1, babl_format ("A u8"), alpha);
      for (int i = 0; i < rows.width * rows.height; i++)
        if (shown[i] < G_MAXUINT8 && alpha[i] > 0)
          return true;
    }
  return false;
}

void
dk_covers_note_mask (GPtrArray *covers, GimpLayer *holder, GimpLayer *layer)
{
  GimpLayerMask *mask = gimp_layer_get_mask (holder);

  if (mask != NULL && gimp_layer_get_apply_mask (holder) && !g_ptr_array_find (covers, holder, NULL)
      && mask_hides_part (mask, layer))
    g_ptr_array_add (covers, holder);
}

void
dk_covers_note_group_masks (GPtrArray *covers, GimpLayer *layer)
{
  for (GimpLayer *group = get_parent (layer); group != NULL; group = get_parent (group))
    dk_covers_note_mask (covers, group, layer);
}

void
dk_covers_note_filters (GPtrArray *covers, GimpLayer *layer, const Babl *space)
{
  for (; layer != NULL; layer = get_parent (layer))
    if (!g_ptr_array_find (covers, layer, NULL) && !dk_filters_follow_shift (layer, space))
      g_ptr_array_add (covers, layer);
}

static bool
keeps_bounds (GimpLayer *layer, DkRect bounds)
{
  /* After a scale, GIMP and Deckle round the layer's sides differently. */
  const int rounding = 2;
  DkRect old = dk_drawable_get_bounds (GIMP_DRAWABLE (layer));
  DkRect both = dk_rect_union (old, bounds);
  DkRect allowed = dk_rect_grow (dk_rect_intersect (old, bounds), rounding);

  return dk_rect_contains (allowed, both);
}

static bool
moves_alike (const DkJobCall *call, GObject *stored)
{
  for (DkOptionIter iter = dk_job_iterate (call->job); dk_option_iter_next (&iter);)
    {
      bool is_own = iter.section->offset + iter.option->offset >= offsetof (DkJobCall, settings);
      bool only_paints =
        iter.option->kind == DK_OPTION_COLOR || g_str_has_prefix (iter.option->name, "shadow")
        || dk_name_is_among (iter.option->name, call->job->engine->painting_options);

      if (is_own && !only_paints && dk_job_call_uses (call, iter.option)
          && !dk_arguments_agree (call->arguments, stored, iter.option))
        return false;
    }
  return true;
}

static bool
keeps_selection (const DkJobRun *run, const DkRecord *record, DkMatrix matrix)
{
  const DkSource *present = &run->snapshot->selection;
  g_auto (DkSource) stored =
    dk_record_get_selection (record, dk_matrix_scaling (matrix.xx, matrix.yy),
                             run->snapshot->space);

  if (stored.buffer == NULL)
    return !run->result.input.lifted_selection && !dk_job_run_is_limited (run);
  return present->buffer != NULL
         && dk_sources_agree (&stored, present,
                              dk_rect_union (stored.bounds, run->snapshot->selection_bounds), 1);
}

bool
dk_covers_edit_moves_picture (const DkJobRun *run, GimpLayer *layer, DkRect bounds)
{
  const DkJobCall *call = run->call;
  g_autoptr (DkRecord) record = dk_record_read (layer, NULL);
  g_autofree char *paths = call->paths != NULL ? dk_paths_get_checksum (call->paths) : NULL;

  if (record == NULL || !keeps_bounds (layer, bounds)
      || g_strcmp0 (paths, record->path_checksum) != 0)
    return true;

  DkMatrix matrix = dk_layer_history_find_facing (record, layer).matrix;

  dk_record_scale_arguments (record, matrix);
  return !moves_alike (call, record->arguments) || !keeps_selection (run, record, matrix);
}

bool
dk_covers_edit_changes_pose (const DkJobCall *call, GimpLayer *layer)
{
  g_autoptr (DkRecord) record = call->job->engine->can_pose ? dk_record_read (layer, NULL) : NULL;
  g_autoptr (DkJobCall) earlier =
    record != NULL ? dk_job_call_read (record->job, record->arguments) : NULL;

  if (earlier == NULL || !(dk_job_call_is_posed (earlier) || dk_job_call_is_posed (call)))
    return false;

  DkMatrix matrix = dk_layer_history_find_facing (record, layer).matrix;

  return earlier->pose.rotation != call->pose.rotation
         || dk_point_distance (dk_point_scale (earlier->pose.offset, sqrt (matrix.xx * matrix.yy)),
                               call->pose.offset)
              > 0.01;
}
