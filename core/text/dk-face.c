#include "text/dk-face.h"

#include <ft2build.h>
#include <hb-ot.h>

#include FT_FREETYPE_H
#include FT_TRUETYPE_TABLES_H

/* As in browsers. */
#define ITALIC_SHEAR 0.25
#define BOLD_GROWTH 0.03F

/* The Linux archive must also start with HarfBuzz 6, which GIMP 3.0's AppImage has. */
#if defined(__ELF__) && HB_VERSION_ATLEAST(7, 0, 0)
#pragma weak hb_font_set_synthetic_bold
#endif

enum
{
  MOST_VARIATIONS = 64,

  /* HarfBuzz rounds positions to its units, so they are finer than the font's. */
  UNITS_PER_FONT_UNIT = 16,
};

typedef struct
{
  DkPath *path;
  double unit;
} Pen;

/* HarfBuzz cannot read WOFF, but FreeType hands out the font inside it. */
hb_font_t *
dk_face_load (GBytes *bytes)
{
  FT_Library library = NULL;
  FT_Face packed = NULL;
  FT_ULong size = 0;
  FT_Byte *data = NULL;
  hb_font_t *font = NULL;

  if (FT_Init_FreeType (&library) != 0)
    return NULL;
  if (FT_New_Memory_Face (library, g_bytes_get_data (bytes, NULL),
                          (FT_Long) g_bytes_get_size (bytes), 0, &packed)
        == 0
      && FT_Load_Sfnt_Table (packed, 0, 0, NULL, &size) == 0 && (data = g_try_malloc (size)) != NULL
      && FT_Load_Sfnt_Table (packed, 0, 0, data, &size) == 0)
    {
      hb_blob_t *blob =
        hb_blob_create ((const char *) data, (unsigned) size, HB_MEMORY_MODE_DUPLICATE, NULL, NULL);
      hb_face_t *face = hb_face_create (blob, 0);

      font = hb_font_create (face);
      hb_face_destroy (face);
      hb_blob_destroy (blob);
    }
  g_free (data);
  FT_Done_FreeType (library);
  return font;
}

static double
get_metric (const DkFace *face, hb_ot_metrics_tag_t tag)
{
  hb_position_t position = 0;

  hb_ot_metrics_get_position_with_fallback (face->font, tag, &position);
  return position * face->unit;
}

static bool
has_feature (hb_face_t *face, hb_tag_t feature)
{
  hb_tag_t tag = 0;
  unsigned count = 1;

  for (unsigned i = 0; count == 1 && tag != feature; i++)
    hb_ot_layout_table_get_feature_tags (face, HB_OT_TAG_GSUB, i, &count, &tag);
  return tag == feature;
}

static bool
has_color (hb_face_t *file)
{
  hb_blob_t *layers = hb_face_reference_table (file, HB_TAG ('C', 'O', 'L', 'R'));
  bool has_layers = hb_blob_get_length (layers) > 0;

  hb_blob_destroy (layers);
  return has_layers || hb_ot_color_has_png (file) || hb_ot_color_has_svg (file);
}

static void
add_variation (GArray *variations, hb_tag_t axis, double value)
{
  g_array_append_vals (variations, &(hb_variation_t) { axis, (float) value }, 1);
}

/* A named instance has coordinates of its own, which count wherever @style is silent.  Its
 * optical size is only that at which Pango loaded it. */
static void
set_variations (hb_font_t *font, hb_font_t *source, const DkFaceStyle *style)
{
  const double italic_slant = -14;
  g_autoptr (GArray) variations = g_array_new (FALSE, FALSE, sizeof (hb_variation_t));
  g_auto (GStrv) settings = g_strsplit (style->variations, ",", MOST_VARIATIONS);
  hb_face_t *file = hb_font_get_face (source);
  hb_ot_var_axis_info_t axis = { 0 };
  unsigned count = 0;
  const float *coordinates = hb_font_get_var_coords_design (source, &count);

  for (unsigned i = 0; i < count; i++)
    {
      hb_ot_var_get_axis_infos (file, i, &(unsigned) { 1 }, &axis);
      if (axis.tag != HB_OT_TAG_VAR_AXIS_OPTICAL_SIZE)
        add_variation (variations, axis.tag, coordinates[i]);
    }
  if (style->weight > 0)
    add_variation (variations, HB_OT_TAG_VAR_AXIS_WEIGHT, style->weight);
  if (style->stretch > 0)
    add_variation (variations, HB_OT_TAG_VAR_AXIS_WIDTH, style->stretch);
  if (style->is_italic && hb_ot_var_find_axis_info (file, HB_OT_TAG_VAR_AXIS_ITALIC, &axis))
    add_variation (variations, HB_OT_TAG_VAR_AXIS_ITALIC, 1);
  else if (style->is_italic)
    add_variation (variations, HB_OT_TAG_VAR_AXIS_SLANT, italic_slant);
  for (int i = 0; settings[i] != NULL; i++)
    {
      hb_variation_t variation;

      if (hb_variation_from_string (settings[i], -1, &variation))
        g_array_append_val (variations, variation);
    }
  hb_font_set_variations (font, (const void *) variations->data, variations->len);
}

