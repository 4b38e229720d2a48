/* Pango chooses among the installed fonts.  A document's own are kept here, since Pango takes fonts
 * only from files, under the names inside them, and not as WOFF. */
#include "text/dk-fonts.h"

#include <pango/pangoft2.h>

enum
{
  /* Outlines are scaled afterwards, so one size serves for choosing fonts. */
  NOMINAL_SIZE = 64 * PANGO_SCALE,
  MAX_FEATURES = 64,
  MAX_FAMILIES = 32,
  WRONG_SLANT_DISTANCE = 10000,
};

typedef struct
{
  char *family;
  hb_font_t *font;
  int weights[2];
  bool italic;
} OwnFont;

struct DkFonts
{
  PangoContext *context; /* made when first needed, as listing the fonts takes time */
  GArray *own;
  GHashTable *fonts;
  GStringChunk *strings;
};

static void
clear_own_font (gpointer data)
{
  hb_font_destroy (((OwnFont *) data)->font);
}

static void
free_font (gpointer data)
{
  DkFont *font = data;

  pango_font_description_free (font->description);
  g_array_unref (font->features);
  g_ptr_array_unref (font->own);
  g_hash_table_unref (font->faces);
  g_free (font);
}

DkFonts *
dk_fonts_new (void)
{
  DkFonts *fonts = g_new0 (DkFonts, 1);

  fonts->own = g_array_new (FALSE, FALSE, sizeof (OwnFont));
  fonts->fonts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_font);
  fonts->strings = g_string_chunk_new (1024);
  g_array_set_clear_func (fonts->own, clear_own_font);
  return fonts;
}

void
dk_fonts_free (DkFonts *fonts)
{
  g_hash_table_unref (fonts->fonts);
  g_array_unref (fonts->own);
  g_string_chunk_free (fonts->strings);
  g_clear_object (&fonts->context);
  g_free (fonts);
}

bool
dk_fonts_add (DkFonts *fonts, GBytes *bytes, const char *family, const int weights[2], bool italic)
{
  OwnFont own = { g_string_chunk_insert (fonts->strings, family),
                  dk_face_load (bytes),
                  { weights[0], weights[1] },
                  italic };

  if (own.font != NULL)
    g_array_append_val (fonts->own, own);
  return own.font != NULL;
}

PangoContext *
dk_fonts_get_context (DkFonts *fonts)
{
  if (fonts->context == NULL)
    {
      g_autoptr (PangoFontMap) map = pango_ft2_font_map_new ();

      fonts->context = pango_font_map_create_context (map);
      pango_context_set_language (fonts->context, pango_language_from_string ("en"));
    }
  return fonts->context;
}

static int
get_distance (const OwnFont *own, const DkFontStyle *style)
{
  return abs (CLAMP (style->weight, own->weights[0], own->weights[1]) - style->weight)
         + (own->italic != (style->slant != PANGO_STYLE_NORMAL) ? WRONG_SLANT_DISTANCE : 0);
}

/* Several faces can be equally near, when each holds a part of the alphabet. */
static void
add_own_faces (const DkFonts *fonts, const char *family, DkFont *font)
{
  const OwnFont *list = (const void *) fonts->own->data;
  int nearest = G_MAXINT;

  for (guint i = 0; i < fonts->own->len; i++)
    if (g_ascii_strcasecmp (list[i].family, family) == 0)
      nearest = MIN (nearest, get_distance (&list[i], &font->style));
  for (guint i = fonts->own->len; i-- > 0;)
    if (g_ascii_strcasecmp (list[i].family, family) == 0
        && get_distance (&list[i], &font->style) == nearest)
      g_ptr_array_add (font->own,
                       dk_face_new (list[i].font,
                                    list[i].weights[0] > 500 ? MIN (font->style.weight, 500)
                                                             : font->style.weight,
                                    font->style.slant != PANGO_STYLE_NORMAL && !list[i].italic));
}

static bool
is_installed (DkFonts *fonts, const char *family)
{
  return g_str_equal (family, "sans-serif")
         || pango_font_map_get_family (pango_context_get_font_map (dk_fonts_get_context (fonts)),
                                       family)
              != NULL;
}

