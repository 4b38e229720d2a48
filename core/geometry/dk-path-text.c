/* Paths as text. */
#include "base/dk-failure.h"
#include "base/dk-scanner.h"
#include "geometry/dk-path-private.h"

/* For each verb. */
static const char letters[] = "MLCZ";
static const int counts[] = { 1, 1, 3, 0 };

char *
dk_path_to_text (const DkPath *path, double step)
{
  g_return_val_if_fail (path != NULL && step > 0, NULL);

  GString *text = g_string_new (NULL);
  const DkPoint *point = path->points.items;

  for (int i = 0; i < path->verbs.length; i++)
    {
      g_string_append_printf (text, "%c ", letters[path->verbs.items[i]]);
      for (int k = 0; k < counts[path->verbs.items[i]]; k++, point++)
        {
          dk_text_append_number (text, step * round (point->x / step), " ");
          dk_text_append_number (text, step * round (point->y / step), " ");
        }
    }
  return g_strchomp (g_string_free (text, FALSE));
}

static bool
read_step (const char **text, DkPath *path)
{
  const char *letter = strchr (letters, *(*text)++);
  double numbers[6] = { 0 };

  if (letter == NULL)
    return false;
  for (int i = 0; i < 2 * counts[letter - letters]; i++)
    {
      char *end = NULL;

      numbers[i] = g_ascii_strtod (*text, &end);
      if (end == *text)
        return false;
      *text = end;
    }

  DkPoint first = { numbers[0], numbers[1] };

  if (*letter == 'C')
    dk_path_cubic_to (path, first, (DkPoint) { numbers[2], numbers[3] },
                      (DkPoint) { numbers[4], numbers[5] });
  else if (*letter == 'Z')
    dk_path_close (path);
  else
    (*letter == 'M' ? dk_path_move_to : dk_path_line_to) (path, first);
  return true;
}

DkPath *
dk_path_parse (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autoptr (DkPath) path = dk_path_new ();

  for (text += strspn (text, " \t\r\n"); *text != '\0'; text += strspn (text, " \t\r\n"))
    if (!read_step (&text, path))
      {
        dk_fail (error, DK_ERROR_INVALID,
                 _ ("A curve must be written with M, L, C and Z, each followed by its numbers."));
        return NULL;
      }
  return dk_path_check (path, error) ? g_steal_pointer (&path) : NULL;
}
