/* Lines of text that are set straight, at the size DK_TEXT_EM, and are still to be laid somewhere.
 */
#pragma once

#include <deckle/dk-lettering.h>

#include "guide/dk-bend.h"
#include "text/dk-text.h"

/* A letter with its accents, or letters that are joined. */
typedef struct
{
  DkSetText ink; /* from its own start, on the baseline */
  double advance;
  bool is_joined; /* it is several letters, which must bend together */
} DkLetter;

typedef struct
{
  int first; /* of the letters, from left to right */
  int count;
  double width; /* of their advances */
} DkTypeLine;

/* Starts zeroed. */
typedef struct
{
  DK_ARRAY (DkLetter) letters;
  DK_ARRAY (DkTypeLine) lines;
  double leading;
  double cap_height;
  double middle_height; /* at which the eye judges the room between letters */
} DkType;

/* @words may be empty. */
bool dk_type_init (DkType *type,
                   const char *words,
                   const char *font,
                   const DkLetteringSettings *settings,
                   GError **error);
void dk_type_clear (DkType *type);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkType, dk_type_clear)

/* Letters that have their places.  Starts zeroed. */
typedef struct
{
  GPtrArray *outlines; /* of DkPath, one for each letter that has any */
  DkSetText pictures;  /* the colour glyphs */
} DkLetters;

void dk_letters_clear (DkLetters *letters);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkLetters, dk_letters_clear)

void dk_letters_add_rigid (DkLetters *letters, const DkLetter *letter, DkMatrix matrix);

/* A colour glyph cannot bend, and is only moved as the bend moves it. */
void dk_letters_add_bent (DkLetters *letters, const DkLetter *letter, const DkBend *bend);
