/* A face's glyphs that are pictures, or layers of colour. */
#include <hb-ot.h>

#include "image/dk-picture-file.h"
#include "paint/dk-paint-private.h"
#include "text/dk-colr.h"

enum
{
  MOST_LAYERS = 4096,
};

/* COLR version 0. */
static DkColorGlyph *
read_layers (DkFace *face, guint glyph, hb_color_t foreground)
{
  hb_face_t *file = hb_font_get_face (face->font);
  unsigned total = MIN (hb_ot_color_glyph_get_layers (file, glyph, 0, NULL, NULL), MOST_LAYERS);
  DkColorGlyph *group = total > 0 ? dk_color_glyph_new (DK_COLOR_GLYPH_GROUP, NULL, NULL) : NULL;

  for (unsigned i = 0; i < total; i++)
    {
      hb_ot_color_layer_t layer = { 0 };
      hb_color_t color = foreground;
      DkPath *path = dk_path_new ();

      hb_ot_color_glyph_get_layers (file, glyph, i, &(unsigned) { 1 }, &layer);
      hb_ot_color_palette_get_colors (file, 0, layer.color_index, &(unsigned) { 1 }, &color);
      dk_path_add_view (path, dk_face_get_outline (face, layer.glyph), dk_matrix_identity ());
      dk_color_glyph_add (group,
                          dk_color_glyph_new (DK_COLOR_GLYPH_FILL, path,
                                              dk_paint_new_solid (dk_color_from_harfbuzz (color))));
    }
  return group;
}

/* CBDT or sbix, at the font's largest size. */
static DkColorGlyph *
read_picture (const DkFace *face, guint glyph)
{
  hb_blob_t *blob = hb_ot_color_glyph_reference_png (face->font, glyph);
  unsigned size = 0;
  const char *data = hb_blob_get_data (blob, &size);
  g_autoptr (GBytes) bytes =
    g_bytes_new_with_free_func (data, size, (GDestroyNotify) hb_blob_destroy, blob);
  g_autoptr (DkTexture) texture =
    size > 0 ? dk_decode_image (bytes, &(bool) { false }, NULL) : NULL;
  hb_glyph_extents_t extents;

  if (texture == NULL || !hb_font_get_glyph_extents (face->font, glyph, &extents))
    return NULL;

  DkBox box = { extents.x_bearing * face->unit, -extents.y_bearing * face->unit,
                ((double) extents.x_bearing + extents.width) * face->unit,
                -((double) extents.y_bearing + extents.height) * face->unit };
  g_autoptr (DkPaint) paint = dk_paint_new_texture (texture, DK_WRAP_CLAMP);
  DkPath *path = dk_path_new ();

  dk_path_add_rectangle (path, box, 0);
  return dk_color_glyph_new (
    DK_COLOR_GLYPH_FILL, path,
    dk_paint_new_transformed (paint,
                              dk_matrix_between_boxes ((DkBox) { 0, 0, texture->levels[0].width,
                                                                 texture->levels[0].height },
                                                       box)));
}

static guint8
to_byte (float channel)
{
  return (guint8) lroundf (255 * CLAMP (channel, 0, 1));
}

DkColorGlyph *
dk_face_get_color_glyph (DkFace *face, guint glyph, DkColor foreground)
{
  hb_color_t color =
    HB_COLOR (to_byte (foreground.blue), to_byte (foreground.green), to_byte (foreground.red), 255);
  guint64 key = (guint64) glyph << 32 | color;
  gpointer found = NULL;

  if (!face->has_color || g_hash_table_lookup_extended (face->color_glyphs, &key, NULL, &found))
    return found;
  found = dk_colr_read_glyph (face, glyph, color);
  if (found == NULL)
    found = read_layers (face, glyph, color);
  if (found == NULL)
    found = read_picture (face, glyph);
  g_hash_table_insert (face->color_glyphs, g_memdup2 (&key, sizeof key), found);
  return found;
}
