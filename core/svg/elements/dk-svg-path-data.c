#include "svg/elements/dk-svg-geometry.h"

typedef struct
{
  DkPath *path;
  DkSvgJoints *joints;
  DkPoint point;
  DkPoint control; /* the last one of the step before */
  char previous;   /* that step's command, in lower case */
} Pen;

/* Each letter is an argument: an x or a y, a plain number, or a flag of one digit. */
static const char *const arguments[128] = {
  ['m'] = "xy",   ['l'] = "xy",   ['h'] = "x",  ['v'] = "y",       ['c'] = "xyxyxy",
  ['s'] = "xyxy", ['q'] = "xyxy", ['t'] = "xy", ['a'] = "nnnffxy", ['z'] = "",
};

static void
note_joint (Pen *pen)
{
  if (pen->joints != NULL)
    dk_array_push (pen->joints, pen->path->verbs.length - 1);
}

/* The end points are kept exactly, so that shapes which share them still meet. */
static void
add_arc_pieces (Pen *pen, DkMatrix axes, double start, double sweep, DkPoint to)
{
  int count =
    (int) dk_clamp (ceil (fabs (sweep) / (DK_DEGREES_PER_CUBIC * DK_RADIANS_PER_DEGREE) - 1e-9), 1,
                    360 / DK_DEGREES_PER_CUBIC);
  double handle = 4.0 / 3 * tan (sweep / count / 4);
  DkPoint from = { cos (start), sin (start) };

  for (int i = 1; i <= count; i++)
    {
      DkPoint next = { cos (start + sweep * i / count), sin (start + sweep * i / count) };

      dk_path_cubic_to (pen->path,
                        dk_point_transform (dk_point_advance (from, dk_point_left (from), -handle),
                                            &axes),
                        dk_point_transform (dk_point_advance (next, dk_point_left (next), handle),
                                            &axes),
                        i < count ? dk_point_transform (next, &axes) : to);
      if (i < count)
        note_joint (pen);
      from = next;
    }
}

/* Works where the ellipse is a unit circle, round the chord's middle. */
static void
add_arc (Pen *pen, const double *values, DkPoint to)
{
  DkMatrix axes = dk_matrix_multiply (dk_matrix_rotation (fmod (values[2], 360)),
                                      dk_matrix_scaling (fabs (values[0]), fabs (values[1])));
  bool large = values[3] != 0;
  bool forward = values[4] != 0;
  DkMatrix inverse;

  if (dk_point_equal (pen->point, to))
    return;
  if (!dk_matrix_invert (axes, &inverse))
    {
      dk_path_line_to (pen->path, to);
      return;
    }

  DkPoint half =
    dk_point_transform (dk_point_scale (dk_point_subtract (to, pen->point), 0.5), &inverse);
  double growth = dk_max (dk_point_length (half), 1);
  double sine = dk_point_length (half) / growth;
  DkPoint center =
    dk_point_scale (dk_point_left (dk_point_normalize (half)),
                    sqrt (dk_max (1 - sine * sine, 0)) * (large == forward ? 1 : -1));
  DkPoint start = dk_point_subtract (dk_point_scale (half, -1 / growth), center);
  DkPoint middle = dk_point_mix (pen->point, to, 0.5);
  double sweep = large ? 2 * (G_PI - asin (sine)) : 2 * asin (sine);

  axes = dk_matrix_multiply (axes, (DkMatrix) { growth, 0, 0, growth, center.x, center.y });
  axes = dk_matrix_multiply (dk_matrix_translation (middle.x, middle.y), axes);
  add_arc_pieces (pen, axes, atan2 (start.y, start.x), forward ? sweep : -sweep, to);
}

/* The control point that continues the step before, if that was one of @commands. */
static DkPoint
reflect (const Pen *pen, const char *commands)
{
  return pen->previous == commands[0] || pen->previous == commands[1]
           ? dk_point_mix (pen->control, pen->point, 2)
           : pen->point;
}

static void
add_step (Pen *pen, char command, const double *values, DkPoint to)
{
  DkPoint first = { values[0], values[1] };

  if (command != 'm' && command != 'z' && pen->previous == 'z')
    {
      dk_path_move_to (pen->path, pen->point);
      note_joint (pen);
    }
  switch (command)
    {
    case 'm':
      dk_path_move_to (pen->path, to);
      break;
    case 'z':
      dk_path_close (pen->path);
      to = pen->path->subpath_start;
      break;
    case 'c':
      pen->control = (DkPoint) { values[2], values[3] };
      dk_path_cubic_to (pen->path, first, pen->control, to);
      break;
    case 's':
      dk_path_cubic_to (pen->path, reflect (pen, "cs"), first, to);
      pen->control = first;
      break;
    case 'q':
    case 't':
      pen->control = command == 'q' ? first : reflect (pen, "qt");
      dk_path_quadratic_to (pen->path, pen->control, to);
      break;
    case 'a':
      add_arc (pen, values, to);
      break;
    default:
      dk_path_line_to (pen->path, to);
    }
  pen->point = to;
  pen->previous = command;
}

static bool
read_step (const char **text, Pen *pen, char command, bool relative)
{
  double values[7] = { 0 };
  double *value = values;
  DkPoint to = pen->point;

  for (const char *kind = arguments[(int) command]; *kind != '\0'; kind++, value++)
    {
      dk_css_skip_comma (text);
      if (*kind == 'f' && (**text == '0' || **text == '1'))
        *value = *(*text)++ - '0';
      else if (*kind == 'f' || !dk_css_read_number (text, value))
        return false;
      if (*kind == 'x')
        to.x = *value += relative ? pen->point.x : 0;
      else if (*kind == 'y')
        to.y = *value += relative ? pen->point.y : 0;
    }
  add_step (pen, command, values, to);
  return true;
}

bool
dk_svg_parse_path_data (const char *text, DkPath *path, DkSvgJoints *joints)
{
  Pen pen = { path, joints };
  char command = '\0';
  bool relative = false;

  for (dk_css_skip_space (&text); *text != '\0'; dk_css_skip_comma (&text))
    {
      if (g_ascii_isalpha (*text))
        {
          command = (char) (*text | 0x20);
          relative = command == *text++;
        }
      else if (command == 'z')
        return false;
      else if (command == 'm')
        command = 'l';

      if (arguments[(int) command] == NULL || (pen.previous == '\0' && command != 'm')
          || !read_step (&text, &pen, command, relative))
        return false;
    }
  return true;
}
