/* A glyph that is a picture or has colours of its own, as an emoji has. */
#pragma once

#include <deckle/dk-scene.h>
#include <stdbool.h>

#include "geometry/dk-path-private.h"

typedef enum
{
  DK_COLOR_GLYPH_FILL,
  DK_COLOR_GLYPH_CLIP,
  DK_COLOR_GLYPH_GROUP,
  DK_COLOR_GLYPH_INSIDE, /* the mask */
  DK_COLOR_GLYPH_OUTSIDE,
} DkColorGlyphKind;

/* A glyph, or a part of one.  It is in ems, with y downward, and is reference counted. */
typedef struct DkColorGlyph DkColorGlyph;

struct DkColorGlyph
{
  DkColorGlyphKind kind;
  DkBox bounds;
  double weight; /* how many parts drawing it visits */
  DkPath *path;  /* of a fill or a clip */
  DkPaint *paint;
  DkBlend blend;
  GPtrArray *parts; /* from the back */
  DkColorGlyph *mask;
};

/* Each of these takes the @path, the @paint or the @part that it is given. */
DkColorGlyph *dk_color_glyph_new (DkColorGlyphKind kind, DkPath *path, DkPaint *paint);
void dk_color_glyph_add (DkColorGlyph *glyph, DkColorGlyph *part);

/* What shows of @content, by @kind, inside or outside @mask. */
DkColorGlyph *dk_color_glyph_new_masked (DkColorGlyphKind kind,
                                         DkColorGlyph *content,
                                         DkColorGlyph *mask);

DkColorGlyph *dk_color_glyph_ref (DkColorGlyph *glyph);

/* @glyph may be NULL. */
void dk_color_glyph_unref (DkColorGlyph *glyph);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkColorGlyph, dk_color_glyph_unref)

void dk_color_glyph_draw (const DkColorGlyph *glyph, DkSceneBuilder *builder);
