#include "markup/dk-css-color.h"

#include <pango/pango.h>

#include "geometry/dk-vector.h"
#include "markup/dk-color-space.h"
#include "markup/dk-css-value.h"

enum
{
  ALPHA = 3,
  MAX_DEPTH = 16,
};

/* sRGB and alpha, not yet clipped. */
typedef struct
{
  double channels[4];
} Color;

typedef struct
{
  const char *text;
  Color current;
  int depth;
} Reader;

static bool read_color (Reader *reader, Color *color);

static bool
read_hex (const char **text, Color *color)
{
  gsize length = strspn (*text, "0123456789abcdefABCDEF");
  gsize width = length > 4 ? 2 : 1;

  if ((length != 3 * width && length != 4 * width) || dk_css_is_name_character ((*text)[length]))
    return false;
  color->channels[ALPHA] = 1;
  for (gsize i = 0; i < length / width; i++, *text += width)
    color->channels[i] =
      (16 * g_ascii_xdigit_value ((*text)[0]) + g_ascii_xdigit_value ((*text)[width - 1])) / 255.0;
  return true;
}

/* Pango knows CSS's names.  It also knows X11's numbered ones, which a digit rules out. */
static bool
read_name (const char **text, Color *color)
{
  char name[32] = { 0 };
  gsize length = 0;
  PangoColor found;

  for (; g_ascii_isalpha ((*text)[length]) && length < sizeof name - 1; length++)
    name[length] = (*text)[length];
  if (length == 0 || dk_css_is_name_character ((*text)[length])
      || !pango_color_parse (&found, name))
    return false;
  *text += length;
  *color = (Color) { { found.red / 65535.0, found.green / 65535.0, found.blue / 65535.0, 1 } };
  return true;
}

static bool
read_channel (const char **text, const DkCssUnits *units, double whole, double *value)
{
  *value = 0;
  return dk_css_accept (text, "none")
         || (whole == 0 ? dk_css_read_angle (text, units, value)
                        : dk_css_read_amount (text, units, whole, value));
}

/* What follows "rgb(" and its like, or "color(" if there is no @space. */
static bool
read_channels (Reader *reader, const DkColorSpace *space, Color *color)
{
  const char **text = &reader->text;
  Color origin = { { 0, 0, 0, 1 } };
  bool relative = dk_css_accept (text, "from");

  if (relative && !read_color (reader, &origin))
    return false;
  if (space == NULL && (space = dk_color_space_read (text)) == NULL)
    return false;
  if (relative)
    dk_color_space_from_srgb (space, origin.channels);

  DkCssUnits units = { .names = relative ? space->channels : NULL, .numbers = origin.channels };

  bool has_commas = false;
  int n_percentages = 0;

  for (int i = 0; i < ALPHA; i++)
    {
      has_commas |= i > 0 && dk_css_accept (text, ",");
      if (!read_channel (text, &units, space->wholes[i], &color->channels[i]))
        return false;
      n_percentages += (*text)[-1] == '%';
    }

  /* The older form of rgb() takes all numbers or all percentages. */
  if (has_commas && space->wholes[0] == 255 && n_percentages % ALPHA != 0)
    return false;
  color->channels[ALPHA] = origin.channels[ALPHA];
  if (dk_css_read_keyword (text, ",|/") >= 0
      && !read_channel (text, &units, 1, &color->channels[ALPHA]))
    return false;
  color->channels[ALPHA] = dk_clamp (color->channels[ALPHA], 0, 1);
  dk_color_space_to_srgb (space, color->channels);
  return dk_css_accept (text, ")");
}

static bool
is_grey (const Color *color)
{
  return fabs (color->channels[0] - color->channels[1])
           + fabs (color->channels[1] - color->channels[2])
         < 1e-5;
}

/* @way counts in "shorter longer increasing decreasing". */
static double
mix_hues (double from, double to, double amount, int way)
{
  double turn = remainder (to - from, 360);

  if (way == 1)
    turn += turn > 0 ? -360 : 360;
  else if (way == 2 && turn < 0)
    turn += 360;
  else if (way == 3 && turn > 0)
    turn -= 360;
  return from + amount * turn;
}

