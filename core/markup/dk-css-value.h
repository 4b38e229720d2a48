/* The words, numbers and units of CSS and of SVG's attributes.
 *
 * Each function that reads skips the space before its value.  It moves @text past the value, or
 * fails and leaves @text at it.
 */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>

/* A length whose percentage is not yet resolved.  With NaN pixels it is "auto". */
typedef struct
{
  double pixels;
  double share; /* 1 for 100% */
} DkLength;

/* What relative units refer to, in pixels. */
typedef struct
{
  double font_size;
  double root_font_size;
  double line_height;
  double viewport_width; /* where it is 0, vw and its kin count as percentages */
  double viewport_height;
  double physical_growth; /* an inch is longer than 96 pixels by this share */
  const char *names;      /* keywords that stand for `numbers`, or NULL */
  const double *numbers;
} DkCssUnits;

#define DK_LENGTH_AUTO ((DkLength) { NAN, 0 })

static inline bool
dk_length_is_auto (DkLength length)
{
  return isnan (length.pixels);
}

static inline double
dk_length_resolve (DkLength length, double whole)
{
  return length.share != 0 ? length.pixels + length.share * whole : length.pixels;
}

static inline double
dk_length_resolve_or (DkLength length, double whole, double if_auto)
{
  return dk_length_is_auto (length) ? if_auto : dk_length_resolve (length, whole);
}

static inline void
dk_css_skip_space (const char **text)
{
  while (**text == ' ' || (**text >= '\t' && **text <= '\r'))
    (*text)++;
}

/* Skips space that has at most one comma in it. */
static inline void
dk_css_skip_comma (const char **text)
{
  dk_css_skip_space (text);
  *text += **text == ',';
  dk_css_skip_space (text);
}

static inline bool
dk_css_at_end (const char *text)
{
  dk_css_skip_space (&text);
  return *text == '\0';
}

bool dk_css_is_name_character (char character);

/* Takes @word, in either case.  It is a whole name, punctuation, or a function such as "url(". */
bool dk_css_accept (const char **text, const char *word);

/* @keywords has spaces between choices, and bars between a choice's synonyms.  Returns the
 * choice's index, or -1. */
int dk_css_read_keyword (const char **text, const char *keywords);

/* The first of @stops outside strings and brackets, or the end. */
const char *dk_css_find (const char *text, const char *stops);

/* These return new strings with their escapes undone, or NULL. */
char *dk_css_read_name (const char **text);
char *dk_css_read_string (const char **text);
char *dk_css_read_url (const char **text);

/* A bare number, as in path data. */
bool dk_css_read_number (const char **text, double *number);

/* Reads up to @most numbers, with space or commas between them.  Returns how many. */
int dk_css_read_numbers (const char **text, double *numbers, int most);

/* These also read calc().  A bare number counts as pixels, or as degrees. */
bool dk_css_read_length (const char **text, const DkCssUnits *units, DkLength *length);
bool dk_css_read_angle (const char **text, const DkCssUnits *units, double *degrees);

/* A number, or a percentage of @whole. */
bool dk_css_read_amount (const char **text, const DkCssUnits *units, double whole, double *amount);
