#include "text/dk-color-glyph.h"

DkColorGlyph *
dk_color_glyph_new (DkColorGlyphKind kind, DkPath *path, DkPaint *paint)
{
  DkColorGlyph *glyph = g_atomic_rc_box_new (DkColorGlyph);

  *glyph = (DkColorGlyph) {
    kind,  kind == DK_COLOR_GLYPH_FILL && path != NULL ? path->bounds : DK_BOX_EMPTY,      1, path,
    paint, .parts = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_color_glyph_unref)
  };
  return glyph;
}

void
dk_color_glyph_add (DkColorGlyph *glyph, DkColorGlyph *part)
{
  glyph->bounds = dk_box_union (glyph->bounds, part->bounds);
  glyph->weight += part->weight;
  g_ptr_array_add (glyph->parts, part);
}

DkColorGlyph *
dk_color_glyph_new_masked (DkColorGlyphKind kind, DkColorGlyph *content, DkColorGlyph *mask)
{
  DkColorGlyph *glyph = dk_color_glyph_new (kind, NULL, NULL);

  dk_color_glyph_add (glyph, dk_color_glyph_ref (content));
  glyph->mask = dk_color_glyph_ref (mask);
  glyph->weight += mask->weight;
  return glyph;
}

DkColorGlyph *
dk_color_glyph_ref (DkColorGlyph *glyph)
{
  return g_atomic_rc_box_acquire (glyph);
}

static void
clear (gpointer data)
{
  DkColorGlyph *glyph = data;

  g_clear_pointer (&glyph->path, dk_path_free);
  g_clear_pointer (&glyph->paint, dk_paint_unref);
  g_ptr_array_unref (glyph->parts);
  dk_color_glyph_unref (glyph->mask);
}

void
dk_color_glyph_unref (DkColorGlyph *glyph)
{
  if (glyph != NULL)
    g_atomic_rc_box_release_full (glyph, clear);
}

static void
fill_box (DkSceneBuilder *builder, DkBox box, float grey)
{
  g_autoptr (DkPath) path = dk_path_new ();
  g_autoptr (DkPaint) paint = dk_paint_new_solid ((DkColor) { grey, grey, grey, 1 });

  dk_path_add_rectangle (path, box, 0);
  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, paint);
}

/* What lies outside a mask is white, with black wherever that mask is. */
static void
draw_mask (const DkColorGlyph *glyph, DkSceneBuilder *builder)
{
  bool is_inverted = glyph->kind == DK_COLOR_GLYPH_OUTSIDE;

  if (is_inverted)
    {
      dk_scene_builder_begin_mask (builder, DK_MASK_LUMINANCE);
      fill_box (builder, glyph->bounds, 1);
      dk_scene_builder_push_masked (builder, 1, DK_BLEND_NORMAL);
      fill_box (builder, glyph->bounds, 0);
    }
  dk_scene_builder_begin_mask (builder, DK_MASK_ALPHA);
  dk_color_glyph_draw (glyph->mask, builder);
  if (is_inverted)
    dk_scene_builder_pop (builder);
}

void
dk_color_glyph_draw (const DkColorGlyph *glyph, DkSceneBuilder *builder)
{
  if (!dk_box_has_area (glyph->bounds))
    return;
  if (glyph->kind == DK_COLOR_GLYPH_FILL)
    {
      dk_scene_builder_fill (builder, glyph->path, DK_FILL_RULE_NONZERO, glyph->paint);
      return;
    }

  if (glyph->kind == DK_COLOR_GLYPH_CLIP)
    dk_scene_builder_push_clip (builder, glyph->path, DK_FILL_RULE_NONZERO);
  else if (glyph->mask != NULL)
    dk_scene_builder_push_masked (builder, 1, DK_BLEND_NORMAL);
  else if (glyph->blend != DK_BLEND_NORMAL)
    dk_scene_builder_push_blend (builder, 1, glyph->blend);
  else
    dk_scene_builder_push_group (builder, 1);
  for (guint i = 0; i < glyph->parts->len; i++)
    dk_color_glyph_draw (glyph->parts->pdata[i], builder);
  if (glyph->mask != NULL)
    draw_mask (glyph, builder);
  dk_scene_builder_pop (builder);
}
