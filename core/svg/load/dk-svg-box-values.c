/* Reads the values of the properties of HTML's boxes. */
#include "svg/load/dk-svg-properties.h"

bool
dk_svg_read_layers (const char **text, const DkSvgValueSource *source, void *value)
{
  *(const char **) value = dk_svg_keep_string (source->reader, *text);
  *text += strlen (*text);
  return true;
}

/* The layers are read where they are painted, because they depend on the box. */
bool
dk_svg_read_background (const char **text, const DkSvgValueSource *source, void *value)
{
  DkSvgBackground *background = value;

  *background = (DkSvgBackground) { 0 };
  for (const char *at = *text; !dk_css_at_end (at); dk_css_skip_comma (&at))
    {
      DkSvgPaint color;

      if (dk_svg_read_color (&at, source, &color))
        background->color = color;
      else
        at = dk_css_find (at, " \t\n,");
    }
  return dk_svg_read_layers (text, source, (void *) &background->layers);
}

static bool
read_border_width (const char **text, const DkSvgValueSource *source, DkSvgBorder *border)
{
  int keyword = dk_css_read_keyword (text, "thin medium thick");
  DkLength width = { 1 + 2 * keyword };

  if (keyword < 0 && !dk_css_read_length (text, &source->units, &width))
    return false;
  border->width = width;
  return width.pixels >= 0 && width.share == 0;
}

static bool
read_border_style (const char **text, const DkSvgValueSource *source, DkSvgBorder *border)
{
  int style = dk_css_read_keyword (text, "none|hidden solid dashed dotted");

  border->style = style >= 0 ? style : border->style;
  return style >= 0;
}

static bool
read_border_color (const char **text, const DkSvgValueSource *source, DkSvgBorder *border)
{
  DkSvgPaint color;

  if (!dk_svg_read_color (text, source, &color))
    return false;
  border->color = color;
  return true;
}

/* The member is one side or all four, and the name's ending says which part of them is given. */
bool
dk_svg_read_border (const char **text, const DkSvgValueSource *source, void *value)
{
  static bool (*const readers[]) (const char **, const DkSvgValueSource *,
                                  DkSvgBorder *) = { read_border_width, read_border_style,
                                                     read_border_color };
  const char *ending = strrchr (source->property->name, '-');
  int part = ending != NULL ? dk_css_read_keyword (&ending, "-width -style -color") : -1;
  int count = (int) (source->property->size / sizeof (DkSvgBorder));
  DkSvgBorder *borders = value;
  DkSvgBorder whole = { { 3 }, DK_SVG_NO_BORDER, { DK_SVG_PAINT_CURRENT } };
  const char *starts[4] = { 0 };

  while (part < 0
         && (read_border_style (text, source, &whole) || read_border_width (text, source, &whole)
             || read_border_color (text, source, &whole)))
    continue;
  for (int i = 0; i < count; i++)
    {
      bool repeats = i > 0 && dk_css_at_end (*text);
      const char *repeated = starts[i] = repeats ? starts[i == 3] : *text;

      if (part < 0)
        borders[i] = whole;
      else if (!readers[part](repeats ? &repeated : text, source, &borders[i]))
        return false;
    }
  return true;
}

bool
dk_svg_read_pair (const char **text, const DkSvgValueSource *source, void *value)
{
  DkLength *pair = value;

  if (!dk_svg_read_size (text, source, &pair[0]))
    return false;
  pair[1] = pair[0];
  return dk_css_at_end (*text) || dk_svg_read_size (text, source, &pair[1]);
}

/* The horizontal radii come before a slash, and any others after it. */
bool
dk_svg_read_radii (const char **text, const DkSvgValueSource *source, void *value)
{
  DkLength (*radii)[2] = value;
  const char *slash = dk_css_find (*text, "/");
  g_autofree char *across = g_strndup (*text, (gsize) (slash - *text));
  const char *lists[] = { across, *slash == '/' ? slash + 1 : across };

  *text += strlen (*text);
  for (int axis = 0; axis < 2; axis++)
    {
      DkLength corners[4];

      if (!dk_svg_read_sides (&lists[axis], source, corners) || !dk_css_at_end (lists[axis]))
        return false;
      for (int i = 0; i < 4; i++)
        radii[i][axis] = corners[i];
    }
  return true;
}

bool
dk_svg_read_ratio (const char **text, const DkSvgValueSource *source, void *value)
{
  double sides[] = { 0, 1 };
  bool valid = dk_css_accept (text, "auto")
               || (dk_css_read_number (text, &sides[0])
                   && (!dk_css_accept (text, "/") || dk_css_read_number (text, &sides[1])));

  *(double *) value = sides[0] / sides[1];
  return valid && sides[0] >= 0 && isfinite (*(double *) value) && sides[1] > 0;
}
