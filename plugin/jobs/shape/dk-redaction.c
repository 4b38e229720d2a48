#include "jobs/shape/dk-redaction.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "image/dk-layer-change.h"
#include "image/dk-relocation.h"
#include "jobs/shape/dk-magnifiers.h"
#include "output/redraw/dk-redraw.h"
#include "output/safeguard/dk-plain-layer.h"
#include "output/text/dk-hidden-words.h"
#include "result/dk-graph.h"
#include "result/dk-sources.h"
#include "result/kept/dk-kept.h"

static bool
check_unlocked (GimpLayer *layer, GError **error)
{
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (layer));

  return !dk_item_is_locked (GIMP_ITEM (layer), gimp_item_get_lock_content)
         || dk_refuse (error,
                       _ ("“%s” is locked, so the redaction cannot erase it. Unlock its pixels."),
                       name);
}

/* Making a result final would leave its locked sources as they are. */
static bool
check_sources_unlocked (GimpLayer *holder, GError **error)
{
  g_autoptr (GPtrArray) sources = dk_sources_list_hidden (holder);

  for (guint i = 0; i < sources->len; i++)
    if (!check_unlocked (sources->pdata[i], error))
      return false;
  return true;
}

bool
dk_redaction_check (DkRedaction redaction,
                    const GPtrArray *ignored,
                    GPtrArray *plain,
                    GError **error)
{
  g_auto (DkRedactionPlan) plan = { 0 };

  dk_redaction_plan_init (&plan, redaction, ignored);
  for (guint i = 0; i < plan.erasures->len; i++)
    if (!check_unlocked (g_array_index (plan.erasures, DkErasure, i).layer, error))
      return false;
  for (guint i = 0; i < plan.finals->len; i++)
    if (!check_sources_unlocked (plan.finals->pdata[i], error))
      return false;
  g_ptr_array_extend (plan.finals, plan.merged, NULL, NULL);
  for (guint i = 0; i < plan.finals->len; i++)
    if (!g_ptr_array_find (plain, plan.finals->pdata[i], NULL))
      g_ptr_array_add (plain, plan.finals->pdata[i]);
  return true;
}

bool
dk_redaction_confirm (const char *names, DkConfirm confirm)
{
  g_autofree char *detail = g_strdup_printf (
    _ ("A redaction touches %s. Their text, filters, settings and hidden originals could "
       "bring back what it covers, so those must go."),
    names);

  return confirm (_ ("Turn these layers into plain pixels?"), detail, _ ("_Turn into pixels"));
}

/* A copy of the drawable's pixels, from its corner, in which @area has this @color. */
static GeglBuffer *
copy_with_patch (GimpDrawable *drawable, DkRect area, GeglColor *color)
{
  g_auto (DkSource) pixels = dk_drawable_read (drawable, babl_space ("sRGB"));
  GeglBuffer *copy = gegl_buffer_dup (pixels.buffer);
  GeglRectangle patch =
    dk_rect_to_gegl (dk_rect_intersect (area, pixels.bounds), pixels.bounds.x, pixels.bounds.y);

  gegl_buffer_set_color (copy, &patch, color);
  return copy;
}

static void
erase_mask (GimpLayer *layer, DkRect area)
{
  GimpDrawable *mask = GIMP_DRAWABLE (gimp_layer_get_mask (layer));
  g_autoptr (DkGeglColor) white = gegl_color_new ("white");

  if (mask == NULL || !dk_drawable_holds_detail (mask, area))
    return;

  g_autoptr (GeglBuffer) values = copy_with_patch (mask, area, white);

  dk_drawable_replace_pixels (mask, values);
}

/* A layer that is clear there stays clear, and loses only the colours that erasing has left. */
static void
erase_pixels (GimpLayer *layer, DkRect area, GeglColor *color)
{
  g_auto (DkSource) old = dk_drawable_read (GIMP_DRAWABLE (layer), babl_space ("sRGB"));
  g_autoptr (DkGeglColor) clear = gegl_color_new ("transparent");
  bool shows = !dk_rect_is_empty (dk_source_find_content (&old, area));
  g_autoptr (GeglBuffer) pixels =
    copy_with_patch (GIMP_DRAWABLE (layer), area, shows ? color : clear);

  dk_layer_forget_words (layer);
  dk_layer_replace_pixels (layer, old.bounds, pixels, NULL);
}

/* A merged layer can give way to a new one, which takes over its erasures. */
static void
merge_filters (const DkRedactionPlan *plan, GimpImage *image)
{
  for (guint i = 0; i < plan->merged->len; i++)
    {
      GimpLayer *layer = plan->merged->pdata[i];

      if (!dk_items_has_layer (image, layer))
        continue;

      const Babl *space = dk_space_for_format (gimp_drawable_get_format (GIMP_DRAWABLE (layer)));
      GimpLayer *plain = dk_layer_make_plain (layer, (DkPoint) { 0, 0 }, space);

      for (guint k = 0; k < plan->erasures->len; k++)
        if (g_array_index (plan->erasures, DkErasure, k).layer == layer)
          g_array_index (plan->erasures, DkErasure, k).layer = plain;
    }
}

