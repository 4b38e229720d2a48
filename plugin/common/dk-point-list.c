#include "common/dk-point-list.h"

GArray *
dk_point_list_parse (const char *text, const char *label, GError **error)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (DkPoint));
  g_auto (GStrv) words = g_strsplit_set (text, " ,;\t\r\n", -1);
  double pair[2];
  int count = 0;

  for (char **word = words; *word != NULL; word++)
    {
      char *end = NULL;

      if (**word == '\0')
        continue;
      pair[count % 2] = g_ascii_strtod (*word, &end);
      if (*end != '\0' || !(fabs (pair[count % 2]) <= DK_MAX_CANVAS))
        {
          dk_refuse (error, _ ("“%s” has “%s”, which is not a place on the canvas."), label, *word);
          return NULL;
        }
      if (++count % 2 == 0)
        g_array_append_vals (points, &(DkPoint) { pair[0], pair[1] }, 1);
    }
  if (count % 2 == 0)
    return g_steal_pointer (&points);
  dk_refuse (error, _ ("“%s” has an x with no y. Give the numbers in pairs."), label);
  return NULL;
}

char *
dk_point_list_to_text (const DkPoint *points, int count)
{
  GString *text = g_string_new (NULL);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  for (int i = 0; i < 2 * count; i++)
    {
      DkPoint point = points[i / 2];

      g_string_append_printf (text, i > 0 ? " %s" : "%s",
                              g_ascii_formatd (number, sizeof number, "%.10g",
                                               round ((i % 2 == 0 ? point.x : point.y) * 100) / 100
                                                 + 0.0));
    }
  return g_string_free (text, FALSE);
}

char *
dk_point_list_transform (const char *text, DkMatrix matrix)
{
  g_auto (GStrv) lines = g_strsplit (text, ";", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_autoptr (GArray) points = dk_point_list_parse (*line, "", NULL);

      if (points == NULL)
        continue;
      for (guint i = 0; i < points->len; i++)
        g_array_index (points, DkPoint, i) =
          dk_matrix_apply (matrix, g_array_index (points, DkPoint, i));
      g_free (*line);
      *line = dk_point_list_to_text ((const void *) points->data, (int) points->len);
    }
  return g_strjoinv (";", lines);
}

void
dk_point_list_add_curve (const GArray *list, DkPath *path)
{
  const DkPoint *points = (const void *) list->data;
  int last = (int) list->len - 1;

  if (last < 1)
    return;
  dk_path_move_to (path, points[0]);
  for (int i = 1; i < last; i++)
    dk_path_quadratic_to (path, points[i],
                          i + 1 < last
                            ? dk_point_times (dk_point_plus (points[i], points[i + 1]), 0.5)
                            : points[last]);
  if (last == 1)
    dk_path_line_to (path, points[1]);
}
