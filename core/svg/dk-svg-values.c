#include "svg/dk-svg-values.h"

int
dk_svg_read_numbers (const char *text, double *numbers, int most)
{
  int count = 0;

  while (text != NULL && count < most)
    {
      char *end;

      text += strcspn (text, "-.0123456789");
      if (*text == '\0')
        break;
      numbers[count] = g_ascii_strtod (text, &end);
      count += end > text;
      text = end > text ? end : text + 1;
    }
  return count;
}

double
dk_svg_get_number (const DkElement *element, const char *name, double fallback)
{
  dk_svg_read_numbers (dk_element_get (element, name), &fallback, 1);
  return fallback;
}

DkPoint
dk_svg_get_point (const DkElement *element, const char *x_name, const char *y_name)
{
  return (DkPoint) { dk_svg_get_number (element, x_name, 0),
                     dk_svg_get_number (element, y_name, 0) };
}

DkBox
dk_svg_get_box (const DkElement *element)
{
  DkPoint corner = dk_svg_get_point (element, "x", "y");
  DkPoint size = dk_svg_get_point (element, "width", "height");

  return (DkBox) { corner.x, corner.y, corner.x + size.x, corner.y + size.y };
}

bool
dk_svg_get_matrix (const DkElement *element, const char *name, DkMatrix *matrix)
{
  double values[6];

  if (dk_svg_read_numbers (dk_element_get (element, name), values, 6) < 6)
    return false;
  *matrix = (DkMatrix) { values[0], values[1], values[2], values[3], values[4], values[5] };
  return true;
}

DkColor
dk_svg_get_color (const DkElement *element, const char *name, const char *opacity_name)
{
  double percents[3] = { 0 };

  dk_svg_read_numbers (dk_element_get (element, name), percents, 3);
  return (DkColor) { (float) (percents[0] / 100), (float) (percents[1] / 100),
                     (float) (percents[2] / 100),
                     (float) dk_svg_get_number (element, opacity_name, 1) };
}

DkFillRule
dk_svg_get_rule (const DkElement *element, const char *name)
{
  return dk_element_has (element, name, "evenodd") ? DK_FILL_RULE_EVEN_ODD : DK_FILL_RULE_NONZERO;
}

DkStroke
dk_svg_get_stroke (const DkElement *element)
{
  DkStroke stroke = dk_stroke_default ();
  const char *pattern = dk_element_get (element, "stroke-dasharray");

  stroke.width = dk_svg_get_number (element, "stroke-width", 1);
  stroke.miter_limit = dk_svg_get_number (element, "stroke-miterlimit", 4);
  stroke.dash_offset = dk_svg_get_number (element, "stroke-dashoffset", 0);
  if (dk_element_has (element, "stroke-linecap", "round"))
    stroke.cap = DK_CAP_ROUND;
  if (dk_element_has (element, "stroke-linecap", "square"))
    stroke.cap = DK_CAP_SQUARE;
  if (dk_element_has (element, "stroke-linejoin", "round"))
    stroke.join = DK_JOIN_ROUND;
  if (dk_element_has (element, "stroke-linejoin", "bevel"))
    stroke.join = DK_JOIN_BEVEL;
  if (pattern != NULL)
    {
      int most = (int) (strlen (pattern) / 2 + 1);
      double *dashes = g_new (double, (gsize) most);

      stroke.n_dashes = dk_svg_read_numbers (pattern, dashes, most);
      stroke.dashes = dashes;
    }
  return stroke;
}

/* Cairo's coordinates are short plain decimals, and a large map has millions. */
static double
take_coordinate (char **text)
{
  char *at = *text + (**text == ' ');
  double unit = *at == '-' ? -1 : 1;
  double digits = 0;

  for (at += *at == '-'; g_ascii_isdigit (*at); at++)
    digits = 10 * digits + (*at - '0');
  for (at += *at == '.'; g_ascii_isdigit (*at); at++)
    {
      digits = 10 * digits + (*at - '0');
      unit *= 10;
    }
  *text = at;
  return digits / unit;
}

static DkPoint
take_point (char **text)
{
  double x = take_coordinate (text);

  return (DkPoint) { x, take_coordinate (text) };
}

static bool
read_path_data (char *text, DkPath *path)
{
  while (true)
    {
      text += strspn (text, " ");

      char verb = *text++;

      if (verb == 'M')
        dk_path_move_to (path, take_point (&text));
      else if (verb == 'L')
        dk_path_line_to (path, take_point (&text));
      else if (verb == 'Z')
        dk_path_close (path);
      else if (verb == 'C')
        {
          DkPoint first = take_point (&text);
          DkPoint second = take_point (&text);

          dk_path_cubic_to (path, first, second, take_point (&text));
        }
      else
        return verb == '\0';
    }
}

bool
dk_svg_get_path (const DkElement *element, DkPath *path)
{
  const char *data = element != NULL ? dk_element_get (element, "d") : NULL;

  dk_path_reset (path);
  if (dk_element_is (element, "rect"))
    {
      dk_path_add_rectangle (path, dk_svg_get_box (element), 0);
      return true;
    }
  return data != NULL && read_path_data ((char *) data, path);
}
