/* One font file at one weight and slant: its measures and its glyphs' outlines, in ems. */
#pragma once

#include <hb.h>

#include "geometry/dk-path-private.h"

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
  DkFontMetrics metrics;
  GHashTable *outlines;
} DkFace;

/* Reads TrueType, OpenType, WOFF or WOFF2.  NULL if @bytes are none of them. */
hb_font_t *dk_face_load (GBytes *bytes);

/* The face of @source, made bolder or slanted if it lacks the @weight or is not @italic. */
DkFace *dk_face_new (hb_font_t *source, int weight, bool italic);
void dk_face_free (DkFace *face);

/* With y downward, from the glyph's origin. */
DkPathView dk_face_get_outline (DkFace *face, guint glyph);

/* Whether the face's glyphs are pictures or coloured layers, which outlines do not show. */
bool dk_face_has_color (const DkFace *face);