DkFace *
dk_face_new (hb_font_t *source, const DkFaceStyle *style)
{
  DkFace *face = g_new0 (DkFace, 1);
  hb_face_t *file = hb_font_get_face (source);
  int scale = (int) hb_face_get_upem (file) * UNITS_PER_FONT_UNIT;

  face->font = hb_font_create (file);
  face->unit = 1.0 / scale;
  face->has_small_caps = has_feature (file, HB_TAG ('s', 'm', 'c', 'p'));
  face->outlines = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) dk_path_free);
  face->has_color = has_color (file);
  face->color_glyphs = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free,
                                              (GDestroyNotify) dk_color_glyph_unref);
  hb_font_set_scale (face->font, scale, scale);
  set_variations (face->font, source, style);
  if (style->is_italic && hb_style_get_value (face->font, HB_STYLE_TAG_ITALIC) == 0
      && hb_style_get_value (face->font, HB_STYLE_TAG_SLANT_ANGLE) == 0)
    face->shear = ITALIC_SHEAR;

  face->metrics = (DkFontMetrics) {
    get_metric (face, HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
    -get_metric (face, HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER),
    get_metric (face, HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP),
    get_metric (face, HB_OT_METRICS_TAG_X_HEIGHT),
    -get_metric (face, HB_OT_METRICS_TAG_UNDERLINE_OFFSET),
    get_metric (face, HB_OT_METRICS_TAG_STRIKEOUT_OFFSET),
    get_metric (face, HB_OT_METRICS_TAG_UNDERLINE_SIZE),
    get_metric (face, HB_OT_METRICS_TAG_SUBSCRIPT_EM_Y_OFFSET),
    get_metric (face, HB_OT_METRICS_TAG_SUPERSCRIPT_EM_Y_OFFSET),
  };
#if HB_VERSION_ATLEAST(7, 0, 0)
  if (hb_version_atleast (7, 0, 0) && style->is_bold && !face->has_color
      && hb_style_get_value (face->font, HB_STYLE_TAG_WEIGHT) < DK_LEAST_BOLD)
    hb_font_set_synthetic_bold (face->font, BOLD_GROWTH, BOLD_GROWTH, true);
#endif
  return face;
}

void
dk_face_free (DkFace *face)
{
  hb_font_destroy (face->font);
  g_hash_table_unref (face->outlines);
  g_hash_table_unref (face->color_glyphs);
  g_free (face);
}

static DkPoint
to_ems (const Pen *pen, float x, float y)
{
  return (DkPoint) { x * pen->unit, -y * pen->unit };
}

static void
move_to (hb_draw_funcs_t *functions,
         void *data,
         hb_draw_state_t *state,
         float x,
         float y,
         void *unused)
{
  dk_path_move_to (((Pen *) data)->path, to_ems (data, x, y));
}

static void
line_to (hb_draw_funcs_t *functions,
         void *data,
         hb_draw_state_t *state,
         float x,
         float y,
         void *unused)
{
  dk_path_line_to (((Pen *) data)->path, to_ems (data, x, y));
}

static void
quadratic_to (hb_draw_funcs_t *functions,
              void *data,
              hb_draw_state_t *state,
              float control_x,
              float control_y,
              float x,
              float y,
              void *unused)
{
  dk_path_quadratic_to (((Pen *) data)->path, to_ems (data, control_x, control_y),
                        to_ems (data, x, y));
}

static void
cubic_to (hb_draw_funcs_t *functions,
          void *data,
          hb_draw_state_t *state,
          float first_x,
          float first_y,
          float second_x,
          float second_y,
          float x,
          float y,
          void *unused)
{
  dk_path_cubic_to (((Pen *) data)->path, to_ems (data, first_x, first_y),
                    to_ems (data, second_x, second_y), to_ems (data, x, y));
}

static void
close_path (hb_draw_funcs_t *functions, void *data, hb_draw_state_t *state, void *unused)
{
  dk_path_close (((Pen *) data)->path);
}

static DkPath *
trace_glyph (const DkFace *face, guint glyph)
{
  hb_draw_funcs_t *functions = hb_draw_funcs_create ();
  Pen pen = { dk_path_new (), face->unit };

  hb_draw_funcs_set_move_to_func (functions, move_to, NULL, NULL);
  hb_draw_funcs_set_line_to_func (functions, line_to, NULL, NULL);
  hb_draw_funcs_set_quadratic_to_func (functions, quadratic_to, NULL, NULL);
  hb_draw_funcs_set_cubic_to_func (functions, cubic_to, NULL, NULL);
  hb_draw_funcs_set_close_path_func (functions, close_path, NULL, NULL);
  /* HarfBuzz 6 has only this name for it. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  hb_font_get_glyph_shape (face->font, glyph, functions, &pen);
  G_GNUC_END_IGNORE_DEPRECATIONS
  hb_draw_funcs_destroy (functions);
  if (!dk_path_check (pen.path, NULL))
    dk_path_reset (pen.path);
  return pen.path;
}

DkPathView
dk_face_get_outline (DkFace *face, guint glyph)
{
  DkPath *path = g_hash_table_lookup (face->outlines, GUINT_TO_POINTER (glyph));

  if (path == NULL)
    {
      path = trace_glyph (face, glyph);
      g_hash_table_insert (face->outlines, GUINT_TO_POINTER (glyph), path);
    }
  return dk_path_get_view (path);
}
