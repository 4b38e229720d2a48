/* Words and numbers from text as people save or type it: any line ends, a
 * byte-order mark, comments after #, and commas or semicolons as spaces.
 */
#pragma once

#include "base/dk-failure.h"

typedef struct
{
  const char *source; /* a file's or an option's name, for messages */
  const char *next;
  int line; /* from 1 */
  bool started;
} DkScanner;

/* @text ends with a zero byte. */
DkScanner dk_scanner_new (const char *source, const char *text);

/* Moves to the next line that has a word.  Returns false at the end. */
bool dk_scanner_next_line (DkScanner *scanner);

/* The length of this line's next word, which then starts at `next`; 0 at its end. */
gsize dk_scanner_peek (DkScanner *scanner);

/* Takes the next word if it is @word, in either case. */
bool dk_scanner_accept (DkScanner *scanner, const char *word);

/* What is left of the line, without the spaces round it.  A name may hold a #. */
char *dk_scanner_take_rest (DkScanner *scanner);

/* These stay on the line.  A number is finite, and may be a fraction such as 3/8. */
bool dk_scanner_read_number (DkScanner *scanner, double *number, GError **error);
bool dk_scanner_read_integer (DkScanner *scanner,
                              int minimum,
                              int maximum,
                              int *integer,
                              GError **error);
bool dk_scanner_end_line (DkScanner *scanner, GError **error);

/* For a format that has no commas: fails if the rest of the line has one. */
bool dk_scanner_check_commas (const DkScanner *scanner, GError **error);

/* Puts the source and line before the message, and returns false. */
bool dk_scanner_fail (const DkScanner *scanner, GError **error, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* Appends @number as the scanner reads it, and then @end. */
void dk_text_append_number (GString *text, double number, const char *end);
