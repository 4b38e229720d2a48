#include "text/dk-font-names.h"

#include <fontconfig/fontconfig.h>

struct DkFontNames
{
  FcConfig *config;
  GHashTable *known; /* a DkFontName for each key */
};

/* Case and punctuation differ from one exporter to the next. */
static char *
make_key (const char *name)
{
  char *key = g_utf8_validate (name, -1, NULL) ? g_utf8_casefold (name, -1) : g_strdup ("");
  char *end = key;

  for (const char *at = key; *at != '\0'; at++)
    if (strchr (" -_'\"", *at) == NULL)
      *end++ = *at;
  *end = '\0';
  return key;
}

static const char *
get_string (const FcPattern *font, const char *property, int index)
{
  FcChar8 *string = NULL;

  return FcPatternGetString (font, property, index, &string) == FcResultMatch
           ? (const char *) string
           : NULL;
}

static void
add_name (const DkFontNames *names, const char *name, const char *ending, DkFontName found)
{
  g_autofree char *whole = g_strconcat (name, ending, NULL);
  g_autofree char *key = make_key (whole);

  if (!g_hash_table_contains (names->known, key))
    g_hash_table_insert (names->known, g_steal_pointer (&key), g_memdup2 (&found, sizeof found));
}

/* A variable font is often installed as "Inter Variable", and asked for as "Inter". */
static char *
drop_variable (const char *family)
{
  const char *last = strrchr (family, ' ');

  return last != NULL
             && g_strv_contains ((const char *[]) { " Variable", " VF", " Var", " var", NULL },
                                 last)
           ? g_strndup (family, (gsize) (last - family))
           : NULL;
}

static void
add_families (const DkFontNames *names, const FcPattern *font)
{
  const char *family = NULL;

  for (int i = 0; (family = get_string (font, FC_FAMILY, i)) != NULL; i++)
    add_name (names, family, NULL, (DkFontName) { family });
}

/* The nearest. */
static PangoStretch
stretch_from_percent (double width)
{
  int stretch = PANGO_STRETCH_ULTRA_CONDENSED;

  while (stretch < PANGO_STRETCH_ULTRA_EXPANDED
         && width
              > (dk_font_stretch_to_percent (stretch) + dk_font_stretch_to_percent (stretch + 1))
                  / 2)
    stretch++;
  return (PangoStretch) stretch;
}

/* A whole variable font has ranges and no numbers, but each of its instances is listed too. */
static void
add_face (const DkFontNames *names, const FcPattern *font)
{
  const char *family = get_string (font, FC_FAMILY, 0);
  const char *style = get_string (font, FC_STYLE, 0);
  const char *name = NULL;
  double weight = 0;
  double width = FC_WIDTH_NORMAL;
  int slant = FC_SLANT_ROMAN;

  if (family == NULL || FcPatternGetDouble (font, FC_WEIGHT, 0, &weight) != FcResultMatch)
    return;
  FcPatternGetDouble (font, FC_WIDTH, 0, &width);
  FcPatternGetInteger (font, FC_SLANT, 0, &slant);

  g_autofree char *plain = drop_variable (family);
  DkFontName face = { family, (int) FcWeightToOpenTypeDouble (weight),
                      slant != FC_SLANT_ROMAN ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL,
                      stretch_from_percent (width) };

  for (int i = 0; (name = get_string (font, FC_FULLNAME, i)) != NULL; i++)
    add_name (names, name, NULL, face);
  for (int i = 0; (name = get_string (font, FC_POSTSCRIPT_NAME, i)) != NULL; i++)
    add_name (names, name, NULL, face);
  add_name (names, family, style, face);
  if (plain == NULL)
    return;
  add_name (names, plain, NULL, (DkFontName) { family });
  add_name (names, plain, style, face);
}

