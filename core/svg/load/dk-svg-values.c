/* Reads the values of properties, other than those of text, boxes and animations. */
#include "markup/dk-css-color.h"
#include "markup/dk-css-transform.h"
#include "svg/load/dk-svg-properties.h"

static bool
accept_own_keyword (const char **text, const DkSvgValueSource *source)
{
  return source->property->keywords != NULL
         && dk_css_read_keyword (text, source->property->keywords) >= 0;
}

/* Takes the rest of @text, which may be a temporary string. */
static const char *
keep_rest (const char **text, const DkSvgValueSource *source)
{
  const char *kept = dk_svg_keep_string (source->reader, *text);

  *text += strlen (*text);
  return kept;
}

bool
dk_svg_read_keyword (const char **text, const DkSvgValueSource *source, void *value)
{
  /* These two qualify an alignment, and change nothing in a label. */
  dk_css_read_keyword (text, "safe|unsafe");
  *(int *) value = dk_css_read_keyword (text, source->property->keywords);
  return *(int *) value >= 0;
}

bool
dk_svg_read_text (const char **text, const DkSvgValueSource *source, void *value)
{
  accept_own_keyword (text, source);
  *(const char **) value = keep_rest (text, source);
  return true;
}

bool
dk_svg_read_opacity (const char **text, const DkSvgValueSource *source, void *value)
{
  double opacity = 0;
  bool found = dk_css_read_amount (text, &source->units, 1, &opacity);

  *(double *) value = dk_clamp (opacity, 0, 1);
  return found;
}

bool
dk_svg_read_miter_limit (const char **text, const DkSvgValueSource *source, void *value)
{
  double limit = 0;
  bool found = dk_css_read_number (text, &limit);

  *(double *) value = dk_clamp (limit, 1, 1e6);
  return found && limit >= 0;
}

bool
dk_svg_read_length (const char **text, const DkSvgValueSource *source, void *value)
{
  *(DkLength *) value = DK_LENGTH_AUTO;
  return accept_own_keyword (text, source) || dk_css_read_length (text, &source->units, value);
}

/* Not negative, unless it is a sum that cannot be judged yet. */
bool
dk_svg_read_size (const char **text, const DkSvgValueSource *source, void *value)
{
  const DkLength *size = value;

  return dk_svg_read_length (text, source, value)
         && !(size->pixels <= 0 && size->share <= 0 && size->pixels + size->share < 0);
}

bool
dk_svg_read_sides (const char **text, const DkSvgValueSource *source, void *value)
{
  DkLength *sides = value;

  for (int i = 0; i < 4; i++)
    if (i > 0 && dk_css_at_end (*text))
      sides[i] = sides[i == 3];
    else if (!dk_svg_read_length (text, source, &sides[i]))
      return false;
  return true;
}

bool
dk_svg_read_position (const char **text, const DkSvgValueSource *source, void *value)
{
  DkLength depth;

  if (!dk_css_read_position (text, &source->units, value))
    return false;
  dk_css_read_length (text, &source->units, &depth);
  return true;
}

bool
dk_svg_read_current_color (const char **text, const DkSvgValueSource *source, void *value)
{
  return dk_css_read_color (text, source->parent->color, value);
}

bool
dk_svg_read_color (const char **text, const DkSvgValueSource *source, void *value)
{
  DkSvgPaint *paint = value;

  *paint = (DkSvgPaint) { DK_SVG_PAINT_CURRENT };
  if (dk_css_accept (text, "currentColor"))
    return true;
  paint->kind = DK_SVG_PAINT_COLOR;
  if (!dk_css_read_color (text, source->style->color, &paint->color))
    return false;

  /* The colour before it is the fallback for a profile's own. */
  if (dk_css_read_keyword (text, "icc-color(|device-cmyk(") >= 0)
    *text += strlen (*text);
  return true;
}

bool
dk_svg_read_link (const char **text, const DkSvgValueSource *source, void *value)
{
  g_autofree char *url = dk_css_read_url (text);

  *(DkSvgLink *) value =
    (DkSvgLink) { url != NULL ? dk_svg_keep_string (source->reader, url) : NULL, source->element };
  return url != NULL || dk_css_accept (text, "none");
}

