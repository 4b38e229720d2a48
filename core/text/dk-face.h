/* One font file at one weight and slant: its measures and its glyphs' outlines, in ems. */
#pragma once

#include <hb.h>

#include "text/dk-color-glyph.h"

enum
{
  DK_LEAST_BOLD = 600,
};

/* Distances are positive, and heights are above the baseline. */
typedef struct
{
  double ascent;
  double descent;
  double line_gap;
  double x_height;
  double underline_depth;
  double strike_height;
  double line_thickness;
  double subscript_depth;
  double superscript_height;
} DkFontMetrics;

typedef struct
{
  hb_font_t *font;
  double unit;  /* one of HarfBuzz's units, in ems */
  double shear; /* that makes an upright face pass for an italic */
  bool has_small_caps;
  bool has_color; /* some of its glyphs are pictures or coloured layers */
  DkFontMetrics metrics;
  GHashTable *outlines;
  GHashTable *color_glyphs;
} DkFace;

/* What is asked of a font file. */
typedef struct
{
  int weight;             /* 0 keeps the one that a variable font has */
  double stretch;         /* percent; the same */
  bool is_bold;           /* a face that is not is made bolder */
  bool is_italic;         /* and one that is not is slanted */
  const char *variations; /* as in CSS's font-variation-settings */
} DkFaceStyle;

/* Reads TrueType, OpenType, WOFF or WOFF2.  NULL if @bytes are none of them. */
hb_font_t *dk_face_load (GBytes *bytes);

DkFace *dk_face_new (hb_font_t *source, const DkFaceStyle *style);
void dk_face_free (DkFace *face);

/* With y downward, from the glyph's origin. */
DkPathView dk_face_get_outline (DkFace *face, guint glyph);

/* NULL if @glyph is only an outline, or is of a kind that cannot be drawn.  The face keeps it. */
DkColorGlyph *dk_face_get_color_glyph (DkFace *face, guint glyph, DkColor foreground);