static void
describe (DkFonts *fonts, DkFont *font)
{
  const hb_feature_t small_caps = { HB_TAG ('s', 'm', 'c', 'p'), 1, HB_FEATURE_GLOBAL_START,
                                    HB_FEATURE_GLOBAL_END };
  g_auto (GStrv) families = g_strsplit (font->style.families, ",", MAX_FAMILIES);
  g_auto (GStrv) features = g_strsplit (font->style.features, ",", MAX_FEATURES);

  for (int i = 0; families[i] != NULL && fonts->own->len > 0; i++)
    {
      guint before = font->own->len;

      add_own_faces (fonts, families[i], font);
      if (font->own->len == before && is_installed (fonts, families[i]))
        break;
    }
  for (int i = 0; features[i] != NULL; i++)
    {
      hb_feature_t feature;

      if (hb_feature_from_string (features[i], -1, &feature))
        g_array_append_val (font->features, feature);
    }
  if (font->style.small_caps)
    g_array_append_val (font->features, small_caps);
  pango_font_description_set_family (font->description, font->style.families);
  pango_font_description_set_weight (font->description,
                                     (PangoWeight) CLAMP (font->style.weight, 100, 1000));
  pango_font_description_set_style (font->description, font->style.slant);
  pango_font_description_set_stretch (font->description, font->style.stretch);
  pango_font_description_set_absolute_size (font->description, NOMINAL_SIZE);
}

static DkFont *
font_new (DkFonts *fonts, const DkFontStyle *style)
{
  DkFont *font = g_new (DkFont, 1);

  *font =
    (DkFont) { *style, pango_font_description_new (),
               g_array_new (FALSE, FALSE, sizeof (hb_feature_t)),
               g_ptr_array_new_with_free_func ((GDestroyNotify) dk_face_free),
               g_hash_table_new_full (NULL, NULL, g_object_unref, (GDestroyNotify) dk_face_free) };
  font->style.families = g_string_chunk_insert_const (fonts->strings, style->families);
  font->style.features = g_string_chunk_insert_const (fonts->strings, style->features);
  font->style.language = g_string_chunk_insert_const (fonts->strings, style->language);
  describe (fonts, font);

  g_autoptr (PangoFont) installed =
    font->own->len == 0 ? pango_context_load_font (dk_fonts_get_context (fonts), font->description)
                        : NULL;
  const DkFace *first =
    font->own->len > 0 ? font->own->pdata[0] : dk_font_choose_face (font, installed, ' ');

  if (first != NULL)
    font->metrics = first->metrics;
  return font;
}

DkFont *
dk_fonts_find (DkFonts *fonts, const DkFontStyle *style)
{
  g_autofree char *key =
    g_strdup_printf ("%d %d %d %d %s\n%s\n%s", style->weight, style->slant, style->stretch,
                     style->small_caps, style->language, style->features, style->families);
  DkFont *font = g_hash_table_lookup (fonts->fonts, key);

  if (font == NULL)
    {
      font = font_new (fonts, style);
      g_hash_table_insert (fonts->fonts, g_steal_pointer (&key), font);
    }
  return font;
}

DkFace *
dk_font_choose_face (DkFont *font, PangoFont *installed, gunichar code)
{
  hb_codepoint_t glyph = 0;

  for (guint i = 0; i < font->own->len; i++)
    if (hb_font_get_nominal_glyph (((DkFace *) font->own->pdata[i])->font, code, &glyph))
      return font->own->pdata[i];
  if (installed == NULL)
    return NULL;

  DkFace *face = g_hash_table_lookup (font->faces, installed);
  hb_font_t *source = face == NULL ? pango_font_get_hb_font (installed) : NULL;

  if (source != NULL)
    {
      face = dk_face_new (source, font->style.weight, font->style.slant != PANGO_STYLE_NORMAL);
      g_hash_table_insert (font->faces, g_object_ref (installed), face);
    }
  return face;
}