bool
dk_svg_read_markers (const char **text, const DkSvgValueSource *source, void *value)
{
  DkSvgLink *links = value;
  bool found = dk_svg_read_link (text, source, links);

  links[1] = links[2] = links[0];
  return found;
}

bool
dk_svg_read_paint (const char **text, const DkSvgValueSource *source, void *value)
{
  DkSvgPaint *paint = value;
  DkSvgLink server = { 0 };
  const char *start = *text;

  if (dk_css_accept (&start, "url("))
    dk_svg_read_link (text, source, &server);

  int kind = server.text != NULL && dk_css_at_end (*text)
               ? DK_SVG_PAINT_NONE
               : dk_css_read_keyword (text, "none currentColor context-fill context-stroke");

  if (kind >= 0)
    *paint = (DkSvgPaint) { (DkSvgPaintKind) kind };
  else if (!dk_svg_read_color (text, source, paint))
    return false;
  paint->server = server;
  return true;
}

bool
dk_svg_read_dashes (const char **text, const DkSvgValueSource *source, void *value)
{
  DK_ARRAY (DkLength) lengths = { 0 };
  DkLength length;
  bool valid = true;

  *(DkSvgDashes *) value = (DkSvgDashes) { 0 };
  if (dk_css_accept (text, "none"))
    return true;
  for (; valid && !dk_css_at_end (*text); dk_css_skip_comma (text))
    {
      valid = dk_svg_read_size (text, source, &length);
      dk_array_push (&lengths, length);
    }

  const DkLength *kept =
    dk_svg_keep (source->reader, lengths.items, (gsize) lengths.length * sizeof (DkLength));

  *(DkSvgDashes *) value = (DkSvgDashes) { kept, kept != NULL ? lengths.length : 0 };
  dk_array_clear (&lengths);
  return valid;
}

bool
dk_svg_read_paint_order (const char **text, const DkSvgValueSource *source, void *value)
{
  int *order = value;
  bool normal = dk_css_accept (text, "normal");
  bool taken[3] = { false };

  for (int i = 0; i < 3; i++)
    {
      int part = normal ? -1 : dk_css_read_keyword (text, "fill stroke markers");

      if (part < 0)
        part = !taken[0] ? 0 : 2 - !taken[1];
      if (taken[part])
        return false;
      taken[part] = true;
      order[i] = part;
    }
  return true;
}

/* Clips and filters are read where they are used, because they depend on the element's box. */
bool
dk_svg_read_effects (const char **text, const DkSvgValueSource *source, void *value)
{
  bool none = dk_css_accept (text, "none") || dk_css_at_end (*text);

  *(DkSvgLink *) value = (DkSvgLink) { none ? NULL : keep_rest (text, source), source->element };
  return true;
}

bool
dk_svg_read_transform (const char **text, const DkSvgValueSource *source, void *value)
{
  DkSvgTransform *transform = value;

  transform->relative =
    strchr (*text, '%') != NULL ? dk_svg_keep_string (source->reader, *text) : NULL;
  if (!dk_css_parse_transform (*text, &source->units, (DkPoint) { 0, 0 }, &transform->matrix))
    return false;
  *text += strlen (*text);
  return true;
}

/* The properties `translate`, `rotate` and `scale` are the functions of those names. */
bool
dk_svg_read_move (const char **text, const DkSvgValueSource *source, void *value)
{
  g_autofree char *function = g_strdup_printf ("%s(%s)", source->property->name, *text);
  DkMatrix matrix;

  *(const char **) value = NULL;
  if (dk_css_accept (text, "none"))
    return true;
  *(const char **) value = dk_svg_keep_string (source->reader, function);
  *text += strlen (*text);
  return dk_css_parse_transform (function, &source->units, (DkPoint) { 0, 0 }, &matrix);
}

bool
dk_svg_read_path_data (const char **text, const DkSvgValueSource *source, void *value)
{
  g_autofree char *data = dk_css_accept (text, "path(") ? dk_css_read_string (text) : NULL;

  *(const char **) value = dk_svg_keep_string (source->reader, data != NULL ? data : "");
  return dk_css_accept (text, data != NULL ? ")" : "none");
}
