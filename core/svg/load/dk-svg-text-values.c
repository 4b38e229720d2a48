/* Reads the values of the properties of fonts and text. */
#include "svg/load/dk-svg-properties.h"

/* The step of "smaller" and "larger". */
#define SIZE_STEP 1.2

bool
dk_svg_read_font_size (const char **text, const DkSvgValueSource *source, void *value)
{
  double parent = source->parent->font.size;
  const double sizes[] = { 9, 10, 13, 16, 18, 24, 32, 48, parent / SIZE_STEP, parent * SIZE_STEP };
  int keyword = dk_css_read_keyword (text, "xx-small x-small small medium large x-large xx-large "
                                           "xxx-large smaller larger");
  DkCssUnits units = source->units;
  DkLength length = { keyword >= 0 ? sizes[keyword] : 0 };

  units.font_size = parent;
  if (keyword < 0 && !dk_css_read_length (text, &units, &length))
    return false;
  *(double *) value = dk_length_resolve (length, parent);
  return *(double *) value >= 0 && dk_is_coordinate (*(double *) value);
}

bool
dk_svg_read_font_weight (const char **text, const DkSvgValueSource *source, void *value)
{
  int parent = source->parent->font.weight;
  int bolder = parent < 550 ? 700 : MAX (parent, 900);
  int lighter = parent < 750 ? 400 : 700;
  const int weights[] = { 400, 700, parent < 350 ? 400 : bolder, parent < 550 ? 100 : lighter };
  int keyword = dk_css_read_keyword (text, "normal bold bolder lighter");
  const char *end = *text;
  double number = 0;

  if (keyword >= 0)
    {
      *(int *) value = weights[keyword];
      return true;
    }
  if (!dk_css_read_number (&end, &number) || number < 1 || number > 1000
      || (*end != '\0' && !g_ascii_isspace (*end)))
    return false;
  *(int *) value = (int) number;
  *text = end;
  return true;
}

bool
dk_svg_read_font_slant (const char **text, const DkSvgValueSource *source, void *value)
{
  int slant = dk_css_read_keyword (text, "normal oblique italic");
  double angle = 0;

  if (slant == PANGO_STYLE_OBLIQUE && strstr (*text, "deg") != NULL)
    dk_css_read_angle (text, NULL, &angle);
  if (slant >= 0)
    *(int *) value = slant;
  return slant >= 0;
}

bool
dk_svg_read_font_stretch (const char **text, const DkSvgValueSource *source, void *value)
{
  int stretch = dk_css_read_keyword (text, "ultra-condensed extra-condensed condensed "
                                           "semi-condensed normal semi-expanded expanded "
                                           "extra-expanded ultra-expanded");
  double share = 0;

  /* In the shorthand, a percentage is the size. */
  if (stretch < 0 && source->property->read == dk_svg_read_font_stretch
      && dk_css_read_amount (text, NULL, 1, &share))
    stretch =
      (int) dk_clamp (round (share <= 1.25 ? 8 * share - 4 : 6 + log (share / 1.25) / log (1.25)),
                      0, 8);
  if (stretch >= 0)
    *(int *) value = stretch;
  return stretch >= 0;
}

/* Names without quotes may have any characters, since files often leave them off. */
bool
dk_svg_read_font_families (const char **text, const DkSvgValueSource *source, void *value)
{
  static const char *const generics[] = { "sans-serif", "serif", "monospace" };
  g_autoptr (GString) families = g_string_new (NULL);

  for (; !dk_css_at_end (*text); dk_css_skip_comma (text))
    {
      g_autofree char *name = dk_css_read_string (text);
      int generic = name == NULL ? dk_css_read_keyword (text, "ui-sans-serif|ui-rounded|-apple-"
                                                              "system ui-serif ui-monospace")
                                 : -1;
      const char *end = *text + strcspn (*text, ",");

      if (name == NULL)
        name =
          generic >= 0 ? g_strdup (generics[generic]) : g_strndup (*text, (gsize) (end - *text));
      g_string_append_printf (families, "%s%s", families->len > 0 ? "," : "", g_strstrip (name));
      *text = end;
    }
  *(const char **) value = dk_svg_keep_string (source->reader, families->str);
  return families->len > 0;
}

bool
dk_svg_read_line_height (const char **text, const DkSvgValueSource *source, void *value)
{
  DkLength *height = value;
  const char *end = *text;
  double number = 0;

  *height = DK_LENGTH_AUTO;
  if (dk_css_accept (text, "normal"))
    return true;
  if (!dk_css_read_number (&end, &number) || (g_ascii_isalpha (*end) && !dk_css_accept (&end, "em"))
      || *end == '%')
    return dk_css_read_length (text, &source->units, height);
  *height = (DkLength) { 0, number };
  *text = end;
  return number >= 0;
}

static bool
read_font_trait (const char **text, const DkSvgValueSource *source, DkSvgFont *font)
{
  if (dk_css_accept (text, "small-caps"))
    {
      font->small_caps = true;
      return true;
    }
  return dk_css_accept (text, "normal") || dk_svg_read_font_slant (text, source, &font->slant)
         || dk_svg_read_font_weight (text, source, &font->weight)
         || dk_svg_read_font_stretch (text, source, &font->stretch);
}

bool
dk_svg_read_font (const char **text, const DkSvgValueSource *source, void *value)
{
  DkSvgFont *font = value;

  *font =
    (DkSvgFont) { .line_height = DK_LENGTH_AUTO, .weight = 400, .stretch = PANGO_STRETCH_NORMAL };
  while (read_font_trait (text, source, font))
    continue;
  return dk_svg_read_font_size (text, source, &font->size)
         && (!dk_css_accept (text, "/")
             || dk_svg_read_line_height (text, source, &font->line_height))
         && dk_svg_read_font_families (text, source, (void *) &font->families);
}

bool
dk_svg_read_spacing (const char **text, const DkSvgValueSource *source, void *value)
{
  *(DkLength *) value = (DkLength) { 0 };
  return dk_css_accept (text, "normal") || dk_css_read_length (text, &source->units, value);
}

bool
dk_svg_read_baseline_shift (const char **text, const DkSvgValueSource *source, void *value)
{
  DkSvgBaselineShift *shift = value;
  int keyword =
    dk_css_read_keyword (text, "baseline|top|middle|bottom|text-top|text-bottom sub super");

  *shift = (DkSvgBaselineShift) { MAX (keyword, 0) };
  return keyword >= 0 || dk_css_read_length (text, &source->units, &shift->length);
}

/* The lines are drawn even where the shorthand's style, colour or thickness cannot be. */
bool
dk_svg_read_decorations (const char **text, const DkSvgValueSource *source, void *value)
{
  int *lines = value;

  *lines = 0;
  while (!dk_css_at_end (*text))
    {
      int line = dk_css_read_keyword (text, "underline overline line-through");

      if (line >= 0)
        *lines |= 1 << line;
      else if (dk_css_read_keyword (text, "none|blink|solid|auto|currentColor") < 0)
        {
          if (*lines != 0)
            dk_svg_warn_of_value (source->reader, source->property->name, *text);
          *text = dk_css_find (*text + 1, " ");
        }
    }
  return true;
}
