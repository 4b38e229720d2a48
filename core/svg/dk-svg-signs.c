#include "svg/dk-svg-signs.h"

#include <string.h>

/* A zero byte means UTF-16, in which nothing else would be found. */
static bool
matches (GBytes *bytes, const char *pattern)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);
  g_autoptr (GRegex) regex =
    g_regex_new (pattern, G_REGEX_RAW | G_REGEX_OPTIMIZE, G_REGEX_MATCH_DEFAULT, NULL);

  return size > 0
         && (memchr (text, 0, size) != NULL
             || g_regex_match_full (regex, text, (gssize) size, 0, G_REGEX_MATCH_DEFAULT, NULL,
                                    NULL));
}

bool
dk_svg_may_need_rewriting (GBytes *bytes)
{
  return matches (bytes, "href\\s*=\\s*[\"'](?!#|data:)|@import|colortri|textri|mesh[gG]radient|"
                         "flowRoot|foreignObject");
}

bool
dk_svg_may_have_rasters (GBytes *bytes)
{
  return matches (bytes, "(?i)(filter|mask)\\s*[=:](?!\\s*[\"']?none)|[<:]image\\b");
}

/* A colour or a name, such as “path12345”.  A path has no two letters together but after a Z. */
static bool
starts_word (const char *at)
{
  return *at == '#'
         || (g_ascii_isalpha (at[0]) && g_ascii_isalpha (at[1]) && *at != 'z' && *at != 'Z');
}

static const char *
skip_word (const char *at, const char *end)
{
  static const char encoded[] = "base64,";

  if (end - at >= (gssize) strlen (encoded) && memcmp (at, encoded, strlen (encoded)) == 0)
    while (at < end && strchr ("\"')", *at) == NULL)
      at++;
  else
    do
      at++;
    while (at < end && (g_ascii_isalnum (*at) || *at == '-' || *at == '_'));
  return at;
}

static const char *
skip_digits (const char *at, const char *end)
{
  while (at < end && g_ascii_isdigit (*at))
    at++;
  return at;
}

int
dk_svg_count_most_digits (GBytes *bytes)
{
  gsize size = 0;
  const char *at = g_bytes_get_data (bytes, &size);
  int most = 0;

  for (const char *end = size > 0 ? at + size - 1 : at; at < end;)
    if (g_ascii_isdigit (*at) || *at == '.')
      {
        const char *point = skip_digits (at, end);

        most = MAX (most, (int) (point - at));
        at = *point == '.' ? skip_digits (point + 1, end) : point;
        if (at < end && (*at == 'e' || *at == 'E') && (g_ascii_isdigit (at[1]) || at[1] == '+'))
          return G_MAXINT;
      }
    else
      at = starts_word (at) ? skip_word (at, end) : at + 1;
  return most;
}
