#include "base/dk-scanner.h"

#include <math.h>

#include "base/dk-limits.h"

#define SPACES " \t\f,;"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum
{
  LONGEST_QUOTE = 30,
};

DkScanner
dk_scanner_new (const char *source, const char *text)
{
  return (DkScanner) { source,
                       g_str_has_prefix (text, BYTE_ORDER_MARK) ? text + strlen (BYTE_ORDER_MARK)
                                                                : text,
                       1, false };
}

gsize
dk_scanner_peek (DkScanner *scanner)
{
  scanner->next += strspn (scanner->next, SPACES);
  return strcspn (scanner->next, SPACES "#\r\n");
}

bool
dk_scanner_next_line (DkScanner *scanner)
{
  bool skip = scanner->started;

  scanner->started = true;
  while (skip || dk_scanner_peek (scanner) == 0)
    {
      const char *end = scanner->next + strcspn (scanner->next, "\r\n");

      scanner->next = end;
      if (*end == '\0')
        return false;
      scanner->next += end[0] == '\r' && end[1] == '\n' ? 2 : 1;
      scanner->line += *scanner->next != '\0';
      skip = false;
    }
  return true;
}

bool
dk_scanner_accept (DkScanner *scanner, const char *word)
{
  gsize length = dk_scanner_peek (scanner);

  if (length != strlen (word) || g_ascii_strncasecmp (scanner->next, word, length) != 0)
    return false;
  scanner->next += length;
  return true;
}

char *
dk_scanner_take_rest (DkScanner *scanner)
{
  gsize length = strcspn (scanner->next, "\r\n");
  char *rest = g_strndup (scanner->next, length);
  char *comment = strstr (rest, " # ");

  scanner->next += length;
  if (comment != NULL)
    *comment = '\0';
  return g_strstrip (rest);
}

bool
dk_scanner_fail (const DkScanner *scanner, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *message = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  return dk_fail (error, DK_ERROR_FORMAT, _ ("“%s”, line %d: %s"), scanner->source, scanner->line,
                  message);
}

static char *
quote_word (DkScanner *scanner)
{
  gsize length = dk_scanner_peek (scanner);

  return g_utf8_make_valid (scanner->next, (gssize) MIN (length, LONGEST_QUOTE));
}

bool
dk_scanner_read_number (DkScanner *scanner, double *number, GError **error)
{
  gsize length = dk_scanner_peek (scanner);
  char *end;

  *number = 0;
  if (length == 0)
    return dk_scanner_fail (scanner, error, _ ("a number is missing."));
  *number = g_ascii_strtod (scanner->next, &end);
  if (end > scanner->next && *end == '/')
    *number /= g_ascii_strtod (end + 1, &end);
  if (end == scanner->next + length && fabs (*number) <= DK_MAX_COORDINATE)
    {
      scanner->next = end;
      return true;
    }

  g_autofree char *word = quote_word (scanner);

  return dk_scanner_fail (scanner, error, _ ("“%s” is not a finite number."), word);
}

bool
dk_scanner_read_integer (DkScanner *scanner, int minimum, int maximum, int *integer, GError **error)
{
  DkScanner before = *scanner;
  double number;

  *integer = minimum;
  if (!dk_scanner_read_number (scanner, &number, error))
    return false;
  if (number >= minimum && number <= maximum && number == floor (number))
    {
      *integer = (int) number;
      return true;
    }

  g_autofree char *word = quote_word (&before);

  return dk_scanner_fail (scanner, error, _ ("“%s” is not a whole number from %d to %d."), word,
                          minimum, maximum);
}

bool
dk_scanner_check_commas (const DkScanner *scanner, GError **error)
{
  return memchr (scanner->next, ',', strcspn (scanner->next, "#\r\n")) == NULL
         || dk_scanner_fail (scanner, error, _ ("decimals take a point, not a comma."));
}

bool
dk_scanner_end_line (DkScanner *scanner, GError **error)
{
  if (dk_scanner_peek (scanner) == 0)
    return true;

  g_autofree char *word = quote_word (scanner);

  return dk_scanner_fail (scanner, error,
                          _ ("the line should end before “%s”. Decimals take a point, not a "
                             "comma."),
                          word);
}

void
dk_text_append_number (GString *text, double number, const char *end)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (g_string_append (text,
                                    g_ascii_formatd (digits, sizeof digits, "%.12g", number + 0.0)),
                   end);
}