/* A source that stays has been erased, or is among the doubts already.  The other layers of a split
 * drawing keep all of its file. */
static void
make_final (const DkRedactionPlan *plan, GimpImage *image)
{
  for (guint i = 0; i < plan->finals->len; i++)
    if (dk_items_has_layer (image, plan->finals->pdata[i]))
      {
        dk_kept_forget_everywhere (plan->finals->pdata[i]);
        dk_result_make_final (plan->finals->pdata[i], NULL);
      }
}

static void
name_doubts (const DkRedactionPlan *plan, GimpImage *image)
{
  for (guint i = plan->doubts->len; i-- > 0;)
    if (!dk_items_has_layer (image, plan->doubts->pdata[i]))
      g_ptr_array_remove_index (plan->doubts, i);
  if (plan->doubts->len == 0)
    return;

  g_autofree char *names = dk_items_quote_names (plan->doubts);
  g_autofree char *message =
    g_strdup_printf (_ ("These layers may hold what was redacted in another place: %s. Check or "
                        "delete them before you share the file."),
                     names);

  gimp_message (message);
}

/* With @only, just the layers in that array. */
static void
erase (const DkRedactionPlan *plan, GimpImage *image, GeglColor *color, GPtrArray *only)
{
  for (guint i = 0; i < plan->erasures->len; i++)
    {
      DkErasure erasure = g_array_index (plan->erasures, DkErasure, i);

      if (!dk_items_has_layer (image, erasure.layer)
          || (only != NULL && !g_ptr_array_find (only, erasure.layer, NULL)))
        continue;
      erase_mask (erasure.layer, erasure.area);
      if (!gimp_item_is_group (GIMP_ITEM (erasure.layer)))
        erase_pixels (erasure.layer, erasure.area, color);
    }
}

/* A result that several areas reach is listed for each. */
static void
renew_records (const DkRedactionPlan *plan, GimpImage *image)
{
  DkRect canvas = dk_image_get_canvas (image);
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < plan->followers->len; i++)
    {
      const DkFollower *follower = &g_array_index (plan->followers, DkFollower, i);

      if (g_hash_table_add (done, follower->layer) && dk_items_has_layer (image, follower->layer)
          && dk_items_has_layer (image, follower->source))
        dk_follower_renew_record (follower,
                                  dk_drawable_get_bounds (GIMP_DRAWABLE (follower->layer)), canvas,
                                  !follower->history.resampled);
    }
}

/* A result that is about to lose its source first loses its own copy of what that source loses. */
static void
redraw_finals (const DkRedactionPlan *plan, GimpImage *image, GeglColor *color)
{
  g_auto (DkRedraw) redraw = { image };

  dk_redraw_plan (&redraw, plan->stale_finals);
  for (guint i = 0; i < plan->stale_finals->len; i++)
    {
      g_autoptr (GPtrArray) chain = dk_graph_list_chain (plan->stale_finals->pdata[i]);

      g_ptr_array_remove (chain, plan->stale_finals->pdata[i]);
      erase (plan, image, color, chain);
    }
  dk_redraw_carry_out (&redraw);
  g_ptr_array_extend (plan->doubts, redraw.left, NULL, NULL);
}

void
dk_redaction_carry_out (DkRedaction redaction, const DkJob *job, GObject *config)
{
  g_auto (DkRedactionPlan) plan = { 0 };
  g_auto (DkRedraw) redraw = { redaction.image };
  g_autoptr (DkGeglColor) given = NULL;

  g_object_get (config, "fill-color", &given, NULL);

  g_autoptr (DkGeglColor) color = gegl_color_duplicate (given);

  gimp_color_set_alpha (color, 1);
  dk_redaction_plan_init (&plan, redaction, NULL);
  dk_redraw_plan (&redraw, plan.stale);
  for (guint i = 0; i < plan.worded->len; i++)
    gimp_item_set_name (plan.worded->pdata[i], _ ("Redacted text"));
  if (plan.worded->len > 0)
    dk_image_forget_last_words (redaction.image);
  redraw_finals (&plan, redaction.image, color);
  make_final (&plan, redaction.image);
  merge_filters (&plan, redaction.image);
  erase (&plan, redaction.image, color, NULL);
  renew_records (&plan, redaction.image);
  dk_redraw_carry_out (&redraw);
  g_ptr_array_extend (plan.doubts, redraw.left, NULL, NULL);
  name_doubts (&plan, redaction.image);
  dk_magnifiers_redraw (redaction.image, plan.areas, job);
}