DkFontNames *
dk_font_names_new (void)
{
  DkFontNames *names = g_new (DkFontNames, 1);

  *names = (DkFontNames) { FcConfigReference (NULL),
                           g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };

  /* A family's name comes before the same one of its regular face. */
  for (int pass = 0; pass < 4 && names->config != NULL; pass++)
    {
      const FcFontSet *set =
        FcConfigGetFonts (names->config, pass % 2 == 0 ? FcSetSystem : FcSetApplication);

      for (int i = 0; set != NULL && i < set->nfont; i++)
        (pass < 2 ? add_families : add_face) (names, set->fonts[i]);
    }
  return names;
}

void
dk_font_names_free (DkFontNames *names)
{
  g_hash_table_unref (names->known);
  g_clear_pointer (&names->config, FcConfigDestroy);
  g_free (names);
}

static DkFontName
look_up (const DkFontNames *names, const char *name)
{
  g_autofree char *key = make_key (name);
  const DkFontName *found = g_hash_table_lookup (names->known, key);

  return found != NULL ? *found : (DkFontName) { 0 };
}

/* The families that the system would try for @name, best first. */
static FcPattern *
list_substitutes (const char *name)
{
  FcPattern *pattern = FcPatternCreate ();

  FcPatternAddString (pattern, FC_FAMILY, (const FcChar8 *) name);
  FcConfigSubstitute (NULL, pattern, FcMatchPattern);
  return pattern;
}

/* The system binds a font of the same widths strongly, and a mere fallback weakly. */
static DkFontName
find_with_clones (const DkFontNames *names, const char *name)
{
  DkFontName found = look_up (names, name);
  FcPattern *pattern = found.family == NULL ? list_substitutes (name) : NULL;
  FcValueBinding binding = FcValueBindingWeak;
  FcValue value;

  for (int i = 0;
       found.family == NULL
       && FcPatternGetWithBinding (pattern, FC_FAMILY, i, &value, &binding) == FcResultMatch;
       i++)
    if (binding != FcValueBindingWeak && value.type == FcTypeString)
      found = look_up (names, (const char *) value.u.s);
  g_clear_pointer (&pattern, FcPatternDestroy);
  return found;
}

/* "Arial-BoldMT" is the bold of whichever font stands for Arial. */
DkFontName
dk_font_names_find (DkFontNames *names, const char *name)
{
  DkFontName found = find_with_clones (names, name);

  if (found.family != NULL)
    return found;

  g_autoptr (GRegex) pattern =
    g_regex_new ("^(.+?)(?:PS)?(?:MT)?(?:[- "
                 "]((?:Regular|Roman|Bold|Italic|Oblique|Light|Medium|Black| )+)(?:MT)?)?$",
                 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_regex_match (pattern, name, 0, &match);

  g_autofree char *family = g_match_info_fetch (match, 1);
  g_autofree char *style = g_match_info_fetch (match, 2);

  found = family != NULL && !g_str_equal (family, name) ? find_with_clones (names, family) : found;
  if (found.family == NULL || style == NULL)
    return found;

  g_autofree char *full = g_strconcat (found.family, style, NULL);
  DkFontName face = look_up (names, full);

  return face.family != NULL ? face : found;
}

bool
dk_font_name_is_generic (const char *name)
{
  static const char *const generics[] = {
    "sansserif",          "sans",  "serif", "monospace", "mono", "cursive", "fantasy", "systemui",
    "blinkmacsystemfont", "emoji", "math",  "fangsong",  NULL
  };
  g_autofree char *key = make_key (name);

  return g_strv_contains (generics, key);
}

bool
dk_font_name_is_sans (const char *name)
{
  FcPattern *pattern = list_substitutes (name);
  const char *family = NULL;

  for (int i = 0;
       (family = get_string (pattern, FC_FAMILY, i)) != NULL && !dk_font_name_is_generic (family);
       i++)
    continue;

  bool is_sans = family == NULL || g_ascii_strncasecmp (family, "sans", strlen ("sans")) == 0;

  FcPatternDestroy (pattern);
  return is_sans;
}
