#include "model/formats/dk-mtl-map.h"

/* Up to three numbers, of which the first two go into @pair.  Returns how many there were. */
static int
read_numbers (DkScanner *scanner, DkPoint *pair)
{
  double number = 0;
  int count = 0;

  for (; count < 3 && dk_scanner_read_number (scanner, &number, NULL); count++)
    if (count < 2)
      *(count == 0 ? &pair->x : &pair->y) = number;
  return count;
}

/* Each option starts with a dash, and has one word or up to three numbers. */
void
dk_map_line_read_options (DkMapLine *line, DkScanner *scanner)
{
  DkPoint scale = { 1, 1 };
  DkPoint offset = { 0, 0 };

  for (gsize length; (length = dk_scanner_peek (scanner)) > 1 && *scanner->next == '-';)
    {
      if (dk_scanner_accept (scanner, "-s"))
        read_numbers (scanner, &scale);
      else if (dk_scanner_accept (scanner, "-o"))
        read_numbers (scanner, &offset);
      else if (dk_scanner_accept (scanner, "-clamp"))
        {
          line->clamps = dk_scanner_accept (scanner, "on");
          dk_scanner_accept (scanner, "off");
        }
      else
        {
          if (line->unknown_option == NULL)
            line->unknown_option = g_strndup (scanner->next, length);
          scanner->next += length;
          if (read_numbers (scanner, &(DkPoint) { 0 }) == 0)
            scanner->next += dk_scanner_peek (scanner);
        }
    }

  /* The file's v runs upward, and a place's y downward. */
  line->matrix = (DkMatrix) { scale.x, 0, 0, scale.y, offset.x, 1 - scale.y - offset.y };
}

void
dk_map_line_read (DkMapLine *line, DkScanner *scanner)
{
  dk_map_line_clear (line);
  dk_map_line_read_options (line, scanner);
  line->name = dk_scanner_take_rest (scanner);
}

void
dk_map_line_clear (DkMapLine *line)
{
  g_free (line->name);
  g_free (line->unknown_option);
  *line = (DkMapLine) { 0 };
}
