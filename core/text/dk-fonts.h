/* The installed fonts, and those that one document brings.  Use a set from one thread. */
#pragma once

#include <pango/pango.h>

#include "text/dk-face.h"
#include "text/dk-font-names.h"

/* What CSS can ask of a font, apart from its size. */
typedef struct
{
  const char *families; /* with commas between them, and no quotes */
  int weight;           /* 400 is normal, and 700 bold */
  PangoStyle slant;
  PangoStretch stretch;
  bool small_caps;
  const char *features;   /* OpenType's, as in CSS's font-feature-settings */
  const char *language;   /* empty if unknown */
  const char *variations; /* as in font-variation-settings */
  bool is_one_face; /* the family is Pango's name for a face, whose own weight counts unless this
                       one is heavier */
} DkFontStyle;

typedef struct DkFonts DkFonts;

/* The faces that answer to one style.  It lives as long as its set. */
typedef struct
{
  DkFontStyle style;
  PangoFontDescription *description;
  GArray *features;      /* of hb_feature_t */
  GPtrArray *own;        /* the document's faces, best first */
  GHashTable *faces;     /* the installed ones, by their PangoFont */
  DkFontMetrics metrics; /* of the first face */
  const char *missing;   /* the first family, if that is not there; otherwise NULL */
} DkFont;

DkFonts *dk_fonts_new (void);
void dk_fonts_free (DkFonts *fonts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkFonts, dk_fonts_free)

/* Makes the font file in @bytes known as @family, for the range of @weights.  Returns false if it
 * is no font. */
bool dk_fonts_add (DkFonts *fonts,
                   GBytes *bytes,
                   const char *family,
                   const int weights[2],
                   bool italic);

/* The same for the installed face of this @name.  Returns false if there is none. */
bool dk_fonts_add_installed (DkFonts *fonts,
                             const char *name,
                             const char *family,
                             const int weights[2],
                             bool italic);

DkFont *dk_fonts_find (DkFonts *fonts, const DkFontStyle *style);
PangoContext *dk_fonts_get_context (DkFonts *fonts);

/* The document's own face for @code, or else that of @installed.  NULL if there is neither. */
DkFace *dk_font_choose_face (DkFont *font, PangoFont *installed, gunichar code);
