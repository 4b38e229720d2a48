/* The state of reading one document and those that it links to. */
#pragma once

#include "base/dk-link-scope.h"
#include "markup/dk-style-sheet.h"
#include "svg/dk-svg-tree.h"
#include "svg/load/dk-svg-palette.h"
#include "svg/load/dk-svg-style.h"
#include "text/dk-fonts.h"

typedef struct DkSvgDocument DkSvgDocument;
typedef struct DkSvgCascade DkSvgCascade;
typedef struct DkSvgDeclaration DkSvgDeclaration;

typedef struct
{
  DkSvgTree *tree;
  GPtrArray *warnings;
  DkLinkScope *links;
  GCancellable *cancellable;
  GError *error; /* the first; once it is set, all reading stops */

  DkArena arena; /* for elements and styles */
  GStringChunk *strings;
  DkSvgCascade *cascade;
  DkSvgPalette *palette; /* NULL within a mask, whose colours are only its strength */
  DkFonts *fonts;
  GPtrArray *documents;
  GHashTable *linked; /* what each linked file turned out to be */
  DkPath *path;       /* for anyone's use, between calls to other readers */

  double work; /* that is still allowed, in elements */
  gint64 n_linked_bytes;
  gint64 n_characters;
  gint64 n_substitutes;    /* characters whose font is missing */
  double substitute_scale; /* of their size, so that a label fits its box */
  double physical_growth;  /* as in DkCssUnits */
  int link_depth;
  int n_context_uses; /* rises when a node depends on where it is used, and so cannot be shared */
} DkSvgReader;

/* What is remembered about an element. */
typedef struct
{
  DkSvgDocument *document;
  const DkSvgDeclaration *declarations; /* NULL until they are first needed */
  int n_declarations;
  int first_important;
  bool open;               /* it is being read, so a reference to it is a cycle */
  float n_drawn;           /* the elements that drawing it visits, or 0 until they are counted */
  const DkSvgStyle *style; /* that it has where it stands in its document */
  const void *parsed;      /* its path, picture, content or the like */
} DkSvgNotes;

static inline DkSvgNotes *
dk_svg_get_notes (const DkElement *element)
{
  return element->notes;
}

void dk_svg_reader_init (DkSvgReader *reader,
                         DkSvgTree *tree,
                         GPtrArray *warnings,
                         DkLinkScope *links,
                         GCancellable *cancellable);
void dk_svg_reader_clear (DkSvgReader *reader);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkSvgReader, dk_svg_reader_clear)

/* Says what is not drawn.  The same words are said only once. */
void dk_svg_warn (DkSvgReader *reader, const char *format, ...) G_GNUC_PRINTF (2, 3);

void dk_svg_warn_of_animation (DkSvgReader *reader);
void dk_svg_warn_of_rule (DkSvgReader *reader, const char *start);
void dk_svg_warn_of_value (DkSvgReader *reader, const char *name, const char *value);

/* Puts the file and line of @element before the error that has just been set. */
void dk_svg_locate_error (DkSvgReader *reader, const DkElement *element);

/* Returns false once reading has failed, or has taken too much work. */
bool dk_svg_charge (DkSvgReader *reader, double work);

/* Copies that live as long as the reader.  The first is NULL if memory runs out. */
void *dk_svg_keep (DkSvgReader *reader, const void *data, gsize size);
const char *dk_svg_keep_string (DkSvgReader *reader, const char *text);