static Color
mix (const DkColorSpace *space, Color ends[2], double amount, int way)
{
  bool grey[] = { is_grey (&ends[0]), is_grey (&ends[1]) };
  double weights[] = { (1 - amount) * ends[0].channels[ALPHA], amount * ends[1].channels[ALPHA] };
  Color color = { { 0, 0, 0, weights[0] + weights[1] } };

  dk_color_space_from_srgb (space, ends[0].channels);
  dk_color_space_from_srgb (space, ends[1].channels);
  for (int i = 0; i < ALPHA && color.channels[ALPHA] > 0; i++)
    {
      /* A grey has no hue, and takes the other colour's. */
      if (space->wholes[i] == 0)
        color.channels[i] =
          mix_hues (ends[grey[0]].channels[i], ends[!grey[1]].channels[i], amount, way);
      else
        color.channels[i] = (weights[0] * ends[0].channels[i] + weights[1] * ends[1].channels[i])
                            / color.channels[ALPHA];
    }
  dk_color_space_to_srgb (space, color.channels);
  return color;
}

static bool
read_mix (Reader *reader, Color *color)
{
  const char **text = &reader->text;
  const char *usual = "oklab";
  const DkColorSpace *space = dk_color_space_read (dk_css_accept (text, "in") ? text : &usual);
  int way = dk_css_read_keyword (text, "shorter longer increasing decreasing");
  double shares[] = { NAN, NAN };
  Color ends[2];

  if (space == NULL || (way >= 0 && !dk_css_accept (text, "hue")))
    return false;
  for (int i = 0; i < 2; i++)
    {
      dk_css_skip_comma (text);
      dk_css_read_amount (text, NULL, 1, &shares[i]);
      if (!read_color (reader, &ends[i]))
        return false;
      dk_css_read_amount (text, NULL, 1, &shares[i]);
    }
  if (isnan (shares[0]))
    shares[0] = isnan (shares[1]) ? 0.5 : 1 - shares[1];
  if (isnan (shares[1]))
    shares[1] = 1 - shares[0];
  if (!(shares[0] >= 0 && shares[1] >= 0 && shares[0] + shares[1] > 0))
    return false;

  *color = mix (space, ends, shares[1] / (shares[0] + shares[1]), way);
  color->channels[ALPHA] *= dk_min (shares[0] + shares[1], 1);
  return dk_css_accept (text, ")");
}

static bool
read_function_or_name (Reader *reader, Color *color)
{
  const char **text = &reader->text;
  const Color words[] = { reader->current, { { 0 } }, { { 1, 1, 1, 1 } }, { { 0, 0, 0, 1 } } };
  int word = dk_css_read_keyword (text, "currentColor transparent Canvas|Field|Window "
                                        "CanvasText|FieldText|ButtonText|WindowText");
  Color dark;

  if (word >= 0)
    {
      *color = words[word];
      return true;
    }
  if (dk_css_accept (text, "color("))
    return read_channels (reader, NULL, color);
  if (dk_css_accept (text, "color-mix("))
    return read_mix (reader, color);
  if (dk_css_accept (text, "light-dark("))
    return read_color (reader, color) && dk_css_accept (text, ",") && read_color (reader, &dark)
           && dk_css_accept (text, ")");
  if (read_name (text, color))
    return true;

  const DkColorSpace *space = dk_color_space_read (text);

  return space != NULL && **text == '(' && dk_css_accept (text, "(")
         && read_channels (reader, space, color);
}

static bool
read_color (Reader *reader, Color *color)
{
  if (dk_css_accept (&reader->text, "#"))
    return read_hex (&reader->text, color);

  bool succeeded = ++reader->depth <= MAX_DEPTH && read_function_or_name (reader, color);

  reader->depth--;
  return succeeded;
}

bool
dk_css_read_color (const char **text, DkColor current, DkColor *color)
{
  Reader reader = { *text, { { current.red, current.green, current.blue, current.alpha } } };
  Color found = { { 0 } };
  float clipped[4];

  if (!read_color (&reader, &found))
    return false;

  /* SVG 1.1 lets a profile's colour follow, for which this one is the fallback. */
  if (dk_css_accept (&reader.text, "icc-color("))
    {
      reader.text = dk_css_find (reader.text, ")");
      dk_css_accept (&reader.text, ")");
    }
  for (int i = 0; i < 4; i++)
    clipped[i] = (float) dk_clamp (found.channels[i], 0, 1);
  *text = reader.text;
  *color = (DkColor) { clipped[0], clipped[1], clipped[2], clipped[3] };
  return true;
}
