/* CSS rules, and the declarations that they give to an element. */
#pragma once

#include "base/dk-array.h"
#include "markup/dk-xml.h"

typedef struct
{
  const char *name;  /* in lower case, unless it is a custom property's */
  const char *value; /* NULL for a rule that may apply; the name is then its selector */
  bool important;
} DkDeclaration;

typedef DK_ARRAY (DkDeclaration) DkDeclarations;

/* Called for the rules that need other files, and with the start of one that is skipped. */
typedef struct
{
  void (*import) (void *data, const char *url);
  void (*add_font) (void *data, const DkDeclaration *declarations, int count);
  void (*report) (void *data, const char *start);
  void *data;
} DkSheetLinks;

typedef struct DkStyleSheet DkStyleSheet;

/* The sheet's strings live in @arena. */
DkStyleSheet *dk_style_sheet_new (DkArena *arena);
void dk_style_sheet_free (DkStyleSheet *sheet);

/* Skips whatever is invalid, as a browser does.  @links may be NULL. */
void dk_style_sheet_add (DkStyleSheet *sheet, const char *text, const DkSheetLinks *links);

/* Appends what applies to @element, weakest first, but with no regard to !important. */
bool dk_style_sheet_match (DkStyleSheet *sheet,
                           const DkElement *element,
                           DkDeclarations *found,
                           GError **error);

/* Appends the declarations of an animation's last keyframe, or else of its first.  Returns false if
 * no @keyframes rule has that @name. */
bool dk_style_sheet_find_keyframe (const DkStyleSheet *sheet,
                                   const char *name,
                                   bool last,
                                   DkDeclarations *found);

/* Appends the declarations of a style attribute. */
void dk_declarations_parse (DkDeclarations *declarations, const char *text, DkArena *arena);

/* Whether a media query holds on a screen with a light theme. */
bool dk_css_media_applies (const char *query);
