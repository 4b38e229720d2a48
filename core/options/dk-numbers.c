/* A parsed list is one block: the struct, and then its numbers. */
#include "base/dk-array.h"
#include "base/dk-scanner.h"
#include "options/dk-options-private.h"

enum
{
  MOST_NUMBERS = 1000000,
};

typedef DK_ARRAY (double) Numbers;

static bool
read_numbers (const char *text, const char *label, Numbers *numbers, GError **error)
{
  DkScanner scanner = dk_scanner_new (label, text);

  while (dk_scanner_next_line (&scanner))
    while (dk_scanner_peek (&scanner) > 0)
      {
        double number = 0;

        if (numbers->length == MOST_NUMBERS)
          return dk_scanner_fail (&scanner, error, _ ("there are more than %d numbers."),
                                  MOST_NUMBERS);
        if (!dk_scanner_read_number (&scanner, &number, error))
          return false;
        dk_array_push (numbers, number);
      }
  return !numbers->failed || dk_fail_memory (error);
}

DkNumberList *
dk_number_list_parse (const char *text, const char *label, GError **error)
{
  g_return_val_if_fail (text != NULL && label != NULL, NULL);

  Numbers numbers = { 0 };
  DkNumberList *list = NULL;

  if (read_numbers (text, label, &numbers, error))
    {
      list = g_malloc (sizeof *list + (gsize) numbers.length * sizeof (double));

      double *values = (double *) (list + 1);

      for (int i = 0; i < numbers.length; i++)
        values[i] = numbers.items[i];
      *list = (DkNumberList) { values, numbers.length };
    }
  g_free (numbers.items);
  return list;
}

static bool
check_coordinates (const DkNumberList *numbers, const char *label, GError **error)
{
  if (numbers->count % 2 == 1)
    return dk_fail (error, DK_ERROR_FORMAT,
                    _ ("“%s” has an x with no y. Give the numbers in pairs."), label);
  for (int i = 0; i < numbers->count; i++)
    if (fabs (numbers->values[i]) > DK_MAX_CANVAS)
      return dk_fail (error, DK_ERROR_LIMIT, _ ("The points reach beyond %d pixels."),
                      DK_MAX_CANVAS);
  return true;
}

DkPointList *
dk_point_list_parse (const char *text, const char *label, GError **error)
{
  g_autofree DkNumberList *numbers = dk_number_list_parse (text, label, error);

  if (numbers == NULL || !check_coordinates (numbers, label, error))
    return NULL;

  gsize size = (gsize) numbers->count * sizeof (double);
  DkPointList *list = g_malloc (sizeof *list + size);

  *list = (DkPointList) { memcpy (list + 1, numbers->values, size), numbers->count / 2 };
  return list;
}

/* Frees @text, whose last character is a space that is not wanted. */
static char *
end_list (GString *text)
{
  return g_strchomp (g_string_free (text, FALSE));
}

char *
dk_point_list_to_text (const DkPointList *list, double factor)
{
  g_return_val_if_fail (list != NULL, NULL);

  GString *text = g_string_new (NULL);

  for (int i = 0; i < list->count; i++)
    {
      dk_text_append_number (text, round (100 * factor * list->points[i].x) / 100, " ");
      dk_text_append_number (text, round (100 * factor * list->points[i].y) / 100, " ");
    }
  return end_list (text);
}

static gpointer
parse_numbers (const char *text, const char *label, GError **error)
{
  return dk_number_list_parse (text, label, error);
}

static gpointer
parse_points (const char *text, const char *label, GError **error)
{
  return dk_point_list_parse (text, label, error);
}

static char *
scale_lengths (gconstpointer value, double factor)
{
  const DkNumberList *list = value;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < list->count; i++)
    dk_text_append_number (text, list->values[i] * factor, " ");
  return end_list (text);
}

static char *
scale_points (gconstpointer list, double factor)
{
  return dk_point_list_to_text (list, factor);
}

const DkSyntax dk_numbers_syntax = { parse_numbers, g_free };
const DkSyntax dk_lengths_syntax = { parse_numbers, g_free, scale_lengths };
const DkSyntax dk_points_syntax = { parse_points, g_free, scale_points };

bool
dk_number_list_copy (const DkNumberList *list,
                     const char *label,
                     double *numbers,
                     int most,
                     int *count,
                     GError **error)
{
  *count = list != NULL ? list->count : 0;
  if (*count > most)
    return dk_fail (error, DK_ERROR_LIMIT, _ ("“%s” has more than %d numbers."), label, most);
  for (int i = 0; i < *count; i++)
    {
      numbers[i] = list->values[i];
      if (!isfinite (numbers[i]))
        return dk_fail (error, DK_ERROR_INVALID, _ ("“%s” has a value that is not a number."),
                        label);
    }
  return true;
}
