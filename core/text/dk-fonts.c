/* Pango chooses among the installed fonts.  A document's own are kept here, since Pango takes fonts
 * only from files, under the names inside them, and not as WOFF. */
#include "text/dk-fonts.h"

#include <pango/pangoft2.h>

/* These have the widths of most fonts without serifs, which DejaVu Sans far exceeds. */
#define NARROW_SANS "Arial,Liberation Sans,Helvetica,Nimbus Sans,Roboto"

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
  DkFontNames *names;    /* the same */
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
  g_clear_pointer (&fonts->names, dk_font_names_free);
  g_free (fonts);
}

/* Takes @font, which may be NULL. */
static bool
add_own_font (DkFonts *fonts,
              hb_font_t *font,
              const char *family,
              const int weights[2],
              bool italic)
{
  OwnFont own = {
    g_string_chunk_insert (fonts->strings, family), font, { weights[0], weights[1] }, italic
  };

  if (font != NULL)
    g_array_append_val (fonts->own, own);
  return font != NULL;
}

bool
dk_fonts_add (DkFonts *fonts, GBytes *bytes, const char *family, const int weights[2], bool italic)
{
  return add_own_font (fonts, dk_face_load (bytes), family, weights, italic);
}

static DkFontName
find_installed (DkFonts *fonts, const char *name)
{
  if (fonts->names == NULL)
    fonts->names = dk_font_names_new ();
  return dk_font_names_find (fonts->names, name);
}

bool
dk_fonts_add_installed (DkFonts *fonts,
                        const char *name,
                        const char *family,
                        const int weights[2],
                        bool italic)
{
  DkFontName found = find_installed (fonts, name);

  if (found.family == NULL)
    return false;

  const DkFont *font =
    dk_fonts_find (fonts, &(DkFontStyle) {
                            found.family, found.weight > 0 ? found.weight : PANGO_WEIGHT_NORMAL,
                            found.slant, found.weight > 0 ? found.stretch : PANGO_STRETCH_NORMAL,
                            false, "", "", "", true });
  g_autoptr (PangoFont) installed =
    pango_context_load_font (dk_fonts_get_context (fonts), font->description);

  return installed != NULL
         && add_own_font (fonts, hb_font_reference (pango_font_get_hb_font (installed)), family,
                          weights, italic);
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

/* A face that is declared as bold or italic is taken to be that already. */
static DkFace *
make_own_face (const OwnFont *own, const DkFontStyle *style)
{
  bool has_range = own->weights[0] < own->weights[1];

  return dk_face_new (own->font,
                      &(DkFaceStyle) {
                        has_range ? CLAMP (style->weight, own->weights[0], own->weights[1])
                                  : style->weight,
                        dk_font_stretch_to_percent ((int) style->stretch),
                        style->weight >= DK_LEAST_BOLD && own->weights[1] < DK_LEAST_BOLD,
                        style->slant != PANGO_STYLE_NORMAL && !own->italic, style->variations });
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
      g_ptr_array_add (font->own, make_own_face (&list[i], &font->style));
}

/* The name of a face says what the style need not. */
static void
adopt_face (DkFontStyle *style, DkFontName face)
{
  if (face.weight == 0)
    return;
  if (style->weight < DK_LEAST_BOLD || face.weight > style->weight)
    style->weight = face.weight;
  if (face.slant != PANGO_STYLE_NORMAL)
    style->slant = face.slant;
  style->stretch = face.stretch;
}

/* DejaVu Sans has the widths of these two. */
static bool
needs_narrow_sans (const char *missing, const char *family)
{
  return missing != NULL && dk_font_name_is_sans (family)
         && !g_regex_match_simple ("^(Bitstream ?Vera|Verdana)", missing,
                                   G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* Gathers the document's faces, up to the first installed family.  Returns the families for Pango.
 */
static char *
choose_families (DkFonts *fonts, DkFont *font)
{
  g_auto (GStrv) families = g_strsplit (font->style.families, ",", MAX_FAMILIES);
  GString *chosen = g_string_new (NULL);

  for (int i = 0; families[i] != NULL; i++)
    {
      guint n_own = font->own->len;
      bool is_first = chosen->len == 0;
      bool is_generic = dk_font_name_is_generic (families[i]);

      if (is_first)
        add_own_faces (fonts, families[i], font);
      if (font->own->len > n_own)
        continue;

      DkFontName found =
        is_generic ? (DkFontName) { families[i] } : find_installed (fonts, families[i]);

      if (i == 0 && found.family == NULL)
        font->missing = g_string_chunk_insert_const (fonts->strings, families[0]);
      if (is_first && is_generic && needs_narrow_sans (font->missing, families[i]))
        g_string_append (chosen, NARROW_SANS ",");
      if (is_first && font->own->len == 0)
        adopt_face (&font->style, found);
      if (found.family != NULL)
        g_string_append_printf (chosen, "%s,", found.family);
    }
  if (chosen->len == 0 && needs_narrow_sans (font->missing, font->missing))
    g_string_append (chosen, NARROW_SANS ",");
  return g_string_free (g_string_append (chosen, font->style.families), FALSE);
}

static void
describe (DkFonts *fonts, DkFont *font)
{
  const hb_feature_t small_caps = { HB_TAG ('s', 'm', 'c', 'p'), 1, HB_FEATURE_GLOBAL_START,
                                    HB_FEATURE_GLOBAL_END };
  g_autofree char *families =
    font->style.is_one_face ? g_strdup (font->style.families) : choose_families (fonts, font);
  g_auto (GStrv) features = g_strsplit (font->style.features, ",", MAX_FEATURES);

  for (int i = 0; features[i] != NULL; i++)
    {
      hb_feature_t feature;

      if (hb_feature_from_string (features[i], -1, &feature))
        g_array_append_val (font->features, feature);
    }
  if (font->style.small_caps)
    g_array_append_val (font->features, small_caps);
  pango_font_description_set_family (font->description, families);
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
  font->style.variations = g_string_chunk_insert_const (fonts->strings, style->variations);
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
    g_strdup_printf ("%d %d %d %d %d %s\n%s\n%s\n%s", style->weight, style->slant, style->stretch,
                     style->small_caps, style->is_one_face, style->language, style->features,
                     style->variations, style->families);
  DkFont *font = g_hash_table_lookup (fonts->fonts, key);

  if (font == NULL)
    {
      font = font_new (fonts, style);
      g_hash_table_insert (fonts->fonts, g_steal_pointer (&key), font);
    }
  return font;
}

static DkFace *
make_installed_face (hb_font_t *source, const DkFontStyle *style)
{
  bool keeps_weight =
    style->is_one_face
    && (style->weight == PANGO_WEIGHT_NORMAL
        || (style->weight > PANGO_WEIGHT_NORMAL
            && hb_style_get_value (source, HB_STYLE_TAG_WEIGHT) > (float) style->weight));

  return dk_face_new (source,
                      &(DkFaceStyle) { keeps_weight ? 0 : style->weight,
                                       style->stretch != PANGO_STRETCH_NORMAL
                                         ? dk_font_stretch_to_percent ((int) style->stretch)
                                         : 0,
                                       style->weight >= DK_LEAST_BOLD,
                                       style->slant != PANGO_STYLE_NORMAL, style->variations });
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
      face = make_installed_face (source, &font->style);
      g_hash_table_insert (font->faces, g_object_ref (installed), face);
    }
  return face;
}
