#include "markup/dk-css-transform.h"

#include "geometry/dk-vector.h"

enum
{
  MATRIX,
  TRANSLATE,
  TRANSLATE_X,
  TRANSLATE_Y,
  SCALE,
  SCALE_X,
  SCALE_Y,
  ROTATE,
  SKEW,
  SKEW_X,
  SKEW_Y,
};

/* Each letter is an argument: a number, an angle, or a length along x or y. */
static const struct
{
  const char *name;
  const char *arguments;
  int least;
} functions[] = {
  [MATRIX] = { "matrix", "nnnnnn", 6 },
  [TRANSLATE] = { "translate|translate3d", "xyx", 1 },
  [TRANSLATE_X] = { "translateX", "x", 1 },
  [TRANSLATE_Y] = { "translateY", "y", 1 },
  [SCALE] = { "scale|scale3d", "nnn", 1 },
  [SCALE_X] = { "scaleX", "n", 1 },
  [SCALE_Y] = { "scaleY", "n", 1 },
  [ROTATE] = { "rotate|rotateZ", "axy", 1 },
  [SKEW] = { "skew", "aa", 1 },
  [SKEW_X] = { "skewX", "a", 1 },
  [SKEW_Y] = { "skewY", "a", 1 },
};

static bool
read_argument (const char **text, char kind, const DkCssUnits *units, DkPoint size, double *value)
{
  DkLength length;

  if (kind == 'n')
    return dk_css_read_amount (text, units, 1, value);
  if (kind == 'a')
    return dk_css_read_angle (text, units, value);
  if (!dk_css_read_length (text, units, &length))
    return false;
  *value = dk_length_resolve (length, kind == 'x' ? size.x : size.y);
  return true;
}

static DkMatrix
make_matrix (int function, const double *values, int count)
{
  switch (function)
    {
    case MATRIX:
      return (DkMatrix) { values[0], values[1], values[2], values[3], values[4], values[5] };
    case TRANSLATE:
    case TRANSLATE_X:
      return dk_matrix_translation (values[0], values[1]);
    case TRANSLATE_Y:
      return dk_matrix_translation (0, values[0]);
    case SCALE:
      return dk_matrix_scaling (values[0], values[count > 1]);
    case SCALE_X:
      return dk_matrix_scaling (values[0], 1);
    case SCALE_Y:
      return dk_matrix_scaling (1, values[0]);
    case ROTATE:
      return dk_matrix_multiply (dk_matrix_translation (values[1], values[2]),
                                 dk_matrix_multiply (dk_matrix_rotation (values[0]),
                                                     dk_matrix_translation (-values[1],
                                                                            -values[2])));
    case SKEW_Y:
      return (DkMatrix) { 1, tan (values[0] * DK_RADIANS_PER_DEGREE), 0, 1, 0, 0 };
    default:
      return (DkMatrix) {
        1, tan (values[1] * DK_RADIANS_PER_DEGREE), tan (values[0] * DK_RADIANS_PER_DEGREE), 1, 0, 0
      };
    }
}

static bool
read_function (const char **text, const DkCssUnits *units, DkPoint size, DkMatrix *matrix)
{
  double values[6] = { 0 };
  int function = 0;
  int count = 0;

  while (dk_css_read_keyword (text, functions[function].name) < 0)
    if (++function == G_N_ELEMENTS (functions))
      return false;
  if (!dk_css_accept (text, "("))
    return false;
  for (const char *kind = functions[function].arguments;
       *kind != '\0' && read_argument (text, *kind, units, size, &values[count]); kind++)
    {
      count++;
      dk_css_skip_comma (text);
    }
  *matrix = make_matrix (function, values, count);
  return count >= functions[function].least && (function != ROTATE || count != 2)
         && dk_css_accept (text, ")");
}

bool
dk_css_parse_transform (const char *text, const DkCssUnits *units, DkPoint size, DkMatrix *matrix)
{
  DkMatrix product = dk_matrix_identity ();

  dk_css_accept (&text, "none");
  while (!dk_css_at_end (text))
    {
      DkMatrix next;

      if (!read_function (&text, units, size, &next))
        return false;
      product = dk_matrix_multiply (product, next);
      dk_css_skip_comma (&text);
    }
  *matrix = product;
  return true;
}

bool
dk_css_read_position (const char **text, const DkCssUnits *units, DkLength position[2])
{
  static const double shares[] = { 0, 1, 0, 1, 0.5 };
  DkLength values[] = { { 0, 0.5 }, { 0, 0.5 } };
  bool swapped = false;

  for (int i = 0; i < 2; i++)
    {
      int word = dk_css_read_keyword (text, "left right top bottom center");

      if (word >= 0)
        values[i].share = shares[word];
      else if (!dk_css_read_length (text, units, &values[i]) && i == 0)
        return false;
      swapped |= word >= 0 && word / 2 == 1 - i;
    }
  position[0] = values[swapped];
  position[1] = values[!swapped];
  return true;
}
